import { assists } from "../store/format.ts";
import { Store } from "../store/store.ts";
import type { Wish } from "./arguments.ts";
import { attributes, type Options } from "./attributes.ts";
import { Canvas } from "./canvas.ts";
import { directions, Engine, type Problem } from "./engine.ts";
import { type Command, commandOf } from "./keyboard.ts";
import { Presenter } from "./presenter.ts";
import { Session } from "./session.ts";
import { snapshotOf } from "./snapshot.ts";
import { watchSurroundings } from "./surroundings.ts";
import type {
  ChangeCause,
  Direction,
  GameState,
  Hint,
  HintOptions,
  ReviewOptions,
  Verdict,
} from "./types.ts";
import { instantiate, type Wasm } from "./wasm.ts";

/** How web/site reaches what the element does not make public. */
export const controllers = new WeakMap<HTMLElement, Controller>();

/** Joins the parts of one <game-2048>. Swipes, keys, buttons and scripts all queue up in `run`. */
export class Controller {
  readonly presenter: Presenter;
  options: Options = {};
  #pace = 1;
  readonly #host: HTMLElement;
  #wasm: Wasm | undefined;
  #session: Session | undefined;
  #canvas: Canvas | undefined;
  #connection: AbortController | undefined;
  #ready: Promise<void> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Attribute changes that came together make one change of game. */
  #pendingOptions: Options | undefined;
  #state: GameState | undefined;
  /** Aborts when the position changes. */
  #position: AbortController | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.presenter = new Presenter(host, {
      command: (command) => this.#obey(command),
      newGame: () => this.#runForPlayer((session) => this.newGame(session, {})),
      chooseRules: (rules) => host.setAttribute("rules", rules),
    });
    host.addEventListener("keydown", (event) => this.handleKey(event));
    controllers.set(host, this);
  }

  get ready(): Promise<void> {
    if (!this.#ready) {
      this.#ready = this.#start();
      this.#ready.catch((error: Error) => {
        const missing = typeof WebAssembly !== "object";
        this.presenter.fail(
          "engine",
          (messages) => messages[missing ? "noWasm" : "noEngine"],
          error.message,
        );
      });
    }
    return this.#ready;
  }

  get state(): GameState | null {
    if (this.#session) this.#state ??= snapshotOf(this.#session);
    return this.#state ?? null;
  }

  /** Runs jobs in the order of the calls, each on the newest state that any tab has saved. */
  run<T>(job: (session: Session) => T | Promise<T>): Promise<T> {
    this.#pendingOptions = undefined;
    const ready = this.ready;
    const result = this.#queue.then(async () => {
      await ready;
      const session = this.#session as Session;
      const { bestScore } = session;
      await session.follow();
      if (session.bestScore !== bestScore) this.#onChange();
      return job(session);
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  move(session: Session, direction: Direction): boolean {
    const moved = session.move(direction);
    if (!moved && !session.status.over)
      this.presenter.say(this.presenter.messages.blocked(direction));
    this.#canvas?.wake();
    return moved;
  }

  newGame(session: Session, wish: Wish): void {
    session.newGame({ seed: this.options.seed, goal: this.options.goal, ...wish });
  }

  /** Thinks outside the queue, so that play goes on meanwhile. */
  async hint(options: HintOptions, assist = assists.hint): Promise<Hint> {
    const [status, overtaken] = await this.run((session) => {
      this.#position ??= new AbortController();
      return [session.status, this.#position.signal] as const;
    });
    const hint = await (await import("../coach/coach.ts")).hint(status, options, overtaken);
    return this.run((session) => {
      overtaken.throwIfAborted();
      if (hint.direction) session.mark(assist);
      return hint;
    });
  }

  async review(options: ReviewOptions): Promise<Verdict[]> {
    const record = await this.run(({ engine }) => engine.record());
    const [coach, spare] = await Promise.all([import("../coach/coach.ts"), instantiate()]);
    return coach.review(new Engine(spare), record, options);
  }

  handleKey(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (command && this.#obey(command)) event.preventDefault();
  }

  setOptions(change: Options): void {
    const before = this.options;
    this.options = { ...before, ...change };
    this.#refresh();
    if (!this.#wasm) return; // the start has yet to read them
    if (this.options.storageKey !== before.storageKey) {
      this.#runForPlayer(({ engine }) => this.#begin(engine).then(() => this.#onChange("load")));
    } else if ("rules" in change || "boardSize" in change) this.#changeGame(change);
    else if (this.options.seed !== before.seed || this.options.goal !== before.goal)
      this.#changeGame(change);
  }

  /** How long animations take: 1 is normal, 0 is none. */
  setPace(pace: number): void {
    this.#pace = pace;
    this.#refresh();
  }

  /** Opens a record to look at. A bad one is explained, and changes nothing. */
  async visit(session: Session, record: string): Promise<boolean> {
    try {
      await session.load(record, { visit: true });
      return true;
    } catch (error) {
      const { cause, message } = error as Error;
      this.presenter.fail("record", (messages) => messages.badRecord(cause as Problem), message);
      return false;
    }
  }

  connect(): void {
    if (!this.#connection) {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      const catchUp = () => this.options.storageKey && this.#runForPlayer(() => {});
      for (const type of ["storage", "pageshow", "focus"])
        addEventListener(type, catchUp, { signal });
      watchSurroundings(() => this.#refresh(), signal);
      if (this.#session) catchUp();
    }
    this.#refresh();
    this.#openCanvas();
    void this.ready;
  }

  disconnect(): void {
    // Moving an element disconnects it too, but only for a moment.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#connection?.abort();
      this.#connection = this.#canvas = undefined;
    });
  }

  #refresh(): void {
    if (!this.#connection && !this.#ready) return; // connecting will do it, once
    this.presenter.refresh(this.options);
    const threshold = this.options.swipeThreshold ?? (attributes.swipeThreshold.fallback as number);
    this.#canvas?.configure(threshold, this.presenter.surroundings.reducedMotion ? 0 : this.#pace);
  }

  async #start(): Promise<void> {
    const wasm = await instantiate();
    wasm.onSwipe = (direction) => this.#obey(directions[direction] as Direction);
    this.#wasm = wasm;
    await this.#begin(new Engine(wasm));
    this.#onChange();
    this.#openCanvas();
  }

  async #begin(engine: Engine): Promise<void> {
    const { options } = this;
    const store = new Store(options.storageKey, (trouble) =>
      this.presenter.fail(
        trouble === "notKept" ? "storage" : "save",
        (messages) => messages[trouble],
      ),
    );
    const session = new Session(engine, store);
    const earlier = this.#session;
    const record = earlier ? undefined : options.initialRecord;
    if (earlier?.status.moveCount && !earlier.store.persistent) await session.adopt(earlier);
    else if (!record || !(await this.visit(session, record))) await session.resume(options);
    session.onChange = (cause, direction) => this.#onChange(cause, direction);
    this.#session = session;
  }

  #changeGame(change: Options): void {
    if (this.#pendingOptions) {
      Object.assign(this.#pendingOptions, change);
      return;
    }
    const changed = { ...change };
    const { seed, goal } = this.options;
    this.#runForPlayer(async (session) => {
      if (this.#pendingOptions === changed) this.#pendingOptions = undefined;
      const { status } = session;
      const rules = "rules" in changed ? (changed.rules ?? "classic") : status.rules;
      const boardSize = "boardSize" in changed ? (changed.boardSize ?? 4) : status.size;
      const wish = { seed, goal, ...changed, rules, boardSize };
      if ("seed" in changed || "goal" in changed) session.newGame(wish);
      else if (rules !== status.rules || boardSize !== status.size) await session.resume(wish);
    });
    this.#pendingOptions = changed;
  }

  #openCanvas(): void {
    if (this.#canvas || !this.#wasm || !this.#session || !this.#connection) return;
    this.#canvas = new Canvas(this.#wasm, this.presenter.panel.stage, this.#connection.signal);
    this.#refresh();
  }

  /** Returns whether the player is allowed to do this. */
  #obey(command: Command): boolean {
    const history = command === "undo" || command === "redo";
    if (this.options.readonly || (history && this.options.noUndo)) return false;
    this.#runForPlayer((session) => (history ? session[command]() : this.move(session, command)));
    return true;
  }

  /** A player has no promise to watch. A failed start is on show already; a full game is not. */
  #runForPlayer(job: (session: Session) => unknown): void {
    this.run(job).catch((error: Error) => {
      if (error.cause === "tooManyMoves")
        this.presenter.notify((messages) => messages.badRecord("tooManyMoves"));
      else if (this.#session) reportError(error);
    });
  }

  #onChange(cause?: ChangeCause, direction?: Direction): void {
    this.#state = undefined;
    this.#canvas?.wake();
    if (cause) {
      this.#position?.abort(new DOMException("The position has changed", "AbortError"));
      this.#position = undefined;
    }
    this.presenter.show(this.#session as Session, cause, direction);
  }
}
