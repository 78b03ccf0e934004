import { directions } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import { html, setLabel, setText } from "../ui/dom.ts";
import { arrowIcon, closeIcon } from "../ui/icons.ts";
import { sentences } from "../ui/words.ts";
import type { Notice, Voice } from "./inside.ts";
import type { Command } from "./keyboard.ts";

export type Button = (name: string, act: () => void, picture?: string) => HTMLButtonElement;

export interface FooterActions {
  command(command: Command): void;
  playAgain(): void;
  closeNotice(accepted: boolean): void;
}

/** What there is to celebrate: a tile, or else a new best. */
export interface Cheer {
  tile?: number;
}

export interface FooterView {
  timeline: Timeline | undefined;
  /** A tile's label, or its number. */
  nameOf(tile: number): string;
  cheer: Cheer | undefined;
  /** Whether the game on the board holds the best score. */
  isBest: boolean;
  /** False where the host offers no new game, or it would replace one that the player cannot see. */
  offersAgain: boolean;
  notKept: boolean;
  notice: Notice | undefined;
}

/** All under the board: standing states, then a notice or the game's news, then direction buttons. */
export class Footer {
  readonly root: HTMLElement;
  readonly news: HTMLElement;
  readonly #t: Voice["t"];
  readonly #message = html("p", { class: "message", part: "message" });
  readonly #facts = html("p", { class: "facts" });
  readonly #standing = html("span", { "aria-live": "polite" });
  readonly #noticeText = html("span", { role: "alert" });
  readonly #again;
  readonly #accept;
  readonly #dismiss;
  readonly #pad;

  constructor(t: Voice["t"], button: Button, actions: FooterActions) {
    this.#t = t;
    this.#again = button("again", actions.playAgain);
    this.#accept = button("accept", () => actions.closeNotice(true));
    this.#dismiss = button("dismiss", () => actions.closeNotice(false), closeIcon);
    this.#pad = directions.map((way) => button(way, () => actions.command(way), arrowIcon));
    this.news = html("div", { class: "words" }, this.#message, this.#facts);
    const next = html("div", { class: "next" }, html("slot", { name: "next" }), this.#again);
    this.root = html(
      "div",
      { class: "footer" },
      html("slot", { name: "strip" }),
      html("div", { class: "standing" }, this.#standing, html("slot", { name: "not-kept" })),
      html("div", { class: "notice" }, this.#noticeText, this.#accept, this.#dismiss),
      html(
        "slot",
        { name: "footer" },
        html("div", { class: "news" }, html("div", {}, this.news, next)),
      ),
      html("div", { class: "pad" }, ...this.#pad),
    );
  }

  /** The news, for a screen reader. */
  get message(): string {
    return sentences(this.#message.textContent, this.#facts.textContent);
  }

  render(view: FooterView): void {
    const [message, facts] = this.#newsOf(view);
    setText(this.#message, message);
    setText(this.#facts, facts ?? "");
    setText(this.#again, view.offersAgain ? this.#t("playAgain") : "");
    setText(this.#standing, view.notKept ? this.#t("notKept") : "");
    setText(this.#noticeText, view.notice?.text() ?? "");
    setText(this.#accept, view.notice?.action?.label() ?? "");
  }

  label(): void {
    setLabel(this.#dismiss, this.#t("close"));
    for (const [index, way] of directions.entries())
      setLabel(this.#pad[index] as Element, this.#t(way));
  }

  /** Direction buttons are always there for screen readers, which keep swipes to themselves. */
  showPad(shown: boolean): void {
    for (const button of this.#pad) button.tabIndex = shown ? 0 : -1;
  }

  #newsOf({ timeline, cheer, isBest, nameOf }: FooterView): [message: string, facts?: string] {
    const t = this.#t;
    if (!timeline) return [t("loading")];
    const { goal, won, over, score, cursor } = timeline;
    const tile = Math.max(...timeline.cells());
    const made = cheer?.tile && t("won", { goal: nameOf(cheer.tile) });
    if (over) {
      const facts = [
        made,
        isBest && t("newBest"),
        t("result", { tile: nameOf(tile), moves: cursor }),
      ];
      return [t("over", { score }), sentences(...facts)];
    }
    if (cheer) return [made || t("newBest"), t("keepGoing")];
    return [t("howToPlay", { goal: nameOf(won ? tile * 2 : goal) })];
  }
}
