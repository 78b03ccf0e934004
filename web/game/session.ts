import type { Wish } from "../engine/arguments.ts";
import { type Engine, randomName, type Start } from "../engine/engine.ts";
import type { Summary, Timeline } from "../engine/timeline.ts";
import type { ChangeCause, Direction } from "../engine/types.ts";
import { defaultKind, type Kind, kindOf, type SavedGame, splitKind } from "../store/format.ts";
import { counts, resultsOf } from "../store/results.ts";
import type { Store } from "../store/store.ts";

/** The cause is missing when the position is as it was. */
export interface Change {
  cause?: ChangeCause;
  /** The first game is on the board. */
  started?: boolean;
  /** Of a move: also of one that shifted nothing, which has no cause. */
  direction?: Direction;
  /** The cursor before a step along the timeline. */
  from?: number;
  /** These are of a played move. Each of the last three comes once in a game. */
  points?: number;
  won?: boolean;
  /** A new top tile, from the goal on. */
  milestone?: number;
  /** The score has passed that of every earlier game. */
  best?: boolean;
  /** The id of an unfinished game that New Game has replaced. */
  displaced?: string;
}

/** While there is one, the game on the board is not my game, and never takes its place. */
export interface Side {
  /** A `preview` is the element's `initial-record`. It alone becomes my game, at its first move. */
  name:
    | "link"
    | "seed"
    | "replay"
    | "retry"
    | "autoplay"
    | "position"
    | "daily"
    | "copy"
    | "lesson"
    | "follow"
    | "preview";
  /** The kind of my game, to go back to. */
  home?: Kind;
  /** Whether the page's address asked for it. */
  addressed?: boolean;
  /** No move can be made once this many are on the board. */
  mostMoves?: number;
  lesson?: Lesson;
  /** Of a game that is followed: its last few boards, before and after each new tile. */
  trail?: number[][];
}

export interface Lesson {
  /** Each is the game up to a costly move, and that move. */
  questions: { record: string; played: Direction }[];
  /** The question on the board. After the last one, their count. */
  step: number;
  /** How many were answered rightly at the first try. */
  solved: number;
  /** Whether this question has had its first try. */
  tried: boolean;
}

const longestTrail = 100;

/** A saved game, or one that could be, and its timeline. */
export interface Opened {
  game: SavedGame;
  timeline: Timeline;
}

/** Only a game played from its start, on a board that the seed dealt, is one's own. */
export function fresh(
  timeline: Timeline,
  own = !timeline.moveCount && !timeline.startCells,
): Opened {
  const date = new Date().toISOString();
  const [record, summary] = [timeline.record(), timeline.summary()];
  return { game: { id: randomName(), date, own, revision: 0, record, summary }, timeline };
}

/** A win stays a win, also once it is undone. */
function summaryOf({ game, timeline }: Opened): Summary {
  const summary = timeline.summary();
  return { ...summary, won: summary.won || (game.own && game.summary.won) };
}

/** The game on the board, and its place among the saved ones. Every change passes through here. */
export class Session {
  readonly engine: Engine;
  readonly store: Store;
  /** These two are set by the first `open`, which comes before any other use. */
  timeline!: Timeline;
  game!: SavedGame;
  side: Side | undefined;
  bestScore = 0;
  onChange: (change: Change) => void = () => {};
  /** A side game is only saved once it has been played in. */
  kept = false;
  /** The highest tile that this game has had, or has been undone from. */
  #topTile = 0;
  #hadBest = false;

  constructor(engine: Engine, store: Store) {
    this.engine = engine;
    this.store = store;
  }

  get holdsBest(): boolean {
    return counts(this.game) && this.bestScore > 0 && this.timeline.score >= this.bestScore;
  }

  get waits(): boolean {
    return this.timeline.cursor >= (this.side?.mostMoves ?? Infinity);
  }

  /** Fills in what a wish leaves open: from the board, or before that from the last visit. */
  startFor({ rules, size, ...wish }: Wish): Start {
    const kind = this.timeline ?? splitKind(this.store.index.last ?? defaultKind);
    return { ...wish, rules: rules ?? kind.rules, size: size ?? kind.size };
  }

  newGame(wish: Wish): void {
    this.open(fresh(this.engine.start(this.startFor(wish))), "new");
  }

  /** My game of the kind wished for, if it has the seed and goal wished for; or a new one. */
  async resume(wish: Wish): Promise<void> {
    const start = this.startFor(wish);
    const saved = await this.read(this.store.current(kindOf(start)));
    if (saved) {
      const { seed, goal } = saved.timeline;
      if (seed === (wish.seed?.normalize() ?? seed) && goal === (wish.goal ?? goal)) {
        return this.open(saved, "load");
      }
      saved.timeline.free();
    }
    this.newGame(start);
  }

  async load(record: string): Promise<void> {
    const { game, timeline } = fresh(await this.engine.replay(record));
    this.writeDown();
    const known = (await this.store.withSeed(timeline.seed)).find(
      (saved) => saved.record === game.record,
    );
    this.open({ game: known ?? game, timeline }, "load");
  }

  /** Replays a saved game. A damaged one is set aside, and a newer release's is left as it is. */
  async read(game: SavedGame | undefined): Promise<Opened | undefined> {
    if (!game?.record) return undefined;
    try {
      return { game, timeline: await this.engine.replay(game.record) };
    } catch (error) {
      if ((error as Error).cause === "newer") this.store.tell("newerSave");
      else this.store.setAside(game);
      return undefined;
    }
  }

  /** Puts a game on the board: as my game of its kind, or else on the side. */
  open(opened: Opened, cause: "new" | "load", side?: Side): void {
    this.writeDown();
    const before = side ? undefined : this.store.current(kindOf(opened.timeline));
    const other = before?.id === opened.game.id ? undefined : before;
    this.store.dropIfUnplayed(other);
    this.side = side;
    this.kept = !side || opened.game.revision > 0;
    this.#take(opened);
    const unfinished = cause === "new" && other?.summary.moves && !other.summary.over;
    this.#changed({ cause, displaced: unfinished ? other.id : undefined });
  }

  /** Brings the board in line with what the store has just read. */
  async follow(): Promise<void> {
    const { store, game: mine, side, kept } = this;
    const kind = kindOf(mine.summary);
    const own = kept ? store.latest(mine.id) : undefined;
    let latest = side ? own : store.current(kind);
    // Another tab may have begun the daily that is only on show here.
    if (side?.name === "daily" && !kept) latest = await this.dailyAttempt(mine);
    // Another tab has deleted it. Without an index it is the browser that has, and play goes on.
    if (!latest?.record && kept && store.index.last && !own?.record) return this.resume({});
    const next = latest?.id === mine.id ? undefined : await this.read(latest);
    if (next) this.kept = true;
    const best = store.index.bests[kind]?.best ?? 0;
    // The daily was played and deleted, so this can only be a second attempt.
    if (side && !kept && latest?.deleted) mine.own = false;
    else if (!next && best === this.bestScore) return;
    this.bestScore = best;
    if (next) this.#take(next);
    this.onChange({ cause: next && "load" });
  }

  /** The attempt that counts at the daily which that game is of, as it was last played. */
  async dailyAttempt({ summary }: SavedGame): Promise<SavedGame | undefined> {
    const played = (await this.store.withSeed(summary.seed)).filter((it) => it.summary.moves > 0);
    return resultsOf(played).find(({ daily }) => daily)?.branches[0];
  }

  move(direction: Direction): boolean {
    const { timeline, side } = this;
    if (this.waits) return false;
    const slid = side?.trail && timeline.preview(direction);
    if (slid) return this.followTo(slid.cells);
    const previewing = this.side?.name === "preview";
    const saved = previewing ? this.store.current(kindOf(timeline)) : undefined;
    const atSavedPosition = saved && saved.record === timeline.record();
    const { cursor: from, score, goal } = timeline;
    const topBefore = Math.max(this.#topTile, ...timeline.cells());
    if (!timeline.play(direction)) {
      this.onChange({ direction });
      return false;
    }
    if (atSavedPosition) this.game = saved;
    else this.store.dropIfUnplayed(saved);
    if (previewing) this.side = undefined;
    this.#topTile = Math.max(topBefore, ...timeline.cells());
    const milestone = this.#topTile > topBefore && timeline.won ? this.#topTile : undefined;
    const best =
      counts(this.game) && !this.#hadBest && this.bestScore > 0 && timeline.score > this.bestScore;
    this.#hadBest ||= timeline.score > this.bestScore;
    this.game = { ...this.game, date: new Date().toISOString() };
    if (side?.name === "daily" && !this.kept) this.game.begun = this.game.date;
    this.kept = !side?.lesson; // Its tries are no games.
    this.#changed({
      cause: "move",
      direction,
      from,
      points: timeline.score - score,
      won: Boolean(milestone) && topBefore < goal,
      milestone,
      best,
    });
    return true;
  }

  /** A followed game gets its new tiles from the player. So each step is a position of its own. */
  followTo(cells: number[], trail = [...(this.side?.trail ?? []), this.timeline.cells()]): true {
    if (trail.length > longestTrail) trail.splice(0, 2);
    const start = fresh(this.engine.start(this.startFor({ cells })));
    const mostMoves = trail.length % 2 ? 0 : undefined;
    this.open(start, "load", { ...(this.side as Side), trail, mostMoves });
    return true;
  }

  undo(): boolean {
    const trail = this.side?.trail;
    if (trail?.length) return this.followTo(trail.at(-1) as number[], trail.slice(0, -1));
    return this.#step("undo", () => this.timeline.undo());
  }

  redo(): boolean {
    return this.#step("redo", () => this.timeline.redo());
  }

  seek(index: number): void {
    this.#step("seek", () => this.timeline.seek(index));
  }

  mark(assist: number): void {
    if (this.timeline.mark(assist)) this.#changed({});
  }

  /** Saves a game as its timeline now has it. */
  keep({ game, timeline }: Opened): SavedGame {
    const record = timeline.record();
    if (record === game.record && game.revision > 0) return game;
    return this.store.save({
      ...game,
      record,
      revision: game.revision + 1,
      summary: summaryOf({ game, timeline }),
    });
  }

  /** With nowhere to save, a game is only written down when the saved ones are needed. */
  writeDown(): void {
    if (!this.store.persistent && this.kept) this.game = this.keep(this);
  }

  #take({ game, timeline }: Opened): void {
    if (timeline !== this.timeline) this.timeline?.free();
    this.timeline = timeline;
    this.game = game;
    const { topTile, won, score } = game.summary;
    this.#topTile = game.own || game.revision > 0 ? Math.max(topTile, won ? timeline.goal : 0) : 0;
    this.#hadBest = score > 0 && score >= (this.store.index.bests[kindOf(timeline)]?.best ?? 0);
  }

  #step(cause: ChangeCause, step: () => boolean): boolean {
    const from = this.timeline.cursor;
    const stepped = step();
    if (stepped) this.#changed({ cause, from });
    return stepped;
  }

  #changed(change: Change): void {
    const kind = kindOf(this.timeline);
    if (this.kept && this.store.persistent) this.game = this.keep(this);
    else this.game.summary = summaryOf(this);
    if (this.kept) this.store.raiseBestsBy(this.game);
    if (!this.side) this.store.makeMine(this.game);
    this.bestScore = this.store.index.bests[kind]?.best ?? 0;
    this.onChange(change);
  }
}
