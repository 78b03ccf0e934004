import type { Start } from "../engine/arguments.ts";
import { type Engine, randomName } from "../engine/engine.ts";
import type { Stops, Summary, Timeline } from "../engine/timeline.ts";
import type { ChangeCause, Direction } from "../engine/types.ts";
import {
  defaultKind,
  familyOf,
  goalOf,
  kindOf,
  type SavedGame,
  splitKind,
} from "../store/format.ts";
import { bestFirst, counts, resultsOf } from "../store/results.ts";
import type { Store } from "../store/store.ts";
import { type Place, rulesOf, type Side } from "./side.ts";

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
  /** The id of a played game of mine that another has replaced. */
  displaced?: string;
}

/** A saved game, or one that could be, and its timeline. */
export interface Opened {
  saved: SavedGame;
  timeline: Timeline;
}

/** Only a game played from its start, on a board that the seed dealt, is one's own. */
export function fresh(
  timeline: Timeline,
  own = !timeline.moveCount && !timeline.startCells,
): Opened {
  const date = new Date().toISOString();
  const [record, summary] = [timeline.record(), timeline.summary()];
  return { saved: { id: randomName(), date, own, revision: 0, record, summary }, timeline };
}

/** A win stays a win, also once it is undone. */
function summaryOf({ saved: game, timeline }: Opened): Summary {
  const summary = timeline.summary();
  return { ...summary, won: summary.won || (game.own && game.summary.won) };
}

/** The highest tile that the player has had in a game, also if that was undone. */
function topTileOf(game: SavedGame): number {
  const { own, revision, cheered = 0, summary } = game;
  if (!own && revision === 0) return cheered;
  // An earlier release has kept no more than that it was won.
  return Math.max(cheered, summary.topTile, summary.won ? goalOf(game) : 0);
}

/** The game on the board, and its place among the saved ones. Every change passes through here. */
export class Session {
  readonly engine: Engine;
  readonly store: Store;
  /** These two are set by the first `open`, which comes before any other use. */
  timeline!: Timeline;
  saved!: SavedGame;
  side: Side | undefined;
  bestScore = 0;
  onChange: (change: Change) => void = () => {};
  /** A side game is only saved once the player has moved in it. */
  kept = false;
  /** Those of the element. A puzzle has its own. */
  stops: Stops = {};

  constructor(engine: Engine, store: Store) {
    this.engine = engine;
    this.store = store;
  }

  get holdsBest(): boolean {
    const { saved, timeline, bestScore } = this;
    return counts(saved) && saved.passedBest === true && timeline.score >= bestScore;
  }

  /** Whether it takes no move for now: until the next question, or until the new tile is placed. */
  get waits(): boolean {
    const { side } = this;
    if (side?.name === "follow") return side.slide !== undefined;
    return side?.name === "lesson" && this.timeline.cursor >= side.mostMoves;
  }

  /** Where the player is now. */
  place(): Place {
    const { side, timeline } = this;
    if (!side) return { kind: kindOf(timeline) };
    const isOnlyHere = !this.kept || this.store.failure !== undefined;
    return { side, saved: { ...this.saved, record: timeline.record() }, isOnlyHere };
  }

  /** Fills in what is left open: from the board, or before that from the last visit. */
  startFor({ rules, size, ...wanted }: Partial<Start>): Start {
    const kind = this.timeline ?? splitKind(this.store.index.last ?? defaultKind);
    return { ...wanted, rules: rules ?? kind.rules, size: size ?? kind.size };
  }

  newGame(wanted: Partial<Start>): void {
    this.open(fresh(this.engine.start(this.startFor(wanted))), "new");
  }

  /** My game of the wanted kind, if it has the wanted seed and goal; or else a new one. */
  async resume(wanted: Partial<Start>): Promise<void> {
    const start = this.startFor(wanted);
    const saved = await this.read(this.store.current(kindOf(start)));
    if (saved) {
      const { seed, goal } = saved.timeline;
      if (seed === (wanted.seed?.normalize() ?? seed) && goal === (wanted.goal ?? goal)) {
        return this.open(saved, "load");
      }
      saved.timeline.free();
    }
    this.newGame(start);
  }

  async load(record: string): Promise<void> {
    const { saved: game, timeline } = fresh(await this.engine.replay(record));
    this.writeDown();
    // A record opens whatever the database does. At worst it is not known as a game of my own.
    const { games } = this.store.ofThisVisit();
    const saved = this.store.hasRead && (await this.store.withSeed(timeline.seed).catch(() => {}));
    const known = (saved || games).find(({ record }) => record === game.record);
    this.open({ saved: known ?? game, timeline }, "load");
  }

  /** Replays a saved game. A damaged one is set aside, and a newer release's is left as it is. */
  async read(game: SavedGame | undefined): Promise<Opened | undefined> {
    if (!game?.record) return undefined;
    try {
      return { saved: game, timeline: await this.engine.replay(game.record) };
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
    const other = before?.id === opened.saved.id ? undefined : before;
    this.store.dropIfUnplayed(other);
    this.side = side;
    this.kept = !side || (opened.saved.revision > 0 && rulesOf(side).saved);
    this.#take(opened);
    // To follow a finished game with a new one is no loss.
    const isMissed = other?.summary.moves && !(cause === "new" && other.summary.over);
    this.#changed({ cause, displaced: isMissed ? other.id : undefined });
  }

  /** Brings the board in line with what the store has just read. */
  async syncWithStore(): Promise<void> {
    const { store, saved: mine, side, kept } = this;
    const kind = kindOf(mine.summary);
    const own = kept ? store.latest(mine.id) : undefined;
    let latest = side ? own : store.current(kind);
    // Another tab or an import may have brought an earlier attempt at this daily.
    const first = side?.name === "daily" && mine.own ? await this.dailyAttempt(mine) : undefined;
    if (!kept) latest = first;
    // Another tab has deleted it. Without an index it is the browser that has, and play goes on.
    if (!latest?.record && kept && store.index.last && !own?.record) return this.resume({});
    const next = latest?.id === mine.id ? undefined : await this.read(latest);
    if (next) this.kept = true;
    const best = store.index.bests[kind]?.best ?? 0;
    if (next) this.#take(next);
    const isPractice = first && familyOf(first.id) !== familyOf(this.saved.id);
    if (isPractice) this.saved = { ...this.saved, own: false };
    else if (!next && best === this.bestScore) return;
    this.bestScore = best;
    this.onChange({ cause: next && "load" });
  }

  /** The attempt that counts at the daily which that game is of, as it was last played. */
  async dailyAttempt({ summary }: SavedGame): Promise<SavedGame | undefined> {
    const played = (await this.store.withSeed(summary.seed)).filter((it) => it.summary.moves > 0);
    return resultsOf(played).find(({ daily }) => daily)?.branches[0];
  }

  move(direction: Direction, { byCoach = false } = {}): boolean {
    const { timeline, side } = this;
    if (this.waits) return false;
    if (side?.name === "follow" && timeline.preview(direction)) return this.awaitTile(direction);
    const before = side && rulesOf(side).becomes && this.place();
    const { cursor: from, score, goal } = timeline;
    const topBefore = Math.max(topTileOf(this.saved), ...timeline.cells());
    if (!timeline.play(direction)) {
      this.onChange({ direction });
      return false;
    }
    if (before) this.#turnInto(before);
    const top = Math.max(...timeline.cells());
    const milestone = top > topBefore && timeline.won ? top : undefined;
    const passes = counts(this.saved) && !this.saved.passedBest && timeline.score > this.bestScore;
    this.saved = { ...this.saved, date: new Date().toISOString() };
    if (milestone) this.saved.cheered = milestone;
    if (passes) this.saved.passedBest = true;
    if (side?.name === "daily" && !this.kept) this.saved.begun = this.saved.date;
    if (!byCoach) this.kept = !this.side || rulesOf(this.side).saved;
    this.#changed({
      cause: "move",
      direction,
      from,
      points: timeline.score - score,
      won: Boolean(milestone) && topBefore < goal,
      milestone,
      best: passes && this.bestScore > 0,
    });
    return true;
  }

  /** In a followed game the player tells where the new tile came. Until then only the slide shows. */
  awaitTile(slide: Direction | undefined): true {
    Object.assign(this.side ?? {}, { slide });
    this.#take(this);
    this.#changed({ cause: "load" });
    return true;
  }

  undo(): boolean {
    const { side, timeline } = this;
    if (side?.name !== "follow") return this.#step("undo", () => timeline.undo());
    // The tile is taken back first, and then the move.
    if (side.slide) return this.awaitTile(undefined);
    return timeline.undo() && this.awaitTile(timeline.moveAt(timeline.cursor));
  }

  redo(): boolean {
    return this.#step("redo", () => this.timeline.redo());
  }

  seek(index: number): void {
    this.#step("seek", () => this.timeline.seek(index));
  }

  setStops(stops: Stops): void {
    this.stops = stops;
    this.#take(this);
    this.#changed({ cause: "load" });
  }

  mark(assist: number): void {
    if (this.timeline.mark(assist)) this.#changed({});
  }

  /** Saves a game as its timeline now has it. */
  keep({ saved: game, timeline }: Opened): SavedGame {
    const record = timeline.record();
    if (record === game.record && game.revision > 0) return game;
    const summary = summaryOf({ saved: game, timeline });
    const leavesResult = game.summary.over && !summary.over && this.#isResult(game);
    return this.store.save({ ...game, record, revision: game.revision + 1, summary }, leavesResult);
  }

  /** With nowhere to save, a game is only written down when the saved ones are needed. */
  writeDown(): void {
    if (!this.store.persistent && this.kept) this.saved = this.keep(this);
  }

  /** Whether a finished game is the one that stands for its family, which an undo must then leave. */
  #isResult(game: SavedGame): boolean {
    const isAsGood = (other: SavedGame) =>
      other.id !== game.id &&
      familyOf(other.id) === familyOf(game.id) &&
      bestFirst(other, game) <= 0;
    return counts(game) && !this.store.ofThisVisit().games.some(isAsGood);
  }

  /** The first move has been made in a side game that was only on show. */
  #turnInto(before: Place): void {
    const name = before.side && rulesOf(before.side).becomes;
    if (!before.side || !name) return;
    if (name === "myGame") {
      const mine = this.store.current(kindOf(this.timeline));
      if (mine?.record === before.saved.record) this.saved = mine;
      else this.store.dropIfUnplayed(mine);
      this.side = undefined;
    } else {
      this.saved = { ...this.saved, id: randomName() };
      this.side = { name, visit: randomName(), from: before };
    }
  }

  #take({ saved: game, timeline }: Opened): void {
    if (timeline !== this.timeline) this.timeline?.free();
    this.timeline = timeline;
    this.saved = game;
    const { side } = this;
    timeline.setStops(side?.name === "puzzle" ? side.stops : this.stops);
    timeline.showSlide(side?.name === "follow" ? side.slide : undefined);
  }

  #step(cause: ChangeCause, step: () => boolean): boolean {
    if (this.side?.name === "follow" && this.side.slide) this.awaitTile(undefined);
    const from = this.timeline.cursor;
    const stepped = step();
    if (stepped) this.#changed({ cause, from });
    return stepped;
  }

  #changed(change: Change): void {
    const kind = kindOf(this.timeline);
    if (this.kept && this.store.persistent) this.saved = this.keep(this);
    else this.saved.summary = summaryOf(this);
    if (this.kept) this.store.raiseBestsBy(this.saved);
    if (!this.side) this.store.makeMine(this.saved);
    this.bestScore = this.store.index.bests[kind]?.best ?? 0;
    this.onChange(change);
  }
}
