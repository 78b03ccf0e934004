import { defaultSize } from "../engine/boundary.ts";
import type { Timeline } from "../engine/timeline.ts";
import { adoptStyles, html, icon, setAttribute, setText, svg } from "../ui/dom.ts";
import type { Options } from "./attributes.ts";
import type { Stage } from "./canvas.ts";
import controlsCss from "./controls.css";
import { type Actions, Controls } from "./controls.ts";
import footerCss from "./footer.css";
import { type Button, Footer, type FooterView } from "./footer.ts";
import type { Voice } from "./inside.ts";
import layoutCss from "./layout.css";
import { Mirror } from "./mirror.ts";
import { Palette } from "./palette.ts";
import themesCss from "./themes.css";

export interface View extends FooterView {
  language: string;
  options: Options;
  theme: string;
  /** Missing until the engine runs. */
  timeline: Timeline | undefined;
  bestScore: number;
}

const css = themesCss + layoutCss + controlsCss + footerCss;

function scoreBox() {
  const label = html("dt");
  const value = html("dd");
  return { label, value, box: html("div", {}, label, value) };
}

/** All of the shadow tree but the canvas. Only the slot `title` is public: the rest are web/site's. */
export class Panel {
  readonly mirror = new Mirror();
  readonly controls: Controls;
  readonly footer: Footer;
  /** Gives the game its natural size, and shows the colour scheme that it inherits. */
  readonly probe = svg("svg", { class: "ratio", viewBox: "0 0 3 4", "aria-hidden": "true" });
  readonly stage: Stage;
  readonly root: HTMLElement;
  readonly score = scoreBox();
  readonly best = scoreBox();
  readonly #t: Voice["t"];

  constructor(shadow: ShadowRoot, t: Voice["t"], actions: Actions) {
    this.#t = t;
    const { table } = this.mirror;
    // Whoever points at the game knows where the focus is, and needs no ring around the board.
    const focusBoard = () => {
      table.classList.add("pointed");
      this.focusBoard();
    };
    table.addEventListener("blur", () => table.classList.remove("pointed"));
    // A touch that scrolls the page takes no focus.
    const onpointerdown = ({ pointerType }: PointerEvent) =>
      (pointerType !== "mouse" && this.root.classList.contains("waiting")) || focusBoard();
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
    this.controls = new Controls(t, button, actions);
    this.footer = new Footer(t, button, actions);
    this.stage = {
      area: html("div", { class: "area", onpointerdown, onclick: focusBoard }),
      square: html("div", { class: "square" }, table),
      palette: new Palette(),
    };
    const header = html(
      "div",
      { class: "header", part: "header" },
      html("div", { class: "title" }, html("slot", { name: "title" }, html("b", {}, "2048"))),
      html("dl", { class: "scores", part: "scores" }, this.score.box, this.best.box),
      html("slot", { name: "tools" }),
    );
    this.root = html(
      "div",
      { class: "game" },
      this.stage.area,
      header,
      this.controls.root,
      html("div", { class: "place" }, this.stage.square),
      this.footer.root,
      this.mirror.voice,
      this.stage.palette.swatches,
      html("slot", { name: "dialog" }),
    );
    shadow.append(this.probe, html("div", { class: "frame" }, this.root));
    adoptStyles(shadow, css);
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
    };
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(name, Boolean(on));
    setAttribute(this.root, "data-theme", view.theme);
    setAttribute(this.root, "lang", view.language);
    setText(this.score.value, String(timeline?.score ?? 0));
    setText(this.best.value, String(view.bestScore));
    this.controls.render(timeline, options);
    const size = timeline?.size ?? options.boardSize ?? defaultSize;
    this.mirror.show(
      size,
      timeline?.cells().map((tile) => (tile ? view.nameOf(tile) : "")) ?? [],
      this.#t("empty"),
    );
    this.footer.render(view);
  }

  /** All that no move changes. */
  arrange(options: Options): void {
    const t = this.#t;
    setText(this.score.label, t("score"));
    setText(this.best.label, t("best"));
    setAttribute(this.mirror.table, "aria-label", t("board"));
    const moreRows = this.controls.arrange(options);
    this.root.classList.toggle("more-rows", moreRows > 0);
    this.root.style.setProperty("--more-rows", String(moreRows));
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
