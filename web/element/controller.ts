import { openDB } from "idb";
import { defaultSwipeThreshold } from "../engine/boundary.ts";
import { Engine } from "../engine/engine.ts";
import { unlessFault } from "../engine/errors.ts";
import { hasStops } from "../engine/timeline.ts";
import type { Direction } from "../engine/types.ts";
import { lazy } from "../engine/waiting.ts";
import { Game, type Policy } from "../game/game.ts";
import { Database } from "../store/database.ts";
import { type View, viewOf } from "../ui/dom.ts";
import { elementWords } from "../words/generated/en.ts";
import type { Translator } from "../words/translator.ts";
import { type AddOn, type AddOnName, AddOns, scripts } from "./add-ons/index.ts";
import { type Options, shows } from "./api/attributes.ts";
import { type Command, commandOf } from "./api/keyboard.ts";
import { Reporter } from "./api/reporter.ts";
import type { Strings, Tiles } from "./api/types.ts";
import { Canvas } from "./board/canvas.ts";
import { instantiate } from "./board/wasm.ts";
import type { Actions } from "./panel/controls.ts";
import { Panel } from "./panel/panel.ts";
import {
  readSurroundings,
  type Scheme,
  watchSurroundings,
  whenNear,
} from "./panel/surroundings.ts";
import { asCoach, Voice } from "./panel/voice.ts";
import type { Host, Scene } from "./scene.ts";

/** What the stand-alone page passes in when it builds its element. An embed has none of it. */
export interface Setup {
  policy: Policy;
  translator: Translator;
  reload(): void;
  /** These two stand in for the element's own. */
  actions: Pick<Actions, "hint" | "chooseKind">;
  /** A swipe was too short to be a move. */
  nearMiss(): void;
  openRule: Scene["openRule"];
  receive(handle: Handle): void;
}

/** All that the stand-alone page can reach, beyond the element's public face. */
export type Handle = Pick<
  Controller,
  "game" | "voice" | "scene" | "addOn" | "handleKey" | "focusBoard" | "configure"
>;

/** Its answers are put into words by the script of the hints. */
const loadCoach = lazy(
  async () => (await Promise.all([import("../coach/coach-client.ts"), scripts.hints()]))[0].coach,
);
const loadPositionText = lazy(() => import("../engine/position-text.ts"));

/** A connection stays open for the life of the page, so all its games of one name share it. */
const databases = new Map<string, Database>();

function databaseOf(name: string): Database {
  const database = databases.get(name) ?? new Database(name, openDB);
  databases.set(name, database);
  return database;
}

/** Wires a headless game to its wasm, its canvas, its panel and the player's input. */
export class Controller {
  readonly game: Game;
  readonly voice: Voice;
  options: Options = {};
  readonly #host: Host;
  readonly #panel: Panel;
  readonly #setup: Setup | undefined;
  #pace = 1;
  #scheme: Scheme;
  #isStale = false;
  /** Until then nothing is fetched. */
  #hasStarted = false;
  #start = () => {};
  readonly #wasm = new Promise<void>((start) => {
    this.#start = start;
  }).then(instantiate);
  /** Most readers of an embed never play, and no first move on a board that was just dealt is costly. */
  #needsCoach = false;
  /** What lives only while the element is in a page. */
  #inPage: { view: View; life: AbortController; scene: Scene; addOns: AddOns } | undefined;
  /** Carries the news of each save to other elements, in this page and in other tabs. */
  #news: BroadcastChannel | undefined;

  constructor(host: Host, setup?: Setup) {
    const platform = {
      engine: () => this.#startEngine(),
      coach: loadCoach,
      migration: () => import("../game/migration.ts"),
      positionText: loadPositionText,
      recordOf: async (replay: string | Blob) =>
        (await import("./foreign-replays.ts")).recordOf(replay),
      database: databaseOf,
      localStorage: () => localStorage,
    };
    const game = new Game(platform, setup?.policy);
    const voice = new Voice(() => this.#panel.render(game.session), setup);
    const hint = async () => (await voice.waitFor(this.addOn("hints")))?.show();
    const actions: Actions = {
      command: (command) => this.#obey(command),
      newGame: () => game.pressNewGame(),
      playAgain: () => {
        const { options } = this;
        const isPuzzle = hasStops(options) && (options.initialRecord || game.state?.startBoard);
        return isPuzzle || shows(options, "restart") ? game.restart() : game.pressNewGame();
      },
      restart: () => game.restart(),
      hint: () => voice.attempt(hint, undefined, asCoach),
      chooseKind: () =>
        voice.attempt(async () => (await voice.waitFor(this.addOn("rulesChoice")))?.toggle()),
      ...setup?.actions,
    };
    this.#panel = new Panel(host.attachShadow({ mode: "open" }), voice, actions, !setup);
    [this.#host, this.game, this.voice, this.#setup] = [host, game, voice, setup];

    game.listen({
      change: (change, session) => {
        const canvas = this.scene?.canvas;
        const { moveCount, startCells } = session.timeline;
        const needsCoachNow = !this.#needsCoach && (moveCount > 0 || startCells);
        if (needsCoachNow) this.#needsCoach = true;
        if (needsCoachNow || (change.started && !canvas)) this.#refresh();
        if (change.cause || change.direction || change.started) canvas?.show(session, change);
        if (!change.points || voice.isQuiet || !canvas?.pace) return;
        const { cells } = session.shown;
        // Without its script the words are there all the same.
        this.addOn("celebrations").then((it) => it?.celebrate(change, cells), unlessFault);
      },
      saved: () => this.#news?.postMessage(this.options.storageKey),
      erased: (isByThisTab) =>
        isByThisTab && this.#news?.postMessage({ erased: this.options.storageKey }),
    });
    game.listen(new Reporter(host, voice, this.#panel));
    voice.translator.addEventListener("change", () => this.#refresh());
    host.addEventListener("keydown", this.handleKey);
    host.addEventListener("focusin", () => game.ready);
    this.#needsCoach = Boolean(setup);
    setup?.receive(this);
  }

  readonly handleKey = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    if (!command || !this.#obey(command, event.repeat)) return;
    // Enter must not go on to press the button that was last used.
    if ((event.composedPath()[0] as Element).matches?.("button")) this.#panel.focusQuietly();
    event.preventDefault();
    event.stopPropagation();
  };

  focusBoard(): void {
    this.focus({ preventScroll: true });
  }

  /** Outside a page there is none. */
  get scene(): Scene | undefined {
    return this.#inPage?.scene;
  }

  /** A rarer feature, which is fetched at its first use. Outside a page there is none. */
  async addOn<Name extends AddOnName>(name: Name): Promise<AddOn<Name> | undefined> {
    return this.#inPage?.addOns.get(name);
  }

  /** For the coach's answers, once the element's language has come. */
  async wording() {
    await this.voice.translator.loadRest().catch(unlessFault);
    const { hintOf, verdictsOf, speakerOf } = await scripts.hints();
    return { hintOf, verdictsOf, speaker: speakerOf(this.voice) };
  }

  /** `pace` is how long animations take: 1 is normal, and 0 is none. */
  configure({ pace, pad }: { pace: number; pad: boolean }): void {
    this.#pace = pace;
    this.#panel.wantsPad = pad;
    this.#refresh();
  }

  setOptions(change: Options): void {
    this.options = { ...this.options, ...change };
    this.#refresh();
    this.game.setOptions(change);
  }

  setTiles(tiles: Tiles | null): void {
    this.voice.tiles = tiles;
    this.#refresh();
  }

  setStrings(strings: Strings | null): void {
    this.voice.setStrings(strings);
    // The keys of the coach's words come with the script of the hints.
    const isOdd = ([key, text]: [string, unknown]) =>
      !(key in elementWords) || typeof text !== "string";
    if (strings && Object.entries(strings).some(isOdd))
      this.#wasm.then(
        () => scripts.hints().then(({ warnOfStrings }) => warnOfStrings(strings), unlessFault),
        () => {}, // The game tells of a failed start.
      );
    this.#refresh();
  }

  focus(options?: FocusOptions): void {
    void this.game.ready;
    this.#panel.mirror.table.focus(options);
  }

  connect(): void {
    const [game, host] = [this.game, this.#host];
    if (this.#setup) void game.ready;
    this.#refresh();
    const view = viewOf(host);
    if (this.#inPage?.view === view) return;
    this.#inPage?.life.abort(); // It has been moved to another document.
    this.#panel.adoptStyles();
    const life = new AbortController();
    const { signal } = life;
    // A page that was frozen has missed the news, and a page that closed may have left a journal.
    const catchUp = () => game.session && !view.document.hidden && game.catchUp();
    for (const type of ["pageshow", "focus", "visibilitychange"]) {
      view.addEventListener(type, catchUp, { signal });
    }
    whenNear(host, () => game.ready, signal);
    view.addEventListener("securitypolicyviolation", this.voice.noteViolation, { signal });
    const adapt = (scheme: Scheme) => {
      this.#scheme = scheme;
      this.#refresh();
    };
    watchSurroundings(host, this.#panel.probe, adapt, signal);
    const display = this.#wasm.catch(() => undefined); // The game tells of a failed start.
    const onSwipe = (direction: Direction, isShort: boolean) =>
      isShort ? this.#nudge(direction) : this.#obey(direction);
    const canvas = new Canvas(this.#panel.board, { host, display, onSwipe }, signal);
    const openRule = this.#setup?.openRule;
    const scene = { host, game, voice: this.voice, panel: this.#panel, canvas, signal, openRule };
    this.#inPage = { view, life, scene, addOns: new AddOns(scene) };
    if (game.session) {
      canvas.show(game.session, {});
      game.catchUp();
    } else if (host.autofocus && document.activeElement === document.body) this.focus();
  }

  disconnect(): void {
    // Moving an element disconnects it too, but only for a moment.
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#inPage?.life.abort();
      this.#inPage = undefined;
      this.#listenForNews();
    });
  }

  async #startEngine(): Promise<Engine> {
    this.#hasStarted = true;
    this.#start();
    this.#refresh();
    const wasm = await this.#wasm;
    await this.scene?.canvas.opened;
    // Without this wait the game would take a first touch that is meant to scroll.
    if (this.options.tapToPlay) await scripts.tapToPlay().catch(unlessFault);
    return new Engine(wasm);
  }

  /** Changes that come together are shown together. */
  #refresh(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => {
      this.#isStale = false;
      const { options, voice } = this;
      if (!this.#inPage && !this.game.session) return; // Connecting will do it.
      const { theme, languages, reducedMotion } = readSurroundings(this.#host, this.#scheme);
      if (this.#hasStarted) voice.speak(languages);
      const pace = reducedMotion ? 0 : this.#pace;
      this.#panel.arrange(options, theme, pace);
      this.#panel.render(this.game.session);
      const swipeThreshold = options.swipeThreshold ?? defaultSwipeThreshold;
      this.scene?.canvas.configure({ swipeThreshold, pace });
      this.#listenForNews();
      const coached = options.coached && this.#needsCoach;
      if (this.#hasStarted) this.#inPage?.addOns.update({ ...options, coached });
    });
  }

  #listenForNews(): void {
    if (this.#inPage && this.options.storageKey !== undefined) {
      this.#news ??= new BroadcastChannel("game-2048");
      this.#news.onmessage = ({ data }) => {
        const { game, options } = this;
        if (data === options.storageKey) game.catchUp();
        else if (data?.erased === options.storageKey) game.runForPlayer((it) => game.forgetAll(it));
      };
    } else {
      this.#news?.close();
      this.#news = undefined;
    }
  }

  /** Shows that a swipe was heard, though it was too short. */
  #nudge(direction: Direction): void {
    const { session } = this.game;
    if (!session || this.options.readonly) return;
    this.scene?.canvas.show(session, { direction });
    this.#setup?.nearMiss();
  }

  /** Returns whether the player is allowed to do this. */
  #obey(command: Command, repeats = false): boolean {
    if (command === "again") return this.#panel.footer.playAgain();
    const isStep = command === "undo" || command === "redo";
    // Hiding all buttons leaves the keys, but leaving out `undo` takes it away.
    const mayStep = shows({ ...this.options, noControls: false }, "undo");
    if (this.options.readonly || (isStep && !mayStep)) return false;
    const seen = this.game.session?.timeline;
    this.game.runForPlayer((session) => {
      // It was not meant for a game that has opened while it waited for its turn.
      if (seen && seen !== session.timeline) return;
      if (isStep) return session[command]();
      return this.game.movePlayer(session, command, repeats);
    });
    return true;
  }
}
