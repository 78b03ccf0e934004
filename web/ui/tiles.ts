// Tiles outside the canvas, in the theme's colours.
import { html } from "./dom.ts";

export const colorOf = (tile: number) =>
  tile ? `var(--game-tile-${tile}, var(--tile-${tile}, var(--strong)))` : "var(--cell)";

/** The words beside it must say what it shows. */
export function smallTile(tile: number): HTMLElement {
  const number = tile > 0 && html("b", { "data-number": tile });
  const face = html("i", { class: "tile", "aria-hidden": "true" }, number);
  face.style.cssText = `--face: ${colorOf(tile)}; --length: ${String(tile).length}`;
  return face;
}
