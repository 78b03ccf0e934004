import type { Direction } from "../../engine/types.ts";

export type Command = Direction | "undo" | "redo" | "again";

const byPosition: Record<string, Direction> = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  Numpad8: "up",
  Numpad4: "left",
  Numpad2: "down",
  Numpad6: "right",
};
const byName: Record<string, Direction> = {
  arrowup: "up",
  arrowleft: "left",
  arrowdown: "down",
  arrowright: "right",
  k: "up",
  h: "left",
  j: "down",
  l: "right",
};

/** What a key asks of the game. Keys that mean nothing here are left to the browser. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const target = event.composedPath()[0] as Partial<Element>;
  const spokenFor = target.closest?.("input, textarea, select, dialog");
  if (event.defaultPrevented || event.isComposing || event.altKey || spokenFor) return undefined;
  const isOnControl = target.closest?.("button, a");
  if (event.key === "Enter") return isOnControl || event.repeat ? undefined : "again";
  // A layout without Latin letters has them where QWERTY does.
  const name = (/^[ -~]+$/.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (name === "z") return event.shiftKey ? "redo" : "undo";
    return name === "y" && event.ctrlKey ? "redo" : undefined;
  }
  return event.shiftKey ? undefined : (byPosition[event.code] ?? byName[name]);
}
