import { PNG } from "pngjs";

// The light theme, written out so that the style sheet is checked against something.
export const palette = {
  0: "ded5c6",
  2: "fff2d5",
  4: "ffc781",
  8: "ffa055",
  16: "f7695c",
  32: "d92255",
  64: "a82086",
  128: "6e30b3",
  256: "2d4edd",
  512: "0d8098",
  1024: "1f7832",
  2048: "ffcf00",
  4096: "ff9ed2",
  8192: "8fe3ff",
  16384: "8a4b00",
  32768: "b6f07a",
  65536: "4a5578",
  131072: "e3c2ff",
};

export const tray = "cfc4b3";
export const digits = "2e1a0e";

export const colorsFor = (board) => board.flat().map((tile) => palette[tile]);

/**
 * Cuts a screenshot into cells, given the board's box and the window's width in CSS pixels. Each
 * cell gives its colour at a point from (0, 0) to (1, 1).
 */
export function cellsOf(screenshot, { x, y, width: side }, size, windowWidth) {
  const { data, width } = PNG.sync.read(screenshot);
  const scale = width / windowWidth;
  // Gaps and tiles are whole pixels, which on a small board adds up to a visible shift.
  const pixels = Math.round(side * scale);
  const gap = Math.max(1, Math.floor(pixels / (9 * size + 1)));
  const tile = Math.floor((pixels - gap * (size + 1)) / size);
  const margin = Math.floor((pixels - tile * size - gap * (size - 1)) / 2);
  const along = (start, index, share) =>
    Math.round(start * scale) + margin + index * (tile + gap) + Math.floor(share * tile);
  return Array.from({ length: size ** 2 }, (_, cell) => (across, down) => {
    const [column, row] = [along(x, cell % size, across), along(y, Math.floor(cell / size), down)];
    return data.toString("hex", 4 * (row * width + column), 4 * (row * width + column) + 3);
  });
}

export const paperOf = (cell) => cell(0.5, 0.15);

/** The colours along a line across the middle of a cell. */
export const stripeOf = (cell, from = 0.05, to = 0.95) =>
  Array.from({ length: 200 }, (_, step) => cell(from + ((to - from) * step) / 200, 0.5));

const channels = (hex) => [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
export const linear = (hex) =>
  channels(hex).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
export const luminance = ([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue;

export function contrast(one, other) {
  const [dark, light] = [one, other].map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}
