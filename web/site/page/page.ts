import type { Game2048 } from "../../element/index.ts";
import { type Inside, insides, type Voice } from "../../element/inside.ts";
import { type Operations, operationsOn } from "../../game/operations.ts";
import { isChinese, onDemand, type Translation, wordsFrom } from "../../ui/words.ts";
import { en } from "../words/page-en.ts";
import { firstRequest } from "./address.ts";
import { ifAllowed } from "./flags.ts";
import {
  loadSettings,
  type Settings,
  saveSettings,
  settingsKey,
  showTheme,
  themeFor,
  withDefaults,
} from "./settings.ts";

const zh = onDemand<Translation<typeof en>>(
  async () => (await import("../words/page-zh.ts")).zh,
  en,
);
const paces = { off: 0, fast: 0.55, normal: 1, slow: 2 };

/** The language in the address, else the first of the browser's that the game speaks. */
function automaticLanguage(): string {
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  return wanted.find((language) => /^\s*(en|zh)\b/i.test(language)) ?? "en";
}

/** What all parts of the page share: the game, the settings and the language. */
export class Page {
  readonly element: Game2048;
  readonly game: Operations;
  readonly voice: Voice;
  readonly focusBoard: () => void;
  readonly handleKey: (event: KeyboardEvent) => void;
  readonly t = wordsFrom<typeof en>(() => (isChinese(this.language) ? zh(this.#announce) : en));
  chosen = loadSettings();
  language = "en";
  readonly #configure: Inside["configure"];
  readonly #events = new EventTarget();
  readonly #announce = () => this.#events.dispatchEvent(new Event("settings"));

  constructor(element: Game2048) {
    const { game, voice, focusBoard, handleKey, configure } = insides.get(element) as Inside;
    this.element = element;
    this.game = operationsOn(game, firstRequest());
    this.voice = voice;
    this.focusBoard = focusBoard;
    this.handleKey = handleKey;
    this.#configure = configure;
    this.apply();
  }

  get settings(): Settings {
    return withDefaults(this.chosen);
  }

  choose(change: Partial<Settings>): void {
    const chosen = { ...this.chosen, ...change };
    saveSettings(chosen);
    this.apply(chosen);
  }

  forgetSettings(): void {
    ifAllowed(() => localStorage.removeItem(settingsKey));
    this.apply({});
  }

  apply(chosen = this.chosen): void {
    this.chosen = chosen;
    const { language, speed, swipe, pad, noUndo } = this.settings;
    this.language = isChinese(language === "auto" ? automaticLanguage() : language)
      ? "zh-Hans"
      : "en";
    const theme = themeFor(this.chosen);
    showTheme(theme);
    document.documentElement.lang = this.language;
    Object.assign(this.element, { theme, swipeThreshold: swipe, noUndo });
    this.#configure({ pace: paces[speed], pad });
    this.#announce();
  }

  askForReload(): void {
    const action = { label: () => this.voice.t("reload"), run: () => location.reload() };
    this.voice.notify({ text: () => this.t("needsReload"), action });
  }

  /** For what is on show to keep up with the settings, the language among them. */
  onSettings(listener: () => void, signal?: AbortSignal): void {
    this.#events.addEventListener("settings", listener, { signal });
  }
}
