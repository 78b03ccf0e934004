// Moves what an earlier release has saved into the database. It can be cut short and run again at
// any point, since a merge changes nothing the second time, and the old save goes only after it.
import type { Engine } from "../engine/engine.ts";
import { type Kind, newestFirst, type SavedGame } from "./format.ts";
import { merge } from "./merge.ts";
import type { OldSave } from "./old-save.ts";
import { raiseBests } from "./results.ts";
import type { Store } from "./store.ts";

export { readOldSave } from "./old-save.ts";

/** A tab of the earlier release may have gone on playing. The game played last is the running one. */
const takesOver = (theirs: SavedGame, mine: SavedGame) => newestFirst(theirs, mine) < 0;

/** Resolves to whether the database took it. */
export async function migrate(save: OldSave, store: Store, engine: Engine): Promise<boolean> {
  for (const trouble of save.troubles) store.tell(trouble);
  try {
    if (!store.hasRead) return false;
    await store.transact((transaction) => merge(transaction, save, { engine, takesOver }));
  } catch {
    return false;
  }
  save.remove();
  return true;
}

/** Where the database will not take it, the old save can be played from memory all the same. */
export function openInMemory(save: OldSave, store: Store): void {
  for (const game of save.games) store.add(game);
  for (const [kind, id] of Object.entries(save.current) as [Kind, string][]) {
    if (!store.current(kind)) store.setRunning(kind, id);
  }
  store.index.last ??= save.last;
  raiseBests(store.index, save.bests);
}
