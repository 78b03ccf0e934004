// Hints and reviews. The element fetches this at their first use.
import { demand } from "../element/arguments.ts";
import { directions, type Engine, ruleSets, type Status } from "../element/engine.ts";
import type { Direction, Hint, HintOptions, ReviewOptions, Verdict } from "../element/types.ts";
import { ask } from "./connection.ts";
import type { Answer } from "./wasm.ts";

const defaultHintMs = 60;
// Small, so that a hint can slip in between two batches of a review.
const reviewBatch = 16;

const questionOf = ({ rules, cells }: Status, timeMs = 0) => ({
  rules: ruleSets.indexOf(rules),
  cells,
  timeMs,
});

function hintOf({ shares }: Answer): Hint {
  const values = directions.map((way, index) => [
    way,
    Number.isNaN(shares[index]) ? null : shares[index],
  ]);
  return { direction: directions[shares.indexOf(1)] ?? null, values: Object.fromEntries(values) };
}

/** `overtaken` aborts when the position changes. */
export async function hint(
  status: Status,
  options: HintOptions,
  overtaken: AbortSignal,
): Promise<Hint> {
  const { timeMs = defaultHintMs, signal } = options;
  demand(timeMs, "number", "a time from 0 to 10,000 ms", (ms) => ms >= 0 && ms <= 10_000);
  const either = new AbortController();
  for (const source of signal ? [signal, overtaken] : [overtaken]) {
    source.throwIfAborted();
    source.addEventListener("abort", () => either.abort(source.reason), { signal: either.signal });
  }
  try {
    const [answer] = await ask([questionOf(status, timeMs)], either.signal);
    return hintOf(answer as Answer);
  } finally {
    either.abort(); // removes the listeners
  }
}

/** Steps through the record on a spare engine, so that the game itself can go on. */
export async function review(
  spare: Engine,
  record: string,
  { signal, onProgress }: ReviewOptions,
): Promise<Verdict[]> {
  signal?.throwIfAborted();
  await spare.draftRecord(record);
  spare.openDraft();
  const { moveCount } = spare.status();
  const verdicts: Verdict[] = [];
  while (verdicts.length < moveCount) {
    const batch = Array.from(
      { length: Math.min(reviewBatch, moveCount - verdicts.length) },
      (_, offset) => {
        spare.seek(verdicts.length + offset);
        return questionOf(spare.status());
      },
    );
    for (const answer of await ask(batch, signal)) {
      const played = spare.moveAt(verdicts.length);
      const { direction, values } = hintOf(answer);
      const loss = 1 - (values[played] as number);
      verdicts.push({ played, best: loss > 0 ? (direction as Direction) : played, loss, values });
    }
    onProgress?.(verdicts.length / moveCount);
  }
  return verdicts;
}
