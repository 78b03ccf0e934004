// A browser without a screen: its localStorage, and tabs that run the headless game.
import { Coach } from "../../../web/coach/coach.ts";
import { checkNewGame } from "../../../web/engine/arguments.ts";
import { Game } from "../../../web/game/game.ts";
import { operationsOn } from "../../../web/game/operations.ts";
import { rows, ways } from "../../support/boards.js";
import { createEngine, startJudge } from "../../support/wasm.js";

export const engine = await createEngine();
let judge;
const coach = new Coach(async (topic, question, signal) => {
  judge ??= startJudge();
  const answer = (await judge)[topic](question);
  signal?.throwIfAborted();
  return answer;
});

export class Device {
  quota = Infinity;
  blocked = false;
  reads = 0;
  /** Hears each write and removal before it happens, and may throw. */
  beforeWrite = () => {};
  #items;
  #used = 0;

  constructor(items = {}) {
    this.#items = new Map();
    for (const [key, text] of Object.entries(items)) this.put(key, text);
  }

  get items() {
    return Object.fromEntries(this.#items);
  }

  /** As they are in the storage, the oldest first. */
  get games() {
    return [...this.#items]
      .filter(([key]) => key.startsWith("game-2048:game:"))
      .map(([, text]) => JSON.parse(text))
      .sort((a, b) => a.date.localeCompare(b.date));
  }

  get records() {
    return this.games.map(({ record }) => record);
  }

  /** Leaves that many characters free. */
  fill(free = 0) {
    this.quota = this.#used + free;
  }

  put(key, text) {
    const sizeOf = (value) => (value === undefined ? 0 : key.length + value.length);
    const growth = sizeOf(text) - sizeOf(this.#items.get(key));
    if (growth > 0 && this.#used + growth > this.quota)
      throw new DOMException("Full", "QuotaExceededError");
    this.#used += growth;
    if (text === undefined) this.#items.delete(key);
    else this.#items.set(key, text);
  }

  /** A tab's view. While the tab has a `stale` copy, it sees no other tab's writes. */
  storageFor(tab) {
    if (this.blocked) throw new DOMException("Denied", "SecurityError");
    const seen = () => tab.stale ?? this.#items;
    const write = (key, text) => {
      this.beforeWrite(key, text);
      this.put(key, text);
      if (text === undefined) tab.stale?.delete(key);
      else tab.stale?.set(key, text);
    };
    const methods = {
      getItem: (key) => (++this.reads && seen().get(key)) ?? null,
      setItem: write,
      removeItem: write,
    };
    return new Proxy(methods, {
      ownKeys: () => [...seen().keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    });
  }

  /** A tab of the stand-alone page. */
  open(request = {}, options = {}) {
    return new Tab(this, { storageKey: "game-2048", ...options }, request).start();
  }

  /** A tab with the element alone. */
  embed(options = {}) {
    return new Tab(this, options).start();
  }
}

class Tab {
  /** The causes of changes, wins, troubles and refusals, in their order. */
  heard = [];
  coach = async () => coach;

  constructor(device, options, request) {
    Object.assign(this, { device, options, request });
    const storage = () => device.storageFor(this);
    this.game = new Game({ engine: async () => engine, coach: () => this.coach(), storage });
    this.game.setOptions(options);
    this.page = request && operationsOn(this.game, request);
    this.game.listeners.add({
      change: ({ cause, won }) => cause && this.heard.push(cause, ...(won ? ["win"] : [])),
      trouble: (trouble) => this.heard.push(trouble),
      refusal: ({ cause }) => this.heard.push(cause),
    });
  }

  async start() {
    await this.game.ready;
    return this;
  }

  get state() {
    return { ...this.game.state };
  }

  get side() {
    return this.page.side();
  }

  reload() {
    if (!this.page) return this.device.embed(this.options);
    const request = this.side?.addressed ? this.request : {};
    return this.device.open({ ...request, bookmark: this.page.bookmark() });
  }

  /** From now on other tabs' writes do not arrive, until `catchUp`. */
  freeze() {
    this.stale = new Map(Object.entries(this.device.items));
  }

  async catchUp() {
    this.stale = undefined;
    await this.game.run(() => {});
    return this.state;
  }

  move = (direction) => this.game.run((session) => session.move(direction));
  undo = () => this.game.run((session) => session.undo());
  redo = () => this.game.run((session) => session.redo());
  seek = (index) => this.game.run((session) => session.seek(index));
  load = (record) => this.game.run((session) => session.load(record));
  hint = () => this.game.hint({ timeMs: 0 });
  newGame = (options = {}) => this.game.newGame(checkNewGame(options));
  setUp = (text, size) => this.newGame({ board: rows(text, size), seed: "test" });
  autoplay = () => this.page.autoplay(new AbortController().signal);
  export = () => this.page.exportBackup({});
  import = (text, options) => this.page.importBackup(new Blob([text]), options);

  set(options) {
    this.game.setOptions(options);
    return this.catchUp();
  }

  /** Plays that many moves, or until the game is over. A lesson or a followed game ends it early. */
  async play(count = Infinity, order = Object.keys(ways)) {
    const end = this.game.state.moveIndex + count;
    const takesMoves = () => !this.game.state.over && this.page?.side()?.mostMoves === undefined;
    for (let turn = 0; this.game.state.moveIndex < end && takesMoves(); turn++) {
      await this.move(order[turn % order.length]);
    }
    return this.state;
  }

  /** Games, wins, best, and best without help, of the kind played last. */
  async figures() {
    const [{ games, wins, best, bestUnassisted }] = await this.page.statistics();
    return [games, wins, best, bestUnassisted];
  }
}

/** The record of another player's game. */
export async function friendsGame(seed = "friend", moves = 30, options = {}) {
  return (await (await new Device().embed({ seed, ...options })).play(moves)).record;
}
