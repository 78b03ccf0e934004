// The games' database, as docs/formats.md describes it, and the connection to it.
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type OpenDBCallbacks,
  type openDB,
  unwrap,
} from "idb";
import type { Edits } from "./edits.ts";
import {
  type Bests,
  familyOf,
  type Index,
  type Kind,
  type Memo,
  type Save,
  type SavedGame,
} from "./format.ts";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { seed: string } };
  /** For each kind the id of my running game, and under `last` the kind that was played last. */
  running: { key: Kind | "last"; value: string };
  /** A score is part of its key, so a tab that is behind cannot overwrite a higher one. */
  bests: { key: [Kind, keyof Bests, number]; value: true };
  /** Games whose record turned out to be damaged. */
  unread: { key: string; value: SavedGame };
  /** What the player has earned beside games. memos.ts describes them. */
  memos: { key: string; value: Memo };
  /** These three are worked out from the games, by filing.ts. The first two go by family. */
  unfiled: { key: string; value: true };
  filed: { key: string; value: Filed; indexes: { shelves: string } };
  tallies: { key: Topic; value: Tallies };
}

/** There are tallies of the games that count, and of the days of the streak. */
export const topics = ["games", "days"] as const;
export type Topic = (typeof topics)[number];
export type Tallies = Record<string, number>;

/** The places of one family on the shelves, and the tallies to which it adds one. */
export type Filed = Record<"shelves" | Topic, string[]>;

export const tables = [
  "games",
  "running",
  "bests",
  "unread",
  "memos",
  "unfiled",
  "filed",
  "tallies",
] as const;
export type Reading = IDBPTransaction<Schema, typeof tables, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Schema, typeof tables, "readwrite">;

/** How long play waits for the database, before it goes on without. */
export const patienceMs = 2000;

/** It only adds what is empty, so it takes no time however many games there are. */
const addTables: OpenDBCallbacks<Schema>["upgrade"] = (database, _from, _to, transaction) => {
  transaction.done.catch(() => {}); // The opening fails with it, and tells of that.
  const missing = tables.filter((name) => !database.objectStoreNames.contains(name));
  for (const name of missing) {
    const table = unwrap(database).createObjectStore(name);
    if (name === "filed") table.createIndex("shelves", "shelves", { multiEntry: true });
    if (name === "games") table.createIndex("seed", "summary.seed");
  }
};

/** A connection that is opened when it is needed, and again whenever it has been lost. */
export class Database {
  readonly #name: string;
  readonly #open: typeof openDB;
  #connection: IDBPDatabase<Schema> | undefined;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string, open: typeof openDB) {
    this.#name = name;
    this.#open = open;
  }

  get isConnected(): boolean {
    return this.#connection !== undefined;
  }

  /** Whether an error comes from the browser's storage, and not from the work that it was given. */
  isBehind(error: unknown): boolean {
    return error instanceof DOMException || !this.isConnected;
  }

  read<T>(work: (transaction: Reading) => Promise<T>): Promise<T> {
    return this.#transact("readonly", work);
  }

  /** All of the work happens or none of it. With an open connection it begins at once. */
  write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
    return this.#transact("readwrite", work);
  }

  async #transact<T>(mode: IDBTransactionMode, work: (it: Writing) => Promise<T>): Promise<T> {
    const begin = (connection: IDBPDatabase<Schema>) =>
      connection.transaction(tables, mode as "readwrite");
    let transaction: Writing | undefined;
    try {
      transaction = this.#connection && begin(this.#connection);
    } catch {
      this.#disconnect(); // Safari closes the connections of a page in the background.
    }
    transaction ??= begin(await this.connect());
    try {
      const [result, end] = [work(transaction), transaction.done];
      // A read has nothing to commit, so it need not wait for the end.
      return await (mode === "readonly"
        ? Promise.race([result, end.then(() => result)])
        : Promise.all([result, end]).then(() => result));
    } catch (error) {
      abort(transaction);
      // This is Safari's word for a connection that is of no more use.
      if ((error as Error)?.name === "UnknownError") this.#disconnect();
      throw error;
    }
  }

  connect(): Promise<IDBPDatabase<Schema>> {
    this.#opening ??= this.#openAnew();
    this.#opening.catch(() => this.#disconnect());
    return this.#opening;
  }

  async #openAnew(): Promise<IDBPDatabase<Schema>> {
    // A newer version asks for the database by `blocking`. Opening it again then fails.
    const events = { upgrade: addTables, blocking: () => this.#disconnect() };
    this.#connection = await this.#open(this.#name, 2, events);
    return this.#connection;
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#connection = this.#opening = undefined;
  }
}

function abort(transaction: Writing): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** Finds games. `Store.search` adds those that are not committed yet, whose ids it passes in. */
export type Query = (transaction: Reading, uncommitted: string[]) => Promise<SavedGame[]>;

/**
 * All games of an id's family. For the family "abc" those are the ids from "abc" up to "abc.",
 * which takes in "abc-x1", since the hyphen sorts just before the full stop.
 */
export const ofFamily = (id: string) => (it: Reading) =>
  it.objectStore("games").getAll(IDBKeyRange.bound(familyOf(id), `${familyOf(id)}.`));

export const withSeed =
  (seed: string): Query =>
  (it) =>
    it.objectStore("games").index("seed").getAll(seed);

export async function readIndex(transaction: Reading): Promise<Index> {
  const running = transaction.objectStore("running");
  const [names, values, scores] = await Promise.all([
    running.getAllKeys(),
    running.getAll(),
    transaction.objectStore("bests").getAllKeys(),
  ]);
  const { last, ...current } = Object.fromEntries(names.map((name, at) => [name, values[at]]));
  const bests: Index["bests"] = {};
  // Keys come in order, so the highest score is the last.
  for (const [kind, name, score] of scores) {
    bests[kind] = { best: 0, bestUnassisted: 0, ...bests[kind], [name]: score };
  }
  return { last: last as Kind | undefined, current, bests };
}

/** The index, with the families of the running games and of the ids that are the values in `more`. */
export async function readRunning(transaction: Reading, more: object[]): Promise<Save> {
  const index = await readIndex(transaction);
  const ids: string[] = [index.current, ...more].flatMap(Object.values).filter(Boolean);
  const families = [...new Set(ids.map(familyOf))].map((family) => ofFamily(family)(transaction));
  return { ...index, games: (await Promise.all(families)).flat() };
}

/** The memos whose keys begin with `prefix`. */
export const readMemos = async (transaction: Reading, prefix: string): Promise<Memo[]> =>
  transaction.objectStore("memos").getAll(IDBKeyRange.bound(prefix, `${prefix}~`));

/**
 * Reads nothing, so the transaction can be committed as soon as this returns. It marks each family
 * that it changes as unfiled, unless the caller `files` them itself.
 */
export function writeEdits(
  transaction: Writing,
  { games, memos, index }: Edits,
  { files = false } = {},
): Promise<unknown> {
  const requests: Promise<unknown>[] = [];
  const set = (table: (typeof tables)[number], key: string, value: unknown) => {
    const rows = transaction.objectStore(table as "games");
    requests.push(value ? rows.put(value as SavedGame, key) : rows.delete(key));
  };
  for (const [id, game] of games) set("games", id, game);
  for (const family of new Set(files ? [] : [...games.keys()].map(familyOf)))
    set("unfiled", family, true);
  for (const [key, memo] of memos) set("memos", key, memo && [key, memo]);
  for (const [kind, id] of Object.entries(index.current)) set("running", kind, id);
  if (index.last) set("running", "last", index.last);
  const bests = transaction.objectStore("bests");
  for (const [kind, scores] of Object.entries(index.bests) as [Kind, Bests][]) {
    for (const [name, score] of Object.entries(scores) as [keyof Bests, number][]) {
      const lower = IDBKeyRange.bound([kind, name, 0], [kind, name, score]);
      requests.push(bests.delete(lower), bests.put(true, [kind, name, score]));
    }
  }
  return Promise.all(requests);
}

const gamesPerPage = 1000;

/**
 * Only a backup needs all games. They are read in pages, so that no single answer holds up the
 * browser, and all pages are asked for at once.
 */
export async function readAllGames(transaction: Reading): Promise<SavedGame[]> {
  const table = transaction.objectStore("games");
  const firstIds = (await table.getAllKeys()).filter((_, at) => at % gamesPerPage === 0);
  const pages = firstIds.map((id) => table.getAll(IDBKeyRange.lowerBound(id), gamesPerPage));
  return (await Promise.all(pages)).flat();
}

/** One game whose seed begins as a daily's does. */
export const readAnyDaily = (transaction: Reading) =>
  transaction.objectStore("games").index("seed").getAll(IDBKeyRange.bound("daily", "dailz"), 1);
