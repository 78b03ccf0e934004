import {
  badGameField,
  badIndexField,
  envelope,
  familyOf,
  type Index,
  type Kind,
  kindOf,
  nextId,
  type SavedGame,
  textOf,
} from "./format.ts";
import { bestsOf, raiseBests } from "./scores.ts";
import { Shelf } from "./shelf.ts";

export type Trouble = "unreadable" | "newerSave" | "notKept";

/** Stands in for unread text that could not be moved away. */
const held = "\0";

/** Enough to reach the index and the game on the board, which are among the newest to wait. */
const maxFailures = 3;

export const newestFirst = (a: SavedGame, b: SavedGame) =>
  Date.parse(b.date) - Date.parse(a.date) || b.revision - a.revision;

/**
 * All saved games under one name: an index, and a key for each game. Tabs see each other's writes
 * late, so no game is ever overwritten: each stage gets a new key, and only the stage that it grew
 * from is removed. Without a name the store lives in memory.
 */
export class Store {
  readonly persistent: boolean;
  readonly name: string;
  readonly shelf: Shelf;
  /** Whether something waits that the storage would not take. */
  failing = false;
  readonly #report: (trouble: Trouble) => void;
  /** Keys with unread text for which there was no room elsewhere. They are never written. */
  readonly #untouchable = new Set<string>();
  /** For each key that waits, the earlier stage that stays in the storage meanwhile. */
  readonly #replaces = new Map<string, string>();
  /** Ids of finished games that have a record, the oldest first. Listed when space first runs out. */
  #spare: string[] | undefined;
  /** Stages in whose place the next one did not fit either, since a game was last removed. */
  readonly #crammed = new Set<string>();
  #warned = false;

  constructor(
    name: string | undefined,
    storage: () => Storage,
    report: (trouble: Trouble) => void,
  ) {
    this.persistent = name !== undefined;
    this.name = name ?? "";
    this.shelf = new Shelf(this.persistent ? storage : undefined);
    this.#report = report;
  }

  keyOf(id: string): string {
    return `${this.name}:game:${id}`;
  }

  index(): Index {
    const stored = this.shelf.get(this.name) !== null;
    const index = this.#read<Index>(this.name, badIndexField);
    return index ?? (stored ? this.#rebuildIndex() : { current: {}, bests: {} });
  }

  game(id: string | undefined): SavedGame | undefined {
    return id ? this.#read<SavedGame>(this.keyOf(id), badGameField) : undefined;
  }

  /** That game, or what has become of it since. */
  latest(id: string | undefined): SavedGame | undefined {
    if (!id) return undefined;
    return this.game(id) ?? this.games((other) => familyOf(other) === familyOf(id))[0];
  }

  current(kind: Kind): SavedGame | undefined {
    return this.latest(this.index().current[kind]);
  }

  ids(): string[] {
    const prefix = this.keyOf("");
    const replaced = new Set(this.#replaces.values());
    const keys = this.shelf.keys().filter((key) => key.startsWith(prefix) && !replaced.has(key));
    return keys.map((key) => key.slice(prefix.length));
  }

  /** The newest first. */
  games(isWanted: (id: string) => boolean = () => true): SavedGame[] {
    return this.ids()
      .flatMap((id) => (isWanted(id) && this.game(id)) || [])
      .sort(newestFirst);
  }

  /** Saves a game's next stage, and returns it under its new id. */
  save(game: SavedGame): SavedGame {
    const next = { ...game, id: nextId(game.id) };
    const from = this.keyOf(game.id);
    const stored = this.#replaces.get(from);
    if (stored || !this.persistent) this.shelf.remove(from); // it was only in memory
    this.#replaces.delete(from);
    if (this.persistent) this.#replaces.set(this.keyOf(next.id), stored ?? from);
    this.shelf.hold(this.keyOf(next.id), textOf(next));
    if (next.summary.over) this.#spare?.push(next.id);
    const kind = kindOf(game.summary);
    // The index is written first, so no tab sees this score and takes the best to need mending.
    this.updateIndex((index) => {
      if (index.current[kind] === game.id) index.current[kind] = next.id;
      raiseBests(index, kind, bestsOf(next));
    });
    return next;
  }

  remove(id: string): void {
    const key = this.keyOf(id);
    this.shelf.remove(this.#replaces.get(key) ?? key);
    this.shelf.remove(key);
    this.#replaces.delete(key);
    this.#crammed.clear();
  }

  /** For a game that is being displaced: with no move in it, there is nothing to bring back. */
  dropIfUnplayed(game: SavedGame | undefined): void {
    if (game?.own && game.summary.moves === 0) this.remove(game.id);
  }

  /** For a game whose record turns out to be bad. */
  setAside(id: string, trouble: Trouble): void {
    this.#setAside(this.keyOf(id), trouble);
  }

  /** Also gives all that waits another try. */
  updateIndex(change: (index: Index) => void): Index {
    const index = this.index();
    const before = JSON.stringify(index);
    change(index);
    if (JSON.stringify(index) !== before) this.shelf.hold(this.name, textOf(index));
    this.#flush();
    return index;
  }

  /** A tab that was behind may have written an index without these games' scores. */
  raiseBestsBy(games: SavedGame[]): Index {
    return this.updateIndex((index) => {
      for (const game of games) raiseBests(index, kindOf(game.summary), bestsOf(game));
    });
  }

  #read<T>(key: string, badField: (value: unknown) => string | undefined): T | undefined {
    const text = this.shelf.get(key);
    if (text === null || text === held) return undefined;
    let newer = false;
    try {
      const { format, version, ...value } = JSON.parse(text);
      if (format === envelope.format && version === envelope.version && !badField(value))
        return value;
      newer = format === envelope.format && version > envelope.version;
    } catch {
      // Cut short, or another program's.
    }
    this.#setAside(key, newer ? "newerSave" : "unreadable");
    return undefined;
  }

  #setAside(key: string, trouble: Trouble): void {
    const place = `${this.name}:unread:${Date.now()}:${key}`;
    if (this.shelf.store(place, this.shelf.get(key) ?? "")) this.shelf.remove(key);
    else {
      this.#untouchable.add(key);
      this.shelf.hold(key, held);
    }
    this.#report(trouble);
  }

  #rebuildIndex(): Index {
    const index: Index = { current: {}, bests: {} };
    for (const game of this.games()) {
      const kind = kindOf(game.summary);
      index.last ??= kind;
      index.current[kind] ??= game.id;
      raiseBests(index, kind, bestsOf(game));
    }
    this.shelf.hold(this.name, textOf(index));
    this.#flush();
    return index;
  }

  /** Moves what waits into the storage. It gives up early, so a full storage costs little. */
  #flush(): void {
    if (!this.persistent) return;
    const waiting = this.shelf.waitingKeys();
    const writable = waiting.filter((key) => !this.#untouchable.has(key));
    let failures = 0;
    for (const key of writable.reverse())
      if (failures < maxFailures && !this.#write(key)) failures++;
    this.failing = failures > 0 || writable.length < waiting.length;
    if (this.failing && !this.#warned) this.#report("notKept");
    this.#warned ||= this.failing;
  }

  #write(key: string): boolean {
    const earlier = this.#replaces.get(key);
    const inPlace = () =>
      earlier && !this.#crammed.has(earlier) && this.shelf.flushInsteadOf(key, earlier);
    while (!this.shelf.flush(key) && !inPlace()) {
      if (this.#giveUpRecord()) continue;
      if (earlier) this.#crammed.add(earlier);
      return false;
    }
    if (earlier) this.shelf.remove(earlier);
    this.#replaces.delete(key);
    return true;
  }

  /** The oldest finished game gives up its record. A game in progress never does. */
  #giveUpRecord(): boolean {
    const finished = ({ record, summary }: SavedGame) => record && summary.over;
    this.#spare ??= this.games()
      .filter(finished)
      .map(({ id }) => id)
      .reverse();
    if (this.#spare.length === 0) return false;
    const current = Object.values(this.#read<Index>(this.name, badIndexField)?.current ?? {});
    for (const id of this.#spare.filter((other) => !current.includes(other))) {
      this.#spare.splice(this.#spare.indexOf(id), 1);
      const game = this.game(id);
      if (!game?.record || this.#replaces.has(this.keyOf(id))) continue;
      if (!this.shelf.store(this.keyOf(id), textOf({ ...game, record: null }))) break;
      return true;
    }
    return false;
  }
}
