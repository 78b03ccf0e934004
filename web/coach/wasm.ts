import {
  type CoachExports,
  directions,
  flaws,
  grades,
  type Handle,
  hintEffort,
  outlooks,
  playingEffort,
  ruleSets,
  startBare,
} from "../engine/boundary.ts";
import type { Direction, Grade, Values } from "../engine/types.ts";
import type { Advice, FullVerdict, Position, Reason, Report } from "./types.ts";

export type Judge = Awaited<ReturnType<typeof createJudge>>;
type Move = Position & { played: Direction };

export async function createJudge(binary: BufferSource) {
  const wasm = await startBare<CoachExports>(binary, { now_ms: () => performance.now() });

  const setPosition = ({ rules, cells }: Position) => {
    wasm._set_position(ruleSets.indexOf(rules), Math.sqrt(cells.length));
    for (const [cell, tile] of cells.entries()) wasm._set_tile(cell, tile);
  };
  const listOf = (at: (place: number) => number) => {
    const list: number[] = [];
    while (at(list.length) >= 0) list.push(at(list.length));
    return list;
  };
  const values = () => {
    const shares = directions.map((way, index) => [way, wasm._share_of(index)] as const);
    return Object.fromEntries(shares.map(([way, it]) => [way, it < 0 ? null : it])) as Values;
  };
  const reasonOf = (reason: Handle<"Reason">): Reason => ({
    flaw: flaws[wasm._flaw_of(reason)] as Reason["flaw"],
    against: directions[wasm._flawed_move(reason)] as Direction,
    moves: wasm._moves_of(reason),
    chance: wasm._chance_of(reason),
    tile: wasm._tile_in(reason),
  });
  const verdictOf = (verdict: Handle<"Verdict">, played: Direction): FullVerdict => ({
    played,
    best: directions[wasm._best_of(verdict)] as Direction,
    loss: wasm._loss_of(verdict),
    values: values(),
    grade: grades[wasm._grade_in(verdict)] as Grade,
    worstLoss: wasm._worst_loss_of(verdict),
    cost: wasm._cost_of(verdict),
    merit: wasm._merit_of(verdict),
    learnt: wasm._is_learnt() === 1,
    reason: reasonOf(wasm._reason_of(verdict)),
  });

  return {
    /** An empty file leaves it to rules of thumb. */
    learn({ network, file }: { network: number; file: ArrayBuffer }): void {
      if (file.byteLength === 0) return;
      const address = wasm._resize_file(file.byteLength);
      wasm.HEAPU8.set(new Uint8Array(file), address);
      if (!wasm._learn_file(network)) throw new Error("its network is damaged");
    },

    /** With no time it takes the fixed effort of a hint, and with a time of 0 that of autoplay. */
    hint({ timeMs, ...position }: Position & { timeMs?: number }): Advice {
      setPosition(position);
      if (timeMs) wasm._judge_for(timeMs);
      else wasm._judge(timeMs === 0 ? playingEffort : hintEffort);
      const ranking = listOf(wasm._ranked_move).map((way) => directions[way] as Direction);
      const advice = wasm._advise();
      return {
        direction: ranking[0] ?? null,
        values: values(),
        ranking,
        learnt: wasm._is_learnt() === 1,
        outlook: outlooks[wasm._outlook_of(advice)] as Advice["outlook"],
        warning: reasonOf(wasm._warning_of(advice)),
      };
    },

    verdicts: (moves: Move[]): FullVerdict[] =>
      moves.map(({ played, ...position }) => {
        setPosition(position);
        return verdictOf(wasm._review_played(directions.indexOf(played)), played);
      }),

    /** On one move, always at the effort of a hint. */
    verdict({ played, ...position }: Move): FullVerdict {
      setPosition(position);
      wasm._judge(hintEffort);
      return verdictOf(wasm._judge_played(directions.indexOf(played)), played);
    },

    report(verdicts: FullVerdict[]): Report {
      for (const { loss, worstLoss, cost, grade, merit, learnt } of verdicts) {
        wasm._add_verdict(loss, worstLoss, cost, grades.indexOf(grade), merit, learnt);
      }
      const report = wasm._take_report();
      const accuracy = wasm._accuracy_of(report);
      return {
        accuracy: accuracy < 0 ? null : accuracy,
        course: Array.from({ length: verdicts.length + 1 }, (_, at) => wasm._course_at(report, at)),
        moments: listOf((place) => wasm._moment_at(report, place)),
      };
    },

    /** For benchmarks: the nodes of the last search, and the size of the memory. */
    cost: () => ({ nodes: wasm._node_count(), bytes: wasm.HEAPU8.length }),
  };
}
