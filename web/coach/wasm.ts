import {
  type CoachExports,
  directions,
  hintEffort,
  jsonAt,
  playingEffort,
  ruleSets,
  startBare,
} from "../engine/boundary.ts";
import type { Direction, HintOptions } from "../engine/types.ts";
import type { Advice, FullVerdict, Move, Position, Totals } from "./types.ts";

export type Judge = Awaited<ReturnType<typeof createJudge>>;

/** The last position of a game, and the figures of all its moves in a row. */
type Judged = Position & { figures: Float32Array; wasHelped: boolean };

type Timed = Pick<HintOptions, "timeMs">;

const board = (cells: readonly number[]) => [cells.length, ...cells];

/** What `totals` needs of one move. Only a move with a flaw needs the cells before it. */
export const figuresOf = (it: FullVerdict, cells: readonly number[]) => [
  ...[it.played, it.best].map((way) => directions.indexOf(way)),
  ...[it.loss, it.worstLoss, it.cost, it.learnt, it.cornered, it.find].map(Number),
  ...board(it.flaw ? cells : []),
];

export async function createJudge(binary: BufferSource) {
  const wasm = await startBare<CoachExports>(binary, { now_ms: () => performance.now() });

  const send = (bytes: ArrayBuffer) => {
    const address = wasm._resize_question(bytes.byteLength); // This may replace HEAPU8.
    wasm.HEAPU8.set(new Uint8Array(bytes), address);
  };
  const ask = (numbers: readonly number[], question: () => number) => {
    send(Float32Array.from(numbers).buffer);
    return jsonAt(question(), wasm);
  };
  const verdictOn = ({ rules, cells, played }: Move, atLength: boolean): FullVerdict =>
    ask(board(cells), () =>
      wasm._verdict(ruleSets.indexOf(rules), directions.indexOf(played), atLength),
    );

  return {
    /** An empty file leaves it to rules of thumb. */
    learn({ network, file }: { network: number; file: ArrayBuffer }): void {
      if (file.byteLength === 0) return;
      send(file);
      if (!wasm._learn(network)) throw new Error("its network is damaged");
    },

    /** The strongest move, for autoplay. `nodes` is how many positions the search has visited. */
    bestMove: ({ rules, cells }: Position): { direction: Direction | null; nodes: number } =>
      ask(board(cells), () => wasm._best_move(ruleSets.indexOf(rules))),

    /** With no time it takes the fixed effort of a hint, and with a time of 0 that of autoplay. */
    hint({ rules, cells, timeMs }: Position & Timed): Advice {
      const effort = timeMs === 0 ? playingEffort : hintEffort;
      return ask(board(cells), () => wasm._hint(ruleSets.indexOf(rules), effort, timeMs ?? 0));
    },

    /** Null if the goal is too far to see. */
    puzzleHint: ({ rules, cells, task, timeMs = 0 }: Required<Position> & Timed): Advice | null =>
      ask(board(cells), () =>
        wasm._puzzle_hint(ruleSets.indexOf(rules), task.goal, task.moves, timeMs),
      ),

    /** For a review, which looks at length only where it would blame. */
    verdicts: (moves: Move[]) => moves.map((move) => verdictOn(move, false)),
    verdict: (move: Move) => verdictOn(move, true),

    totals: ({ rules, cells, figures, wasHelped }: Judged): Totals =>
      ask([...board(cells), ...figures], () => wasm._totals(ruleSets.indexOf(rules), wasHelped)),

    /** For benchmarks. */
    memoryBytes: () => wasm.HEAPU8.length,
  };
}
