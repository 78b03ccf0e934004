import { defaultSize } from "../../engine/boundary.ts";
import type { Session } from "../../game/session.ts";
import { adoptStyles, html, icon, setAttribute, setText, svg } from "../../ui/dom.ts";
import type { Options } from "../api/attributes.ts";
import type { BoardParts } from "../board/canvas.ts";
import { Mirror } from "../board/mirror.ts";
import { Palette } from "../board/palette.ts";
import controlsCss from "./controls.css";
import { type Actions, type Button, Controls } from "./controls.ts";
import footerCss from "./footer.css";
import { Footer, warningOf } from "./footer.ts";
import layoutCss from "./layout.css";
import themesCss from "./themes.css";
import type { Voice } from "./voice.ts";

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
  readonly board: BoardParts;
  readonly root: HTMLElement;
  readonly score = scoreBox();
  readonly best = scoreBox();
  options: Options = {};
  /** Whether the player has turned the direction buttons on. */
  wantsPad = false;
  readonly #voice: Voice;

  constructor(shadow: ShadowRoot, voice: Voice, actions: Actions) {
    this.#voice = voice;
    const { table } = this.mirror;
    // Whoever points at the game knows where the focus is, and needs no ring around the board.
    const focusBoard = () => {
      table.classList.add("pointed");
      table.focus({ preventScroll: true });
    };
    table.addEventListener("blur", () => table.classList.remove("pointed"));
    // A touch that scrolls the page takes no focus.
    const onpointerdown = ({ pointerType }: PointerEvent) =>
      (pointerType !== "mouse" && this.root.classList.contains("waiting")) || focusBoard();
    const button: Button = (name, act, picture) => {
      const onclick = ({ detail }: MouseEvent) => {
        // Keys play on after a click, in Safari too, and after a button that is about to go.
        if (detail > 0) focusBoard();
        else if (element.closest(".footer > :not(.pad)")) table.focus({ preventScroll: true });
        act();
      };
      const element = html(
        "button",
        { class: name, part: "button", onclick },
        picture && icon(picture),
      );
      return element;
    };
    this.controls = new Controls(voice.t, button, actions);
    this.footer = new Footer(voice, button, actions);
    this.board = {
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
      this.board.area,
      header,
      this.controls.root,
      html("div", { class: "place" }, this.board.square),
      this.footer.root,
      voice.spoken,
      this.board.palette.swatches,
      html("slot", { name: "dialog" }),
    );
    shadow.append(this.probe, html("div", { class: "frame" }, this.root));
  }

  adoptStyles(): void {
    adoptStyles(this.root, css);
  }

  render(session: Session | undefined): void {
    const { options, footer } = this;
    const { t, nameOf } = this.#voice;
    const { timeline, shown } = session ?? {};
    // These give the layout its room and its colours.
    const flags = {
      playing: timeline,
      over: timeline?.over,
      counting: timeline?.stops.moveLimit,
      cheering: footer.cheer,
      noticing: footer.render(session, options, this.wantsPad),
      "not-kept": warningOf(session),
      readonly: options.readonly,
      "with-pad": this.wantsPad,
    };
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(name, Boolean(on));
    setText(this.score.value, String(shown?.score ?? 0));
    setText(
      this.best.value,
      session?.store.knowsBests === false ? "…" : String(session?.bestScore ?? 0),
    );
    this.controls.render(timeline, options);
    const names = shown?.cells.map((tile) => (tile ? nameOf(tile) : "")) ?? [];
    this.mirror.show(timeline?.size ?? options.boardSize ?? defaultSize, names, t("empty"));
  }

  /** All that no move changes. `usualTheme` is the one that `auto` stands for. */
  arrange(options: Options, usualTheme: string): void {
    const { t, lang } = this.#voice;
    const { theme = "auto" } = options;
    this.options = options;
    setAttribute(this.root, "data-theme", theme === "auto" ? usualTheme : theme);
    setAttribute(this.root, "lang", lang);
    setText(this.score.label, t("score"));
    setText(this.best.label, t("best"));
    setAttribute(this.mirror.table, "aria-label", t("board"));
    const moreRows = this.controls.arrange(options);
    this.root.classList.toggle("more-rows", moreRows > 0);
    this.root.style.setProperty("--more-rows", String(moreRows));
    this.footer.arrange(this.wantsPad);
  }
}
