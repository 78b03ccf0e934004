import { directions } from "../../engine/boundary.ts";
import { hasStops } from "../../engine/timeline.ts";
import type { Change, Session } from "../../game/session.ts";
import { html, setAttribute, setLabel, setText } from "../../ui/dom.ts";
import { arrowIcon, closeIcon } from "../../ui/icons.ts";
import { type Options, shows } from "../api/attributes.ts";
import { type Actions, type Button, Controls } from "./controls.ts";
import type { Boxes } from "./fit.ts";
import { type Cheer, newsOf } from "./news.ts";
import { NewsCard } from "./news-card.ts";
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

/** All under the board: a line on saving, a notice or the game's news, the tools and the direction buttons. */
export class Footer {
  readonly root: HTMLElement;
  readonly news: NewsCard;
  readonly boxes: Boxes;
  /** The control `replay`, which is filled on demand. */
  readonly replay = html("div", { class: "replay", part: "controls" });
  /** The page's own highlight of the result, until the game changes. */
  remark: (() => string) | undefined;
  #cheer: (Cheer & { until: number }) | undefined;
  readonly #voice: Voice;
  readonly #controls: Controls;
  readonly #warning = html("span", { "aria-live": "polite" });
  readonly #noticeHeading = html("b");
  readonly #noticeText = new Text();
  readonly #noticeDetail = html("small");
  readonly #parts;
  readonly #arrows;

  constructor(voice: Voice, button: Button, actions: Actions) {
    this.#voice = voice;
    this.#controls = new Controls(voice.t, button, actions);
    this.#arrows = directions.map((way) =>
      button(`tool ${way}`, () => actions.command(way), arrowIcon),
    );
    const again = button("again main", actions.playAgain);
    const accept = button("accept plain", () => {
      const action = voice.notice?.action;
      voice.notify(undefined);
      action?.run();
    });
    const close = () => {
      voice.notice?.onDismiss?.();
      voice.notify(undefined);
    };
    const dismiss = button("dismiss tool plain", close, closeIcon);
    const reload = button("plain", () => voice.reload.run());
    const slot = (name: string) => html("slot", { name });
    const [remedy, bar] = [slot("not-kept"), slot("bar")];
    bar.addEventListener("slotchange", () => voice.notify(voice.notice));
    const next = html("div", { class: "next" }, again, slot("next"), slot("share"));
    this.news = new NewsCard(next, slot("afterword"));
    const alert = html(
      "span",
      { role: "alert" },
      this.#noticeHeading,
      this.#noticeText,
      this.#noticeDetail,
    );
    const notice = html("div", { class: "notice" }, alert, accept, dismiss);
    const standing = html("div", { class: "standing" }, this.#warning, remedy, reload);
    const list = html("div", {}, standing, slot("prompt"), bar, notice, this.news.root);
    const cards = html("div", { class: "cards", tabindex: "-1" }, list);
    const stack = html("div", { class: "stack" }, cards, slot("offers"), this.#controls.root);
    this.boxes = [stack, cards, list, this.#controls.root];
    const pad = html("div", { class: "pad" }, ...this.#arrows);
    this.#parts = { again, accept, dismiss, remedy, reload, next, bar, notice, pad };
    this.root = html("div", { class: "footer" }, slot("clock"), this.replay, stack, pad);
  }

  /** Whether a cheer is still so new that nothing should take its place. */
  get isCheering(): boolean {
    return performance.now() < (this.#cheer?.until ?? 0);
  }

  /** Presses Play again if that can be seen, which is a moment after the end. Returns whether it could. */
  playAgain(): boolean {
    const { again } = this.#parts;
    const canBeSeen = again.offsetWidth > 0 && getComputedStyle(again).visibility === "visible";
    if (canBeSeen) again.click();
    return canBeSeen;
  }

  cheer(cheer: Cheer, ms = cheerMs): void {
    this.#cheer = { ...cheer, until: performance.now() + ms };
  }

  hear({ cause, milestone, best }: Change): void {
    this.#controls.hasJustRedone = cause === "redo";
    this.remark = undefined;
    if (cause !== "move" || !this.isCheering) this.#cheer = undefined;
    if (milestone || (best && !this.#cheer)) this.cheer({ tile: milestone });
  }

  render(session: Session | undefined, options: Options, wantsPad: boolean): void {
    const voice = this.#voice;
    const { t } = voice;
    const parts = this.#parts;
    const shown = underBoard({
      ...options,
      hasStarted: session !== undefined,
      isOver: session?.timeline.over ?? false,
      isCheering: this.#cheer !== undefined,
      notice: voice.notice && (voice.notice.lasting ? "lasting" : "passing"),
      hasBar: parts.bar.assignedElements().length > 0,
      wantsPad,
    });
    const notice = shown.notice ? voice.notice : undefined;
    // Playing again must not replace a game that the player cannot see.
    const staysHere = session?.playsAgain ?? true;
    const mayPlayAgain = shows(options, "new") || shows(options, "restart") || hasStops(options);
    const warning = warningOf(session);
    const show = (part: Element, isShown: unknown) => part.toggleAttribute("hidden", !isShown);
    show(parts.remedy, warning === "notKept");
    show(parts.reload, warning === "cutOff");
    show(parts.accept, notice?.action);
    show(parts.dismiss, shown.dismiss);
    show(this.news.root, shown.news);
    show(parts.next, shown.nextSteps);
    show(parts.again, staysHere && mayPlayAgain);
    show(this.#controls.root, shown.tools);
    show(parts.pad, shown.pad !== "none");
    parts.pad.classList.toggle("unseen", shown.pad === "spoken");
    parts.notice.classList.toggle("card", shown.notice);
    this.root.classList.toggle("noticing", shown.notice);
    this.root.classList.toggle("ended", shown.nextSteps);
    this.#controls.render(session, options);

    const news = session ? newsOf(voice, session, this.#cheer) : { message: t("loading") };
    const isCheer = Boolean(news.facts) && !shown.nextSteps;
    this.root.classList.toggle("interrupting", shown.notice || isCheer);
    this.news.show({ ...news, highlight: this.remark?.() ?? news.highlight }, voice.tiles);
    setText(this.#warning, warning ? t(warning) : "");
    setText(this.#noticeHeading, notice?.heading?.().replace(/.$/, "$& ") ?? "");
    setText(this.#noticeText, notice?.text() ?? "");
    setText(this.#noticeDetail, notice?.detail?.().replace(/^./, " $&") ?? "");
    setAttribute(parts.notice, "data-tone", notice?.tone ?? "");
    setText(parts.accept, notice?.action?.label() ?? "");
  }

  /** All that no move changes. Returns whether there are any tools. */
  arrange(options: Options, wantsPad: boolean): boolean {
    const { t } = this.#voice;
    const { again, reload, dismiss } = this.#parts;
    setText(again, t("playAgain"));
    setText(reload, t("reload"));
    setLabel(dismiss, t("close"));
    for (const [index, way] of directions.entries())
      setLabel(this.#arrows[index] as Element, t(way));
    for (const arrow of this.#arrows) arrow.tabIndex = wantsPad ? 0 : -1;
    this.root.classList.toggle("with-undo", shows(options, "undo"));
    this.replay.hidden = !shows(options, "replay");
    return this.#controls.arrange(options);
  }
}
