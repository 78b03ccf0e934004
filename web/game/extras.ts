// What few games need. It is fetched with the element's rarer features.
import { type Kind, newestFirst, type SavedGame } from "../store/format.ts";
import { merge } from "../store/merge.ts";
import { readOldSave } from "../store/old-save.ts";
import { raiseBests } from "../store/results.ts";
import type { Session } from "./session.ts";

export { readNewGame } from "../engine/position-text.ts";

/** A tab of the earlier release may have gone on playing. The game played last is the running one. */
const takesOver = (theirs: SavedGame, mine: SavedGame) => newestFirst(theirs, mine) < 0;

/**
 * Moves what an earlier release has saved into the database. It can be cut short and run again at
 * any point, since a merge changes nothing the second time, and the old save goes only after it.
 */
export async function migrate(storage: Storage, name: string, session: Session): Promise<void> {
  const { store, engine } = session;
  const save = readOldSave(storage, name);
  for (const trouble of save.troubles) store.tell(trouble);
  const moving = store.hasRead && store.transact((it) => merge(it, save, { engine, takesOver }));
  if (moving && (await moving.catch(() => false))) return save.remove();
  if (session.timeline) return;
  // The database will not take it, but at the start it can be opened from memory all the same.
  for (const game of save.games) store.add(game);
  for (const [kind, id] of Object.entries(save.current) as [Kind, string][]) {
    if (!store.current(kind)) store.setRunning(kind, id);
  }
  store.index.last ??= save.last;
  raiseBests(store.index, save.bests);
}
