import { html } from "../ui/dom.ts";
import { sendPalette } from "./palette.ts";
import type { Wasm } from "./wasm.ts";

// Browsers drop the oldest WebGL context at about 16 a page, and at 8 on Android. Further games
// use SDL's software renderer, which leaves contexts for the host.
const maxWebGLGames = 6;
let webGLGames = 0;
const maxCanvasSide = 4096;
const contextLossPatienceMs = 10_000;

export interface Stage {
  /** Where SDL hears fingers and the mouse: the board and the space around it. */
  area: HTMLElement;
  /** Holds the canvas, which fills it. */
  square: HTMLElement;
  swatches: HTMLElement;
}

/** SDL's canvas, while the game is in a page: its size, its colours and when it draws. */
export class Canvas {
  #swipeThreshold = 0;
  /** How long animations take: 1 is normal, 0 is none. */
  #pace = 1;
  readonly #wasm: Wasm;
  readonly #stage: Stage;
  #canvas: HTMLCanvasElement | undefined;
  #usesWebGL = false;
  #lostAt = -Infinity;
  #visible = true;
  #frame = 0;
  /** In CSS pixels. */
  #side = 0;

  /** Lives until `signal` aborts. */
  constructor(wasm: Wasm, stage: Stage, signal: AbortSignal) {
    this.#wasm = wasm;
    this.#stage = stage;
    wasm.specialHTMLTargets["#area"] = stage.area;
    this.#open(true);

    const resizes = new ResizeObserver(([entry]) => {
      this.#side = entry?.contentRect.width ?? 0;
      this.#refit();
    });
    resizes.observe(stage.square);
    const sightings = new IntersectionObserver((entries) => {
      const wasVisible = this.#visible;
      this.#visible = entries.at(-1)?.isIntersecting ?? true;
      if (this.#visible && !wasVisible) this.#refit(0);
    });
    sightings.observe(stage.square);
    stage.swatches.addEventListener("transitionend", () => this.#recolor(), { signal });
    this.#watchPixelRatio(signal);

    signal.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
      cancelAnimationFrame(this.#frame);
      this.#close();
    });
  }

  /** Asks for frames until the animation is over. */
  wake(): void {
    if (this.#frame || !this.#visible || this.#side === 0) return;
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = 0;
      this.#draw(now, this.#pace);
    });
  }

  configure(swipeThreshold: number, pace: number): void {
    this.#swipeThreshold = swipeThreshold;
    this.#pace = pace;
    this.#wasm._set_swipe_threshold(swipeThreshold);
  }

  /** Draws at once, since a resized canvas is blank. */
  #refit(pace = this.#pace): void {
    if (!this.#canvas || !this.#visible || this.#side === 0) return;
    this.#wasm._resize_screen(Math.min(Math.round(this.#side * devicePixelRatio), maxCanvasSide));
    this.#readColors();
    this.#draw(performance.now(), pace);
  }

  #draw(now: number, pace: number): void {
    if (this.#wasm._draw(now, pace)) this.wake();
  }

  #readColors(): void {
    sendPalette(this.#stage.swatches, this.#wasm);
  }

  #recolor(): void {
    this.#readColors();
    this.wake();
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const onChange = () => {
      this.#refit();
      this.#watchPixelRatio(signal);
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", onChange, { once: true, signal });
  }

  #open(tryWebGL: boolean): void {
    // A canvas keeps its first kind of context for life, so each attempt gets a new one.
    const canvas = html("canvas", { "aria-hidden": "true" });
    this.#canvas = this.#wasm.canvas = this.#wasm.specialHTMLTargets["#canvas"] = canvas;
    this.#stage.square.prepend(canvas);
    this.#usesWebGL = tryWebGL && webGLGames < maxWebGLGames;
    if (this.#usesWebGL) webGLGames++;
    if (!this.#wasm._open_screen(this.#usesWebGL)) {
      if (!this.#usesWebGL) throw new Error("SDL cannot draw on the canvas");
      this.#close();
      this.#open(false);
      return;
    }
    canvas.addEventListener("webglcontextlost", () => {
      if (canvas !== this.#canvas) return;
      // Phones take contexts from pages in the background. One that is lost again soon is unsafe.
      const tryAgain = performance.now() - this.#lostAt > contextLossPatienceMs;
      this.#lostAt = performance.now();
      this.#close();
      this.#open(tryAgain);
    });
    this.#wasm._set_swipe_threshold(this.#swipeThreshold);
    this.#refit();
  }

  #close(): void {
    const canvas = this.#canvas;
    this.#wasm._close_screen();
    this.#canvas = this.#wasm.canvas = this.#wasm.specialHTMLTargets["#canvas"] = undefined;
    if (this.#usesWebGL) {
      webGLGames--;
      canvas?.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
    }
    canvas?.remove();
  }
}
