import type { Problem } from "../engine/boundary.ts";
import { lazy } from "../engine/lazy.ts";
import { fill } from "../engine/text.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Game, Listener, Trouble } from "../game/game.ts";
import type { Change, Session } from "../game/session.ts";
import { en } from "../ui/words/en.ts";
import {
  explain,
  isChinese,
  onDemand,
  sentences,
  type Translation,
  type Words,
} from "../ui/words.ts";
import { type Options, shows } from "./attributes.ts";
import type { Actions } from "./controls.ts";
import type { Cheer } from "./footer.ts";
import { labelOf } from "./host-values.ts";
import type { Notice, Voice } from "./inside.ts";
import { Panel } from "./panel.ts";
import { readSurroundings, type Scheme, type Surroundings } from "./surroundings.ts";
import type { ErrorCause, GameEventMap, Strings, Tiles } from "./types.ts";

const zh = onDemand<Translation<typeof en>>(async () => (await import("../ui/words/zh.ts")).zh, en);
const loadMoments = lazy(() => import("./moments.ts"));

/** A cheer outlasts the quick swipes that follow it. */
const cheerMs = 3500;

/** Tells of the game: the player through the panel and the screen reader, the page through events. */
export class Presenter implements Voice, Listener {
  readonly panel: Panel;
  readonly t = this.wordsOf(en, () => zh(this.#relabel));
  /** Hears whenever the words may have changed. */
  onWords = () => {};
  tiles: Tiles | null = null;
  strings: Strings | null = null;
  /** How long animations take, as far as the surroundings allow. */
  pace = 1;
  surroundings: Surroundings = { theme: "light", reducedMotion: false, language: "en" };
  readonly #host: HTMLElement;
  readonly #game: Game;
  /** An installed app has no such button of its own. */
  readonly #reload = { label: () => this.t("reload"), run: () => location.reload() };
  #options: Options = {};
  #quiet = false;
  #cheer: (Cheer & { until: number }) | undefined;
  #notice: Notice | undefined;

  constructor(host: HTMLElement, game: Game, actions: Omit<Actions, "closeNotice">) {
    this.#host = host;
    this.#game = game;
    this.panel = new Panel(host.attachShadow({ mode: "open" }), this.t, {
      ...actions,
      closeNotice: (accepted) => {
        const action = accepted ? this.#notice?.action : undefined;
        this.notify(undefined);
        action?.run();
      },
    });
    this.panel.showPad(false);
  }

  /** Takes in changed options and surroundings. */
  refresh(options: Options, pace: number, scheme: Scheme): void {
    this.#options = options;
    this.surroundings = readSurroundings(this.#host, scheme);
    this.pace = this.surroundings.reducedMotion ? 0 : pace;
    this.#relabel();
  }

  wordsOf<Table>(
    english: Table & Translation<Table>,
    chinese: () => Translation<Table> | undefined,
  ): Words<Table> {
    return (key, ...values) => {
      const hosts = this.strings?.[key as keyof Strings];
      const own = (isChinese(this.surroundings.language) ? chinese() : english)?.[key];
      return fill(typeof hosts === "string" ? hosts : (own ?? ""), values[0]);
    };
  }

  notify(notice: Notice | undefined): void {
    this.#notice = notice;
    this.#render();
  }

  withdraw(notice: Notice): void {
    if (this.#notice === notice) this.notify(undefined);
  }

  say(text: string): void {
    this.panel.mirror.say(text);
  }

  setQuiet(quiet: boolean): void {
    this.#quiet = quiet;
    const score = this.#game.state?.score ?? 0;
    if (!quiet) this.say(sentences(this.t("scoreIs", { score }), this.panel.footer.message));
  }

  change(change: Change, { timeline }: Session): void {
    const { cause, direction, won } = change;
    if (cause) {
      this.#updateCheer(change);
      if (!this.#notice?.lasting || (cause === "move" && timeline.over)) this.#notice = undefined;
    } else if (direction && !timeline.over) {
      this.say(this.t("blocked", { direction: this.t(direction) }));
    }
    this.#render();
    if (!cause) return;
    if (cause === "move") this.#celebrate(change, timeline);
    if (!this.#options.readonly && !this.#quiet) this.say(this.#account(change, timeline));
    this.#emit("game-change", { cause });
    if (won) this.#emit("game-win", null);
    if (cause === "move" && timeline.over) this.#emit("game-over", null);
  }

  trouble(trouble: Trouble): void {
    // Progress that is not kept is a standing state, which the panel shows while it holds.
    if (trouble === "notKept") this.report("storage", en.notKept);
    else {
      const action = trouble === "newerSave" ? this.#reload : undefined;
      this.report("save", en[trouble], { text: () => this.t(trouble), action, lasting: true });
    }
  }

  refusal({ cause, message }: Error): void {
    const isPosition = !cause || cause === "badPosition"; // without a cause, its reader did not come
    const action = cause === "newer" ? this.#reload : undefined;
    const notice = {
      text: () =>
        isPosition ? this.t("badPosition", { reason: message }) : explain(this.t, cause as Problem),
      action,
    };
    if (this.#game.session && cause === "tooManyMoves") this.notify(notice);
    else this.report("record", message, notice);
  }

  failure(error: Error): void {
    const notServed = () => error.cause === "host" || error instanceof WebAssembly.CompileError;
    const key = typeof WebAssembly !== "object" ? "noWasm" : notServed() ? "notServed" : "noEngine";
    const action = key === "noWasm" ? undefined : this.#reload;
    this.report("engine", error.message, { text: () => this.t(key), action, lasting: true });
  }

  #updateCheer({ cause, milestone, best }: Change): void {
    const now = performance.now();
    if (cause !== "move" || now > (this.#cheer?.until ?? 0)) this.#cheer = undefined;
    if (milestone || (best && !this.#cheer))
      this.#cheer = { tile: milestone, until: now + cheerMs };
  }

  #celebrate({ points = 0, milestone, best = false }: Change, timeline: Timeline): void {
    const pace = this.pace;
    if (points === 0 || pace === 0 || this.#quiet || !this.#host.isConnected) return;
    const cell = milestone && timeline.cells().indexOf(milestone);
    const moment = { points, best, cell, size: timeline.size };
    loadMoments().then(
      ({ celebrate }) => celebrate(this.panel, moment, pace),
      () => {}, // the words are there all the same
    );
  }

  /** What a screen reader says of a change. */
  #account({ cause, direction, milestone, best }: Change, timeline: Timeline): string {
    const { t } = this;
    const { size, cursor, score, over } = timeline;
    const parts = [];
    if (direction) {
      const { merges, spawnedCell } = timeline.lastTurn();
      const [row, column] = [Math.floor(spawnedCell / size) + 1, (spawnedCell % size) + 1];
      parts.push(t("moved", { direction: t(direction) }));
      if (merges.length > 0) parts.push(t("merged", { tiles: merges.map(this.nameOf).join(", ") }));
      parts.push(
        t("spawned", { tile: this.nameOf(timeline.cells()[spawnedCell] ?? 0), row, column }),
      );
    } else parts.push(cause === "new" ? t("started") : t("atMove", { move: cursor }));
    if (!over) parts.push(t("scoreIs", { score }));
    if (milestone || best || over) parts.push(this.panel.footer.message);
    return sentences(...parts);
  }

  readonly nameOf = (tile: number) => labelOf(this.tiles, tile) ?? String(tile);

  readonly #relabel = () => {
    this.onWords();
    this.panel.arrange(this.#options);
    this.#render();
  };

  report(cause: ErrorCause, message: string, notice = this.#notice): void {
    this.notify(notice);
    this.#emit("game-error", { cause, message });
  }

  #emit<Type extends keyof GameEventMap>(type: Type, detail: GameEventMap[Type]["detail"]): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #render(): void {
    const { theme = "auto" } = this.#options;
    const { session } = this.#game;
    const { language } = this.surroundings;
    const side = session?.side;
    const staysHere =
      !side ||
      side.name === "preview" ||
      (side.addressed === true && /seed|position/.test(side.name));
    this.panel.render({
      // The host's words are in its page's language.
      language:
        Object.keys(this.strings ?? {}).length > 0
          ? language
          : isChinese(language)
            ? "zh-Hans"
            : "en",
      options: this.#options,
      theme: theme === "auto" ? this.surroundings.theme : theme,
      timeline: session?.timeline,
      bestScore: session?.bestScore ?? 0,
      notKept: session?.store.failure === "notKept",
      nameOf: this.nameOf,
      cheer: this.#cheer,
      isBest: session?.holdsBest ?? false,
      offersAgain: staysHere && (shows(this.#options, "new") || shows(this.#options, "restart")),
      notice: this.#notice,
    });
  }
}
