// Words and pictures for tiles. The browser shapes and decodes them here, and SDL draws the result.
import { isTile, quoted } from "../../engine/arguments.ts";
import { html, viewOf } from "../../ui/dom.ts";
import { labelOf } from "../../ui/tiles.ts";
import type { Tiles } from "../api/types.ts";
import type { Painter } from "./wasm.ts";

type Pen = OffscreenCanvasRenderingContext2D;

export interface FaceUser {
  /** Whose font the words take. */
  root: Element;
  /** Called again whenever a picture or a font arrives. */
  show(painter: Painter): void;
  fail(url: string): void;
}

// As shares of a tile's side.
const textBox = 0.84;
const largestWord = 0.3;
const largestSign = 0.6;
const lineHeight = 1.15;
const mostLines = 4;

/** The places where a line may break: after a space or a hyphen, and in scripts that have neither. */
const piecesOf = (text: string) =>
  text.split(/(?<=[\s-])|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u);

/** A word of more letters than this may break anywhere, since whole it would be too small to read. */
const longestWord = 12;

const lettersOf = (piece: string) => piece.match(/\P{M}\p{M}*/gu) ?? [];
const isLongWord = (piece: string) =>
  /^[\p{L}\p{M}]+(?![\p{L}\p{M}])\W*$/u.test(piece) && piece.length > longestWord;

function linesOf(pieces: string[], count: number, widthOf: (text: string) => number): string[] {
  const fair = widthOf(pieces.join("")) / count;
  const lines = [""];
  for (const piece of pieces) {
    const line = lines.at(-1) as string;
    const isFull = line && widthOf(line) + widthOf(piece) / 2 > fair && lines.length < count;
    if (isFull) lines.push(piece);
    else lines[lines.length - 1] = line + piece;
  }
  return lines.map((line) => line.trim());
}

/** In the number of lines that lets it be largest. */
function write(pen: Pen, text: string, side: number, family: string): void {
  const fontOf = (pixels: number) => `700 ${pixels}px ${family}`;
  pen.font = fontOf(100);
  const widthOf = (line: string) => pen.measureText(line).width / 100;
  const largest = widthOf(text) < 1.5 ? largestSign : largestWord;
  const pieces = piecesOf(text).flatMap((piece) => (isLongWord(piece) ? lettersOf(piece) : piece));
  const ways = Array.from({ length: mostLines }, (_, more) => {
    const lines = linesOf(pieces, more + 1, widthOf);
    const extent = Math.max(...lines.map(widthOf), lines.length * lineHeight);
    return { lines, size: side * Math.min(largest, textBox / extent) };
  });
  const { lines, size } = ways.reduce((best, way) => (way.size > 1.1 * best.size ? way : best));
  Object.assign(pen, { font: fontOf(size), textAlign: "center", textBaseline: "middle" });
  for (const [at, line] of lines.entries()) {
    pen.fillText(
      line,
      side / 2,
      side / 2 + size * (0.05 + lineHeight * (at - (lines.length - 1) / 2)),
    );
  }
}

function place(pen: Pen, picture: HTMLImageElement, side: number): void {
  const ratio = picture.naturalWidth / picture.naturalHeight || 1;
  const [width, height] = [side * Math.min(ratio, 1), side / Math.max(ratio, 1)];
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, (side - width) / 2, (side - height) / 2, width, height);
}

function warnOfFaults(tiles: Tiles): void {
  for (const [key, face] of Object.entries(tiles)) {
    const isFace = typeof face === "string" || typeof (face?.image ?? face?.label) === "string";
    if (isTile(Number(key)) && isFace) continue;
    console.warn(
      `<game-2048> ignores tiles[${quoted(key)}]: expected text or {image, label} for a tile's number.`,
    );
  }
}

/**
 * Safari fires no event when a font arrives. But an unseen copy of the words then changes its size,
 * as it does when the host names another font.
 */
function watchFont(root: Element, words: string, onChange: () => void, signal: AbortSignal): void {
  const sample = html("span", {}, words);
  sample.style.cssText =
    "float: left; font-size: 100px; font-weight: 700; line-height: normal; white-space: nowrap";
  const hiding = root.appendChild(html("div", { class: "unseen", "aria-hidden": "true" }, sample));
  const resizes = new (viewOf(root).ResizeObserver)(onChange);
  resizes.observe(sample);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    hiding.remove();
  });
}

export function paintFaces(tiles: Tiles, user: FaceUser, signal: AbortSignal): void {
  warnOfFaults(tiles);
  const urlOf = (tile: number) => (tiles[tile] as { image?: string } | undefined)?.image;
  const pictures = new Map<string | undefined, HTMLImageElement>();

  const painter: Painter = (pen, tile, ink, cornerShare) => {
    const [picture, label] = [pictures.get(urlOf(tile)), labelOf(tiles, tile)];
    if (!picture && !label) return false;
    const side = pen.canvas.width;
    pen.roundRect(0, 0, side, side, side * cornerShare);
    pen.clip();
    pen.fillStyle = `rgb(${ink})`;
    if (picture) place(pen, picture, side);
    else write(pen, label as string, side, getComputedStyle(user.root).fontFamily);
    return true;
  };
  const show = () => signal.aborted || user.show(painter);

  for (const url of new Set(Object.keys(tiles).map((key) => urlOf(Number(key))))) {
    if (typeof url !== "string") continue;
    // This keeps the player's cookies from the picture's host.
    const picture = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
    picture.decode().then(
      () => pictures.set(url, picture) && show(),
      () => signal.aborted || user.fail(url),
    );
  }
  const labels = Object.keys(tiles).map((key) => labelOf(tiles, Number(key)));
  watchFont(user.root, labels.join(" "), show, signal);
  show();
}
