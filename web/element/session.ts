import { assists, kindOf, type SavedGame, type Summary, splitKind } from "../store/format.ts";
import { bestsOf, raiseBests } from "../store/scores.ts";
import type { Store } from "../store/store.ts";
import { demand, type Wish } from "./arguments.ts";
import type { Options } from "./attributes.ts";
import type { Engine, Status } from "./engine.ts";
import type { ChangeCause, Direction, Rules } from "./types.ts";

/** The cause is missing when only the best score or the assists have changed. */
type Listener = (cause?: ChangeCause, direction?: Direction) => void;

const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (n) => (n % 32).toString(32)).join("");

export function summaryOf(status: Status): Summary {
  const { rules, size, seed, assists, over, goal, moveCount, finalScore, finalTopTile } = status;
  const won = finalTopTile >= goal;
  return {
    rules,
    size,
    seed,
    assists,
    moves: moveCount,
    score: finalScore,
    topTile: finalTopTile,
    won,
    over,
  };
}

/** The game being played, and its place among the saved ones. Every change passes through here. */
export class Session {
  readonly engine: Engine;
  readonly store: Store;
  status: Status;
  bestScore = 0;
  onChange: Listener = () => {};
  /** The running game, as it was last saved or read. */
  #game: SavedGame | undefined;
  #reachedStorage = true;
  /** A game that is only being looked at. It displaces nothing until a move is played in it. */
  #visiting = false;

  constructor(engine: Engine, store: Store) {
    this.engine = engine;
    this.store = store;
    this.status = engine.status();
  }

  get own(): boolean {
    return this.#game?.own ?? false;
  }

  get visiting(): boolean {
    return this.#visiting;
  }

  /** The saved game of the kind asked for, if it has the seed and goal asked for; or a new one. */
  async resume({ rules, boardSize, seed, goal }: Options): Promise<void> {
    const last = splitKind(this.store.index().last ?? "classic-4");
    const kind = { rules: rules ?? last.rules, size: boardSize ?? last.size };
    const saved = this.store.current(kindOf(kind));
    if (saved && (await this.#draftSaved(saved))) {
      const draft = this.engine.status(true);
      const suits =
        draft.seed === (seed?.normalize() ?? draft.seed) && draft.goal === (goal ?? draft.goal);
      if (suits) return this.#open(saved, "load");
    }
    this.newGame({ rules: kind.rules, boardSize: kind.size, seed, goal });
  }

  newGame({ rules, boardSize, goal, seed, cells = [] }: Wish): void {
    const kind: { rules: Rules; size: number } = {
      rules: rules ?? this.status.rules,
      size: boardSize ?? this.status.size,
    };
    this.engine.draftNew({ ...kind, goal, seed: seed ?? randomName(), cells });
    this.#open(this.#draftAsGame(), "new");
  }

  async load(record: string, { visit = false } = {}): Promise<void> {
    await this.engine.draftRecord(record);
    const draft = this.#draftAsGame();
    // A visit works on a copy, since it must not disturb the game that it came from.
    if (visit) return this.#open(draft, "load", true);
    this.#saveFromMemory();
    const known = this.store.games().find((game) => game.record === draft.record);
    this.#open(known ?? draft, "load");
  }

  async reopen(id: string): Promise<void> {
    this.#saveFromMemory();
    const saved = this.store.game(id);
    if (saved && (await this.#draftSaved(saved))) this.#open(saved, "load");
  }

  /** Goes on with the game of a session that had nowhere to save it. */
  async adopt(unsaved: Session): Promise<void> {
    const record = this.engine.record();
    await this.engine.draftRecord(record);
    this.#open({ ...(unsaved.#game as SavedGame), record }, "load", unsaved.#visiting);
  }

  /** Catches up with other tabs. Runs before every change, since a frozen tab misses events. */
  async follow(): Promise<void> {
    const mine = this.#game;
    if (!mine || this.#visiting || !this.store.persistent) return;
    const twin = this.store.game(mine.id);
    const outdated = twin && twin.revision > mine.revision && this.#reachedStorage;
    if (twin?.record && twin.record !== mine.record && !outdated) {
      this.store.put([{ ...mine, id: randomName() }]); // both tabs played at once: keep both games
    }
    const { current, bests } = this.store.index();
    const kind = kindOf(mine.summary);
    const latest = current[kind] === mine.id ? twin : this.store.game(current[kind]);
    this.bestScore = Math.max(this.bestScore, bests[kind]?.best ?? 0);
    if (!latest || (latest.id === mine.id && latest.record === mine.record)) return;
    if (!(await this.#draftSaved(latest))) return;
    this.engine.openDraft();
    this.#game = latest;
    this.#reachedStorage = true;
    this.status = this.engine.status();
    this.onChange("load");
  }

  move(direction: Direction): boolean {
    const saved = this.#visiting ? this.store.current(kindOf(this.status)) : undefined;
    const atSavedPosition = saved && saved.record === this.engine.record();
    if (!this.engine.play(direction, this.status)) return false;
    if (atSavedPosition)
      this.#game = saved; // playing on from a replay of one's own game
    else this.store.dropIfUnplayed(saved);
    this.#visiting = false;
    this.#changed("move", direction);
    return true;
  }

  undo(): boolean {
    if (this.status.cursor === 0) return false;
    this.engine.mark(assists.undo);
    this.seek(this.status.cursor - 1, "undo");
    return true;
  }

  redo(): boolean {
    if (this.status.cursor === this.status.moveCount) return false;
    this.seek(this.status.cursor + 1, "redo");
    return true;
  }

  seek(index: number, cause: ChangeCause = "seek"): void {
    const { cursor, moveCount } = this.status;
    const inRange = (n: number) => Number.isInteger(n) && n >= 0 && n <= moveCount;
    if (demand(index, "number", `an index from 0 to ${moveCount}`, inRange) === cursor) return;
    this.engine.seek(index);
    this.#changed(cause);
  }

  mark(assist: number): void {
    if (this.status.assists & assist) return;
    this.engine.mark(assist);
    this.#changed();
  }

  #draftAsGame(): SavedGame {
    const status = this.engine.status(true);
    return {
      id: randomName(),
      date: new Date().toISOString(),
      own: status.moveCount === 0 && !status.setUp,
      revision: 0,
      record: this.engine.record(true),
      summary: summaryOf(status),
    };
  }

  async #draftSaved({ id, record }: SavedGame): Promise<boolean> {
    if (record === null) return false;
    try {
      await this.engine.draftRecord(record);
      return true;
    } catch (error) {
      this.store.setAside(id, (error as Error).cause === "newer" ? "newer" : "unreadable");
      return false;
    }
  }

  #open(game: SavedGame, cause: ChangeCause, visit = false): void {
    this.#saveFromMemory();
    const displaced = this.store.current(kindOf(game.summary));
    if (!visit && displaced?.id !== game.id) this.store.dropIfUnplayed(displaced);
    this.engine.openDraft();
    this.#game = game;
    this.#visiting = visit;
    this.#changed(cause);
  }

  #changed(cause?: ChangeCause, direction?: Direction): void {
    this.status = this.engine.status();
    const kind = kindOf(this.status);
    const game = this.#game as SavedGame;
    if (cause === "move") game.date = new Date().toISOString();
    game.summary = summaryOf(this.status);
    if (this.store.persistent) this.#save();
    const { bests } = this.store.updateIndex((index) => {
      if (this.#visiting) return;
      index.last = kind;
      index.current[kind] = game.id;
      raiseBests(index, kind, bestsOf(game));
    });
    this.bestScore = bests[kind]?.best ?? 0;
    this.onChange(cause, direction);
  }

  #save(): void {
    if (!this.#game || this.#visiting) return;
    const record = this.engine.record();
    const revision = this.#game.revision + Number(record !== this.#game.record);
    this.#game = { ...this.#game, record, revision };
    this.#reachedStorage = this.store.put([this.#game]);
  }

  /** With nowhere to save, a game is only written down when another is about to replace it. */
  #saveFromMemory(): void {
    if (!this.store.persistent) this.#save();
  }
}
