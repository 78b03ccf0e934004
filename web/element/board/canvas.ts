import { directions, longestTap, ruleSets } from "../../engine/boundary.ts";
import type { Direction } from "../../engine/types.ts";
import type { Change, Session } from "../../game/session.ts";
import { html, type View, viewOf } from "../../ui/dom.ts";
import { passOnSwipes } from "./button-swipes.ts";
import { pixelsAcross, watchMagnification } from "./magnification.ts";
import type { Palette } from "./palette.ts";
import type { Display, Painter } from "./wasm.ts";

export interface BoardParts {
  /** Where SDL hears fingers and the mouse: the board and the space around it. */
  area: HTMLElement;
  /** Holds the canvas, which fills it. */
  square: HTMLElement;
  palette: Palette;
}

export interface Settings {
  swipeThreshold: number;
  /** How long animations take: 1 is normal, 0 is none. */
  pace: number;
  /** Leaves touches to the page. */
  waiting: boolean;
  painter: Painter | undefined;
}

export interface Owner {
  host: HTMLElement;
  /** The game's wasm. Nothing, if it has failed. */
  display: Promise<Display | undefined>;
  /** One that `isShort` was longer than a tap, but is no move. */
  onSwipe(direction: Direction, isShort: boolean): void;
}

/** The value of EMSCRIPTEN_EVENT_TARGET_DOCUMENT. */
const emscriptensDocument = 1;

const documentsWithFont = new WeakSet<Document>();

/** A shadow tree cannot have fonts of its own, so the tiles' typeface is lent to the document. */
function lendFont(display: Display, { document, FontFace }: View): void {
  if (documentsWithFont.has(document)) return;
  const start = display._font_file();
  const file = display.HEAPU8.slice(start, start + display._font_file_size());
  document.fonts.add(new FontFace("game-2048", file));
  documentsWithFont.add(document);
}

function setCells(display: Display, cells: number[], before: number[] = []): void {
  for (const [cell, tile] of cells.entries()) display._set_cell(cell, before[cell] ?? 0, tile);
}

/** Starts the animation that takes the picture through a change. */
function showChange(display: Display, session: Session, { cause, direction, from }: Change): void {
  const { handle, size, cursor, moveCount } = session.timeline;
  if (from !== undefined && Math.abs(cursor - from) === 1) {
    display._show_turn(display._turn_at(handle, Math.min(cursor, from)), cursor > from);
    return;
  }
  // A side game may show other tiles than its timeline has.
  setCells(display, session.shown.cells);
  if (direction) display._show_blocked(size, directions.indexOf(direction));
  else display._show_board(size, moveCount === 0 && cause !== "move" && cause !== "undo");
}

/** SDL's canvas, while the game is in a page: its size, its colours and when it draws. */
export class Canvas {
  /** Resolves once SDL hears swipes. */
  readonly opened: Promise<void>;
  readonly #parts: BoardParts;
  readonly #view: View;
  #display: Display | undefined;
  #session: Session | undefined;
  readonly #settings: Settings = { swipeThreshold: 0, pace: 1, waiting: false, painter: undefined };
  #visible = true;
  #frame = 0;
  /** The board's side in CSS pixels, and the canvas's in its own. */
  #side = 0;
  #pixels = 0;

  /** Lives until `signal` aborts. */
  constructor(parts: BoardParts, owner: Owner, signal: AbortSignal) {
    const view = viewOf(owner.host);
    [this.#parts, this.#view] = [parts, view];
    this.opened = this.#open(owner, signal);

    const resizes = new view.ResizeObserver(([entry]) => {
      this.#side = entry?.contentRect.width ?? 0;
      if (this.#side > 0) parts.palette.read(); // The styles are fresh, so this costs little.
      this.#fitAndDraw(view.performance.now());
    });
    resizes.observe(parts.square);
    const sightings = new view.IntersectionObserver((entries) => {
      const wasVisible = this.#visible;
      const { isIntersecting, boundingClientRect } = entries.at(-1) as IntersectionObserverEntry;
      // A board that is not laid out yet may well be in sight, and its first frame must not wait.
      this.#visible = isIntersecting || boundingClientRect.width === 0;
      if (!wasVisible) this.#fitAndDraw(view.performance.now(), 0);
    });
    sightings.observe(parts.square);
    watchMagnification(owner.host, () => this.#wake(), signal);
    const recolor = () => {
      parts.palette.read();
      this.#wake();
    };
    parts.palette.swatches.addEventListener("transitionend", recolor, { signal });
    // A phone may empty the canvases of a page in the background, and not all browsers say so.
    view.document.addEventListener("visibilitychange", () => this.#repaint(), { signal });
    // WebKitGTK shows the canvas blank once the host's children have changed, until it is drawn on.
    parts.square.getRootNode().addEventListener("slotchange", () => this.redraw(), { signal });

    signal.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
      view.cancelAnimationFrame(this.#frame);
    });
  }

  show(session: Session, change: Change): void {
    this.#session = session;
    this.#parts.square.classList.toggle("imagined", false);
    if (!this.#display) return;
    showChange(this.#display, session, change);
    this.#wake();
  }

  /** Shows a position that is not the game's, and any move that leads to it, until the next `show`. */
  showCells(cells: number[], move?: { before: number[]; direction: Direction }): void {
    const [display, size] = [this.#display, Math.sqrt(cells.length)];
    if (!display) return;
    this.#parts.square.classList.add("imagined");
    const rules = ruleSets.indexOf(this.#session?.timeline.rules ?? ruleSets[0]);
    setCells(display, cells, move?.before);
    const turn = move && display._imagine_turn(size, rules, directions.indexOf(move.direction));
    if (turn) display._show_turn(turn, true);
    else display._show_board(size, false);
    this.#wake();
  }

  /** Draws the same picture again, in the next frame. */
  redraw(): void {
    this.#display?._redraw_picture();
    this.#wake();
  }

  get pace(): number {
    return this.#settings.pace;
  }

  /** With a `painter`, even the same one, the tiles are painted anew. */
  configure(change: Partial<Settings>): void {
    const { swipeThreshold, waiting } = Object.assign(this.#settings, change);
    this.#display?._set_input(swipeThreshold, !waiting);
    if ("painter" in change) this.#repaint();
  }

  get #canDraw(): boolean {
    return this.#visible && this.#side > 0 && this.#session !== undefined;
  }

  #repaint(): void {
    this.#display?._forget_picture();
    this.#wake();
  }

  /** Asks for a frame, in place of any that is due. That one also takes the board's measure. */
  #wake(): void {
    if (this.#canDraw) this.#inNextFrame((now) => this.#fitAndDraw(now));
  }

  #inNextFrame(draw: FrameRequestCallback): void {
    this.#view.cancelAnimationFrame(this.#frame);
    this.#frame = this.#view.requestAnimationFrame(draw);
  }

  /** Both happen at once, since a resized canvas is blank. */
  #fitAndDraw(now: number, pace = this.#settings.pace): void {
    const display = this.#display;
    if (!display || !this.#canDraw) return;
    const pixels = pixelsAcross(this.#parts.square, this.#side);
    if (pixels !== this.#pixels) display._resize_screen(pixels);
    this.#pixels = pixels;
    this.#parts.palette.send(display);
    this.#parts.square.classList.toggle("drawn", true);
    const draw = (time: number) => {
      if (this.#canDraw && display._draw(time, pace)) this.#inNextFrame(draw);
    };
    draw(now);
  }

  async #open({ display: wasm, onSwipe }: Owner, signal: AbortSignal): Promise<void> {
    const canvas = html("canvas", {
      "aria-hidden": "true",
      oncontextrestored: () => this.#repaint(),
    });
    // A canvas's first use waits for the GPU. That is best done while the wasm is on its way.
    canvas.getContext("2d")?.clearRect(0, 0, 1, 1);
    const display = await wasm;
    if (!display || signal.aborted) return;
    display.canvas = display.specialHTMLTargets["#canvas"] = canvas;
    display.specialHTMLTargets[emscriptensDocument] = this.#view.document;
    display.specialHTMLTargets["#area"] = this.#parts.area;
    display.onSwipe = (way, isShort) => onSwipe(directions[way] as Direction, isShort);
    display.paintFace = (...tile) => this.#settings.painter?.(...tile) ?? false;
    // SDL measures the canvas as it opens, which would force a layout if that were in the page.
    if (!display._open_screen()) throw new Error("SDL cannot draw on the canvas");
    this.#parts.square.prepend(canvas);
    this.#display = display;
    lendFont(display, this.#view);
    // With a lower threshold one touch could be both a tap and a move.
    passOnSwipes(this.#parts.area, () => this.#settings.swipeThreshold >= longestTap, signal);
    signal.addEventListener("abort", () => {
      display._close_screen();
      this.#display = display.canvas = display.specialHTMLTargets["#canvas"] = undefined;
      canvas.remove();
      this.#parts.square.classList.remove("drawn");
    });
    this.configure({});
    if (this.#session) this.show(this.#session, {});
  }
}
