// A browser's storage in memory: its IndexedDB, in which any read or write can be made to fail or stall, and its localStorage.
import "fake-indexeddb/auto";
import { forceCloseDatabase, IDBFactory } from "fake-indexeddb";
import { openDB, unwrap } from "idb";
import { Database, readAllGames, readIndex, tables } from "../../../web/store/database.ts";

const owners = new WeakMap();

for (const method of ["put", "delete", "clear"]) {
  const original = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (...args) {
    try {
      owners.get(this.transaction.db)?.beforeWrite(method, this.name, ...args);
    } catch (error) {
      // A real request fails later, and takes its transaction with it.
      const operation = () => {
        throw error;
      };
      return this.transaction._execRequestAsync({ source: this, operation });
    }
    return original.apply(this, args);
  };
}

/**
 * Waits for the work, while each turn of the event loop counts as 2 ms for the timers that it sets. So
 * they are soon due, and no sooner on a busy machine.
 */
export async function hurried(work) {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (act, ms, ...args) => {
    const timer = setTimeout(act, ms, ...args);
    const count = (left) => {
      if (timer._destroyed) return;
      if (left > 0) return setImmediate(count, left - 2);
      clearTimeout(timer);
      act(...args);
    };
    setImmediate(count, ms);
    return timer;
  };
  try {
    return await work();
  } finally {
    globalThis.setTimeout = setTimeout;
  }
}

export const never = () => new Promise(() => {});

export function refuse() {
  throw new DOMException("Full", "QuotaExceededError");
}

export class Storage {
  /** Hears each write to the database before it happens, and may throw. */
  beforeWrite = () => {};
  /** Each attempt to open the database waits for this, which may throw. */
  beforeOpen = () => {};
  /** Each reading transaction waits for this, which may throw. */
  beforeRead = () => {};
  #factory = new IDBFactory();
  #connections = [];

  /** `local` is the content of localStorage. */
  constructor(local = {}) {
    this.local = Object.defineProperties(
      { ...local },
      {
        getItem: { value: (key) => this.local[key] ?? null },
        setItem: { value: (key, text) => Reflect.set(this.local, key, text) || refuse() },
        removeItem: { value: (key) => delete this.local[key], writable: true },
      },
    );
  }

  openDB = (...args) => {
    globalThis.indexedDB = this.#factory;
    return openDB(...args);
  };

  /** A tab's connection. */
  database(name) {
    const database = new Database(name, async (...args) => {
      await this.beforeOpen();
      const connection = await this.openDB(...args);
      owners.set(unwrap(connection), this);
      this.#connections.push(unwrap(connection));
      return connection;
    });
    const read = database.read.bind(database);
    database.read = async (work) => {
      const stall = this.beforeRead();
      return stall ? stall.then(() => read(work)) : read(work);
    };
    return database;
  }

  /** Holds the write lock, as another tab's long import does. Resolves to a function that lets go. */
  async hold() {
    const database = new Database("game-2048", this.openDB);
    let isHeld = true;
    const holding = new Promise((begun) => {
      database.write(async (it) => {
        for (begun(); isHeld; ) await it.objectStore("running").count();
      });
    });
    await holding;
    return () => {
      isHeld = false;
    };
  }

  /** As Safari does to pages in the background. */
  closeConnections() {
    for (const connection of this.#connections.splice(0)) forceCloseDatabase(connection);
  }

  /** What is in the database, once the writes under way have ended. */
  async content(name = "game-2048") {
    const database = new Database(name, this.openDB);
    const read = async (it) => ({
      ...(await readIndex(it)),
      games: await readAllGames(it),
      unread: await it.objectStore("unread").getAll(),
    });
    // The moves that were pooled are written after those that were under way.
    await database.write(read);
    const content = await database.write(read);
    (await database.connect()).close();
    return content;
  }

  /** The oldest first. */
  async games() {
    return (await this.content()).games.sort((a, b) => a.date.localeCompare(b.date));
  }

  async records() {
    return (await this.games()).map(({ record }) => record);
  }

  /** Another browser with the same content. */
  async copy() {
    await this.content();
    const copy = new this.constructor(this.local);
    const [from, to] = [
      new Database("game-2048", this.openDB),
      new Database("game-2048", copy.openDB),
    ];
    for (const name of tables) {
      const [keys, values] = await from.write((it) =>
        Promise.all([it.objectStore(name).getAllKeys(), it.objectStore(name).getAll()]),
      );
      await to.write((it) =>
        Promise.all(keys.map((key, at) => it.objectStore(name).put(values[at], key))),
      );
    }
    for (const database of [from, to]) (await database.connect()).close();
    return copy;
  }
}
