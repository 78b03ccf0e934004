// Small boards, for a sheet. Their colours are the theme's.
import { html } from "../../ui/dom.ts";

export const colorOf = (tile: number) =>
  tile ? `var(--tile-${tile}, var(--strong))` : "var(--cell)";

export function smallTile(tile: number): HTMLElement {
  const number = tile > 0 && html("b", { "data-number": tile });
  const face = html("i", { class: "tile" }, number);
  face.style.setProperty("--face", colorOf(tile));
  face.style.setProperty("--digits", String(String(tile).length));
  return face;
}

export function smallBoard(cells: Node[]): HTMLElement {
  const board = html("span", { class: "small-board" }, ...cells);
  board.style.setProperty("--size", String(Math.sqrt(cells.length)));
  return board;
}
