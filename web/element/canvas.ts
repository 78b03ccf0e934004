import { html } from "../dom.ts";
import { readPalette } from "./palette.ts";
import type { Wasm } from "./wasm.ts";

// Browsers drop the oldest WebGL context at about 16 a page, and at 8 on phones. Further games
// use SDL's software renderer, which leaves contexts for the host.
const maxWebGLGames = 6;
let webGLGames = 0;
const maxCanvasSide = 4096;
const contextLossPatienceMs = 10_000;

export interface Stage {
  /** Holds the canvas, which fills it. */
  area: HTMLElement;
  /** The style sheet places this square, and the canvas draws the board there. */
  board: HTMLElement;
  /** Its height can shift the board without resizing anything else. */
  footer: HTMLElement;
  swatches: HTMLElement;
}

/** SDL's canvas, while the game is in a page: its size, its colours and when it draws. */
export class Canvas {
  swipeThreshold = 50;
  /** How long animations take: 1 is normal, 0 is none. */
  pace = 1;
  readonly #wasm: Wasm;
  readonly #stage: Stage;
  #canvas: HTMLCanvasElement | undefined;
  #usesWebGL = false;
  #lostAt = -Infinity;
  #visible = true;
  #frame = 0;

  /** Lives until `signal` aborts. */
  constructor(wasm: Wasm, stage: Stage, signal: AbortSignal) {
    this.#wasm = wasm;
    this.#stage = stage;
    this.#open(true);

    const resizes = new ResizeObserver(() => this.refit());
    for (const element of [stage.area, stage.board, stage.footer]) resizes.observe(element);
    const sightings = new IntersectionObserver((entries) => {
      const wasVisible = this.#visible;
      this.#visible = entries.at(-1)?.isIntersecting ?? true;
      if (this.#visible && !wasVisible) this.refit(0);
    });
    sightings.observe(stage.area);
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
    if (this.#frame || !this.#visible) return;
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = 0;
      this.#draw(now, this.pace);
    });
  }

  configure(swipeThreshold: number, pace: number): void {
    this.swipeThreshold = swipeThreshold;
    this.pace = pace;
    this.#wasm._set_swipe_threshold(swipeThreshold);
  }

  /** Draws at once, since a resized canvas is blank. */
  refit(pace = this.pace): void {
    const area = this.#stage.area.getBoundingClientRect();
    if (!this.#canvas || !this.#visible || area.width === 0) return;
    // Rectangles include the host's transforms; the style has the size that the pixels are for.
    const style = getComputedStyle(this.#stage.area);
    const [width, height] = [Number.parseFloat(style.width), Number.parseFloat(style.height)];
    const ratio = Math.min(devicePixelRatio, maxCanvasSide / Math.max(width, height));
    const board = this.#stage.board.getBoundingClientRect();
    const pixels = (length: number) => Math.round((length * ratio * width) / area.width);
    this.#wasm._resize_screen(
      pixels(area.width),
      pixels(area.height),
      pixels(board.left - area.left),
      pixels(board.top - area.top),
      pixels(board.width),
    );
    this.#readColors();
    this.#draw(performance.now(), pace);
  }

  #draw(now: number, pace: number): void {
    if (this.#wasm._draw(now, pace)) this.wake();
  }

  #readColors(): void {
    this.#wasm.HEAPU8.set(readPalette(this.#stage.swatches), this.#wasm._palette_bytes());
  }

  #recolor(): void {
    this.#readColors();
    this.wake();
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const onChange = () => {
      this.refit();
      this.#watchPixelRatio(signal);
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", onChange, { once: true, signal });
  }

  #open(tryWebGL: boolean): void {
    // A canvas keeps its first kind of context for life, so each attempt gets a new one.
    const canvas = html("canvas", { "aria-hidden": "true" });
    this.#canvas = this.#wasm.canvas = this.#wasm.specialHTMLTargets["#canvas"] = canvas;
    this.#stage.area.replaceChildren(canvas);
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
    this.#wasm._set_swipe_threshold(this.swipeThreshold);
    this.refit();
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
