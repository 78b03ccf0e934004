// Finds the rows and cells in pasted text, before anyone asks what the cells hold.
import { isBoardSize } from "./arguments.ts";

export type Rows = string[][];

const bars = /[|│┃║¦╎┆┊]/;
const spaces = /[\s,;/、()[\]{}【】"'`\u200B]+/;
/** What may end a row. The first that makes a square wins. */
const rowEnds = [/[\])}】],?/, /\n/, /[/\n]/, /\//, /;/, /[;\n]/, /\|/, /\n\s*\n/];

const isRule = (line: string) =>
  /^[\s\u2500-\u257F|¦+=:~*#._/\\-]+$/.test(line) && /[─━═┄┈╌+=~*#]|---|___/.test(line);

/** As in Markdown. A rule of single dashes could be empty cells, so it takes a head with no tile. */
const hasHead = ([head = "", rule = ""]: string[]) =>
  isRule(rule) || (/^\s*(\|[ :]*-+[ :]*)+\|\s*$/.test(rule) && !/\d/.test(head));

/** `__` is one empty cell drawn wide, or two written without a space. */
export function wordsOf(text: string, splitsMarks = false): string[] {
  return text
    .split(spaces)
    .flatMap((word) => word.split(bars))
    .flatMap((word) => (splitsMarks && /^[._-]+$/.test(word) ? [...word] : word || []));
}

/** Between bars, and in a spreadsheet between tabs or commas, a blank is an empty cell. */
function cellsOf(lines: string[], splitsMarks: boolean, countsBlanks: boolean): Rows {
  const hasBars = lines.some((line) => bars.test(line));
  const isFramed = lines.every((line) => /^\|.*\|$/.test(line.trim().split(bars).join("|")));
  return lines.map((line) => {
    const parts = hasBars ? line.split(bars) : countsBlanks ? line.split(/[\t,;]/) : [line];
    return (isFramed ? parts.slice(1, -1) : parts).flatMap((part) => {
      const words = wordsOf(part, splitsMarks);
      return words.length === 0 && parts.length > 1 ? ["0"] : words;
    });
  });
}

/** The lines of a drawn table that are its rows. */
function withoutRules(lines: string[]): string[] {
  const bands: string[][] = [[]];
  for (const line of lines) {
    if (isRule(line)) bands.push([]);
    else bands.at(-1)?.push(line);
  }
  const filled = bands.filter((band) => band.length > 0);
  if (filled.length < 3) return filled.flat();
  // Each row is ruled off, and may be several lines high.
  return filled.flatMap((band) => {
    const written = band.filter((line) => wordsOf(line, false).length > 0);
    return written.length > 0 ? written : band.slice(0, 1);
  });
}

/**
 * A line such as `|--|--|--|` could be a row of empty cells. But where every other line is one, and
 * the rest make a square, they are rules: with them there would be too many rows.
 */
function withoutDashes(lines: string[]): string[] {
  const isDashes = (line: string) => /^[\s|+/\\:.'-]+$/.test(line) && line.includes("-");
  const everyOther = (first: number) => lines.filter((_, at) => at % 2 === first);
  const rules = [0, 1].find((first) => everyOther(first).every(isDashes));
  if (rules !== undefined) return everyOther(1 - rules);
  // Only the frame is drawn.
  return /[/\\]/.test(lines[0] ?? "") && isDashes(lines[0] ?? "") ? lines.slice(1, -1) : [];
}

/** Each way to read the text as three or more rows, the likeliest first. */
function* tablesIn(text: string): Generator<Rows> {
  for (const end of rowEnds) {
    const lines = text.split(end).filter((line) => /[^\s[\]()]|\t.*\t/.test(line));
    const headed = hasHead(lines) && lines.slice(2);
    for (const rows of [withoutRules(lines), lines, headed || [], withoutDashes(lines)]) {
      for (const countsBlanks of [true, false]) {
        for (const splitsMarks of [false, true]) {
          const table = cellsOf(rows, splitsMarks, countsBlanks).filter((row) => row.length > 0);
          if (table.length >= 3) yield table;
        }
      }
    }
  }
}

const isSquare = (rows: Rows) =>
  isBoardSize(rows.length) && rows.every((row) => row.length === rows.length);

/**
 * The rows of a square board if there is one, or else the rows that seem to be meant. Text with no
 * rows is one long row. Nothing if it could be either of two boards.
 */
export function rowsIn(text: string): Rows | undefined {
  let meant: Rows | undefined;
  for (const table of tablesIn(text)) {
    if (isSquare(table)) return table;
    meant ??= table;
  }
  const words = wordsOf(text, false);
  // A list of single cells has no rows. Uneven gaps in it may be empty cells, so it is unclear.
  const isList = meant?.length === words.length;
  if (meant && !isList) return meant;
  if (
    isList &&
    new Set(
      text
        .trim()
        .match(/\n\s*/g)
        ?.map((gap) => gap.split("\n").length),
    ).size > 1
  )
    return undefined;
  const readings = [words, wordsOf(text, true), cellsOf([text.trim()], false, true).flat()];
  const boards = readings.filter(({ length }) => isBoardSize(Math.sqrt(length)));
  if (new Set(boards.map(String)).size > 1) return undefined;
  return [boards[0] ?? words];
}
