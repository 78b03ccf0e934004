// The puzzles that the player has solved, by their seeds.
import { ifAllowed } from "../page/storage.ts";

const key = "game-2048:course";
/** Where storage is blocked, they last for this visit. */
let unsaved: string[] = [];

const textsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((it) => typeof it === "string") : [];

export function solvedPuzzles(): string[] {
  const saved = textsIn(ifAllowed(() => JSON.parse(localStorage[key])));
  return [...new Set([...saved, ...unsaved])];
}

export function addSolved(seeds: unknown): void {
  unsaved = [...new Set([...solvedPuzzles(), ...textsIn(seeds)])];
  ifAllowed(() => {
    if (unsaved.length > 0) localStorage.setItem(key, JSON.stringify(unsaved));
    unsaved = [];
  });
}

export function forgetSolved(): void {
  unsaved = [];
  ifAllowed(() => localStorage.removeItem(key));
}
