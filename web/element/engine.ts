import type { Direction, Rules } from "./types.ts";
import type { Wasm } from "./wasm.ts";

// In the order of their C++ twins.
export const directions: readonly Direction[] = ["up", "right", "down", "left"];
export const ruleSets: readonly Rules[] = ["classic", "single"];
const problems = [
  "none",
  "notARecord",
  "incomplete",
  "damaged",
  "newer",
  "illegalMove",
  "tooManyMoves",
  "seedTooLong",
  "tileTooHigh",
  "emptyBoard",
  "badSize",
  "badGoal",
] as const;

/** The `cause` of an error from the engine. */
export type Problem = (typeof problems)[number];

const tooManyMoves = problems.indexOf("tooManyMoves");
const maxTextLength = 1_100_000;
const sliceMs = 8;

export interface Setup {
  rules: Rules;
  size: number;
  goal: number | undefined;
  seed: string;
  cells: readonly number[];
}

export interface Status {
  rules: Rules;
  size: number;
  goal: number;
  seed: string;
  /** Whether the game began from a given board. */
  setUp: boolean;
  assists: number;
  cursor: number;
  moveCount: number;
  score: number;
  won: boolean;
  over: boolean;
  /** At the end of the timeline, wherever the cursor is. */
  finalScore: number;
  finalTopTile: number;
  cells: number[];
  /** What the latest played move did. */
  spawnedCell: number;
  merges: number[];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const rankOf = (face: number) => face && Math.log2(face);

/** Unlike a timer, this is not slowed in a background tab. */
function letThePageBreathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

/** The C++ game, in TypeScript's terms. A game is first a draft, so a failure changes nothing. */
export class Engine {
  readonly #wasm: Wasm;
  /** Shared by the promised records that are still excerpts of the running game. */
  #line: { record?: string } | undefined;

  constructor(wasm: Wasm) {
    this.#wasm = wasm;
  }

  draftNew({ rules, size, goal = 0, seed, cells }: Setup): void {
    this.#write(
      String.fromCharCode(...cells.map((face) => Math.min(rankOf(face), 99))) +
        seed.slice(0, 9999).normalize(),
    );
    this.#check(this.#wasm._draft_new(ruleSets.indexOf(rules), size, rankOf(goal), cells.length));
  }

  async draftRecord(record: string): Promise<void> {
    if (record.length > maxTextLength) this.#check(tooManyMoves);
    this.#write(record);
    this.#check(this.#wasm._draft_from_text());
    let sliceEnd = performance.now() + sliceMs;
    do {
      if (performance.now() > sliceEnd) {
        await letThePageBreathe();
        sliceEnd = performance.now() + sliceMs;
      }
      this.#check(this.#wasm._advance_draft());
    } while (!this.#wasm._draft_is_done());
  }

  openDraft(): void {
    this.#endLine();
    this.#wasm._open_draft();
  }

  play(direction: Direction, { cursor, moveCount }: Status): boolean {
    if (this.#wasm._is_full()) this.#check(tooManyMoves);
    if (cursor < moveCount) this.#endLine();
    return this.#wasm._play(directions.indexOf(direction)) === 1;
  }

  seek(index: number): void {
    this.#wasm._seek(index);
  }

  moveAt(index: number): Direction {
    return directions[this.#wasm._move_at(index)] as Direction;
  }

  mark(assist: number): void {
    this.#wasm._mark(assist);
  }

  status(ofDraft = false): Status {
    const seed = this.#read(this.#wasm._write_seed(ofDraft));
    const address = this.#wasm._status(ofDraft);
    const number = (field: number) => this.#wasm.HEAP32[address / 4 + field] as number;
    const bytes = this.#wasm.HEAPU8.subarray(address + 4 * 10);
    const size = number(1);
    const cells = Array.from(bytes.subarray(3, 3 + size ** 2), (rank) => rank && 1 << rank);
    return {
      seed,
      rules: ruleSets[number(0)] as Rules,
      size,
      goal: number(2),
      assists: number(3),
      cursor: number(4),
      moveCount: number(5),
      score: number(6),
      finalScore: number(7),
      finalTopTile: number(8),
      spawnedCell: number(9),
      setUp: bytes[0] === 1,
      won: bytes[1] === 1,
      over: bytes[2] === 1,
      cells,
      merges: cells.filter((_, cell) => bytes[3 + 64 + cell]),
    };
  }

  record(ofDraft = false): string {
    return this.#read(this.#wasm._write_record(ofDraft));
  }

  /** The record as it is now, at no cost until it is asked for, whatever is played meanwhile. */
  recordLater({ moveCount, cursor, assists }: Status): () => string {
    this.#line ??= {};
    const line = this.#line;
    return () => this.excerpt(line.record ?? this.record(), moveCount, cursor, assists);
  }

  /** A record cut down to its first moves; empty if it does not have that many. */
  excerpt(record: string, moveCount: number, cursor = 0, assists = 0): string {
    this.#write(record);
    return this.#read(this.#wasm._write_excerpt(moveCount, cursor, assists));
  }

  /** Moves are about to be lost, and the promised records need them. */
  #endLine(): void {
    if (this.#line) this.#line.record = this.record();
    this.#line = undefined;
  }

  #check(problem: number): void {
    if (problem === 0) return;
    const ErrorType = problem >= tooManyMoves ? RangeError : SyntaxError;
    const message = this.#read(this.#wasm._write_problem(problem));
    throw new ErrorType(message, { cause: problems[problem] });
  }

  #write(text: string): void {
    const bytes = encoder.encode(text);
    const address = this.#wasm._resize_text(bytes.length); // may replace HEAPU8
    this.#wasm.HEAPU8.set(bytes, address);
  }

  #read(size: number): string {
    const address = this.#wasm._resize_text(size);
    return decoder.decode(this.#wasm.HEAPU8.subarray(address, address + size));
  }
}
