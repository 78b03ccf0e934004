import { html } from "../dom.ts";

const tiles = Array.from({ length: 17 }, (_, index) => `tile-${2 << index}`);

/**
 * An unseen element for each colour that the canvas needs, in the order of C++'s Palette. Through
 * them the style sheet stays the one source of colours, and their transitions tell of any change.
 */
export function createSwatches(): HTMLElement {
  const swatches = ["background", "cell", ...tiles].map((name) => {
    const swatch = html("i");
    const color = `var(--game-${name}, var(--${name}))`;
    // Mixing turns every notation into plain sRGB.
    swatch.style.color = `color-mix(in srgb, ${color}, ${color})`;
    return swatch;
  });
  return html("div", { class: "swatches" }, ...swatches);
}

/** Red, green and blue of each swatch. */
export function readPalette(swatches: HTMLElement): number[] {
  return [...swatches.children].flatMap((swatch) => {
    const { color } = getComputedStyle(swatch);
    const [red = 0, green = 0, blue = 0] = color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
    const scale = color.startsWith("rgb") ? 1 : 255;
    return [red, green, blue].map((value) => Math.min(Math.max(Math.round(value * scale), 0), 255));
  });
}
