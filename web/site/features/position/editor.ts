import { boardSizes } from "../../../engine/arguments.ts";
import { html } from "../../../ui/dom.ts";
import { select } from "../../../ui/widgets.ts";
import type { Site } from "../../shared/site.ts";
import { smallBoard, smallTile } from "../../shared/tiles.ts";

/** Empty, then 2 to 131072. Higher ones can be typed. */
const palette = Array.from({ length: 18 }, (_, rank) => rank && 2 ** rank);

/** A board to tap: first a cell, then its tile. The choice then moves on to the next cell. */
export class Editor {
  cells: number[];
  readonly #t: Site["t"];
  readonly #onChange: (cells: number[]) => void;
  readonly #preview = html("div", { class: "preview" });
  readonly #sizes = select(
    "size",
    boardSizes(),
    0,
    (size) => `${size}×${size}`,
    (size) => this.#clear(size ** 2),
  );
  #buttons: HTMLElement[] = [];
  #chosen = 0;

  constructor({ t }: Site, cells: number[], onChange: (cells: number[]) => void) {
    this.#t = t;
    this.cells = cells;
    this.#onChange = onChange;
  }

  /** In the present language, with the choice of rules beside that of the size. */
  parts(rules: HTMLElement): HTMLElement[] {
    const t = this.#t;
    this.show(this.cells);
    this.#sizes.setAttribute("aria-label", t("size"));
    rules.setAttribute("aria-label", t("rules"));
    const clear = html("button", { onclick: () => this.#clear(this.cells.length) }, t("clear"));
    const tiles = palette.map((tile) =>
      html(
        "button",
        { "aria-label": tile || t("empty"), onclick: () => this.#put(tile) },
        smallTile(tile),
      ),
    );
    return [
      html("div", { class: "editor" }, this.#preview, this.#sizes, rules, clear),
      html("div", { class: "palette", role: "group", "aria-label": t("tiles") }, ...tiles),
    ];
  }

  /** Without cells, the last good ones stay, dimmed. */
  show(cells: number[] | undefined): void {
    this.#preview.classList.toggle("outdated", !cells);
    if (!cells) return;
    const size = Math.sqrt(cells.length);
    this.cells = cells;
    this.#chosen %= cells.length;
    this.#sizes.selectedIndex = boardSizes().indexOf(size);
    // The buttons stay while they can, and so does the focus.
    if (this.#buttons.length !== cells.length) {
      this.#buttons = cells.map((_, cell) => html("button", { onclick: () => this.#choose(cell) }));
      this.#preview.replaceChildren(smallBoard(this.#buttons));
    }
    for (const [cell, button] of this.#buttons.entries()) {
      const [row, column, tile = 0] = [Math.floor(cell / size) + 1, (cell % size) + 1, cells[cell]];
      button.setAttribute(
        "aria-label",
        this.#t("cellHolds", { row, column, tile: tile || this.#t("empty") }),
      );
      button.setAttribute("aria-current", String(cell === this.#chosen));
      button.replaceChildren(smallTile(tile));
    }
  }

  change(cells: number[]): void {
    this.show(cells);
    this.#onChange(cells);
  }

  /** Rows become columns. */
  flip(): void {
    const { cells } = this;
    const size = Math.sqrt(cells.length);
    this.change(cells.map((_, at) => cells[(at % size) * size + Math.floor(at / size)] as number));
  }

  #choose(cell: number): void {
    this.#chosen = cell;
    this.change(this.cells);
  }

  #put(tile: number): void {
    this.cells[this.#chosen++] = tile;
    this.change(this.cells);
  }

  #clear(count: number): void {
    this.#chosen = 0;
    this.change(Array(count).fill(0));
  }
}
