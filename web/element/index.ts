import { Game2048 } from "./api/game-2048.ts";
import type { GameEventMap } from "./api/types.ts";

export type * from "../engine/types.ts";
export type * from "./api/types.ts";
export { Game2048 };

declare global {
  interface HTMLElementTagNameMap {
    "game-2048": Game2048;
  }
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

// A server has no registry, and a page may load the module twice.
if (globalThis.customElements && !customElements.get("game-2048")) {
  customElements.define("game-2048", Game2048);
}
