// Takes the games of a backup or an old save into the database.
import type { Engine } from "../engine/engine.ts";
import type { OnProgress, Save } from "./backup.ts";
import { branchesOf, covers } from "./branches.ts";
import { noEdits, readAllGames, readIndex, type Writing, writeEdits } from "./database.ts";
import { familyKey, groupBy, type Kind, kindOf, nextId, type SavedGame } from "./format.ts";
import { raiseBests, resultsOf } from "./results.ts";

export interface Merging {
  engine: Engine;
  /** Whether their running game is to take the place of mine, of the same kind. */
  takesOver(theirs: SavedGame, mine: SavedGame): boolean;
  /** Hears the share that is done. It may throw, to cancel. */
  onProgress?: OnProgress;
}

export interface Merged {
  /** How many played games were new, or longer than their copy here. */
  added: number;
  /** The kinds whose running game is now theirs. */
  takenOver: Kind[];
}

const familiesPerBatch = 250;

const isUnplayed = ({ own, summary }: SavedGame) => own && summary.moves === 0;

/** The result is the branches of both sides together, so neither order nor repeats matter. */
export async function merge(
  transaction: Writing,
  save: Save,
  { engine, takesOver, onProgress }: Merging,
): Promise<Merged> {
  const [index, stored] = await Promise.all([readIndex(transaction), readAllGames(transaction)]);
  const here = new Map(stored.map((game) => [game.id, game]));
  const familiesHere = groupBy(stored, familyKey);
  const takenIds = new Set(here.keys());
  const runningThere = (game: SavedGame) => save.current[kindOf(game.summary)] === game.id;
  const runningHere = (kind: Kind) => here.get(index.current[kind] ?? "");
  const wanted = (game: SavedGame) =>
    !isUnplayed(game) || (runningThere(game) && !runningHere(kindOf(game.summary)));

  const merged: Merged = { added: 0, takenOver: [] };
  const edits = noEdits();
  const { current } = edits.index;
  raiseBests(edits.index, save.bests);
  if (!index.last) edits.index.last = save.last;

  const mergeFamily = (mine: SavedGame[], theirs: SavedGame[]) => {
    for (const branch of branchesOf(engine, [...mine, ...theirs])) {
      if (mine.includes(branch)) continue;
      const kind = kindOf(branch.summary);
      const game = { ...branch, id: takenIds.has(branch.id) ? nextId(branch.id) : branch.id };
      takenIds.add(game.id);
      edits.games.set(game.id, game);
      if (game.summary.moves > 0) merged.added++;
      for (const { bests } of resultsOf([game])) raiseBests(edits.index, { [kind]: bests });

      const running = runningHere(kind);
      for (const earlier of mine.filter((other) => covers(engine, branch, other))) {
        edits.games.set(earlier.id, undefined);
        if (earlier === running) current[kind] ??= game.id;
      }
      if (!runningThere(branch) || !branch.record) continue;
      if (running && !isUnplayed(running) && !takesOver(branch, running)) continue;
      if (running && isUnplayed(running)) edits.games.set(running.id, undefined);
      current[kind] = game.id;
      merged.takenOver.push(kind);
    }
  };

  const families = [...groupBy(save.games.filter(wanted), familyKey)];
  for (let done = 0; done < families.length; done += familiesPerBatch) {
    for (const [key, theirs] of families.slice(done, done + familiesPerBatch)) {
      mergeFamily(familiesHere.get(key) ?? [], theirs);
    }
    // Waiting for the database lets the page breathe, and unlike any other wait it keeps the
    // transaction open. The count is there for a batch with nothing to write.
    const batch = { ...noEdits(), games: edits.games };
    await Promise.all([writeEdits(transaction, batch), transaction.objectStore("running").count()]);
    edits.games.clear();
    onProgress?.(done / families.length);
  }
  await writeEdits(transaction, edits);
  return merged;
}
