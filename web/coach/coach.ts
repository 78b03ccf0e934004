import { demand } from "../engine/arguments.ts";
import { usedAutoplay, usedHint } from "../engine/boundary.ts";
import type { Task, Timeline } from "../engine/timeline.ts";
import type { Direction, ReviewOptions } from "../engine/types.ts";
import type {
  Advice,
  AdviceOptions,
  FullVerdict,
  Moment,
  Move,
  Position,
  Review,
  Slip,
  Waiting,
} from "./types.ts";
import type { Judge } from "./wasm.ts";

/** Puts a question to the judge, wherever that runs. Rejects as soon as `signal` aborts. */
export type Ask = <Topic extends keyof Judge>(
  topic: Topic,
  question: Parameters<Judge[Topic]>[0],
  waiting?: Waiting,
) => Promise<ReturnType<Judge[Topic]>>;

// Small, so that a hint can slip in between two batches of a review.
const reviewBatch = 16;

const moveIn = (timeline: Timeline, index: number) =>
  ({
    rules: timeline.rules,
    cells: timeline.cells(index),
    played: timeline.moveAt(index),
  }) satisfies Move;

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

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** `overtaken` aborts when the position changes. */
  async hint(position: Position, options: AdviceOptions, overtaken: AbortSignal): Promise<Advice> {
    const { timeMs } = options;
    if (timeMs !== undefined)
      demand(timeMs, "number", "a time from 0 to 10,000 ms", (ms) => ms >= 0 && ms <= 10_000);
    return unless(overtaken, options, async (waiting) => {
      const { task } = position;
      const forGoal = task && (await this.#ask("puzzleHint", { ...position, task }, waiting));
      if (forGoal?.prospect?.chance) return forGoal;
      if (forGoal && task?.endsAtGoal) return { ...forGoal, outlook: "lost" };
      // The goal is far off, or else there are still points to play for.
      const advice = await this.#ask("hint", { ...position, timeMs }, waiting);
      return { ...advice, prospect: forGoal?.prospect ?? null };
    });
  }

  /** In a failed puzzle, the first move after which the goal was no longer as likely as it had been. */
  async firstSlip(timeline: Timeline, task: Task): Promise<Slip | undefined> {
    for (let index = 0; index < timeline.moveCount; index++) {
      const { played, ...position } = moveIn(timeline, index);
      const question = { ...position, task: { ...task, moves: task.moves - index } };
      const advice = await this.#ask("puzzleHint", question);
      if (!advice?.prospect || advice.values[played] === 1) continue;
      return { index, played, flaw: advice.prospect.flaws[advice.ranking.indexOf(played)] ?? null };
    }
    return undefined;
  }

  bestMove(position: Position, options: Waiting, overtaken: AbortSignal) {
    return unless(overtaken, options, (waiting) => this.#ask("bestMove", position, waiting));
  }

  async review(timeline: Timeline, options: ReviewOptions & Waiting): Promise<Review> {
    const { rules, moveCount } = timeline;
    const verdicts: FullVerdict[] = [];
    while (verdicts.length < moveCount) {
      const length = Math.min(reviewBatch, moveCount - verdicts.length);
      const batch = Array.from({ length }, (_, at) => moveIn(timeline, verdicts.length + at));
      verdicts.push(...(await this.#ask("verdicts", batch, options)));
      options.onProgress?.(verdicts.length / moveCount);
    }
    const moves = verdicts.map((verdict, index) => ({
      verdict,
      cells: verdict.flaw ? timeline.cells(index) : [],
    }));
    const lastCells = timeline.cells(moveCount);
    const wasHelped = (timeline.assists & (usedHint | usedAutoplay)) !== 0;
    const game = { rules, cells: lastCells, moves, wasHelped };
    const totals = await this.#ask("totals", game, options);
    const momentAt = (index: number) => ({ index, ...moves[index] }) as Moment;
    return {
      ...totals,
      verdicts,
      lastCells,
      moments: totals.moments.map(momentAt),
      habits: totals.habits.map((habit) => ({ ...habit, example: momentAt(habit.example) })),
    };
  }

  /** One move of a game, as its review has it. */
  async moment(timeline: Timeline, index: number): Promise<Moment> {
    const move = moveIn(timeline, index);
    const [verdict] = await this.#ask("verdicts", [move]);
    return { index, cells: move.cells, verdict: verdict as FullVerdict };
  }

  verdict(position: Position, played: Direction, waiting?: Waiting): Promise<FullVerdict> {
    return this.#ask("verdict", { ...position, played }, waiting);
  }
}
