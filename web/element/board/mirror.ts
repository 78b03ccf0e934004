import { html, setText } from "../../ui/dom.ts";

/** The board as a table, for screen readers. Until the canvas draws, it is also the empty board. */
export class Mirror {
  readonly table = html("div", {
    class: "board",
    role: "grid",
    "aria-readonly": "true",
    tabindex: 0,
  });
  /** Changing a text node costs a move less than replacing it would. */
  #cells: Text[] = [];

  show(size: number, names: readonly string[], empty: string): void {
    if (this.#cells.length !== size ** 2) {
      this.#cells = Array.from({ length: size ** 2 }, () => new Text());
      const boxes = this.#cells.map((text) => html("div", { role: "gridcell" }, text));
      const rows = Array.from({ length: size }, (_, row) =>
        html("div", { role: "row" }, ...boxes.slice(row * size, (row + 1) * size)),
      );
      this.table.replaceChildren(...rows);
      this.table.parentElement?.style.setProperty("--size", String(size));
    }
    for (const [index, cell] of this.#cells.entries()) {
      setText(cell, names[index] || empty);
    }
  }
}
