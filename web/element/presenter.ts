import { type Messages, messagesFor } from "../messages/index.ts";
import type { Options } from "./attributes.ts";
import { type Actions, Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import { readSurroundings, type Surroundings } from "./surroundings.ts";
import type { ChangeCause, Direction, ErrorCause, GameEventMap } from "./types.ts";

/** Kept as a function, so that a notice follows a change of language. */
type Notice = (messages: Messages) => string;
type Lifetime = "position" | "game";

/** Tells of the game: the player through the panel and the screen reader, the page through events. */
export class Presenter {
  readonly panel: Panel;
  surroundings: Surroundings;
  /** Keeps moves from the screen reader. */
  quiet = false;
  readonly #host: HTMLElement;
  #options: Options = {};
  #session: Session | undefined;
  #won = false;
  #justWon = false;
  #notice: Notice | undefined;
  #noticeLifetime: Lifetime | undefined;

  constructor(host: HTMLElement, actions: Omit<Actions, "dismissNotice">) {
    this.#host = host;
    this.surroundings = readSurroundings(host);
    this.panel = new Panel(host.attachShadow({ mode: "open" }), {
      ...actions,
      dismissNotice: () => this.notify(undefined),
    });
    this.panel.showPad(false);
  }

  get messages(): Messages {
    return messagesFor(this.surroundings.language);
  }

  /** Takes in changed options and surroundings. */
  refresh(options: Options): void {
    this.#options = options;
    this.surroundings = readSurroundings(this.#host);
    this.#render();
  }

  /** Without a cause the position is as it was, and there is nothing to announce. */
  show(session: Session, cause?: ChangeCause, direction?: Direction): void {
    const { status } = session;
    if (cause) this.#justWon = cause === "move" && status.won && !this.#won;
    const newGame = cause === "new" || cause === "load";
    if (cause && this.#noticeLifetime && (newGame || this.#noticeLifetime === "position"))
      this.#notice = undefined;
    this.#session = session;
    this.#won = status.won;
    this.#render();
    if (!cause) return;
    const news = this.#justWon || status.over ? this.panel.message : "";
    if (!this.#options.readonly && !this.quiet)
      this.panel.mirror.announce(status, this.messages, cause, direction, news);
    this.#emit("game-change", { cause });
    if (this.#justWon) this.#emit("game-win", null);
    if (cause === "move" && status.over) this.#emit("game-over", null);
  }

  /** For the screen reader alone. */
  say(text: string): void {
    this.panel.mirror.say(text);
  }

  /** A notice lasts for this position, for this game, or else until it is dismissed. */
  notify(notice: Notice | undefined, lifetime?: Lifetime): void {
    this.#notice = notice;
    this.#noticeLifetime = lifetime;
    this.#render();
  }

  clearPassingNotice(): void {
    if (this.#notice && this.#noticeLifetime === "position") this.notify(undefined);
  }

  fail(cause: ErrorCause, notice: Notice, detail?: string): void {
    this.notify(notice, cause === "record" ? "position" : undefined);
    this.#emit("game-error", { cause, message: detail ?? notice(messagesFor("en")) });
  }

  #emit<Type extends keyof GameEventMap>(type: Type, detail: GameEventMap[Type]["detail"]): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #render(): void {
    const { theme = "auto" } = this.#options;
    this.panel.render({
      messages: this.messages,
      options: this.#options,
      theme: theme === "auto" ? this.surroundings.theme : theme,
      status: this.#session?.status,
      bestScore: this.#session?.bestScore ?? 0,
      justWon: this.#justWon,
      notice: this.#notice?.(this.messages) ?? "",
    });
  }
}
