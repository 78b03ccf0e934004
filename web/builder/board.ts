import { html } from "../ui/dom.ts";

const palette = Array.from({ length: 11 }, (_, rank) => 2 << rank);

/** A board to tap tiles into: first the tile, then each cell. A second tap empties the cell. */
export class BoardField {
  readonly root: HTMLElement;
  readonly #grid = html("div", { class: "cells", role: "group", "aria-label": "Starting board" });
  readonly #onChange: () => void;
  #cells: number[];
  #tile = 2;

  constructor(cells: number[], onChange: () => void) {
    [this.#cells, this.#onChange] = [cells, onChange];
    const choices = palette.map((tile) => {
      const onchange = () => (this.#tile = tile);
      const radio = html("input", { type: "radio", name: "tile", checked: tile === 2, onchange });
      return html("label", {}, radio, `${tile}`);
    });
    const clear = () => this.#replace(this.#cells.map(() => 0));
    this.root = html(
      "fieldset",
      {},
      html("legend", {}, "Choose a tile, and tap the cells for it. A second tap empties a cell."),
      html("div", { class: "choices" }, ...choices),
      this.#grid,
      html("button", { type: "button", onclick: clear }, "Empty the board"),
    );
    this.#draw();
  }

  /** Empty if there is no tile. */
  get text(): string {
    const size = Math.sqrt(this.#cells.length);
    const rowAt = (_: unknown, row: number) =>
      this.#cells.slice(row * size, (row + 1) * size).join(" ");
    return this.#cells.some(Boolean) ? Array.from({ length: size }, rowAt).join(" / ") : "";
  }

  /** The tiles stay where they are, as seen from the bottom left. */
  resize(size: number): void {
    const old = Math.sqrt(this.#cells.length);
    const tileAt = (_: unknown, cell: number) => {
      const [row, column] = [Math.floor(cell / size) + old - size, cell % size];
      return column < old ? (this.#cells[row * old + column] ?? 0) : 0;
    };
    if (size !== old) this.#replace(Array.from({ length: size ** 2 }, tileAt));
  }

  #replace(cells: number[]): void {
    this.#cells = cells;
    this.#draw();
    this.#onChange();
  }

  #draw(): void {
    const size = Math.sqrt(this.#cells.length);
    const buttons = this.#cells.map((tile, cell) => {
      const onclick = () => {
        this.#replace(
          this.#cells.map((it, at) => (at !== cell ? it : it === this.#tile ? 0 : this.#tile)),
        );
        (this.#grid.children[cell] as HTMLElement).focus();
      };
      const label = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}: ${tile || "empty"}`;
      return html(
        "button",
        { type: "button", "aria-label": label, onclick },
        tile > 0 && `${tile}`,
      );
    });
    this.#grid.style.gridTemplateColumns = `repeat(${size}, 1fr)`;
    this.#grid.replaceChildren(...buttons);
  }
}
