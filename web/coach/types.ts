// What the coach says beyond the public fields. src/coach describes each of them.
import type { endings, facts, habits, outlooks, strengths } from "../engine/boundary.ts";
import type { Task } from "../engine/timeline.ts";
import type {
  Board,
  Direction,
  Grade,
  Hint,
  HintOptions,
  Rules,
  Verdict,
} from "../engine/types.ts";

/** The corner that the player has chosen, as src/coach/home.hpp numbers them, and after how many moves. */
export interface ChosenCorner {
  corner: number;
  after: number;
}

/**
 * All that the coach is told of a game: a board, and any moves from there to the position that is
 * meant. A move is three bytes, as src/wasm/boundary.hpp says.
 */
export interface Position {
  rules: Rules;
  cells: readonly number[];
  moves?: Uint8Array;
  chosen?: ChosenCorner;
  task?: Task;
}

/** For a question that is better answered roughly than not at all. */
export interface MakingDo {
  makesDo?: boolean;
  /** The networks that the coach lacks cannot be fetched. */
  isOffline?: boolean;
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

export interface FullVerdict extends Omit<Verdict, "why" | "board"> {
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
  turningPoint: Example | null;
  /** The same as `course`, from that move on. It is empty unless the game is too long to show it. */
  stretch: number[];
  stretchStart: number;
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
    isExpert: boolean;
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
  /** The one before each move, if they were asked for. */
  boards: Board[];
  lastCells: number[];
  /** Some moves were judged without a network that could not be fetched. */
  isMakeshift: boolean;
}

export interface Warning {
  /** There is none if the network alone is against the move. */
  flaw: Reason | null;
  better: Direction;
}

/** What the coach makes of a position in a coached game. */
export interface Lookout {
  /** In the order of `directions`. */
  warnings: (Warning | null)[];
  hardMove: Direction | null;
  wantsCorner: boolean;
  isMakeshift: boolean;
}

export type BothWays = Record<"worse" | "better", { direction: Direction; cells: number[] }[]>;

/** Where a try at a puzzle went wrong. */
export interface WrongMove {
  index: number;
  played: Direction;
  /** There is none for a move that only left the goal to luck. */
  movesNeeded: number | null;
  better: Direction;
  reasons: Reason[];
}

/** A position with one good answer. `home` is a number of src/coach/home.hpp. */
export interface Question {
  best: Direction;
  ways: Direction[];
  weight: number;
  habit: (typeof habits)[number] | null;
  home: number;
}

/** What is wrong with one move, and what a better one does. */
export type Comparison = Pick<FullVerdict, "flaw" | "reasons">;
