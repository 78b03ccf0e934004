import { defaultSize } from "../../engine/boundary.ts";
import { hasStops } from "../../engine/timeline.ts";
import type { Session } from "../../game/session.ts";
import { adoptStyles, html, icon, setAttribute, setText, svg } from "../../ui/dom.ts";
import { type Options, shows } from "../api/attributes.ts";
import type { BoardParts } from "../board/canvas.ts";
import { Mirror } from "../board/mirror.ts";
import { Palette } from "../board/palette.ts";
import type { Actions, Button } from "./controls.ts";
import { keepFitted } from "./fit.ts";
import footerCss from "./footer.css";
import { Footer, warningOf } from "./footer.ts";
import headerCss from "./header.css";
import { Header } from "./header.ts";
import layoutCss from "./layout.css";
import partsCss from "./parts.css";
import themesCss from "./themes.css";
import type { Voice } from "./voice.ts";

export { partsCss };

/** The layout comes last, since it has the last word in a small box. */
const css = themesCss + partsCss + headerCss + footerCss + layoutCss;

/** All of the shadow tree but the canvas. Only the slot `title` is public: the rest are web/site's. */
export class Panel {
  readonly mirror = new Mirror();
  readonly header: Header;
  readonly footer: Footer;
  /** Gives the game its natural size, and shows the colour scheme that it inherits. */
  readonly probe = svg("svg", { class: "ratio", viewBox: "0 0 3 4", "aria-hidden": "true" });
  readonly board: BoardParts;
  readonly root: HTMLElement;
  options: Options = {};
  /** Whether the player has turned the direction buttons on. */
  wantsPad = false;
  readonly #voice: Voice;
  /** Says on the board that the game is lost. The result says it to a screen reader. */
  readonly #end = html("p", { class: "end", "aria-hidden": "true" });

  constructor(shadow: ShadowRoot, voice: Voice, actions: Actions, isEmbedded: boolean) {
    this.#voice = voice;
    const { table } = this.mirror;
    table.addEventListener("blur", () => table.classList.remove("pointed"));
    // A touch that scrolls the page takes no focus.
    const onpointerdown = ({ pointerType }: PointerEvent) =>
      (pointerType !== "mouse" && this.root.classList.contains("waiting")) || this.focusQuietly();
    const button: Button = (name, act, picture) => {
      const onclick = ({ detail }: MouseEvent) => {
        // Keys play on after a click, in Safari too, and after a button that is about to go.
        if (detail > 0) this.focusQuietly();
        else if (element.closest(".cards")) table.focus({ preventScroll: true });
        act();
      };
      const element = html(
        "button",
        { class: name, part: "button", onclick },
        picture && icon(picture),
      );
      return element;
    };
    this.header = new Header(voice, button, actions, !isEmbedded);
    this.footer = new Footer(voice, button, actions);
    this.board = {
      area: html("div", { class: "area", onpointerdown, onclick: () => this.focusQuietly() }),
      square: html("div", { class: "square" }, table, this.#end),
      palette: new Palette(),
    };
    this.root = html(
      "div",
      { class: isEmbedded ? "game embedded" : "game" },
      this.board.area,
      this.header.root,
      html("div", { class: "place" }, this.board.square),
      this.footer.root,
      voice.spoken,
      this.board.palette.swatches,
      html("slot", { name: "dialog" }),
    );
    shadow.append(this.probe, html("div", { class: "frame" }, this.root));
    keepFitted(this.root, this.footer.boxes, table);
  }

  adoptStyles(): void {
    adoptStyles(this.root, css);
  }

  /** Whoever points at the game, or plays it, knows where the focus is, and needs no ring around the board. */
  focusQuietly(): void {
    this.mirror.table.classList.add("pointed");
    this.mirror.table.focus({ preventScroll: true });
  }

  render(session: Session | undefined): void {
    const { options } = this;
    const { t, nameOf, mayShow } = this.#voice;
    const { timeline, shown } = session ?? {};
    const flags = {
      playing: timeline,
      counting: timeline?.stops.moveLimit,
      over: timeline?.over,
      lost: timeline?.over && !(timeline.won && hasStops(timeline.stops)),
      "not-kept": warningOf(session),
    };
    for (const [name, on] of Object.entries(flags)) this.root.classList.toggle(name, Boolean(on));
    setText(this.#end, mayShow("noMoveLeft", "playAgain") ? t("noMoveLeft") : "");
    this.header.render(session, options);
    this.footer.render(session, options, this.wantsPad);
    const names = shown?.cells.map((tile) => (tile ? nameOf(tile) : "")) ?? [];
    this.mirror.show(timeline?.size ?? options.boardSize ?? defaultSize, names, t("empty"));
  }

  /** All that no move changes. `usualTheme` is the one that `auto` stands for. */
  arrange(options: Options, usualTheme: string, pace: number): void {
    const { t, translator } = this.#voice;
    const { root, wantsPad } = this;
    const { theme = "auto", readonly = false } = options;
    this.options = options;
    setAttribute(root, "data-theme", theme === "auto" ? usualTheme : theme);
    setAttribute(root, "lang", translator.mainLocale);
    // A host's words run the way that its page does.
    setAttribute(root, "dir", translator.hasOverrides ? "" : t("textDirection"));
    setAttribute(this.mirror.table, "aria-label", t("board"));
    this.header.arrange(options);
    root.classList.toggle("without-tools", !this.footer.arrange(options, wantsPad));
    root.classList.toggle("readonly", readonly);
    root.classList.toggle("with-pad", wantsPad);
    root.style.setProperty("--rows", `${Number(wantsPad) + Number(shows(options, "replay"))}`);
    root.style.setProperty("--pace", `${pace}`);
  }
}
