import { defaultSize, ruleSets } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Rules } from "../engine/types.ts";
import { html, icon, setAttribute, setLabel, setText, styleSheet, svg } from "../ui/dom.ts";
import { turnBackIcon } from "../ui/icons.ts";
import type { Options } from "./attributes.ts";
import type { Stage } from "./canvas.ts";
import controlsCss from "./controls.css";
import footerCss from "./footer.css";
import { type Button, Footer, type FooterActions, type FooterView } from "./footer.ts";
import type { Voice } from "./inside.ts";
import layoutCss from "./layout.css";
import { Mirror } from "./mirror.ts";
import { createSwatches } from "./palette.ts";
import themesCss from "./themes.css";

export interface Actions extends FooterActions {
  chooseRules(rules: Rules): void;
}

export interface View extends FooterView {
  language: string;
  options: Options;
  theme: string;
  /** Missing until the engine runs. */
  timeline: Timeline | undefined;
  bestScore: number;
}

let sheet: CSSStyleSheet | undefined;

function scoreBox() {
  const label = html("dt");
  const value = html("dd");
  return { label, value, box: html("div", {}, label, value) };
}

/** All of the shadow tree but the canvas. Only the slot `title` is public: the rest are web/site's. */
export class Panel {
  readonly mirror = new Mirror();
  readonly footer: Footer;
  readonly stage: Stage;
  readonly root: HTMLElement;
  readonly score = scoreBox();
  readonly best = scoreBox();
  readonly #t: Voice["t"];
  readonly #rules;
  readonly #rulesGroup;
  readonly #undo;
  readonly #redo;
  readonly #newGame;

  constructor(shadow: ShadowRoot, t: Voice["t"], actions: Actions) {
    this.#t = t;
    const { table } = this.mirror;
    // Whoever points at the game knows where the focus is, and needs no ring around the board.
    const focusBoard = () => {
      table.classList.add("pointed");
      this.focusBoard();
    };
    table.addEventListener("blur", () => table.classList.remove("pointed"));
    const button: Button = (name, act, picture) => {
      const onclick = ({ detail }: MouseEvent) => {
        if (detail > 0)
          focusBoard(); // so that keys play on after a click, in Safari too
        else if (element.closest(".footer > :not(.pad)")) this.focusBoard(); // it is about to go
        act();
      };
      const element = html(
        "button",
        { class: name, part: "button", onclick },
        picture && icon(picture),
      );
      return element;
    };
    this.#rules = ruleSets.map((rules) => button("choice", () => actions.chooseRules(rules)));
    this.#rulesGroup = html("div", { class: "rules", role: "group" }, ...this.#rules);
    this.#undo = button("undo", () => actions.command("undo"), turnBackIcon);
    this.#redo = button("redo", () => actions.command("redo"), turnBackIcon);
    this.#newGame = button("new", actions.newGame);
    this.footer = new Footer(t, button, actions);
    this.stage = {
      area: html("div", { class: "area", onpointerdown: focusBoard }),
      square: html("div", { class: "square" }, table, html("slot", { name: "overlay" })),
      swatches: createSwatches(),
    };
    const header = html(
      "div",
      { class: "header", part: "header" },
      html("div", { class: "title" }, html("slot", { name: "title" }, html("b", {}, "2048"))),
      html("dl", { class: "scores", part: "scores" }, this.score.box, this.best.box),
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
      this.footer.root,
      this.mirror.voice,
      this.stage.swatches,
      html("slot", { name: "dialog" }),
    );
    sheet ??= styleSheet(themesCss + layoutCss + controlsCss + footerCss);
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(
      svg("svg", { class: "ratio", viewBox: "0 0 3 4", "aria-hidden": "true" }),
      html("div", { class: "frame" }, this.root),
    );
  }

  render(view: View): void {
    const { options, timeline } = view;
    const flags = {
      playing: timeline,
      over: timeline?.over,
      cheering: view.cheer,
      noticing: view.notice,
      "not-kept": view.notKept,
      readonly: options.readonly,
      "no-controls": options.readonly || options.noControls,
      "no-undo": options.noUndo,
    };
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(name, Boolean(on));
    setAttribute(this.root, "data-theme", view.theme);
    setAttribute(this.root, "lang", view.language);
    setText(this.score.value, String(timeline?.score ?? 0));
    setText(this.best.value, String(view.bestScore));
    // Unlike `disabled`, this lets a button keep the focus.
    setAttribute(this.#undo, "aria-disabled", !timeline?.cursor);
    setAttribute(this.#redo, "aria-disabled", timeline?.cursor === timeline?.moveCount);
    const rules = timeline?.rules ?? options.rules ?? ruleSets[0];
    for (const [index, choice] of this.#rules.entries()) {
      setAttribute(choice, "aria-pressed", ruleSets[index] === rules);
    }
    const size = timeline?.size ?? options.boardSize ?? defaultSize;
    this.mirror.show(size, timeline?.cells() ?? [], this.#t("empty"));
    this.footer.render(view);
  }

  /** Writes the words that no move changes. */
  label(): void {
    const t = this.#t;
    setText(this.score.label, t("score"));
    setText(this.best.label, t("best"));
    setText(this.#newGame, t("newGame"));
    setLabel(this.#undo, t("undo"));
    setLabel(this.#redo, t("redo"));
    setAttribute(this.#rulesGroup, "aria-label", t("rules"));
    setAttribute(this.mirror.table, "aria-label", t("board"));
    for (const [index, rules] of ruleSets.entries()) {
      setText(this.#rules[index] as Node, t(rules));
      setAttribute(this.#rules[index] as Element, "title", t(`${rules}About`));
    }
    this.footer.label();
  }

  focusBoard(): void {
    this.mirror.table.focus({ preventScroll: true });
  }

  showPad(shown: boolean): void {
    this.root.classList.toggle("with-pad", shown);
    this.footer.showPad(shown);
  }
}
