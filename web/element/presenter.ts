import type { Problem } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Game, Listener, Trouble } from "../game/game.ts";
import type { Change, Session } from "../game/session.ts";
import { en } from "../ui/words/en.ts";
import { zh } from "../ui/words/zh.ts";
import { explain, isChinese, wordsFrom } from "../ui/words.ts";
import type { Options } from "./attributes.ts";
import type { Notice, Voice } from "./inside.ts";
import { type Actions, Panel } from "./panel.ts";
import { readSurroundings, type Surroundings } from "./surroundings.ts";
import type { ErrorCause, GameEventMap } from "./types.ts";

/** Tells of the game: the player through the panel and the screen reader, the page through events. */
export class Presenter implements Voice, Listener {
  readonly panel: Panel;
  readonly t = wordsFrom<typeof en>(() => (isChinese(this.surroundings.language) ? zh : en));
  surroundings: Surroundings;
  readonly #host: HTMLElement;
  readonly #game: Game;
  /** An installed app has no such button of its own. */
  readonly #reload = { label: () => this.t("reload"), run: () => location.reload() };
  #options: Options = {};
  #quiet = false;
  #justWon = false;
  #notice: Notice | undefined;

  constructor(host: HTMLElement, game: Game, actions: Omit<Actions, "closeNotice">) {
    this.#host = host;
    this.#game = game;
    this.surroundings = readSurroundings(host);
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
  refresh(options: Options): void {
    this.#options = options;
    this.surroundings = readSurroundings(this.#host);
    this.#render();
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
    if (!quiet) this.say(`${this.t("scoreIs", { score })} ${this.panel.message}`);
  }

  change(change: Change, { timeline }: Session): void {
    const { cause, direction, won = false } = change;
    if (cause) {
      this.#justWon = won;
      if (!this.#notice?.lasting) this.#notice = undefined;
    } else if (direction && !timeline.over) {
      this.say(this.t("blocked", { direction: this.t(direction) }));
    }
    this.#render();
    if (!cause) return;
    if (!this.#options.readonly && !this.#quiet) this.say(this.#account(change, timeline));
    this.#emit("game-change", { cause });
    if (won) this.#emit("game-win", null);
    if (cause === "move" && timeline.over) this.#emit("game-over", null);
  }

  trouble(trouble: Trouble): void {
    // Progress that is not kept is a standing state, which the panel shows while it holds.
    if (trouble === "notKept") this.#report("storage", en.notKept);
    else this.#report("save", en[trouble], { text: () => this.t(trouble), lasting: true });
  }

  refusal({ cause, message }: Error): void {
    const action = cause === "newer" ? this.#reload : undefined;
    const notice = { text: () => explain(this.t, cause as Problem), action };
    if (this.#game.session && cause === "tooManyMoves") this.notify(notice);
    else this.#report("record", message, notice);
  }

  failure(error: Error): void {
    const notServed = () => error.cause === "host" || error instanceof WebAssembly.CompileError;
    const key = typeof WebAssembly !== "object" ? "noWasm" : notServed() ? "notServed" : "noEngine";
    const action = key === "noWasm" ? undefined : this.#reload;
    this.#report("engine", error.message, { text: () => this.t(key), action, lasting: true });
  }

  /** What a screen reader says of a change. */
  #account({ cause, direction, won }: Change, timeline: Timeline): string {
    const { t } = this;
    const { size, cursor, score, over } = timeline;
    const parts = [];
    if (direction) {
      const { merges, spawnedCell } = timeline.lastTurn();
      const [row, column] = [Math.floor(spawnedCell / size) + 1, (spawnedCell % size) + 1];
      parts.push(t("moved", { direction: t(direction) }));
      if (merges.length > 0) parts.push(t("merged", { tiles: merges.join(", ") }));
      parts.push(t("spawned", { tile: timeline.cells()[spawnedCell] ?? 0, row, column }));
    } else parts.push(cause === "new" ? t("started") : t("atMove", { move: cursor }));
    if (!over) parts.push(t("scoreIs", { score }));
    if (won || over) parts.push(this.panel.message);
    return parts.join(" ");
  }

  #report(cause: ErrorCause, message: string, notice = this.#notice): void {
    this.notify(notice);
    this.#emit("game-error", { cause, message });
  }

  #emit<Type extends keyof GameEventMap>(type: Type, detail: GameEventMap[Type]["detail"]): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #render(): void {
    const { theme = "auto" } = this.#options;
    const { session } = this.#game;
    this.panel.render({
      language: isChinese(this.surroundings.language) ? "zh-Hans" : "en",
      options: this.#options,
      theme: theme === "auto" ? this.surroundings.theme : theme,
      timeline: session?.timeline,
      bestScore: session?.bestScore ?? 0,
      notKept: session?.store.failing ?? false,
      justWon: this.#justWon,
      notice: this.#notice,
    });
  }
}
