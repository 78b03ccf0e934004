import { isTile } from "../element/arguments.ts";
import type { Messages } from "../messages/index.ts";

const maxLength = 10_000;
const separators = /[\s,;/|、()[\]{}【】"'`\u200B]+/;
const isSize = (count: number) => Number.isInteger(count) && count >= 3 && count <= 8;

/** A spreadsheet leaves an empty cell blank, between its tabs or commas. */
function fillBlanks(text: string): string {
  const rows = text
    .replace(/^\r?\n|\r?\n$/g, "")
    .split(/\r?\n/)
    .map((line) => line.split(/[\t,;]/));
  const isGrid = isSize(rows.length) && rows.every((row) => row.length === rows.length);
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

/** The cells of a board as people type or paste it. Throws a message that names what is wrong. */
export function parsePosition(typed: string, messages: Messages): number[] {
  if (typed.length > maxLength) throw new Error(messages.positionTooLong);
  // NFKC turns full-width digits and punctuation into ASCII.
  const plain = typed.normalize("NFKC").replaceAll("。", ".");
  const text = fillBlanks(plain.replace(/([\])}】])\.\s*$/, "$1"));

  const cells = wordsOf(text).map((word) => {
    const tile = /^\d+$/.test(word) ? Number(word) : Number.NaN;
    if (tile > 2 ** 20) throw new Error(messages.badRecord("tileTooHigh"));
    if (tile !== 0 && !isTile(tile)) throw new Error(messages.notATile(word.slice(0, 20)));
    return tile;
  });
  if (!cells.some(Boolean)) throw new Error(messages.badRecord("emptyBoard"));

  const rows = text
    .split(/[\n\r/;\]]/)
    .map((row) => wordsOf(row).length)
    .filter(Boolean);
  const size = Math.sqrt(cells.length);
  // Lines that cannot be this board's rows are mere line breaks.
  const linesAreRows = isSize(rows.length) && rows.length === Math.round(size);
  const uneven = linesAreRows ? rows.findIndex((length) => length !== rows.length) : -1;
  if (uneven >= 0)
    throw new Error(messages.wrongRow(uneven + 1, rows[uneven] as number, rows.length));
  if (!isSize(size)) throw new Error(messages.wrongCount(cells.length));
  return cells;
}
