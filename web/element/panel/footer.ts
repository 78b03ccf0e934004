import { directions } from "../../engine/boundary.ts";
import { hasStops } from "../../engine/timeline.ts";
import type { Change, Session } from "../../game/session.ts";
import { html, setLabel, setText } from "../../ui/dom.ts";
import { arrowIcon, closeIcon } from "../../ui/icons.ts";
import { sentences } from "../../ui/words.ts";
import { type Options, shows } from "../api/attributes.ts";
import type { Actions, Button } from "./controls.ts";
import { type Cheer, newsOf } from "./news.ts";
import { underBoard } from "./under-board.ts";
import type { Voice } from "./voice.ts";

/** A cheer outlasts the quick swipes that follow it. */
const cheerMs = 3500;

/** What stands under the board for as long as nothing is saved. A newer version has a notice instead. */
export function warningOf(session: Session | undefined) {
  const failure = session?.store.failure;
  const isWaiting = !session?.store.knowsBests && !session?.timeline.moveCount;
  if (failure === "notKept" && isWaiting) return "waitingForGames";
  return failure === "newerSave" ? undefined : failure;
}

/** All under the board: a warning, then a notice or the game's news, then the direction buttons. */
export class Footer {
  readonly root: HTMLElement;
  readonly #message = html("p", { class: "message", part: "message" });
  readonly #highlight = html("p", { class: "highlight" });
  readonly #facts = html("p", { class: "facts" });
  readonly words = html("div", { class: "words" }, this.#message, this.#highlight, this.#facts);
  cheer: (Cheer & { until: number }) | undefined;
  /** The page's own highlight of the result, until the game changes. */
  remark: (() => string) | undefined;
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
    const reload = button("accept", () => voice.reload.run());
    const next = html("div", { class: "next" }, html("slot", { name: "next" }), again);
    const ownNews = html("div", { class: "news" }, html("div", {}, this.words, next));
    const onslotchange = () => voice.notify(voice.notice);
    const news = html("slot", { name: "footer", onslotchange }, ownNews);
    const pad = html("div", { class: "pad" }, ...this.#arrows);
    this.#parts = { again, accept, dismiss, remedy, reload, next, news, pad };
    const strip = html("slot", { name: "strip" });
    const shortcuts = html("slot", { name: "shortcuts" });
    const standing = html("div", { class: "standing" }, this.#warning, remedy, reload);
    const notice = html("div", { class: "notice" }, this.#noticeText, accept, dismiss);
    this.root = html("div", { class: "footer" }, strip, standing, notice, news, shortcuts, pad);
  }

  /** The news, for a screen reader. */
  get message(): string {
    return sentences(...[...this.words.children].map((line) => line.textContent));
  }

  /** Presses Play again if that can be seen, which is a moment after the end. Returns whether it could. */
  playAgain(): boolean {
    const { again } = this.#parts;
    const canBeSeen = again.offsetWidth > 0 && getComputedStyle(again).visibility === "visible";
    if (canBeSeen) again.click();
    return canBeSeen;
  }

  cheerFor({ cause, milestone, best }: Change): void {
    this.remark = undefined;
    const now = performance.now();
    if (cause !== "move" || now > (this.cheer?.until ?? 0)) this.cheer = undefined;
    if (milestone || (best && !this.cheer)) this.cheer = { tile: milestone, until: now + cheerMs };
  }

  /** Returns whether a notice is shown. */
  render(session: Session | undefined, options: Options, wantsPad: boolean): boolean {
    const voice = this.#voice;
    const { t } = voice;
    const { again, accept, dismiss, remedy, reload, next, news, pad } = this.#parts;
    const shown = underBoard({
      ...options,
      hasStarted: session !== undefined,
      isOver: session?.timeline.over ?? false,
      isCheering: this.cheer !== undefined,
      notice: voice.notice && (voice.notice.lasting ? "lasting" : "passing"),
      hasBar: news.assignedElements().length > 0,
      wantsPad,
    });
    const notice = shown.notice ? voice.notice : undefined;
    // Playing again must not replace a game that the player cannot see.
    const staysHere = session?.playsAgain ?? true;
    const warning = warningOf(session);
    const show = (part: Element, isShown: unknown) => part.toggleAttribute("hidden", !isShown);
    show(remedy, warning === "notKept");
    show(reload, warning === "cutOff");
    show(accept, notice?.action);
    show(dismiss, shown.dismiss);
    show(news, shown.news);
    show(next, shown.nextSteps);
    show(
      again,
      staysHere && (shows(options, "new") || shows(options, "restart") || hasStops(options)),
    );
    show(pad, shown.pad !== "none");
    pad.classList.toggle("unseen", shown.pad === "spoken");

    const said = session ? newsOf(voice, session, this.cheer) : { message: t("loading") };
    setText(this.#message, said.message);
    setText(this.#highlight, this.remark?.() ?? (said.highlight || ""));
    setText(this.#facts, said.facts ?? "");
    setText(this.#warning, warning ? t(warning) : "");
    setText(this.#noticeText, notice?.text() ?? "");
    setText(accept, notice?.action?.label() ?? "");
    return shown.notice;
  }

  /** All that no move changes. */
  arrange(wantsPad: boolean): void {
    const { t } = this.#voice;
    setText(this.#parts.again, t("playAgain"));
    setText(this.#parts.reload, t("reload"));
    setLabel(this.#parts.dismiss, t("close"));
    for (const [index, way] of directions.entries())
      setLabel(this.#arrows[index] as Element, t(way));
    for (const arrow of this.#arrows) arrow.tabIndex = wantsPad ? 0 : -1;
  }
}
