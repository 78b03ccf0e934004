import { html } from "lit-html";
import { boardSizes } from "../../engine/arguments.ts";
import { owner } from "../../ui/owner.ts";
import { labelOf, smallTile } from "../../ui/tiles.ts";
import type { ElementKeys, ScreensKeys } from "../../words/generated/en.ts";
import type { Words } from "../../words/translator.ts";
import { button, type Content, select, smallBoard } from "./widgets.ts";

type EditorWords = Words<ElementKeys & ScreensKeys>;

/** Empty, then 2 to 131072. Higher ones can be typed. */
const palette = Array.from({ length: 18 }, (_, rank) => rank && 2 ** rank);

/** A board to tap: first a cell, then its tile. The choice then moves on to the next cell. */
export class Editor {
  cells: number[];
  /** Whether the text no longer gives these cells, which are then dimmed. */
  isOutdated = false;
  readonly #t: EditorWords;
  readonly #onChange: (wiped?: number[]) => void;
  #chosen = 0;

  /** `onChange` gets the tiles that a change has wiped out, if there were any. */
  constructor(t: EditorWords, cells: number[], onChange: (wiped?: number[]) => void) {
    [this.#t, this.cells, this.#onChange] = [t, cells, onChange];
  }

  /** `choice` stands beside that of the size, and `text` under the tiles. */
  content(choice: Content, text: Content): Content {
    const t = this.#t;
    const size = Math.sqrt(this.cells.length);
    const cellOf = (tile: number, cell: number) => {
      const [row, column] = [Math.floor(cell / size) + 1, (cell % size) + 1];
      return html`<button aria-label=${t("cellHolds", { row, column, tile: tile || t("empty") })}
        aria-current=${cell === this.#chosen % this.cells.length}
        @click=${() => this.#choose(cell)}>${smallTile(tile)}</button>`;
    };
    const tileOf = (tile: number) =>
      html`<button aria-label=${labelOf(owner.tiles, tile) ?? (tile || t("empty"))}
        @click=${() => this.#put(tile)}>${smallTile(tile)}</button>`;
    const sizes = select({
      label: t("size"),
      values: boardSizes(),
      chosen: size,
      nameOf: (it) => `${it}×${it}`,
      choose: (it) => this.#clear(it),
    });
    return html`<div class="editor">
      <div class="preview ${this.isOutdated ? "outdated" : ""}">
        ${smallBoard(this.cells.map(cellOf))}
      </div>
      <div class="choices">${sizes}${choice}${button(t("clear"), () => this.#clear(size))}</div>
      <div class="palette" role="group" aria-label=${t("tiles")}>${palette.map(tileOf)}</div>
      ${text}
    </div>`;
  }

  change(cells: number[], wiped?: number[]): void {
    [this.cells, this.isOutdated] = [cells, false];
    this.#onChange(wiped);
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
    this.cells[this.#chosen++ % this.cells.length] = tile;
    this.change(this.cells);
  }

  #clear(size: number): void {
    this.#chosen = 0;
    this.change(Array(size ** 2).fill(0), this.cells.some(Boolean) ? this.cells : undefined);
  }
}
