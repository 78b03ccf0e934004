// What the coach says beyond the public fields. src/coach describes each of them.
import type { endings, facts, habits, outlooks, strengths } from "../engine/boundary.ts";
import type { Task } from "../engine/timeline.ts";
import type { Direction, Grade, Hint, HintOptions, Rules, Verdict } from "../engine/types.ts";

/** All that the coach is told of a game. */
export interface Position {
  rules: Rules;
  cells: readonly number[];
  task?: Task;
}

/** A game from that position on. A move is three bytes, as src/wasm/boundary.hpp says. */
export interface PlayedGame extends Position {
  moves: Uint8Array;
}

/** In place of an answer: the networks that must be learnt before the question is put again. */
export interface Lack {
  lacking: number[];
}

/** For a question that may have to wait for the coach's files. */
export interface Waiting {
  signal?: AbortSignal;
  /** Hears the share of them that has come. */
  onDownload?(share: number): void;
}

export type AdviceOptions = HintOptions & Waiting;

export interface Reason {
  fact: Exclude<(typeof facts)[number], "none">;
  move: Direction;
  edge: Direction;
  cells: number[];
  tile: number;
  otherTile: number;
  moves: number;
  chance: number;
  route: Direction[];
}

/** The chance of making a puzzle's goal within `moves`, with the best play. */
export interface Prospect {
  goal: number;
  chance: number;
  moves: number;
}

export interface Advice extends Omit<Hint, "why"> {
  ranking: Direction[];
  learnt: boolean;
  outlook: (typeof outlooks)[number];
  reasons: Reason[];
  warning: Reason | null;
  prospect: Prospect | null;
  /** The network for this board could not be fetched, so it is the best advice that is at hand. */
  isMakeshift: boolean;
}

export interface FullVerdict extends Omit<Verdict, "why"> {
  isBelowGood: boolean;
  learnt: boolean;
  flaw: Reason | null;
  reasons: Reason[];
}

/** A move is given by its index. */
export interface Totals<Example = number> {
  accuracy: number | null;
  tally: Record<Grade, number>;
  belowGood: number[];
  /** The costs so far, at even steps from the start to the end. */
  course: number[];
  moments: Example[];
  habits: { habit: (typeof habits)[number]; times: number; example: Example }[];
  /** How often the flaws of each of `habits` in the boundary came. */
  slips: number[];
  end: {
    ending: (typeof endings)[number];
    cells: number[];
    tile: number;
    otherTile: number;
    move: number | null;
  };
  strength: (typeof strengths)[number];
  strengthFigure: number;
}

/** A move, and the position before it. */
export interface Moment {
  index: number;
  cells: number[];
  verdict: FullVerdict;
}

export interface Review extends Totals<Moment> {
  verdicts: FullVerdict[];
  lastCells: number[];
}

/** Where a try at a puzzle went wrong. */
export interface WrongMove {
  index: number;
  played: Direction;
  flaw: Reason | null;
}
