import { coloredRanks } from "../engine/boundary.ts";
import { html } from "../ui/dom.ts";
import type { Display } from "./wasm.ts";

const byRank = Array.from({ length: coloredRanks }, (_, rank) =>
  rank ? `tile-${2 ** rank}` : "cell",
);

/**
 * An unseen element for each colour that the canvas needs: the background, then each rank. Through
 * them the style sheet stays the one source of colours, and their transitions tell of any change.
 */
export function createSwatches(): HTMLElement {
  const swatches = ["background", ...byRank].map((name) => {
    const swatch = html("i");
    const color = `var(--game-${name}, var(--${name}))`;
    // Mixing turns every notation into plain sRGB.
    swatch.style.color = `color-mix(in srgb, ${color}, ${color})`;
    return swatch;
  });
  return html("div", { class: "swatches" }, ...swatches);
}

type Color = [red: number, green: number, blue: number];
export type Palette = Color[];

function colorOf(swatch: Element): Color {
  const { color } = getComputedStyle(swatch);
  const scale = color.startsWith("rgb") ? 1 : 255;
  const channels = color.match(/-?[\d.]+(e-\d+)?/g)?.map((value) => Math.round(+value * scale));
  const [red = 0, green = 0, blue = 0] = channels ?? [];
  return [red, green, blue];
}

export const readPalette = (swatches: HTMLElement): Palette => [...swatches.children].map(colorOf);

export function sendPalette([background, ...tiles]: Palette, display: Display): void {
  display._set_background(...(background as Color));
  for (const [rank, tile] of tiles.entries()) display._set_tile_color(rank, ...tile);
}
