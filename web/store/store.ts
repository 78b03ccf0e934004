import {
  type Database,
  familyRange,
  noEdits,
  type Reading,
  readIndex,
  type Writing,
  writeEdits,
} from "./database.ts";
import {
  type Index,
  type Kind,
  kindOf,
  latestOf,
  newestFirst,
  nextId,
  type SavedGame,
} from "./format.ts";
import { raiseBests, resultsOf } from "./results.ts";

export type Trouble = "unreadable" | "newerSave" | "notKept";

export interface StoreListener {
  /** Something was written, of which other tabs should hear. */
  saved(): void;
  /** The database answers again, and should be read. */
  reachable(): void;
  /** Saving has stopped working, or works again. */
  failureChanged(): void;
  /** Each is told once. */
  trouble(trouble: Trouble): void;
}

/**
 * A script can move faster than a database writes. Beyond this many writes its moves are pooled, since a
 * page that closes loses the writes that are still waiting for their turn.
 */
const maxWrites = 2;

/**
 * One tab's view of the saved games. A change takes effect here at once and is written straight
 * away, with no read before it: a page that is closing would not wait for one. That is safe because
 * a game is never overwritten. Each save gets a new id, and removes only the one that it grew from.
 * Without a database the store lives in memory.
 */
export class Store {
  index: Index = { current: {}, bests: {} };
  /** Why changes are not being saved, while they are not. */
  failure: "notKept" | "newerSave" | undefined;
  /** Nothing is written before the database has been read. */
  hasRead = false;
  readonly #database: Database | undefined;
  readonly #listener: StoreListener;
  /** The games that play needs at once: the running ones, and those that this tab has saved. */
  #atHand = new Map<string, SavedGame>();
  /** Every write carries all of these, so any that succeeds makes up for those that failed. */
  #unsaved = noEdits();
  /** The ids that a write has been sent for, while any is under way. */
  readonly #sent = new Set<string>();
  #writes = 0;
  /** How many changes have been made, and how many of them the latest write has carried. */
  #changes = 0;
  #changesSent = 0;
  readonly #told = new Set<Trouble>();

  constructor(database: Database | undefined, listener: StoreListener) {
    this.#database = database;
    this.#listener = listener;
  }

  get persistent(): boolean {
    return this.#database !== undefined;
  }

  /** That game or what has become of it since, if it is at hand. */
  latest(id: string | undefined): SavedGame | undefined {
    return id ? latestOf(id, [...this.#atHand.values()]) : undefined;
  }

  current(kind: Kind): SavedGame | undefined {
    return this.latest(this.index.current[kind]);
  }

  /** The same as `latest`, among all games. */
  async find(id: string): Promise<SavedGame | undefined> {
    return latestOf(id, await this.search((it) => it.objectStore("games").getAll(familyRange(id))));
  }

  /** The newest first. */
  async withSeed(seed: string): Promise<SavedGame[]> {
    const games = await this.search((it) => it.objectStore("games").index("seed").getAll(seed));
    return games.filter(({ summary }) => summary.seed === seed).sort(newestFirst);
  }

  /** What a query finds and all unsaved games. If the database fails, those at hand stand in. */
  async search(query: (transaction: Reading) => Promise<SavedGame[]>): Promise<SavedGame[]> {
    const found = await this.#database?.read(query).catch(() => undefined);
    return this.withUnsaved(found ?? [...this.#atHand.values()]);
  }

  withUnsaved(stored: SavedGame[]): SavedGame[] {
    const { games } = this.#unsaved;
    const added = [...games.values()].filter((game) => game !== undefined);
    return stored.filter(({ id }) => !games.has(id)).concat(added);
  }

  /** Reads what other tabs have saved, also of the game with that id. Resolves to whether it could. */
  async refresh(id?: string): Promise<boolean> {
    if (!this.#database) return false;
    try {
      const [index, families] = await this.#database.read(async (transaction) => {
        const stored = await readIndex(transaction);
        const ids = [{ id }, stored.current, this.#unsaved.index.current]
          .flatMap(Object.values)
          .filter(Boolean);
        const table = transaction.objectStore("games");
        return [stored, await Promise.all(ids.map((it) => table.getAll(familyRange(it))))] as const;
      });
      if (!this.hasRead) this.#dropUnplayed();
      this.hasRead = true;
      const own = this.#unsaved.index;
      const current = { ...index.current, ...own.current };
      this.index = { last: own.last ?? index.last, current, bests: index.bests };
      raiseBests(this.index, own.bests);
      this.#atHand = new Map(this.withUnsaved(families.flat()).map((game) => [game.id, game]));
      if (this.failure) this.#changed();
      return true;
    } catch (error) {
      // A long import in another tab holds up a read, and that is no failure to save.
      if (!this.hasRead || !this.#database.overdue) this.#fail(error);
      this.#database.overdue?.then(this.#listener.reachable);
      return false;
    }
  }

  /** Saves a game in place of the one that it grew from, and returns it under its new id. */
  save(game: SavedGame): SavedGame {
    const next = { ...game, id: nextId(game.id) };
    const kind = kindOf(game.summary);
    if (this.index.current[kind] === game.id) this.setRunning(kind, next.id);
    this.remove(game.id);
    this.add(next);
    return next;
  }

  add(game: SavedGame): void {
    this.#atHand.set(game.id, game);
    this.#unsaved.games.set(game.id, game);
    this.raiseBestsBy(game);
    this.#changed();
  }

  remove(id: string): void {
    const { games } = this.#unsaved;
    const isOnlyHere = games.get(id) && !this.#sent.has(id);
    if (isOnlyHere || !this.persistent) games.delete(id);
    else games.set(id, undefined);
    this.#atHand.delete(id);
    this.#changed();
  }

  /** For a game that is being displaced: with no move in it, there is nothing to bring back. */
  dropIfUnplayed(game: SavedGame | undefined): void {
    if (game?.own && game.summary.moves === 0) this.remove(game.id);
  }

  /** Makes it my game of its kind, and that kind the one played last. */
  makeMine(game: SavedGame): void {
    const kind = kindOf(game.summary);
    if (this.persistent) this.#atHand.set(game.id, game);
    if (this.index.current[kind] !== game.id) this.setRunning(kind, game.id);
    if (this.index.last === kind) return;
    this.index.last = this.#unsaved.index.last = kind;
    this.#changed();
  }

  setRunning(kind: Kind, id: string | undefined): void {
    this.index.current[kind] = this.#unsaved.index.current[kind] = id;
    this.#changed();
  }

  raiseBestsBy(game: SavedGame): void {
    for (const { kind, bests } of resultsOf([game])) {
      if (!raiseBests(this.index, { [kind]: bests })) continue;
      raiseBests(this.#unsaved.index, { [kind]: bests });
      this.#changed();
    }
  }

  /** Moves a game whose record is damaged out of the way. */
  setAside(game: SavedGame): void {
    this.tell("unreadable");
    this.#atHand.delete(game.id);
    const move = (it: Writing) =>
      Promise.all([
        it.objectStore("unread").put(game, game.id),
        it.objectStore("games").delete(game.id),
      ]);
    this.transact(move).catch(() => {}); // It stays where it is, for the next visit.
  }

  /** For long work that needs to read, and is to fail as a whole rather than wait in memory. */
  async transact<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
    if (!this.#database) throw new Error("There is no database");
    this.flush();
    const result = await this.#database.write(work);
    this.#listener.saved();
    return result;
  }

  /** For when the database has been erased. */
  forgetAll(): void {
    this.index = noEdits().index;
    this.#atHand.clear();
    this.#unsaved = noEdits();
  }

  /** Writes the changes that no write carries yet. */
  readonly flush = (): void => {
    globalThis.removeEventListener?.("beforeunload", this.flush);
    if (this.#changesSent === this.#changes) return;
    this.#changesSent = this.#changes;
    if (this.hasRead) this.#write();
    else this.#database?.connect().then(this.#listener.reachable, () => {});
  };

  tell(trouble: Trouble): void {
    if (!this.#told.has(trouble)) this.#listener.trouble(trouble);
    this.#told.add(trouble);
  }

  /** The edits of one change go into one write. */
  #changed(): void {
    if (!this.#database) return;
    this.#changes++;
    queueMicrotask(() => {
      if (this.#writes < (this.failure ? 1 : maxWrites)) this.flush();
      // A write that begins only when the page is hidden for good can be lost.
      else globalThis.addEventListener?.("beforeunload", this.flush);
    });
  }

  async #write(): Promise<void> {
    this.#writes++;
    let [games, changes] = [new Map(), 0];
    try {
      await this.#database?.write((transaction) => {
        [games, changes] = [new Map(this.#unsaved.games), this.#changes];
        for (const id of games.keys()) this.#sent.add(id);
        const written = writeEdits(transaction, this.#unsaved);
        // Without this the browser waits for the page's next turn, which a reload does not give.
        transaction.commit();
        return written;
      });
      for (const [id, game] of games) {
        if (this.#unsaved.games.get(id) === game) this.#unsaved.games.delete(id);
      }
      if (changes === this.#changes) this.#unsaved = noEdits();
      this.#setFailure(undefined);
      this.#listener.saved();
    } catch (error) {
      this.#fail(error);
      this.#database?.overdue?.then(this.#listener.reachable);
    }
    if (--this.#writes === 0) this.#sent.clear();
    this.flush();
  }

  #fail(error: unknown): void {
    const failure = (error as Error)?.name === "VersionError" ? "newerSave" : "notKept";
    this.#setFailure(failure);
    this.tell(failure);
  }

  #setFailure(failure: Store["failure"]): void {
    if (failure === this.failure) return;
    this.failure = failure;
    this.#listener.failureChanged();
  }

  /** A game that was only dealt while the database kept play waiting must not displace a saved one. */
  #dropUnplayed(): void {
    const { games, index } = this.#unsaved;
    for (const [id, game] of games) if (game?.own && game.summary.moves === 0) games.delete(id);
    for (const [kind, id] of Object.entries(index.current) as [Kind, string][]) {
      if (!games.get(id)) delete index.current[kind];
    }
    if (index.last && !index.current[index.last]) index.last = undefined;
  }
}
