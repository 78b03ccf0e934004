// Turns another app's replay into a record, by the readers in src/foreign.
import { checkRecord, grouped, isForeign } from "./arguments.ts";
import { jsonAt, maxMoves, maxReplayBytes, type ReaderExports, startBare } from "./boundary.ts";
import { type Refusal, type ReplayRefusal, refusal } from "./errors.ts";
import { bytesOf, damaged } from "./files.ts";
import { filled } from "./placeholders.ts";
import { textOf } from "./text.ts";
import type { Replayed } from "./types.ts";
import { slices } from "./waiting.ts";

const limits = { megabytes: `${maxReplayBytes / 1e6}`, limit: grouped(maxMoves) };

/** The page has these among its words. */
export const refusalWords = {
  replayUnknown: "This is not a replay from 2048verse or from andstatus's 2048.",
  replayNotText:
    "This replay is not text in UTF-8, or in UTF-16 with a byte-order mark. If it is zipped, unpack it. A file from 2048verse must end in .vrs.",
  replayTooBig: "A replay is at most {megabytes} MB.",
  replayTooLong: "A game has at most {limit} moves.",
  replayCut: "This replay is cut off at move {move}.",
  replayDamaged: "This replay is damaged at move {move}. If it was pasted, try its file.",
  replayOddBoard:
    "This game's board is {rows}×{columns}. Only square boards from 3×3 to 8×8 can be opened.",
  replayOtherRules: "Move {move} of this game is not possible by the classic rules.",
  replayUndone:
    "Part of this game is missing from move {move} on. andstatus's 2048 drops moves when you undo.",
  replayOtherEnd:
    "After move {move}, this game is not at the last board that it states. It is cut off, or was played by other rules.",
} as const satisfies Record<ReplayRefusal, string>;

function refusalFor(name: ReplayRefusal, figures = {}): Refusal {
  const details = { ...limits, ...figures };
  const ErrorType = name === "replayTooBig" || name === "replayTooLong" ? RangeError : SyntaxError;
  return refusal(name, new ErrorType(filled(refusalWords[name], details)), details);
}

/** Bare bytes have no name, so they are told by the way that the format begins. */
async function isVrs(file: Blob): Promise<boolean> {
  if (file instanceof File) return /\.vrs$/i.test(file.name);
  return /^\dx\d-/.test(await file.slice(0, 4).text());
}

async function partsOf(file: Blob): Promise<string[]> {
  if (file.size > maxReplayBytes) throw refusalFor("replayTooBig");
  const parts = await textOf(file, (await isVrs(file)) ? "latin1" : "utf-8");
  if (!parts) throw refusalFor("replayNotText");
  return parts;
}

async function textIn(bytes: BufferSource | Blob): Promise<string> {
  return (await partsOf(bytes instanceof Blob ? bytes : new Blob([bytes]))).join("");
}

/** The record of whatever a script passes in: text that `load` takes, or the bytes of a file of that. */
export async function recordIn(given: Replayed, load: () => Promise<Response>): Promise<string> {
  const isBytes =
    given instanceof Blob || given instanceof ArrayBuffer || ArrayBuffer.isView(given);
  const text = isBytes ? await textIn(given as BufferSource) : checkRecord(given);
  return isForeign(text) ? readForeign(text, load) : text;
}

/** Each reading gets an instance of its own, since a wasm never gives memory back. */
export async function readForeign(
  replay: string | Blob,
  load: () => Promise<Response>,
): Promise<string> {
  const isText = typeof replay === "string";
  if (isText && replay.length > maxReplayBytes) throw refusalFor("replayTooBig");
  const file = isText ? new File([replay.trimStart().normalize()], "replay.txt") : replay;
  const parts = await partsOf(file);

  const wasm = await startBare<ReaderExports>(await bytesOf(load)).catch(damaged);
  const pause = slices();
  wasm._reserve_replay(file.size);
  for (const part of parts) {
    const bytes = new TextEncoder().encode(part);
    const address = wasm._extend_replay(bytes.length); // This may replace HEAPU8.
    wasm.HEAPU8.set(bytes, address);
    await pause();
  }
  wasm._begin_reading();
  let answer = 0;
  while (!answer) {
    await pause();
    answer = wasm._advance_reading();
  }
  const { problem, record, ...figures } = jsonAt(answer, wasm);
  if (problem !== "none") throw refusalFor(problem, figures);
  return record;
}
