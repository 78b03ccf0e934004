import { openDB } from "idb";
import { defaultSwipeThreshold } from "../engine/boundary.ts";
import { Engine } from "../engine/engine.ts";
import { lazy } from "../engine/lazy.ts";
import { loadCoach } from "../game/coach.ts";
import { Game } from "../game/game.ts";
import { Database } from "../store/database.ts";
import type { AddOns, Host } from "./add-ons.ts";
import type { Options } from "./attributes.ts";
import { shows } from "./attributes.ts";
import { Canvas, type Owner } from "./canvas.ts";
import { insides } from "./inside.ts";
import { type Command, commandOf } from "./keyboard.ts";
import { Presenter } from "./presenter.ts";
import { type Scheme, watchSurroundings } from "./surroundings.ts";
import type { Strings, Tiles } from "./types.ts";
import { type Display, instantiate } from "./wasm.ts";

const loadAddOns = lazy(() => import("./add-ons.ts"));

/** A connection stays open for the life of the page, so all its games of one name share it. */
const databases = new Map<string, Database>();

function databaseOf(name: string): Database {
  const database = databases.get(name) ?? new Database(name, openDB);
  databases.set(name, database);
  return database;
}

/** Joins a headless game to the page: its wasm, its canvas, its panel and the player's input. */
export class Controller {
  readonly game = new Game({
    engine: () => this.#startEngine(),
    coach: loadCoach,
    database: databaseOf,
    localStorage: () => localStorage,
  });
  options: Options = {};
  tiles: Tiles | null = null;
  strings: Strings | null = null;
  readonly #host: Host;
  #addOns: AddOns | undefined;
  readonly #presenter: Presenter;
  #pace = 1;
  #scheme: Scheme;
  #isStale = false;
  #wasm: Promise<Display> | undefined;
  #canvas: Canvas | undefined;
  #connection: AbortController | undefined;
  /** On this, games that are saved tell each other so, in this page and in other tabs. */
  #news: BroadcastChannel | undefined;

  constructor(host: Host) {
    const { game } = this;
    const presenter = new Presenter(host, game, {
      command: (command) => this.#obey(command),
      newGame: () => game.pressNewGame(),
      playAgain: () => (shows(this.options, "restart") ? game.restart() : game.pressNewGame()),
      restart: () => game.restart(),
      hint: () => this.#withAddOns((addOns) => addOns.hint(() => game.hint({}))),
      chooseRules: (rules) => host.setAttribute("rules", rules),
    });
    this.#host = host;
    this.#presenter = presenter;
    presenter.onWords = () => this.#updateAddOns();
    game.listeners.add({
      change: (change, { timeline }) => {
        if (change.started && !this.#connection) this.#refresh();
        if (change.cause || change.direction || change.started)
          this.#canvas?.show(timeline, change);
      },
      saved: () => this.#news?.postMessage(this.options.storageKey),
    });
    game.listeners.add(presenter);

    const handleKey = (event: KeyboardEvent) => {
      const command = commandOf(event);
      if (!command || !this.#obey(command)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    host.addEventListener("keydown", handleKey);
    insides.set(host, {
      game,
      voice: presenter,
      handleKey,
      focusBoard: () => presenter.panel.focusBoard(),
      configure: ({ pace, pad }) => {
        this.#pace = pace;
        presenter.panel.showPad(pad);
        this.#refresh();
      },
    });
  }

  setOptions(change: Options): void {
    this.options = { ...this.options, ...change };
    this.#refresh();
    this.game.setOptions(change);
  }

  setTiles(tiles: Tiles | null): void {
    this.tiles = this.#presenter.tiles = tiles;
    this.#refresh();
  }

  setStrings(strings: Strings | null): void {
    this.strings = this.#presenter.strings = strings;
    this.#refresh();
  }

  focus(options?: FocusOptions): void {
    this.#presenter.panel.mirror.table.focus(options);
  }

  connect(): void {
    const { game } = this;
    void game.ready;
    if (!this.#connection) {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      // A page that was frozen has missed the news, and an earlier release sends none.
      const catchUp = () => game.session && !document.hidden && game.catchUp();
      for (const type of ["pageshow", "focus", "visibilitychange"]) {
        addEventListener(type, catchUp, { signal });
      }
      addEventListener("pagehide", () => game.session?.store.flush(), { signal });
      const adapt = (scheme: Scheme) => {
        this.#scheme = scheme;
        this.#refresh();
      };
      watchSurroundings(this.#host, this.#presenter.panel.probe, adapt, signal);
      this.#canvas = new Canvas(this.#presenter.panel.stage, this.#asOwner(), signal);
      if (game.session) {
        this.#canvas.show(game.session.timeline, {});
        game.catchUp();
      } else if (this.#host.autofocus && document.activeElement === document.body) this.focus();
    }
    this.#refresh();
  }

  disconnect(): void {
    // Moving an element disconnects it too, but only for a moment.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#connection?.abort();
      this.#connection = this.#canvas = undefined;
      this.#addOns?.update(undefined);
      this.#listenForNews();
    });
  }

  #asOwner(): Owner {
    return {
      host: this.#host,
      // A failed start is told by the game.
      display: this.#wasm?.catch(() => undefined),
      onSwipe: (direction) => this.#obey(direction),
    };
  }

  async #startEngine(): Promise<Engine> {
    this.#wasm = instantiate();
    const wasm = await this.#wasm;
    await this.#canvas?.opened;
    if (this.options.tapToPlay) await loadAddOns().catch(() => {}); // or a first touch would be taken
    return new Engine(wasm);
  }

  /** Changes that come together are shown together. */
  #refresh(): void {
    if (this.#isStale || (!this.#connection && !this.game.session)) return; // connecting will do it
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      this.#presenter.refresh(this.options, this.#pace, this.#scheme);
      this.#configure();
      this.#listenForNews();
    });
  }

  #listenForNews(): void {
    if (this.#connection && this.options.storageKey !== undefined) {
      this.#news ??= new BroadcastChannel("game-2048");
      this.#news.onmessage = ({ data }) => data === this.options.storageKey && this.game.catchUp();
    } else {
      this.#news?.close();
      this.#news = undefined;
    }
  }

  #updateAddOns(): void {
    const { options } = this;
    const isWanted = this.tiles || this.strings || options.tapToPlay || shows(options, "replay");
    if (!this.#addOns && !isWanted) return;
    this.#withAddOns((addOns) => addOns.update(this.#connection && this.options));
  }

  #withAddOns(use: (addOns: AddOns) => void): void {
    loadAddOns().then(
      ({ AddOns }) => {
        this.#addOns ??= new AddOns(this.#host, this.#presenter, () => this.#configure());
        use(this.#addOns);
      },
      (error) => this.#presenter.failure(error),
    );
  }

  #configure(): void {
    const { waiting = false, painter } = this.#addOns ?? {};
    const swipeThreshold = this.options.swipeThreshold ?? defaultSwipeThreshold;
    this.#canvas?.configure({ swipeThreshold, pace: this.#presenter.pace, waiting, painter });
  }

  /** Returns whether the player is allowed to do this. */
  #obey(command: Command): boolean {
    const history = command === "undo" || command === "redo";
    // Hiding all buttons leaves the keys, but leaving out `undo` takes it away.
    if (
      this.options.readonly ||
      (history && !shows({ ...this.options, noControls: false }, "undo"))
    )
      return false;
    this.game.runForPlayer((session) => (history ? session[command]() : session.move(command)));
    return true;
  }
}
