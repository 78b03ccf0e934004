import { directions } from "../engine/boundary.ts";
import { lazy } from "../engine/lazy.ts";
import type { Timeline } from "../engine/timeline.ts";
import type { Direction } from "../engine/types.ts";
import type { Change } from "../game/session.ts";
import { html } from "../ui/dom.ts";
import type { Painter } from "./faces.ts";
import type { Palette } from "./palette.ts";
import { showChange } from "./scene.ts";
import type { Display } from "./wasm.ts";

// Browsers drop the oldest WebGL context at about 16 a page, and at 8 on Android. Further games
// use SDL's software renderer, which leaves contexts for the host.
const maxWebGLGames = 6;
let webGLGames = 0;
const maxCanvasSide = 4096;
const contextLossPatienceMs = 10_000;
const flat: WebGLContextAttributes = { depth: false, antialias: false };

const loadSoftware = lazy(() => import("./software.ts"));

export interface Stage {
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
  /** The game's own wasm, which draws through WebGL. Nothing, if it has failed. */
  display: Promise<Display | undefined> | undefined;
  onSwipe(direction: Direction): void;
  onFailure(error: Error): void;
}

/**
 * SDL's canvas, while the game is in a page: its size, its colours and when it draws. All that needs
 * no wasm is done while that is on its way.
 */
export class Canvas {
  /** Resolves once SDL hears swipes, or has failed to. */
  opened: Promise<void>;
  readonly #stage: Stage;
  readonly #owner: Owner;
  #canvas: HTMLCanvasElement | undefined;
  #gl: WebGLRenderingContext | null = null;
  #display: Display | undefined;
  #timeline: Timeline | undefined;
  #settings: Settings = { swipeThreshold: 0, pace: 1, waiting: false, painter: undefined };
  #lostAt = -Infinity;
  #visible = true;
  #frame = 0;
  /** In CSS pixels. */
  #side = 0;

  /** Lives until `signal` aborts. */
  constructor(stage: Stage, owner: Owner, signal: AbortSignal) {
    this.#stage = stage;
    this.#owner = owner;
    this.opened = this.#open(true);

    const resizes = new ResizeObserver(([entry]) => {
      this.#side = entry?.contentRect.width ?? 0;
      stage.palette.read(); // the styles are fresh, so this costs little
      this.#refit();
    });
    resizes.observe(stage.square);
    const sightings = new IntersectionObserver((entries) => {
      const wasVisible = this.#visible;
      this.#visible = entries.at(-1)?.isIntersecting ?? true;
      if (this.#visible && !wasVisible) this.#refit(0);
    });
    sightings.observe(stage.square);
    stage.palette.swatches.addEventListener("transitionend", () => this.#recolor(), { signal });
    this.#watchPixelRatio(signal);

    signal.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
      cancelAnimationFrame(this.#frame);
      this.#close();
    });
  }

  show(timeline: Timeline, change: Change): void {
    this.#timeline = timeline;
    if (!this.#display) return;
    showChange(this.#display, timeline, change);
    this.#wake();
  }

  configure(settings: Settings, repaint = settings.painter !== this.#settings.painter): void {
    this.#settings = settings;
    this.#display?._set_input(settings.swipeThreshold, !settings.waiting);
    if (!repaint) return;
    this.#display?._use_faces(settings.painter !== undefined);
    this.#wake();
  }

  get #canDraw(): boolean {
    return this.#visible && this.#side > 0 && this.#timeline !== undefined;
  }

  /** Asks for frames until the animation is over. */
  #wake(): void {
    if (this.#frame || !this.#canDraw) return;
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = 0;
      this.#draw(now, this.#settings.pace);
    });
  }

  /** Draws at once, since a resized canvas is blank. */
  #refit(pace = this.#settings.pace): void {
    if (!this.#display || !this.#visible || this.#side === 0) return;
    this.#display._resize_screen(
      Math.min(
        Math.round(this.#side * devicePixelRatio * (this.#stage.square.currentCSSZoom ?? 1)),
        maxCanvasSide,
      ),
    );
    this.#stage.palette.send(this.#display);
    this.#draw(performance.now(), pace);
  }

  #draw(now: number, pace: number): void {
    if (!this.#display || !this.#canDraw) return;
    if (this.#display._draw(now, pace)) this.#wake();
    this.#stage.square.classList.toggle("drawn", true);
  }

  #recolor(): void {
    this.#stage.palette.read();
    if (this.#display) this.#stage.palette.send(this.#display);
    this.#wake();
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const onChange = () => {
      this.#refit();
      this.#watchPixelRatio(signal);
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", onChange, { once: true, signal });
  }

  async #open(tryWebGL: boolean): Promise<void> {
    // A canvas keeps its first kind of context for life, so each attempt gets a new one.
    const canvas = html("canvas", { "aria-hidden": "true", width: 1, height: 1 });
    this.#canvas = canvas;
    this.#stage.square.prepend(canvas);
    this.#gl = tryWebGL && webGLGames < maxWebGLGames ? canvas.getContext("webgl", flat) : null;
    if (this.#gl) webGLGames++;
    canvas.addEventListener("webglcontextlost", () => {
      // Phones take contexts from pages in the background. One that is lost again soon is unsafe.
      const tryAgain = performance.now() - this.#lostAt > contextLossPatienceMs;
      this.#lostAt = performance.now();
      this.#replace(canvas, tryAgain);
    });

    const inSoftware = async () => (await loadSoftware()).startSoftware();
    const display = await (this.#gl
      ? this.#owner.display
      : inSoftware().catch(this.#owner.onFailure));
    if (!display || canvas !== this.#canvas) return;
    display.canvas = display.specialHTMLTargets["#canvas"] = canvas;
    display.specialHTMLTargets["#area"] = this.#stage.area;
    display.onSwipe = (direction) => this.#owner.onSwipe(directions[direction] as Direction);
    this.#display = display;
    if (!display._open_screen(this.#gl !== null)) {
      if (this.#gl) return this.#replace(canvas, false);
      this.#close();
      return this.#owner.onFailure(new Error("SDL cannot draw on the canvas"));
    }
    display.paintFace = (tile, side, ink, address) => {
      const pixels = this.#settings.painter?.(tile, side, ink);
      if (pixels) display.HEAPU8.set(pixels, address);
      return pixels !== undefined;
    };
    this.configure(this.#settings, true);
    if (this.#timeline) showChange(display, this.#timeline, {});
    this.#refit();
  }

  async #replace(canvas: HTMLCanvasElement, tryWebGL: boolean): Promise<void> {
    if (canvas !== this.#canvas) return;
    this.#close();
    await this.#open(tryWebGL);
  }

  #close(): void {
    const display = this.#display;
    display?._close_screen();
    if (display) display.canvas = display.specialHTMLTargets["#canvas"] = undefined;
    this.#canvas?.remove();
    this.#stage.square.classList.remove("drawn");
    this.#canvas = this.#display = undefined;
    if (this.#gl) webGLGames--;
    this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
    this.#gl = null;
  }
}
