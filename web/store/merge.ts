// Takes the games of a backup or an old save into the database.
import type { Engine } from "../engine/engine.ts";
import type { OnProgress } from "./backup.ts";
import { branchesOf, covers } from "./branches.ts";
import { readAllGames, readIndex, type Writing, writeEdits } from "./database.ts";
import { noEdits } from "./edits.ts";
import {
  entriesOf,
  familyKey,
  groupBy,
  isUnplayed,
  type Kind,
  kindOf,
  latestOf,
  newestFirst,
  nextId,
  type Save,
  type SavedGame,
} from "./format.ts";
import { raiseBests, resultsOf } from "./results.ts";

export interface Merging {
  engine: Engine;
  /** Whether the save was played in this browser, and not on another device. */
  isFromHere?: boolean;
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

/** The result is the branches of both sides together, so neither order nor repeats matter. */
export async function merge(
  transaction: Writing,
  save: Save,
  { engine, isFromHere, onProgress }: Merging,
): Promise<Merged> {
  const [index, stored] = await Promise.all([readIndex(transaction), readAllGames(transaction)]);
  const familiesHere = groupBy(stored, familyKey);
  const takenIds = new Set(stored.map(({ id }) => id));
  const runningThere = (game: SavedGame) => save.current[kindOf(game.summary)] === game.id;
  const runningByKind = new Map(
    entriesOf(index.current).map(([kind, id]) => [kind, latestOf(id, stored)]),
  );
  /** My game keeps its place while it has moves that the other side has not seen, and can go on. */
  const takesOver = (theirs: SavedGame) => {
    if (!runningThere(theirs) || !theirs.record) return false;
    const mine = runningByKind.get(kindOf(theirs.summary));
    if (!mine || isUnplayed(mine)) return !mine || !isUnplayed(theirs);
    const holdsMine = (game: SavedGame) =>
      familyKey(game) === familyKey(mine) && covers(engine, game, mine);
    const isLeftBehind = isFromHere || mine.summary.over || save.games.some(holdsMine);
    return isLeftBehind && newestFirst(theirs, mine) < 0;
  };
  const wanted = (game: SavedGame) => !isUnplayed(game) || takesOver(game);

  const merged: Merged = { added: 0, takenOver: [] };
  const edits = noEdits();
  const { current } = edits.index;
  raiseBests(edits.index, save.bests);
  if (!index.last) edits.index.last = save.last;

  /** Returns it under an id that is free here. */
  const add = (branch: SavedGame) => {
    const game = { ...branch, id: takenIds.has(branch.id) ? nextId(branch.id) : branch.id };
    takenIds.add(game.id);
    edits.games.set(game.id, game);
    if (game.summary.moves > 0) merged.added++;
    for (const { kind, bests } of resultsOf([game])) raiseBests(edits.index, { [kind]: bests });
    return game;
  };

  const mergeFamily = (mine: SavedGame[], theirs: SavedGame[]) => {
    const branches = branchesOf(engine, [...mine, ...theirs]);
    const copies = mine.filter((game) => !branches.includes(game));
    for (const { id } of copies) edits.games.set(id, undefined);
    for (const branch of branches) {
      const isNew = !mine.includes(branch);
      const { id } = isNew ? add(branch) : branch;
      const kind = kindOf(branch.summary);
      const running = runningByKind.get(kind);
      if (running && copies.includes(running) && covers(engine, branch, running))
        current[kind] ??= id;
      if (!isNew || !takesOver(branch)) continue;
      if (running && isUnplayed(running)) edits.games.set(running.id, undefined);
      current[kind] = id;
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
