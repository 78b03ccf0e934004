import { defaultSize, directions, ruleSets } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Rules } from "../engine/types.ts";
import { html, icon, setAttribute, setLabel, setText, styleSheet, svg } from "../ui/dom.ts";
import { arrowIcon, closeIcon, turnBackIcon } from "../ui/icons.ts";
import type { Options } from "./attributes.ts";
import type { Stage } from "./canvas.ts";
import controlsCss from "./controls.css";
import type { Notice, Voice } from "./inside.ts";
import type { Command } from "./keyboard.ts";
import layoutCss from "./layout.css";
import { Mirror } from "./mirror.ts";
import { createSwatches } from "./palette.ts";
import themesCss from "./themes.css";

export interface Actions {
  command(command: Command): void;
  newGame(): void;
  chooseRules(rules: Rules): void;
  closeNotice(accepted: boolean): void;
}

export interface View {
  language: string;
  options: Options;
  theme: string;
  /** Missing until the engine runs. */
  timeline: Timeline | undefined;
  bestScore: number;
  justWon: boolean;
  notKept: boolean;
  notice: Notice | undefined;
}

let sheet: CSSStyleSheet | undefined;

function scoreBox() {
  const label = html("dt");
  const value = html("dd");
  return { label, value, box: html("div", {}, label, value) };
}

function messageOf({ timeline, justWon }: View, t: Voice["t"]): string {
  if (!timeline) return t("loading");
  const { goal, won, over, score } = timeline;
  const cheer = justWon ? `${t("won", { goal })} ` : "";
  if (over) return cheer + t("over", { score });
  if (justWon) return cheer + t("keepGoing");
  return t("howToPlay", { goal: won ? Math.max(...timeline.cells()) * 2 : goal });
}

/** All of the shadow tree but the canvas. The slots are for web/site, and are not public. */
export class Panel {
  readonly mirror = new Mirror();
  readonly stage: Stage;
  readonly root: HTMLElement;
  readonly #score = scoreBox();
  readonly #best = scoreBox();
  readonly #rules;
  readonly #rulesGroup;
  readonly #undo;
  readonly #redo;
  readonly #newGame;
  readonly #pad;
  readonly #message = html("p", { class: "message", part: "message" });
  readonly #noticeText = html("span", { role: "alert" });
  readonly #accept;
  readonly #dismiss;
  readonly #standing = html("p", { class: "standing", "aria-live": "polite" });
  readonly #t: Voice["t"];
  #labelledIn: string | undefined;

  constructor(shadow: ShadowRoot, t: Voice["t"], actions: Actions) {
    this.#t = t;
    const { table } = this.mirror;
    // Whoever points at the game knows where the focus is, and needs no ring around the board.
    const focusBoard = () => {
      table.classList.add("pointed");
      this.focusBoard();
    };
    table.addEventListener("blur", () => table.classList.remove("pointed"));
    const button = (name: string, act: () => void, picture?: string) => {
      const onclick = ({ detail }: MouseEvent) => {
        act();
        if (detail > 0) focusBoard(); // so that keys play on after a click, in Safari too
      };
      return html("button", { class: name, part: "button", onclick }, picture && icon(picture));
    };
    this.#rules = ruleSets.map((rules) => button("choice", () => actions.chooseRules(rules)));
    this.#rulesGroup = html("div", { class: "rules", role: "group" }, ...this.#rules);
    this.#undo = button("undo", () => actions.command("undo"), turnBackIcon);
    this.#redo = button("redo", () => actions.command("redo"), turnBackIcon);
    this.#newGame = button("new", actions.newGame);
    this.#pad = directions.map((way) => button(way, () => actions.command(way), arrowIcon));
    this.#accept = button("accept", () => actions.closeNotice(true));
    this.#dismiss = button("dismiss", () => actions.closeNotice(false), closeIcon);

    const notice = html("div", { class: "notice" }, this.#noticeText, this.#accept, this.#dismiss);
    const pad = html("div", { class: "pad" }, ...this.#pad);
    const footer = html(
      "div",
      { class: "footer" },
      html("slot", { name: "strip" }),
      this.#standing,
      notice,
      html("slot", { name: "footer" }, this.#message),
      pad,
    );
    this.stage = {
      area: html("div", { class: "area", onpointerdown: focusBoard }),
      square: html("div", { class: "square" }, table, html("slot", { name: "overlay" })),
      swatches: createSwatches(),
    };
    const header = html(
      "div",
      { class: "header", part: "header" },
      html("div", { class: "title" }, html("slot", { name: "title" }, html("b", {}, "2048"))),
      html("dl", { class: "scores", part: "scores" }, this.#score.box, this.#best.box),
      html("slot", { name: "tools" }),
    );
    const controls = [this.#rulesGroup, this.#undo, this.#redo, this.#newGame];
    this.root = html(
      "div",
      { class: "game" },
      this.stage.area,
      header,
      html(
        "div",
        { class: "controls", part: "controls" },
        html("slot", { name: "controls" }, ...controls),
      ),
      html("div", { class: "place" }, this.stage.square),
      footer,
      this.mirror.voice,
      this.stage.swatches,
      html("slot", { name: "dialog" }),
    );
    sheet ??= styleSheet(themesCss + layoutCss + controlsCss);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(
      svg("svg", { class: "ratio", viewBox: "0 0 3 4", "aria-hidden": "true" }),
      html("div", { class: "frame" }, this.root),
    );
  }

  render(view: View): void {
    const { language, options, timeline, justWon, notice } = view;
    const t = this.#t;
    const flags = {
      playing: timeline,
      over: timeline?.over,
      news: timeline?.over || justWon,
      noticing: notice,
      readonly: options.readonly,
      "no-controls": options.readonly || options.noControls,
      "no-undo": options.noUndo,
    };
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(name, Boolean(on));
    setAttribute(this.root, "data-theme", view.theme);
    setAttribute(this.root, "lang", language);
    setText(this.#score.value, String(timeline?.score ?? 0));
    setText(this.#best.value, String(view.bestScore));
    setText(this.#message, messageOf(view, t));
    setText(this.#standing, view.notKept ? t("notKept") : "");
    setText(this.#noticeText, notice?.text() ?? "");
    setText(this.#accept, notice?.action?.label() ?? "");
    // Unlike `disabled`, this lets a button keep the focus.
    setAttribute(this.#undo, "aria-disabled", !timeline?.cursor);
    setAttribute(this.#redo, "aria-disabled", timeline?.cursor === timeline?.moveCount);
    const rules = timeline?.rules ?? options.rules ?? ruleSets[0];
    for (const [index, choice] of this.#rules.entries()) {
      setAttribute(choice, "aria-pressed", ruleSets[index] === rules);
    }
    this.mirror.show(
      timeline?.size ?? options.boardSize ?? defaultSize,
      timeline?.cells() ?? [],
      t("empty"),
    );
    if (language !== this.#labelledIn) this.#label();
    this.#labelledIn = language;
  }

  focusBoard(): void {
    this.mirror.table.focus({ preventScroll: true });
  }

  get message(): string {
    return this.#message.textContent ?? "";
  }

  /** Direction buttons are always there for screen readers, which keep swipes to themselves. */
  showPad(shown: boolean): void {
    this.root.classList.toggle("with-pad", shown);
    for (const button of this.#pad) button.tabIndex = shown ? 0 : -1;
  }

  #label(): void {
    const t = this.#t;
    setText(this.#score.label, t("score"));
    setText(this.#best.label, t("best"));
    setText(this.#newGame, t("newGame"));
    setLabel(this.#undo, t("undo"));
    setLabel(this.#redo, t("redo"));
    setLabel(this.#dismiss, t("close"));
    setAttribute(this.#rulesGroup, "aria-label", t("rules"));
    setAttribute(this.mirror.table, "aria-label", t("board"));
    for (const [index, rules] of ruleSets.entries()) {
      setText(this.#rules[index] as Node, t(rules));
      setAttribute(this.#rules[index] as Element, "title", t(`${rules}About`));
    }
    for (const [index, way] of directions.entries()) setLabel(this.#pad[index] as Element, t(way));
  }
}
