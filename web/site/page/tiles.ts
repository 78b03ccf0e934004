// Small boards, for a sheet. Their colours are the theme's.
import { html } from "../../ui/dom.ts";

export function smallTile(tile: number): HTMLElement {
  const face = html("i", { class: "tile", "data-number": tile || undefined });
  face.style.setProperty("--face", tile ? `var(--tile-${tile}, var(--strong))` : "var(--cell)");
  face.style.setProperty("--digits", String(String(tile).length));
  return face;
}

export function smallBoard(cells: Node[]): HTMLElement {
  const board = html("span", { class: "small-board" }, ...cells);
  board.style.setProperty("--size", String(Math.sqrt(cells.length)));
  return board;
}
