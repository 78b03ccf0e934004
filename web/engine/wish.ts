import { checkNewGame, type Wish } from "./arguments.ts";
import { lazy } from "./lazy.ts";
import type { NewGameOptions } from "./types.ts";

const loadReader = lazy(() => import("./position-text.ts"));

/** Checks the options of a new game. Only a board as text takes time, since its reader is fetched. */
export function wishFrom(options: NewGameOptions): Wish | Promise<Wish> {
  const text = options?.board;
  if (typeof text !== "string") return checkNewGame(options);
  return loadReader().then(({ cellsFrom }) => checkNewGame({ ...options, board: cellsFrom(text) }));
}
