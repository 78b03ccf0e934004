import { directions } from "../../engine/boundary.ts";
import { isLoadFailure, isReadRefusal, isRefusal } from "../../engine/errors.ts";
import type { Timeline } from "../../engine/timeline.ts";
import type { Listener } from "../../game/game.ts";
import type { Change, Session } from "../../game/session.ts";
import type { Trouble } from "../../store/store.ts";
import { sentences } from "../../words/format.ts";
import { elementWords } from "../../words/generated/en.ts";
import type { Panel } from "../panel/panel.ts";
import type { Notice, Voice } from "../panel/voice.ts";
import type { GameEventMap } from "./types.ts";

export function emit<Type extends keyof GameEventMap>(
  host: Element,
  type: Type,
  detail: GameEventMap[Type]["detail"],
): void {
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Passes on what happens in the game: first to the player, and then to the host as events. */
export class Reporter implements Listener {
  readonly #host: Element;
  readonly #voice: Voice;
  readonly #panel: Panel;
  readonly #waiting = { text: () => this.#voice.t("waitingForGames") };
  /** The notice that the games could not be read. */
  #unread: Notice | undefined;
  #hasStarted = false;

  constructor(host: Element, voice: Voice, panel: Panel) {
    [this.#host, this.#voice, this.#panel] = [host, voice, panel];
  }

  change(change: Change, session: Session): void {
    const voice = this.#voice;
    const { cause, direction, won } = change;
    const { timeline } = session;
    const hasEnded = cause === "move" && timeline.over;
    // What failed before the first game, such as its language, is still missing.
    if (cause === "load" && this.#hasStarted) voice.withdrawFailure("noPart");
    this.#hasStarted = true;
    if (cause) {
      this.#panel.footer.hear(change);
      if (!(voice.notice?.lasting || voice.notice?.isAwaited) || hasEnded) voice.notice = undefined;
    } else if (direction && !timeline.over) {
      voice.say(voice.t("blocked", voice.way(direction)));
      this.#tellOfOnlyWay(timeline);
    }
    this.#panel.render(session);
    if (!cause) return;
    if (!this.#panel.options.readonly && !voice.isQuiet) voice.say(this.#account(change, timeline));
    emit(this.#host, "game-change", { cause });
    if (won) emit(this.#host, "game-win", null);
    if (hasEnded) emit(this.#host, "game-over", null);
  }

  trouble(trouble: Trouble): void {
    const { t, reload } = this.#voice;
    const action = trouble === "unreadable" ? undefined : reload;
    // The panel warns of progress that is not kept for as long as that holds, so it needs no notice.
    if (trouble !== "notKept")
      this.#voice.notify({ text: () => t(trouble), action, lasting: true });
    const cause = trouble === "notKept" ? "storage" : "save";
    emit(this.#host, "game-error", { cause, message: elementWords[trouble] as string });
  }

  waiting(isWaiting: boolean): void {
    if (isWaiting) this.#voice.notify(this.#waiting);
    else this.#voice.withdraw(this.#waiting);
  }

  caughtUp(): void {
    this.#voice.withdraw(this.#unread);
  }

  found(bringBack: () => void): void {
    const { t } = this.#voice;
    const action = { label: () => t("bringBack"), run: bringBack };
    this.#voice.notify({ text: () => t("found"), action, lasting: true });
  }

  error(error: Error, retry = this.#voice.reload.run): void {
    this.#voice.tellOf(error, retry);
    if (isReadRefusal(error)) this.#unread = this.#voice.notice;
    if (!isRefusal(error) || isReadRefusal(error)) return;
    const isFull = this.#hasStarted && error.refusal === "tooManyMoves";
    if (!isFull) emit(this.#host, "game-error", { cause: "record", message: error.message });
  }

  failure(error: Error): void {
    const voice = this.#voice;
    const hasWasm = typeof WebAssembly === "object";
    const isNotServed =
      (isLoadFailure(error) && error.loadFailure !== "offline") || error.name === "CompileError";
    // The page's first script compiles before anything listens for violations.
    if (/CSP|Content.Security/.test(error.message))
      voice.forbiddenBy = "script-src 'wasm-unsafe-eval'";
    const text = () =>
      hasWasm ? voice.whyNotLoaded(isNotServed ? "notServed" : "noEngine") : voice.t("noWasm");
    voice.notify({ text, action: hasWasm ? voice.reload : undefined, lasting: true });
    emit(this.#host, "game-error", { cause: "engine", message: error.message });
  }

  /** Someone who never swipes that way takes the game to be stuck. There is no choice, so it is no hint. */
  #tellOfOnlyWay(timeline: Timeline): void {
    const voice = this.#voice;
    const [way, other] = directions.filter((it) => timeline.preview(it));
    const isTaken = voice.notice || this.#panel.footer.isCheering;
    if (!way || other || isTaken || !voice.mayShow("onlyWay", "howToPlay")) return;
    voice.notice = { text: () => voice.t("onlyWay", voice.way(way)) };
  }

  /** What a screen reader says of a change. */
  #account({ cause, direction, milestone, best }: Change, timeline: Timeline): string {
    const { t, nameOf, translator } = this.#voice;
    const { size, cursor, score, over, stops } = timeline;
    const parts = [];
    if (direction) {
      const { merges, spawnedCell } = timeline.lastTurn();
      const [row, column] = [Math.floor(spawnedCell / size) + 1, (spawnedCell % size) + 1];
      parts.push(t("moved", this.#voice.way(direction)));
      if (merges.length > 0)
        parts.push(t("merged", { tiles: translator.list(merges.map(nameOf)) }));
      parts.push(t("spawned", { tile: timeline.cells()[spawnedCell] ?? 0, row, column }));
    } else parts.push(cause === "new" ? t("started") : t("atMove", { move: cursor }));
    if (!over) parts.push(t("scoreIs", { score }));
    if (milestone || best || over || stops.moveLimit) parts.push(this.#panel.footer.news.text);
    return sentences(...parts);
  }
}
