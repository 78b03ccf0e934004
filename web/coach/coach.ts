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
import { figuresOf, type Judge } from "./wasm.ts";

/** Puts a question to the judge, wherever that runs. Rejects as soon as `signal` aborts. */
export type Ask = <Topic extends keyof Judge>(
  topic: Topic,
  question: Parameters<Judge[Topic]>[0],
  waiting?: Waiting,
) => Promise<ReturnType<Judge[Topic]>>;

// Small, so that a hint can slip in between two batches of a review.
const reviewBatch = 16;

const noAdvice: Advice = {
  direction: null,
  values: { up: null, right: null, down: null, left: null },
  ranking: [],
  learnt: false,
  outlook: "lost",
  reasons: [],
  warning: null,
  prospect: null,
};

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
    const { task } = position;
    if (options.timeMs !== undefined)
      demand(
        options.timeMs,
        "number",
        "a time from 0 to 10,000 ms",
        (ms) => ms >= 0 && ms <= 10_000,
      );
    // A puzzle may need both searches, and the rest of the time goes into asking twice.
    const timeMs = options.timeMs && options.timeMs * (task ? 0.4 : 1);
    return unless(overtaken, options, async (waiting) => {
      if (task?.moves === 0) return noAdvice;
      const forGoal =
        task && (await this.#ask("puzzleHint", { ...position, task, timeMs }, waiting));
      if (forGoal?.prospect?.chance) return forGoal;
      if (forGoal && task?.endsAtGoal) return { ...forGoal, outlook: "lost" };
      // The goal is far off, or else there are still points to play for.
      const advice = await this.#ask("hint", { ...position, timeMs }, waiting);
      return { ...advice, prospect: forGoal?.prospect ?? null };
    });
  }

  /**
   * The move that has put a puzzle's goal out of reach. If the new tiles have done that, it is the
   * first move that left the goal to luck. There is none while the goal can still be made.
   */
  async slipIn(timeline: Timeline, task: Task): Promise<Slip | undefined> {
    const { rules, cursor } = timeline;
    const adviceAt = (index: number) => {
      const left = { ...task, moves: task.moves - index };
      return this.#ask("puzzleHint", { rules, cells: timeline.cells(index), task: left });
    };
    if (cursor < task.moves && (await adviceAt(cursor))?.prospect?.chance !== 0) return undefined;
    const slips = [];
    for (let index = 0; index < cursor; index++) {
      const [played, advice] = [timeline.moveAt(index), await adviceAt(index)];
      const flaw = advice?.prospect?.flaws[advice.ranking.indexOf(played)] ?? null;
      const share = advice?.values[played] ?? 1;
      if (share < 1) slips.push({ index, played, flaw, share });
    }
    return slips.find(({ share }) => share === 0) ?? slips[0];
  }

  bestMove(position: Position, options: Waiting, overtaken: AbortSignal) {
    return unless(overtaken, options, (waiting) => this.#ask("bestMove", position, waiting));
  }

  async review(timeline: Timeline, options: ReviewOptions & Waiting): Promise<Review> {
    const { rules, moveCount } = timeline;
    const verdicts: FullVerdict[] = [];
    // These are gathered on the way, since in a long game that would hold up the page at the end.
    const figures: number[] = [];
    while (verdicts.length < moveCount) {
      const length = Math.min(reviewBatch, moveCount - verdicts.length);
      const batch = Array.from({ length }, (_, at) => moveIn(timeline, verdicts.length + at));
      for (const [at, verdict] of (await this.#ask("verdicts", batch, options)).entries()) {
        verdicts.push(verdict);
        figures.push(...figuresOf(verdict, batch[at]?.cells ?? []));
      }
      options.onProgress?.(verdicts.length / moveCount);
    }
    const lastCells = timeline.cells(moveCount);
    const wasHelped = (timeline.assists & (usedHint | usedAutoplay)) !== 0;
    const game = { rules, cells: lastCells, figures: Float32Array.from(figures), wasHelped };
    const totals = await this.#ask("totals", game, options);
    const momentAt = (index: number) =>
      ({ index, verdict: verdicts[index], cells: timeline.cells(index) }) as Moment;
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
