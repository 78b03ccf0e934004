// What the page keeps beside the database: the solved puzzles, and the player's mistakes.
import { isMistake, type Mistake, merged } from "../../game/mistakes.ts";
import { ifAllowed } from "../page/storage.ts";

/** A list in localStorage that is only ever added to. Where that is blocked or full, it lasts for this visit. */
function keptList<Item>(
  key: string,
  fits: (item: unknown) => item is Item,
  join: (all: Item[]) => Item[],
) {
  let unsaved: Item[] = [];
  const itemsIn = (list: unknown) => (Array.isArray(list) ? list.filter(fits) : []);
  const read = () => join([...itemsIn(ifAllowed(() => JSON.parse(localStorage[key]))), ...unsaved]);
  return {
    read,
    add(items: unknown): void {
      unsaved = join([...read(), ...itemsIn(items)]);
      ifAllowed(() => {
        if (unsaved.length > 0) localStorage.setItem(key, JSON.stringify(unsaved));
        unsaved = [];
      });
    },
    forget(): void {
      unsaved = [];
      ifAllowed(() => localStorage.removeItem(key));
    },
  };
}

/** By their seeds. */
export const solvedPuzzles = keptList(
  "game-2048:course",
  (seed) => typeof seed === "string",
  (seeds) => [...new Set(seeds)],
);

export const myMistakes = keptList<Mistake>("game-2048:mistakes", isMistake, merged);
