// Turns another app's replay into a record, by the readers in src/foreign.
import { grouped } from "./arguments.ts";
import {
  type faults,
  jsonAt,
  maxMoves,
  maxReplayBytes,
  type ReaderExports,
  startBare,
} from "./boundary.ts";
import { filled } from "./placeholders.ts";
import { slices } from "./waiting.ts";

type Fault = Exclude<(typeof faults)[number], "none">;

/** Why a replay is refused, with all that the words for that may name. */
export type Refusal = { fault: Fault } & Record<
  "move" | "rows" | "columns" | keyof typeof limits,
  string
>;

const limits = { megabytes: `${maxReplayBytes / 1e6}`, limit: grouped(maxMoves) };

/** A long file is copied in parts, since at once that would hold up the page. */
const partBytes = 1_000_000;

/** The page has these among its words. */
export const refusalWords = {
  replayUnknown: "This is not a replay from 2048verse or from andstatus's 2048.",
  replayTooBig: "A replay is at most {megabytes} MB.",
  replayTooLong: "A game has at most {limit} moves.",
  replayCut: "This replay is cut off at move {move}.",
  replayDamaged: "This replay is damaged at move {move}. If it was pasted, try its file.",
  replayOddBoard:
    "This game's board is {rows}×{columns}. Only square boards from 3×3 to 8×8 can be opened.",
  replayOtherRules: "Move {move} of this game is not possible by the classic rules.",
  replayOtherEnd:
    "After move {move}, this game is not at the last board that it states. It is cut off, or was played by other rules.",
} as const satisfies Record<Fault, string>;

function errorFor(found: { fault: Fault }): Error {
  const cause = { ...limits, ...found } as Refusal;
  const message = filled(refusalWords[cause.fault], cause);
  const isPastLimit = cause.fault === "replayTooBig" || cause.fault === "replayTooLong";
  return new (isPastLimit ? RangeError : SyntaxError)(message, { cause });
}

/**
 * Rejects as a bad record does, with a `Refusal` as the cause. Each reading gets an instance of its
 * own, since a wasm never gives memory back.
 */
export async function readForeign(
  replay: string | Blob,
  load: () => Promise<Response>,
): Promise<string> {
  const isText = typeof replay === "string";
  if ((isText ? replay.length : replay.size) > maxReplayBytes)
    throw errorFor({ fault: "replayTooBig" });
  const file = isText ? new Blob([replay.normalize()]) : replay;
  const wasm = await startBare<ReaderExports>(await (await load()).arrayBuffer());
  wasm._reserve_replay(file.size);
  for (let at = 0; at < file.size; at += partBytes) {
    const part = await file.slice(at, at + partBytes).arrayBuffer();
    const address = wasm._extend_replay(part.byteLength);
    wasm.HEAPU8.set(new Uint8Array(part), address);
  }
  const pause = slices();
  wasm._begin_reading();
  let answer = 0;
  while (!answer) {
    await pause();
    answer = wasm._advance_reading();
  }
  const { record, ...found } = jsonAt(answer, wasm);
  if (found.fault !== "none") throw errorFor(found);
  return record;
}
