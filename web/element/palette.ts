import { coloredRanks } from "../engine/boundary.ts";
import { html } from "../ui/dom.ts";
import type { Wasm } from "./wasm.ts";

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

function colorOf(swatch: Element): [red: number, green: number, blue: number] {
  const { color } = getComputedStyle(swatch);
  const scale = color.startsWith("rgb") ? 1 : 255;
  const channels = color.match(/-?[\d.]+(e-\d+)?/g)?.map((value) => Math.round(+value * scale));
  const [red = 0, green = 0, blue = 0] = channels ?? [];
  return [red, green, blue];
}

export function sendPalette(swatches: HTMLElement, wasm: Wasm): void {
  const [background, ...tiles] = swatches.children;
  wasm._set_background(...colorOf(background as Element));
  for (const [rank, tile] of tiles.entries()) wasm._set_tile_color(rank, ...colorOf(tile));
}
