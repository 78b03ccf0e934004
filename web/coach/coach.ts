import { demand } from "../engine/arguments.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Direction, HintOptions, ReviewOptions } from "../engine/types.ts";
import type { Advice, FullVerdict, Position, Review } from "./types.ts";
import type { Judge } from "./wasm.ts";

/** Puts a question to the judge, wherever that runs. Rejects as soon as `signal` aborts. */
export type Ask = <Topic extends keyof Judge>(
  topic: Topic,
  question: Parameters<Judge[Topic]>[0],
  signal?: AbortSignal,
) => Promise<ReturnType<Judge[Topic]>>;

// Small, so that a hint can slip in between two batches of a review.
const reviewBatch = 16;

export class Coach {
  readonly #ask: Ask;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** `overtaken` aborts when the position changes. */
  async hint(position: Position, options: HintOptions, overtaken: AbortSignal): Promise<Advice> {
    const { timeMs, signal } = options;
    if (timeMs !== undefined)
      demand(timeMs, "number", "a time from 0 to 10,000 ms", (ms) => ms >= 0 && ms <= 10_000);
    const either = new AbortController();
    for (const source of signal ? [signal, overtaken] : [overtaken]) {
      source.throwIfAborted();
      source.addEventListener("abort", () => either.abort(source.reason), {
        signal: either.signal,
      });
    }
    try {
      return await this.#ask("hint", { ...position, timeMs }, either.signal);
    } finally {
      either.abort(); // removes the listeners
    }
  }

  async review(timeline: Timeline, { signal, onProgress }: ReviewOptions): Promise<Review> {
    const { rules, moveCount } = timeline;
    const verdicts: FullVerdict[] = [];
    while (verdicts.length < moveCount) {
      const length = Math.min(reviewBatch, moveCount - verdicts.length);
      const batch = Array.from({ length }, (_, offset) => {
        const index = verdicts.length + offset;
        return { rules, cells: timeline.cells(index), played: timeline.moveAt(index) };
      });
      verdicts.push(...(await this.#ask("verdicts", batch, signal)));
      onProgress?.(verdicts.length / moveCount);
    }
    const totals = await this.#ask("totals", verdicts, signal);
    const moments = totals.moments.map((index) => ({
      index,
      cells: timeline.cells(index),
      verdict: verdicts[index] as FullVerdict,
    }));
    return { ...totals, verdicts, moments };
  }

  verdict(position: Position, played: Direction): Promise<FullVerdict> {
    return this.#ask("verdict", { ...position, played });
  }
}
