// Tiles outside the canvas, in the theme's colours.
import { html } from "./dom.ts";
import { owner, type Tiles } from "./owner.ts";

export function labelOf(tiles: Tiles | null | undefined, tile: number): string | undefined {
  const face = tiles?.[tile];
  const label = typeof face === "string" ? face : face?.label;
  return (typeof label === "string" && label.trim()) || undefined;
}

/** Its label, or else its number. */
export const nameOf = (tiles: Tiles | null | undefined, tile: number) =>
  labelOf(tiles, tile) ?? `${tile}`;

export const colorOf = (tile: number) =>
  tile ? `var(--game-tile-${tile}, var(--tile-${tile}, var(--strong)))` : "var(--cell)";

/** The words beside it must say what it shows. */
export function tileWithFace(tile: number, tiles?: Tiles | null): HTMLElement {
  const src = (tiles?.[tile] as { image?: string } | undefined)?.image;
  const label = nameOf(tiles, tile);
  // The style sheet paints a number in one colour, which would leave only the outline of an emoji.
  const words = /[\p{L}\d]/u.test(label)
    ? html("b", { "data-number": label })
    : html("b", {}, label);
  const content = src ? html("img", { crossorigin: "", src, alt: "" }) : tile > 0 && words;
  const length = Math.max(...label.split(" ").map((word) => word.length));
  const face = html("i", { class: "tile", "aria-hidden": "true" }, content);
  face.style.cssText = `--face: ${colorOf(tile)}; --length: ${length}`;
  return face;
}

/** One of the site's own. */
export const smallTile = (tile: number) => tileWithFace(tile, owner.tiles);
