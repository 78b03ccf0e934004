// Carries the game's questions to the coach, which decides in src/coach, and its answers back.
import { demand } from "../engine/arguments.ts";
import { directions } from "../engine/boundary.ts";
import { unlessFault } from "../engine/errors.ts";
import type { Task, Timeline } from "../engine/timeline.ts";
import type { Direction, ReviewOptions } from "../engine/types.ts";
import { slices } from "../engine/waiting.ts";
import type {
  Advice,
  AdviceOptions,
  FullVerdict,
  Lack,
  Moment,
  PlayedGame,
  Position,
  Review,
  Totals,
  Waiting,
  WrongMove,
} from "./types.ts";
import { type Judge, rankOf } from "./wasm.ts";

/**
 * Puts a question to the judge, wherever that runs, and brings it the networks that it lacks. Rejects
 * as soon as `signal` aborts.
 */
export type Ask = <Topic extends keyof Judge>(
  topic: Topic,
  question: Parameters<Judge[Topic]>[0],
  waiting?: Waiting,
) => Promise<Exclude<ReturnType<Judge[Topic]>, Lack>>;

/** The first `count` moves as the player saw them. The seed stays behind. */
async function playedGame(
  timeline: Timeline,
  count: number,
  signal?: AbortSignal,
): Promise<PlayedGame> {
  const [moves, pause] = [new Uint8Array(3 * count), slices()];
  for (let index = 0; index < count; index++) {
    const { cell, tile } = timeline.newTileAt(index);
    moves.set([directions.indexOf(timeline.moveAt(index)), cell, rankOf(tile)], 3 * index);
    if (await pause()) signal?.throwIfAborted();
  }
  return { rules: timeline.rules, cells: timeline.cells(0), moves };
}

/** Asks with a signal that aborts when `overtaken` or the caller's own does. */
async function unless<T>(
  overtaken: AbortSignal,
  { signal, onDownload }: Waiting,
  ask: (waiting: Waiting) => Promise<T>,
): Promise<T> {
  const either = new AbortController();
  for (const source of signal ? [signal, overtaken] : [overtaken]) {
    source.throwIfAborted();
    source.addEventListener("abort", () => either.abort(source.reason), { signal: either.signal });
  }
  try {
    return await ask({ signal: either.signal, onDownload });
  } finally {
    either.abort(); // This removes the listeners.
  }
}

export class Coach {
  readonly #ask: Ask;
  #reviewCount = 0;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** `overtaken` aborts when the position changes. */
  async hint(position: Position, options: AdviceOptions, overtaken: AbortSignal): Promise<Advice> {
    const { timeMs } = options;
    if (timeMs !== undefined)
      demand(timeMs, "number", "a time from 0 to 10,000 ms", (ms) => ms >= 0 && ms <= 10_000);
    return unless(overtaken, options, (waiting) =>
      this.#ask("hint", { ...position, timeMs }, waiting),
    );
  }

  /** Where a try at a puzzle went wrong, if it has. The task is that of its start. */
  async slipIn(timeline: Timeline, task: Task): Promise<WrongMove | undefined> {
    const game = await playedGame(timeline, timeline.cursor);
    return (await this.#ask("wrongMove", { ...game, task })) ?? undefined;
  }

  bestMove(position: Position, options: Waiting, overtaken: AbortSignal) {
    return unless(overtaken, options, (waiting) => this.#ask("bestMove", position, waiting));
  }

  async review(timeline: Timeline, options: ReviewOptions & Waiting): Promise<Review> {
    const { verdicts, totals } = await this.#judgeAll(timeline, options);
    const momentAt = (index: number) =>
      ({ index, verdict: verdicts[index], cells: timeline.cells(index) }) as Moment;
    return {
      ...totals,
      verdicts,
      lastCells: timeline.cells(timeline.moveCount),
      moments: totals.moments.map(momentAt),
      habits: totals.habits.map((habit) => ({ ...habit, example: momentAt(habit.example) })),
    };
  }

  /** One move of a game, as its review has it. */
  async moment(timeline: Timeline, index: number): Promise<Moment> {
    const [cells, played] = [timeline.cells(index), timeline.moveAt(index)];
    const move = { rules: timeline.rules, cells, played, atLength: false };
    return { index, cells, verdict: await this.#ask("verdict", move) };
  }

  verdict(position: Position, played: Direction, waiting?: Waiting): Promise<FullVerdict> {
    return this.#ask("verdict", { ...position, played, atLength: true }, waiting);
  }

  async #judgeAll(
    timeline: Timeline,
    options: ReviewOptions & Waiting,
  ): Promise<{ verdicts: FullVerdict[]; totals: Totals }> {
    const { moveCount, assists } = timeline;
    const id = ++this.#reviewCount;
    const game = { ...(await playedGame(timeline, moveCount, options.signal)), id, assists };
    const verdicts: FullVerdict[] = [];
    try {
      // A worker that is ended takes its reviews along. The next one comes to the same verdicts, so
      // they stay, and the progress never falls.
      for (;;) {
        await this.#ask("beginReview", game, options);
        for (let index = 0; ; ) {
          const step = await this.#ask("advanceReview", { id }, options);
          if (!step) break;
          if ("totals" in step) return { verdicts, totals: step.totals };
          for (const verdict of step.verdicts) verdicts[index++] = verdict;
          options.onProgress?.(verdicts.length / moveCount);
        }
      }
    } finally {
      this.#ask("endReview", { id }).catch(unlessFault);
    }
  }
}
