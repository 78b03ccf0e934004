import {
  badGameField,
  badIndexField,
  envelope,
  type Index,
  type Kind,
  kindOf,
  type SavedGame,
} from "./format.ts";
import { bestsOf, raiseBests } from "./scores.ts";
import { Shelf } from "./shelf.ts";

export type Trouble = "unreadable" | "newerSave" | "notKept";

/** Stands in for unread text that could not be moved away. */
const held = "\0";

/**
 * All saved games under one name: an index, and a key for each game, so that a move rewrites one
 * game and tabs do not overwrite each other's. Nothing is cached, so no tab reads stale data.
 * Without a name it lives in memory.
 */
export class Store {
  readonly persistent: boolean;
  /** Whether something waits that the storage would not take. */
  failing = false;
  readonly #name: string;
  readonly #shelf: Shelf;
  readonly #report: (trouble: Trouble) => void;
  /** Keys with unread text for which there was no room elsewhere. They are never written. */
  readonly #untouchable = new Set<string>();
  #warned = false;

  constructor(
    name: string | undefined,
    storage: () => Storage,
    report: (trouble: Trouble) => void,
  ) {
    this.persistent = name !== undefined;
    this.#name = name ?? "";
    this.#shelf = new Shelf(this.persistent ? storage : undefined);
    this.#report = report;
  }

  index(): Index {
    const stored = this.#shelf.get(this.#name) !== null;
    const index = this.#read<Index>(this.#name, badIndexField);
    return index ?? (stored ? this.#rebuildIndex() : { current: {}, bests: {} });
  }

  game(id: string | undefined): SavedGame | undefined {
    return id ? this.#read<SavedGame>(this.#keyOf(id), badGameField) : undefined;
  }

  current(kind: Kind): SavedGame | undefined {
    return this.game(this.index().current[kind]);
  }

  /** The newest first. */
  games(): SavedGame[] {
    const prefix = this.#keyOf("");
    return this.#shelf
      .keys()
      .flatMap((key) => (key.startsWith(prefix) && this.game(key.slice(prefix.length))) || [])
      .sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  /** Returns whether they reached the storage. */
  put(games: Iterable<SavedGame>): boolean {
    for (const game of games) this.#hold(this.#keyOf(game.id), game);
    return this.#flush();
  }

  /** For a game that is being displaced: with no move in it, there is nothing to bring back. */
  dropIfUnplayed(game: SavedGame | undefined): void {
    if (game?.own && game.summary.moves === 0) this.#shelf.remove(this.#keyOf(game.id));
  }

  /** For a game whose record turns out to be bad. */
  setAside(id: string, trouble: Trouble): void {
    this.#setAside(this.#keyOf(id), trouble);
  }

  updateIndex(change: (index: Index) => void): Index {
    const index = this.index();
    const before = JSON.stringify(index);
    change(index);
    if (JSON.stringify(index) !== before) {
      this.#hold(this.#name, index);
      this.#flush();
    }
    return index;
  }

  #keyOf(id: string): string {
    return `${this.#name}:game:${id}`;
  }

  #read<T>(key: string, badField: (value: unknown) => string | undefined): T | undefined {
    const text = this.#shelf.get(key);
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
    const place = `${this.#name}:unread:${Date.now()}:${key}`;
    if (this.#shelf.store(place, this.#shelf.get(key) ?? "")) this.#shelf.remove(key);
    else {
      this.#untouchable.add(key);
      this.#shelf.hold(key, held);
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
    this.#hold(this.#name, index);
    this.#flush();
    return index;
  }

  #hold(key: string, value: object): void {
    this.#shelf.hold(key, JSON.stringify({ ...envelope, ...value }));
  }

  /** Moves all that waits into the storage, so what failed earlier gets another try. */
  #flush(): boolean {
    if (!this.persistent) return false;
    const room = this.#makeRoom();
    const failed = this.#shelf.waitingKeys().filter((key) => {
      if (this.#untouchable.has(key)) return true;
      while (!this.#shelf.flush(key)) if (room.next().done) return true;
      return false;
    });
    this.failing = failed.length > 0;
    if (this.failing && !this.#warned) this.#report("notKept");
    this.#warned ||= this.failing;
    return !this.failing;
  }

  /** At each step the oldest finished game gives up its record. A game in progress never does. */
  *#makeRoom(): Generator<void> {
    const current = Object.values(this.#read<Index>(this.#name, badIndexField)?.current ?? {});
    for (const game of this.games().reverse()) {
      if (!game.record || !game.summary.over || current.includes(game.id)) continue;
      const lighter = JSON.stringify({ ...envelope, ...game, record: null });
      if (this.#shelf.store(this.#keyOf(game.id), lighter)) yield;
    }
  }
}
