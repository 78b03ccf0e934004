import { type CoachExports, directions, ruleSets, startBare } from "../engine/boundary.ts";
import type { Direction, Hint, Rules, Values, Verdict } from "../engine/types.ts";

/** All that the coach is told of a game. */
export interface Position {
  rules: Rules;
  cells: readonly number[];
}

/** With what a report needs beyond the public fields. */
export type FullVerdict = Verdict & { worstLoss: number };

/** docs/coach.md explains the figures. */
export interface Report {
  accuracy: number;
  bestMoves: number;
  /** The losses so far, at the start and after each move. */
  course: number[];
  /** Indices of moves, the worst first. */
  costliest: number[];
}

export type Judge = Awaited<ReturnType<typeof createJudge>>;

export async function createJudge(binary: BufferSource, network: ArrayBuffer) {
  const wasm = await startBare<CoachExports>(binary, { now_ms: () => performance.now() });
  const address = wasm._resize_network(network.byteLength);
  wasm.HEAPU8.set(new Uint8Array(network), address);
  if (!wasm._start_coach()) throw new Error("its network is damaged");

  const valuesOf = ({ rules, cells }: Position, timeMs: number) => {
    for (const [cell, tile] of cells.entries()) wasm._set_tile(cell, tile);
    wasm._judge(ruleSets.indexOf(rules), Math.sqrt(cells.length), timeMs);
    const shares = directions.map((way, index) => [way, wasm._share_of(index)] as const);
    return Object.fromEntries(shares.map(([way, it]) => [way, it < 0 ? null : it])) as Values;
  };

  return {
    /** A time of 0 asks for the fixed, repeatable effort of autoplay. */
    hint({ timeMs, ...position }: Position & { timeMs: number }): Hint {
      const values = valuesOf(position, timeMs);
      return { direction: directions[wasm._best_move()] ?? null, values };
    },

    verdicts: (moves: (Position & { played: Direction })[]): FullVerdict[] =>
      moves.map(({ played, ...position }) => {
        const values = valuesOf(position, 0);
        const verdict = wasm._judge_played(directions.indexOf(played));
        const best = directions[wasm._best_of(verdict)] as Direction;
        const worstLoss = wasm._worst_loss_of(verdict);
        return { played, best, loss: wasm._loss_of(verdict), values, worstLoss };
      }),

    report(verdicts: FullVerdict[]): Report {
      for (const { loss, worstLoss } of verdicts) wasm._add_verdict(loss, worstLoss);
      const report = wasm._take_report();
      const costliest: number[] = [];
      for (let at = 0; wasm._costliest_at(report, at) >= 0; at++) {
        costliest.push(wasm._costliest_at(report, at));
      }
      return {
        accuracy: wasm._accuracy_of(report),
        bestMoves: wasm._best_moves_of(report),
        course: Array.from({ length: verdicts.length + 1 }, (_, at) => wasm._course_at(report, at)),
        costliest,
      };
    },

    /** For benchmarks: the nodes of the last search, and the size of the memory. */
    cost: () => ({ nodes: wasm._node_count(), bytes: wasm.HEAPU8.length }),
  };
}
