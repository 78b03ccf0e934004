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

type Fault = Exclude<(typeof faults)[number], "none">;

/** Why a replay is refused, with all that the words for that may name. */
export type Refusal = { fault: Fault } & Record<
  "move" | "rows" | "columns" | keyof typeof limits,
  string
>;

const limits = { megabytes: `${maxReplayBytes / 1e6}`, limit: grouped(maxMoves) };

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
  const bytes = await (isText ? new Blob([replay.normalize()]) : replay).arrayBuffer();
  const wasm = await startBare<ReaderExports>(await (await load()).arrayBuffer());
  const address = wasm._resize_replay(bytes.byteLength); // This may replace HEAPU8.
  wasm.HEAPU8.set(new Uint8Array(bytes), address);
  const { record, ...found } = jsonAt(wasm._read_replay(), wasm);
  if (found.fault !== "none") throw errorFor(found);
  return record;
}
