import type { Engine } from "../engine/engine.ts";
import type { Backup } from "./backup.ts";
import { type Kind, kindOf, type SavedGame } from "./format.ts";
import { bestsOf, raiseBests } from "./scores.ts";
import type { Store } from "./store.ts";

/** Adds a backup to the store and takes nothing away. Returns how many games are new or longer. */
export function merge(backup: Backup, store: Store, engine: Engine): number {
  const added = new Map<string, SavedGame>();
  const find = (id: string | undefined) => added.get(id ?? "") ?? store.game(id);

  const add = (theirs: SavedGame): void => {
    const mine = find(theirs.id);
    if (!mine) return void added.set(theirs.id, theirs);
    if (!mine.record || !theirs.record || mine.record === theirs.record) return;
    const relation = engine.relate(theirs.record, mine.record);
    if (relation === "diverged" || relation === "unrelated") {
      // They have diverged: keep both. The same file imported again arrives at the same id.
      add({ ...theirs, id: `${theirs.id.slice(0, 100)}-${theirs.record.slice(-8)}` });
    } else if (relation === "later") {
      added.set(mine.id, { ...theirs, revision: Math.max(mine.revision, theirs.revision) + 1 });
    }
  };
  backup.games.forEach(add);

  store.updateIndex((index) => {
    for (const [kind, bests] of Object.entries(backup.bests))
      if (bests) raiseBests(index, kind as Kind, bests);
    for (const game of added.values()) raiseBests(index, kindOf(game.summary), bestsOf(game));
    for (const id of Object.values(backup.current)) {
      const game = find(id);
      if (!game?.record) continue;
      const kind = kindOf(game.summary);
      const mine = store.game(index.current[kind]);
      if (mine?.id === id || mine?.summary.moves) continue; // a game begun here stays on the board
      store.dropIfUnplayed(mine);
      index.current[kind] = id;
    }
  });
  store.put(added.values());
  return [...added.values()].filter((game) => game.summary.moves > 0).length;
}
