export type Direction = "up" | "down" | "left" | "right";
export type Rules = "classic" | "single";
/** Rows of face values, with 0 for an empty cell. */
export type Board = readonly (readonly number[])[];

/** A frozen snapshot of the game. */
export interface State {
  readonly board: Board;
  readonly score: number;
  readonly won: boolean;
  readonly over: boolean;
  /** How many moves are on the board. */
  readonly moveIndex: number;
  /** How many moves there are, with those that can be redone. */
  readonly moveCount: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether undo, a hint or autoplay was used. */
  readonly assisted: boolean;
  readonly rules: Rules;
  readonly goal: number;
  readonly seed: string;
  /** The position that the game began from, if it was given one. */
  readonly startBoard: Board | null;
  /** The whole game as URL-safe text, for `load`. Computed when read. */
  readonly record: string;
}

export interface GameState extends State {
  /** The player's best with these rules on a board of this size. */
  readonly bestScore: number;
}

/** A move without its new tile. */
export interface Preview {
  board: Board;
  points: number;
}

/** A game with no screen and no storage. A bad argument throws, and changes nothing. */
export interface HeadlessGame {
  readonly state: State;
  /** Returns whether anything changed. */
  move(direction: Direction): boolean;
  /** Returns whether there was a move to take back. */
  undo(): boolean;
  /** Null if nothing would move. */
  preview(direction: Direction): Preview | null;
}

export interface NewGameOptions {
  rules?: Rules;
  /** 3 to 8. */
  boardSize?: number;
  /** A power of two. */
  goal?: number;
  /** Any text of up to 256 characters. The same seed and moves give the same game. */
  seed?: string;
  /** The exact starting position: rows of face values, one flat array, or text such as "2 4 0 / 0 0 0 / 0 0 8". */
  board?: readonly number[] | Board | string;
}

/** Each direction's worth as a share of the best one's, from 0 to 1; null where nothing moves. */
export type Values = Record<Direction, number | null>;

export interface HintOptions {
  /** How long to think, up to 10,000. Without it the effort is fixed, and the answer repeatable; 0 is a smaller fixed effort. */
  timeMs?: number;
  signal?: AbortSignal;
}

export interface Hint {
  /** Null when the game is over. */
  direction: Direction | null;
  values: Values;
  /** What the move does, in one sentence of the element's language. Null if there is no fact to tell. */
  why: string | null;
  /** With `move-limit` or `stop-at-goal`: that of making the goal in time, if the coach can see so far. */
  chance?: number;
}

export interface ReviewOptions {
  signal?: AbortSignal;
  /** Called with the share of the moves that have been judged. */
  onProgress?: (share: number) => void;
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface Verdict {
  /** The rows before the move. */
  board: Board;
  played: Direction;
  best: Direction;
  /** The share of the position's worth that the played move gave up, from 0 to 1. */
  loss: number;
  values: Values;
  grade: Grade;
  /** What is wrong with the move, or what it does if it is the best. Null if there is no fact to tell. */
  why: string | null;
}

/** Text that the element's `load` takes, or the bytes of a file of that. */
export type Replayed = string | Blob | ArrayBuffer | ArrayBufferView;

/** The element's coach, without a page. It thinks in the thread that calls it. */
export interface HeadlessCoach {
  hint(
    options: HintOptions & { board: NonNullable<NewGameOptions["board"]>; rules?: Rules },
  ): Promise<Hint>;
  review(record: Replayed, options?: ReviewOptions): Promise<Verdict[]>;
}

export type ChangeCause = "move" | "undo" | "redo" | "seek" | "new" | "load";
