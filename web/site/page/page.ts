import type { Handle } from "../../element/controller.ts";
import { Game2048 } from "../../element/index.ts";
import type { Voice } from "../../element/panel/voice.ts";
import type { Game, Listener } from "../../game/game.ts";
import { type Arrival, pagePolicy } from "../../game/page-policy.ts";
import { html } from "../../ui/dom.ts";
import { owner } from "../../ui/owner.ts";
import { siteName } from "../../ui/site-name.ts";
import { elementWords, pageWords } from "../../words/generated/en.ts";
import { firstLoaders } from "../../words/generated/first-loaders.ts";
import { screensLoaders } from "../../words/generated/screens-loaders.ts";
import { Translator } from "../../words/translator.ts";
import { parameter, request } from "./address.ts";
import { type Features, LazyFeatures } from "./features.ts";
import { PageHistory, placeLeft } from "./history.ts";
import {
  languageFor,
  loadSettings,
  type Settings,
  saveSettings,
  showTheme,
  themeFor,
  withDefaults,
} from "./settings.ts";
import { isSet } from "./storage.ts";
import type { FirstWords } from "./words.ts";

const paces = { off: 0, fast: 0.55, normal: 1, slow: 2 };

/** A plain reload would get this version once more, from the service worker that holds it. */
async function reloadNewest(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => {});
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant") {
    await new Promise((changed) => next.addEventListener("statechange", changed, { once: true }));
  }
  location.reload();
}

/** What all parts of the page share: the game, the settings and the words. */
export class Page {
  readonly element: Game2048;
  readonly handle!: Handle;
  readonly voice: Voice;
  readonly game: Game;
  readonly history: PageHistory;
  readonly translator = new Translator(firstLoaders, screensLoaders);
  readonly t = this.translator.wordsOf<FirstWords>(elementWords, pageWords);
  /** The address as it was, before it was rewritten to fit the game. */
  readonly asked = new URLSearchParams(location.search);
  readonly arrival: Arrival = { request, left: placeLeft() };
  chosen = loadSettings();
  readonly features: LazyFeatures;
  /** Opens a screen by its name. */
  readonly open: LazyFeatures["open"];
  #nearMisses = 0;

  constructor(loadFeatures: () => Promise<Features>) {
    this.element = new Game2048({
      policy: pagePolicy(this.arrival, async () => (await this.features.load()).sides),
      translator: this.translator,
      reload: reloadNewest,
      actions: { hint: () => this.open("hint"), chooseKind: () => this.open("kinds") },
      nearMiss: () => this.#noteNearMiss(),
      openRule: (rule) => this.open("rule", { rule }),
      receive: (handle) => Object.assign(this, { handle }),
    });
    Object.assign(this.element, {
      storageKey: "game-2048",
      controls: "rules undo new hint",
      tiles: owner.tiles,
      rules: parameter("rules"),
      boardSize: parameter("size"),
    });
    this.element.append(html("h1", { slot: "title", class: !owner.name && "logo" }, siteName));
    this.translator.gameName = siteName;
    this.voice = this.handle.voice;
    this.game = this.handle.game;
    this.features = new LazyFeatures(loadFeatures, this.game, this.voice, this.t);
    this.open = this.features.open;
    this.history = new PageHistory(this.game, this.arrival, this.features.navigation, (review) => {
      this.features.atHand?.closeSheet();
      if (review) this.open("review", { review });
    });
    this.whileShown(() => {
      document.documentElement.dir = this.voice.t("textDirection");
      document.title = owner.name ?? (this.t("title") || document.title);
    });
    this.apply();
  }

  get settings(): Settings {
    return withDefaults(this.chosen);
  }

  /** Also hears the start, which has no cause. */
  onChange(change: Listener["change"], signal?: AbortSignal): void {
    this.game.listen({ change }, signal);
  }

  /** Calls `render` now, and again whenever the settings or the words change. */
  whileShown(render: () => void, signal?: AbortSignal): void {
    this.translator.addEventListener("change", render, { signal });
    render();
  }

  /** Without a change, it forgets all settings. Returns whether they are kept. */
  choose(change?: Partial<Settings>): boolean {
    const chosen = change ? { ...this.chosen, ...change } : {};
    const isKept = saveSettings(chosen);
    this.apply(chosen);
    return isKept;
  }

  apply(chosen = this.chosen): void {
    this.chosen = chosen;
    const { speed, swipe, pad, noUndo, sound, clock, coached, drawChain } = this.settings;
    document.documentElement.lang = languageFor(chosen).locale;
    const theme = themeFor(chosen);
    showTheme(theme);
    Object.assign(this.element, { theme, swipeThreshold: swipe, noUndo, sound, coached });
    this.element.classList.toggle("timed", clock);
    this.element.classList.toggle("chainless", !drawChain);
    this.handle.configure({ pace: paces[speed], pad });
    this.translator.dispatchEvent(new Event("change"));
  }

  /** One swipe that is too short may be a slip. A second is a habit. */
  #noteNearMiss(): void {
    if (++this.#nearMisses > 1 && !this.chosen.swipe && !isSet("offeredShortSwipes"))
      this.features.use((it) => it.offerShortSwipes());
  }
}
