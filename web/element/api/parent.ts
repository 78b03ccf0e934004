// With `?parent=ORIGIN`, a game in a frame talks to the page around it.
import type { Game2048 } from "./game-2048.ts";

export interface Parent {
  origin: string;
  /** Sends a message, with the state. None goes before the first one, `ready`. */
  post(message: object): void;
}

function originIn(text: string): string | undefined {
  try {
    const { origin } = new URL(text);
    return origin === "null" ? undefined : origin;
  } catch {
    return undefined;
  }
}

/** Tells the parent that the game is ready, and then of each event. Nothing, if there is none to tell. */
export function tellParent(element: Game2048): Parent | undefined {
  const given = new URLSearchParams(location.search).get("parent");
  if (given === null || window.parent === window) return undefined;
  const origin = originIn(given);
  if (!origin) {
    console.warn("2048 ignores ?parent=: expected an origin, such as https://example.org.");
    return undefined;
  }
  const send = (message: object) =>
    window.parent.postMessage({ ...message, state: element.state && { ...element.state } }, origin);
  const greeted = element.ready.then(
    () => send({ type: "ready" }),
    () => {}, // An event tells why it cannot start.
  );
  let post: Parent["post"] = (message) => greeted.then(() => send(message));
  greeted.then(() => (post = send));
  for (const type of ["game-change", "game-win", "game-over", "game-warning", "game-error"]) {
    element.addEventListener(type, () => post({ type }));
  }
  return { origin, post: (message) => post(message) };
}
