import { cellCounts, isBoardSize, isTile, quoted } from "./arguments.ts";
import { maxStartingTile } from "./boundary.ts";
import { raise } from "./channel.ts";
import { grouped } from "./text.ts";

export type PositionRefusal =
  | { reason: "positionTooLong"; limit: number }
  | { reason: "notATile"; word: string }
  | { reason: "wrongRow"; row: number; count: number; size: number }
  | { reason: "wrongCount"; count: number }
  | { reason: "tileTooHigh" | "emptyBoard" };

const maxLength = 10_000;
const separators = /[\s,;/|、()[\]{}【】"'`\u200B]+/;

/** A spreadsheet leaves an empty cell blank, between its tabs or commas. */
function fillBlanks(text: string): string {
  const rows = text
    .replace(/^\r?\n|\r?\n$/g, "")
    .split(/\r?\n/)
    .map((line) => line.split(/[\t,;]/));
  const isGrid = isBoardSize(rows.length) && rows.every((row) => row.length === rows.length);
  return isGrid
    ? rows.map((row) => row.map((cell) => cell.trim() || "0").join(" ")).join("\n")
    : text;
}

/** Marks of an empty cell need nothing between them. A full stop after a number ends a sentence. */
function wordsOf(text: string): string[] {
  return text
    .split(separators)
    .flatMap((word) =>
      /^[._-]+$/.test(word) ? [...word].fill("0") : word.replace(/(\d)\.0*$/, "$1") || [],
    );
}

/** The cells of a board as people type or paste it. Or else what is wrong with it. */
export function readPosition(typed: string): number[] | PositionRefusal {
  if (typed.length > maxLength) return { reason: "positionTooLong", limit: maxLength };
  // NFKC turns full-width digits and punctuation into ASCII.
  const plain = typed.normalize("NFKC").replaceAll("。", ".");
  const text = fillBlanks(plain.replace(/([\])}】])\.\s*$/, "$1"));

  const cells: number[] = [];
  for (const word of wordsOf(text)) {
    const tile = /^\d+$/.test(word) ? Number(word) : Number.NaN;
    if (tile > maxStartingTile) return { reason: "tileTooHigh" };
    if (tile !== 0 && !isTile(tile)) return { reason: "notATile", word: word.slice(0, 20) };
    cells.push(tile);
  }
  if (!cells.some(Boolean)) return { reason: "emptyBoard" };

  const rows = text
    .split(/[\n\r/;\]]/)
    .map((row) => wordsOf(row).length)
    .filter(Boolean);
  const size = Math.sqrt(cells.length);
  // Lines that cannot be this board's rows are mere line breaks.
  const linesAreRows = isBoardSize(rows.length) && rows.length === Math.round(size);
  const uneven = linesAreRows ? rows.findIndex((length) => length !== rows.length) : -1;
  if (uneven >= 0)
    return {
      reason: "wrongRow",
      row: uneven + 1,
      count: rows[uneven] as number,
      size: rows.length,
    };
  if (!isBoardSize(size)) return { reason: "wrongCount", count: cells.length };
  return cells;
}

function describe(refusal: PositionRefusal): string {
  switch (refusal.reason) {
    case "positionTooLong":
      return `Expected at most ${grouped(refusal.limit)} characters.`;
    case "notATile":
      return `Expected a tile, not ${quoted(refusal.word)}.`;
    case "wrongRow":
      return `Expected ${refusal.size} cells in row ${refusal.row}, not ${refusal.count}.`;
    case "wrongCount":
      return `Expected ${cellCounts()} cells, not ${refusal.count}.`;
    default:
      raise(refusal.reason);
      return "";
  }
}

/** The same for a program: it throws what is wrong. */
export function cellsFrom(text: string): number[] {
  const cells = readPosition(text);
  if (Array.isArray(cells)) return cells;
  throw new RangeError(describe(cells), { cause: "badPosition" });
}
