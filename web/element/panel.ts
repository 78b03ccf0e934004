import { html, icon, setAttribute, setLabel, setText, styleSheet, svg } from "../dom.ts";
import type { Messages } from "../messages/index.ts";
import type { Options } from "./attributes.ts";
import type { Stage } from "./canvas.ts";
import controlsCss from "./controls.css";
import { directions, ruleSets, type Status } from "./engine.ts";
import type { Command } from "./keyboard.ts";
import layoutCss from "./layout.css";
import { Mirror } from "./mirror.ts";
import { createSwatches } from "./palette.ts";
import themesCss from "./themes.css";
import type { Rules } from "./types.ts";

export const arrowIcon = "M12 19V5m-6 6 6-6 6 6";
export const closeIcon = "m6 6 12 12M18 6 6 18";

export interface Actions {
  command(command: Command): void;
  newGame(): void;
  chooseRules(rules: Rules): void;
  dismissNotice(): void;
}

export interface View {
  messages: Messages;
  options: Options;
  theme: string;
  /** Missing until the engine runs. */
  status: Status | undefined;
  bestScore: number;
  justWon: boolean;
  notice: string;
}

let sheet: CSSStyleSheet | undefined;

function scoreBox() {
  const label = html("dt");
  const value = html("dd");
  return { label, value, box: html("div", {}, label, value) };
}

function messageOf({ messages, status, justWon }: View): string {
  if (!status) return messages.loading;
  const { goal, won, over, cells, score } = status;
  if (over) return (justWon ? `${messages.won(goal)} ` : "") + messages.over(score);
  if (justWon) return `${messages.won(goal)} ${messages.keepGoing}`;
  return messages.howToPlay(won ? Math.max(...cells) * 2 : goal);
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
  readonly #dismiss;
  #labelledWith: Messages | undefined;

  constructor(shadow: ShadowRoot, actions: Actions) {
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
    const turnBack = "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3";
    this.#undo = button("undo", () => actions.command("undo"), turnBack);
    this.#redo = button("redo", () => actions.command("redo"), turnBack);
    this.#newGame = button("new", actions.newGame);
    this.#pad = directions.map((way) => button(way, () => actions.command(way), arrowIcon));
    this.#dismiss = button("dismiss", actions.dismissNotice, closeIcon);

    const notice = html("div", { class: "notice" }, this.#noticeText, this.#dismiss);
    const pad = html("div", { class: "pad" }, ...this.#pad);
    const footer = html(
      "div",
      { class: "footer" },
      this.#message,
      notice,
      pad,
      html("slot", { name: "footer" }),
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
      html("div", { class: "controls", part: "controls" }, ...controls),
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
    const { messages, options, status, justWon, notice } = view;
    const flags = {
      playing: status,
      over: status?.over,
      news: status?.over || justWon,
      noticing: notice,
      readonly: options.readonly,
      "no-controls": options.readonly || options.noControls,
      "no-undo": options.noUndo,
    };
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(name, Boolean(on));
    setAttribute(this.root, "data-theme", view.theme);
    setAttribute(this.root, "lang", messages.language);
    setText(this.#score.value, String(status?.score ?? 0));
    setText(this.#best.value, String(view.bestScore));
    setText(this.#message, messageOf(view));
    setText(this.#noticeText, notice);
    // Unlike `disabled`, this lets a button keep the focus.
    setAttribute(this.#undo, "aria-disabled", !status?.cursor);
    setAttribute(this.#redo, "aria-disabled", status?.cursor === status?.moveCount);
    const rules = status?.rules ?? options.rules ?? "classic";
    for (const [index, choice] of this.#rules.entries()) {
      setAttribute(choice, "aria-pressed", ruleSets[index] === rules);
    }
    this.mirror.show(status?.size ?? options.boardSize ?? 4, status?.cells ?? [], messages);
    if (messages !== this.#labelledWith) this.#label(messages);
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

  #label(messages: Messages): void {
    this.#labelledWith = messages;
    setText(this.#score.label, messages.score);
    setText(this.#best.label, messages.best);
    setText(this.#newGame, messages.newGame);
    setLabel(this.#undo, messages.undo);
    setLabel(this.#redo, messages.redo);
    setLabel(this.#dismiss, messages.close);
    setAttribute(this.#rulesGroup, "aria-label", messages.rules);
    setAttribute(this.mirror.table, "aria-label", messages.board);
    for (const [index, rules] of ruleSets.entries()) {
      setText(this.#rules[index] as Node, messages[rules]);
      setAttribute(this.#rules[index] as Element, "title", messages.aboutRules[rules]);
    }
    for (const [index, way] of directions.entries())
      setLabel(this.#pad[index] as Element, messages[way]);
  }
}
