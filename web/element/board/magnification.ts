// How many of the screen's pixels the board covers, so that the canvas can have one for each.
import { type View, viewOf } from "../../ui/dom.ts";

/** Safari refuses a larger canvas. */
const maxSide = 4096;

/** `side` is the square's own, in CSS pixels. */
export function pixelsAcross(square: Element, side: number): number {
  const { visualViewport, devicePixelRatio } = viewOf(square);
  // A box that is scaled down may be on its way in, and is about to grow without a word.
  const scaled = Math.max(
    square.getBoundingClientRect().width,
    side * (square.currentCSSZoom ?? 1),
  );
  // Whole steps keep a pinch from repainting the tiles in every frame.
  const pinched = Math.ceil((visualViewport?.scale ?? 1) - 0.01);
  return Math.min(Math.round(scaled * devicePixelRatio * pinched), maxSide);
}

function watchPixelRatio(view: View, onChange: () => void, signal: AbortSignal): void {
  const again = () => {
    onChange();
    watchPixelRatio(view, onChange, signal);
  };
  const ratio = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
  ratio.addEventListener("change", again, { once: true, signal });
}

const parentOf = (node: Node) => node.parentNode ?? (node as ShadowRoot).host;

/** No event tells of a changed transform, so this tells of whatever usually brings one. */
export function watchMagnification(host: Node, onChange: () => void, signal: AbortSignal): void {
  const view = viewOf(host);
  watchPixelRatio(view, onChange, signal);
  view.visualViewport?.addEventListener("resize", onChange, { signal });
  for (const type of ["transitionend", "animationend"]) {
    view.document.addEventListener(type, onChange, { capture: true, signal });
  }
  const restylings = new MutationObserver(onChange);
  for (let node = host; node; node = parentOf(node)) {
    restylings.observe(node, { attributeFilter: ["style", "class"] });
  }
  signal.addEventListener("abort", () => restylings.disconnect());
}
