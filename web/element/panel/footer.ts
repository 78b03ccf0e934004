import { directions } from "../../engine/boundary.ts";
import type { Change, Session } from "../../game/session.ts";
import { playsAgain } from "../../game/side.ts";
import { html, setLabel, setText } from "../../ui/dom.ts";
import { arrowIcon, closeIcon } from "../../ui/icons.ts";
import { sentences } from "../../ui/words.ts";
import { type Options, shows } from "../api/attributes.ts";
import type { Actions, Button } from "./controls.ts";
import { underBoard } from "./under-board.ts";
import type { Voice } from "./voice.ts";

/** A cheer outlasts the quick swipes that follow it. */
const cheerMs = 3500;

/** All under the board: a warning, then a notice or the game's news, then the direction buttons. */
export class Footer {
  readonly root: HTMLElement;
  readonly #message = html("p", { class: "message", part: "message" });
  readonly #facts = html("p", { class: "facts" });
  readonly words = html("div", { class: "words" }, this.#message, this.#facts);
  /** What there is to celebrate: a tile, or else a new best. */
  cheer: { tile?: number; until: number } | undefined;
  readonly #voice: Voice;
  readonly #warning = html("span", { "aria-live": "polite" });
  readonly #noticeText = html("span", { role: "alert" });
  readonly #parts;
  readonly #arrows;

  constructor(voice: Voice, button: Button, actions: Actions) {
    this.#voice = voice;
    this.#arrows = directions.map((way) => button(way, () => actions.command(way), arrowIcon));
    const again = button("again", actions.playAgain);
    const accept = button("accept", () => {
      const action = voice.notice?.action;
      voice.notify(undefined);
      action?.run();
    });
    const dismiss = button("dismiss", () => voice.notify(undefined), closeIcon);
    const remedy = html("slot", { name: "not-kept" });
    const next = html("div", { class: "next" }, html("slot", { name: "next" }), again);
    const ownNews = html("div", { class: "news" }, html("div", {}, this.words, next));
    const news = html("slot", { name: "footer" }, ownNews);
    const pad = html("div", { class: "pad" }, ...this.#arrows);
    this.#parts = { again, accept, dismiss, remedy, next, news, pad };
    const strip = html("slot", { name: "strip" });
    const standing = html("div", { class: "standing" }, this.#warning, remedy);
    const notice = html("div", { class: "notice" }, this.#noticeText, accept, dismiss);
    this.root = html("div", { class: "footer" }, strip, standing, notice, news, pad);
  }

  /** The news, for a screen reader. */
  get message(): string {
    return sentences(this.#message.textContent, this.#facts.textContent);
  }

  cheerFor({ cause, milestone, best }: Change): void {
    const now = performance.now();
    if (cause !== "move" || now > (this.cheer?.until ?? 0)) this.cheer = undefined;
    if (milestone || (best && !this.cheer)) this.cheer = { tile: milestone, until: now + cheerMs };
  }

  render(session: Session | undefined, options: Options, wantsPad: boolean): void {
    const { t, notice } = this.#voice;
    const { again, accept, dismiss, remedy, next, news, pad } = this.#parts;
    const shown = underBoard({
      ...options,
      hasStarted: session !== undefined,
      isOver: session?.timeline.over ?? false,
      isCheering: this.cheer !== undefined,
      hasNotice: notice !== undefined,
      wantsPad,
    });
    // Playing again must not replace a game that the player cannot see.
    const staysHere = !session?.side || playsAgain(session.side);
    const notKept = session?.store.failure === "notKept";
    const show = (part: Element, isShown: unknown) => part.toggleAttribute("hidden", !isShown);
    show(remedy, notKept);
    show(accept, notice?.action);
    show(dismiss, shown.dismiss);
    show(news, shown.news);
    show(next, shown.nextSteps);
    show(again, staysHere && (shows(options, "new") || shows(options, "restart")));
    show(pad, shown.pad !== "none");
    pad.classList.toggle("unseen", shown.pad === "spoken");

    const [message, facts] = session ? this.#newsOf(session) : [t("loading")];
    setText(this.#message, message);
    setText(this.#facts, facts ?? "");
    setText(this.#warning, notKept ? t("notKept") : "");
    setText(this.#noticeText, notice?.text() ?? "");
    setText(accept, notice?.action?.label() ?? "");
  }

  /** All that no move changes. */
  arrange(wantsPad: boolean): void {
    const { t } = this.#voice;
    setText(this.#parts.again, t("playAgain"));
    setLabel(this.#parts.dismiss, t("close"));
    for (const [index, way] of directions.entries())
      setLabel(this.#arrows[index] as Element, t(way));
    for (const arrow of this.#arrows) arrow.tabIndex = wantsPad ? 0 : -1;
  }

  #newsOf({ timeline, holdsBest }: Session): [message: string, facts?: string] {
    const { t, nameOf } = this.#voice;
    const { goal, won, over, score, cursor } = timeline;
    const tile = Math.max(...timeline.cells());
    const made = this.cheer?.tile && t("won", { goal: nameOf(this.cheer.tile) });
    if (over) {
      const result = t("result", { tile: nameOf(tile), moves: cursor });
      return [t("over", { score }), sentences(made, holdsBest && t("newBest"), result)];
    }
    if (this.cheer) return [made || t("newBest"), t("keepGoing")];
    return [t("howToPlay", { goal: nameOf(won ? tile * 2 : goal) })];
  }
}
