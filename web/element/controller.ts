import { defaultSwipeThreshold, directions } from "../engine/boundary.ts";
import { Engine } from "../engine/engine.ts";
import type { Direction } from "../engine/types.ts";
import { loadCoach } from "../game/coach.ts";
import { Game } from "../game/game.ts";
import type { Change, Session } from "../game/session.ts";
import type { Options } from "./attributes.ts";
import { Canvas } from "./canvas.ts";
import { insides } from "./inside.ts";
import { type Command, commandOf } from "./keyboard.ts";
import { Presenter } from "./presenter.ts";
import { watchSurroundings } from "./surroundings.ts";
import { instantiate, type Wasm } from "./wasm.ts";

/** Joins a headless game to the page: its wasm, its canvas, its panel and the player's input. */
export class Controller {
  readonly game = new Game({
    engine: () => this.#startEngine(),
    coach: loadCoach,
    storage: () => localStorage,
  });
  options: Options = {};
  readonly #host: HTMLElement;
  readonly #presenter: Presenter;
  #pace = 1;
  #wasm: Wasm | undefined;
  #canvas: Canvas | undefined;
  #connection: AbortController | undefined;

  constructor(host: HTMLElement) {
    const { game } = this;
    const presenter = new Presenter(host, game, {
      command: (command) => this.#obey(command),
      newGame: () => game.pressNewGame(),
      chooseRules: (rules) => host.setAttribute("rules", rules),
    });
    this.#host = host;
    this.#presenter = presenter;
    game.listeners
      .add({ change: (change, session) => this.#animate(change, session) })
      .add(presenter);

    const handleKey = (event: KeyboardEvent) => {
      const command = commandOf(event);
      if (command && this.#obey(command)) event.preventDefault();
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

  connect(): void {
    if (!this.#connection) {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      const catchUp = (event?: Event) =>
        this.game.catchUp((event as StorageEvent | undefined)?.key);
      for (const type of ["storage", "pageshow", "focus"])
        addEventListener(type, catchUp, { signal });
      watchSurroundings(() => this.#refresh(), signal);
      if (this.game.session) catchUp();
    }
    this.#refresh();
    this.#openCanvas();
    void this.game.ready;
  }

  disconnect(): void {
    // Moving an element disconnects it too, but only for a moment.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#connection?.abort();
      this.#connection = this.#canvas = undefined;
    });
  }

  async #startEngine(): Promise<Engine> {
    this.#wasm = await instantiate();
    this.#wasm.onSwipe = (direction) => this.#obey(directions[direction] as Direction);
    return new Engine(this.#wasm);
  }

  #refresh(): void {
    if (!this.#connection && !this.#wasm) return; // connecting will do it, once
    this.#presenter.refresh(this.options);
    const pace = this.#presenter.surroundings.reducedMotion ? 0 : this.#pace;
    this.#canvas?.configure(this.options.swipeThreshold ?? defaultSwipeThreshold, pace);
  }

  #openCanvas(): void {
    if (this.#canvas || !this.#wasm || !this.game.session || !this.#connection) return;
    this.#canvas = new Canvas(this.#wasm, this.#presenter.panel.stage, this.#connection.signal);
    this.#refresh();
  }

  #animate({ cause, direction, from, started }: Change, { timeline }: Session): void {
    const wasm = this.#wasm as Wasm;
    if (from !== undefined) wasm._show_step(timeline.handle, from);
    else if (direction) wasm._show_blocked(timeline.handle, directions.indexOf(direction));
    else if (cause || started) wasm._show_opened(timeline.handle);
    else return;
    if (started && !this.#connection) this.#refresh();
    this.#openCanvas();
    this.#canvas?.wake();
  }

  /** Returns whether the player is allowed to do this. */
  #obey(command: Command): boolean {
    const history = command === "undo" || command === "redo";
    if (this.options.readonly || (history && this.options.noUndo)) return false;
    this.game.runForPlayer((session) => (history ? session[command]() : session.move(command)));
    return true;
  }
}
