import { coloredRanks } from "../../engine/boundary.ts";
import { html } from "../../ui/dom.ts";
import type { Display } from "./wasm.ts";

const byRank = Array.from({ length: coloredRanks }, (_, rank) =>
  rank ? `tile-${2 ** rank}` : "cell",
);
const names = ["background", "text", "digits", ...byRank];

type Color = [red: number, green: number, blue: number, alpha: number];

const black: Color = [0, 0, 0, 255];

function colorOf(css: string): Color {
  const [red = 0, green = 0, blue = 0, alpha = 1] =
    css.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const scale = css.startsWith("rgb") ? 1 : 255;
  return [red * scale, green * scale, blue * scale, alpha * 255].map(Math.round) as Color;
}

/**
 * The colours that the canvas needs, each read from an unseen element. So the style sheet stays their
 * one source, and the elements' transitions tell of any change.
 */
export class Palette {
  readonly swatches = html("div", { class: "swatches" });
  #colors: Color[] = [];
  #hasOwnTiles = false;
  readonly #warned = new Set<string>();

  constructor() {
    // Mixing turns every notation into plain sRGB.
    const plain = (color: string) => `color-mix(in srgb, ${color}, ${color})`;
    for (const name of names) {
      const { style } = this.swatches.appendChild(html("i"));
      style.color = plain(`var(--game-${name}, var(--${name}))`);
      style.background = plain(`var(--${name})`);
    }
  }

  read(): void {
    let isOpaque = true;
    this.#hasOwnTiles = false;
    this.#colors = names.map((name, index) => {
      const style = getComputedStyle(this.swatches.children[index] as Element);
      const given = style.getPropertyValue(`--game-${name}`);
      const isColor = !given || CSS.supports("color", given);
      const color = colorOf(isColor ? style.color : style.backgroundColor);
      if (given && name.startsWith("tile")) this.#hasOwnTiles = true;
      if (name === "background") isOpaque = isColor && color[3] === 255;
      else if (!isColor && !this.#warned.has(name)) {
        this.#warned.add(name);
        console.warn(
          `<game-2048> ignores --game-${name}: expected a colour. For pictures, set \`tiles\`.`,
        );
      }
      return color;
    });
    this.swatches.parentElement?.classList.toggle("see-through", !isOpaque);
  }

  send(display: Display): void {
    const [, text, digits, ...tiles] = this.#colors;
    if (!text || !digits) return;
    display._set_text_color(...text);
    // The theme's own digits are only known to stand out on its own tiles.
    display._set_digit_color(...(this.#hasOwnTiles ? black : digits));
    for (const [rank, tile] of tiles.entries()) display._set_tile_color(rank, ...tile);
  }
}
