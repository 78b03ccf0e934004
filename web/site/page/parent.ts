import type { Game2048 } from "../../element/index.ts";
import { ifAllowed } from "./flags.ts";

/** With `?parent=ORIGIN`, a frame tells that origin of each event. It takes no commands. */
export function tellParent(element: Game2048): void {
  const given = new URLSearchParams(location.search).get("parent");
  if (given === null || window.parent === window) return;
  const origin = ifAllowed(() => new URL(given).origin);
  if (!origin || origin === "null") {
    console.warn("2048 ignores ?parent=: expected an origin, such as https://example.org.");
    return;
  }
  for (const type of ["game-change", "game-win", "game-over", "game-error"]) {
    element.addEventListener(type, () => {
      window.parent.postMessage({ type, state: element.state && { ...element.state } }, origin);
    });
  }
}
