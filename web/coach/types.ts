// What the coach says beyond the public fields. src/coach describes each of them.
import type { flaws, outlooks } from "../engine/boundary.ts";
import type { Direction, Hint, Rules, Verdict } from "../engine/types.ts";

/** All that the coach is told of a game. */
export interface Position {
  rules: Rules;
  cells: readonly number[];
}

export interface Reason {
  flaw: (typeof flaws)[number];
  against: Direction;
  moves: number;
  chance: number;
  tile: number;
}

export interface Advice extends Hint {
  ranking: Direction[];
  learnt: boolean;
  outlook: (typeof outlooks)[number];
  warning: Reason;
  /** How many positions the search has visited. */
  nodes: number;
}

export interface FullVerdict extends Verdict {
  worstLoss: number;
  cost: number;
  merit: number;
  learnt: boolean;
  reason: Reason;
}

export interface Totals {
  accuracy: number | null;
  course: number[];
  moments: number[];
}

/** A key moment: a move, and the position before it. */
export interface Moment {
  index: number;
  cells: number[];
  verdict: FullVerdict;
}

export interface Review extends Omit<Totals, "moments"> {
  verdicts: FullVerdict[];
  moments: Moment[];
}
