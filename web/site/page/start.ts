import type { Game2048 } from "../../element/index.ts";

const patienceMs = 400;

/**
 * An empty board would cost a layout of its own, and hold up a wasm that has already arrived. So it
 * is only shown to a player who has to wait.
 */
export function showOnceReady(element: Game2048): void {
  const show = () => {
    clearTimeout(timer);
    element.classList.remove("starting");
  };
  const timer = setTimeout(show, patienceMs);
  element.classList.add("starting");
  element.ready.then(show, show);
}
