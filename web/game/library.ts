// The operations on all saved games at once.
import { habits } from "../engine/boundary.ts";
import type { Summary } from "../engine/timeline.ts";
import { slices } from "../engine/waiting.ts";
import { type BackupRefusal, type Belongings, backupText, readBackup } from "../store/backup.ts";
import { branchesOf, covers } from "../store/branches.ts";
import { dateOfDaily } from "../store/daily.ts";
import {
  familyRange,
  noEdits,
  readAllGames,
  readNewest,
  tables,
  writeEdits,
} from "../store/database.ts";
import {
  familyKey,
  groupBy,
  kindOf,
  latestOf,
  listsTiles,
  newestFirst,
  nextId,
  type SavedGame,
  splitKind,
} from "../store/format.ts";
import { merge } from "../store/merge.ts";
import { eraseOldSave } from "../store/old-save.ts";
import { distinctionOf } from "../store/progress.ts";
import { counts, playedResultsOf } from "../store/results.ts";
import { statisticsOf } from "../store/statistics.ts";
import type { Game } from "./game.ts";
import type { Report } from "./review.ts";
import type { Session } from "./session.ts";
import { goTo, reopen, resumeMine } from "./ways.ts";

/** A saved game, with the figures of the position that it opens at. */
export interface Row extends Summary {
  id: string;
  date: string;
  counts: boolean;
  onBoard: boolean;
  /** Whether it is the running game of its kind. */
  isMine: boolean;
  /** Whether a newer row is of the same game, played another way. */
  isBranch: boolean;
  /** False for a game of which an earlier release has kept only the summary. */
  opens: boolean;
  isFromElsewhere: boolean;
  /** The date of a daily. */
  daily: string | undefined;
}

export interface ListOptions {
  /** By score it is the table of best games, so those that do not count come last. */
  order?: "byDate" | "byScore";
  length?: number;
}

export interface ImportOptions {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

export type Imported = ({ added: number } & Belongings) | { refusal: BackupRefusal };

/** Leaves out each game that is only an earlier copy of another, unless it is running. */
function withoutCopies({ store, engine, saved }: Session, games: SavedGame[]): SavedGame[] {
  const running = [saved.id, ...Object.values(store.index.current)];
  const copies = [...groupBy(games, familyKey).values()].flatMap((family) => {
    if (family.length === 1) return [];
    const first = family.filter(({ id }) => running.includes(id));
    const kept = [...first, ...branchesOf(engine, [...first, ...family])];
    return family.filter((game) => !kept.includes(game));
  });
  return games.filter((game) => !copies.includes(game));
}

/** The figures at the cursor, if moves have been undone. */
async function positionOf(session: Session, game: SavedGame): Promise<Partial<Summary>> {
  const opened =
    game.record && session.engine.hasMovesAhead(game.record) && (await session.read(game));
  if (!opened) return {};
  const { cursor, score } = opened.timeline;
  const topTile = Math.max(...opened.timeline.cells());
  opened.timeline.free();
  return { moves: cursor, score, topTile };
}

const isListed = ({ own, summary, deleted }: SavedGame) => !deleted && (summary.moves > 0 || !own);

export async function rowsOf(session: Session, { order, length }: ListOptions): Promise<Row[]> {
  // Only games of the same seed bear on a row, so one page by date needs few of them.
  const found = await session.store.search((it) =>
    length && order !== "byScore" ? readNewest(it, length, isListed) : readAllGames(it),
  );
  const all = withoutCopies(session, found.sort(newestFirst));
  const counted = new Set(playedResultsOf(all).flatMap(({ branches }) => branches));
  const games = all.filter(isListed);
  const families = groupBy(games, familyKey);
  const rankOf = (game: SavedGame) => game.summary.score + (counted.has(game) ? 2 ** 32 : 0);
  if (order === "byScore") games.sort((a, b) => rankOf(b) - rankOf(a));
  const running = Object.values(session.store.index.current);
  const rowOf = async (game: SavedGame): Promise<Row> => ({
    ...game.summary,
    ...(await positionOf(session, game)),
    id: game.id,
    date: game.date,
    counts: counted.has(game),
    onBoard: game.id === session.saved.id,
    isMine: running.includes(game.id),
    isBranch: !running.includes(game.id) && families.get(familyKey(game))?.[0] !== game,
    opens: game.record !== null,
    isFromElsewhere: listsTiles(game),
    daily: game.own ? dateOfDaily(game) : undefined,
  });
  return Promise.all(games.slice(0, length).map(rowOf));
}

export async function statistics({ store }: Session) {
  return statisticsOf(playedResultsOf(await store.search(readAllGames)), store.index);
}

/** Of the game on the board. It reads every game, so it must not hold up the queue. */
export async function distinction({ store, saved }: Session) {
  if (!counts(saved)) return undefined;
  const results = playedResultsOf(await store.search(readAllGames));
  return distinctionOf(
    saved,
    results.filter(({ kind }) => kind === kindOf(saved.summary)),
  );
}

/** Keeps what a review has found with its game, if that is still on the board. */
export function keepSlips(session: Session, { record, moves, slips: times }: Report): void {
  const { saved, timeline, store } = session;
  const slips = { moves, ...Object.fromEntries(habits.map((habit, at) => [habit, times[at]])) };
  const isSame = timeline.excerpt(timeline.moveCount, timeline.assists) === record;
  const isNew = JSON.stringify(slips) !== JSON.stringify(saved.slips);
  if (isSame && isNew && moves > 0 && session.kept && counts(saved))
    session.saved = store.save({ ...saved, slips, revision: saved.revision + 1 });
}

/** Deletes a game with its earlier copies. Resolves to a job that takes that back. */
export async function remove(
  session: Session,
  id: string,
): Promise<(session: Session) => Promise<void>> {
  const { store, engine } = session;
  const running = Object.values(store.index.current);
  const { game, remnant, gone } = await store.transact(async (transaction) => {
    const stored = await transaction.objectStore("games").getAll(familyRange(id));
    const family = store.withUnsaved(stored);
    // Another tab may have moved in it since it was listed.
    const found = latestOf(id, family);
    if (!found) return {};
    const isCopy = (other: SavedGame) =>
      other === found ||
      (familyKey(other) === familyKey(found) &&
        !running.includes(other.id) &&
        covers(engine, found, other));
    const ids = [
      ...stored.filter((other) => !family.includes(other)),
      ...family.filter(isCopy),
    ].map((it) => it.id);
    const edits = noEdits();
    for (const each of ids) edits.games.set(each, undefined);
    // A daily leaves its result behind, or deleting it would buy a second first attempt.
    const result = found.own &&
      dateOfDaily(found) && { ...found, id: nextId(id), record: null, deleted: true };
    if (result) edits.games.set(result.id, result);
    await writeEdits(transaction, edits);
    return { game: found, remnant: result || undefined, gone: ids };
  });
  if (!game) return async () => {};

  const kind = kindOf(game.summary);
  const onBoard = gone.includes(session.saved.id);
  const wasRunning = gone.includes(store.index.current[kind] ?? "");
  for (const each of gone) store.remove(each);
  if (wasRunning) store.setRunning(kind, undefined);
  if (onBoard && session.side) await goTo(session, session.side.from);
  else if (onBoard) session.newGame({});

  return async () => {
    const back = store.save({ ...game, id: remnant?.id ?? game.id });
    if (onBoard) await reopen(session, back.id, wasRunning);
    else if (wasRunning && !store.current(kind)) store.setRunning(kind, back.id);
  };
}

export async function eraseAll(game: Game, session: Session): Promise<void> {
  const { store } = session;
  await store.transact((it) => Promise.all(tables.map((name) => it.objectStore(name).clear())));
  store.forgetAll();
  game.withOldSave(eraseOldSave);
  session.newGame({});
}

export async function exportBackup(session: Session, belongings: Belongings): Promise<string> {
  const { store } = session;
  // With very many games each step is long, so the page gets a turn between them.
  const pause = slices();
  const stored = await store.search(readAllGames);
  await pause();
  stored.sort(newestFirst);
  await pause();
  const games = withoutCopies(session, stored);
  await pause();
  const current = Object.entries(store.index.current).map(([kind, id]) => [
    kind,
    store.latest(id)?.id,
  ]);
  return backupText({ ...store.index, current: Object.fromEntries(current), ...belongings, games });
}

export async function importBackup(
  game: Game,
  file: Blob,
  { signal, onProgress }: ImportOptions,
): Promise<Imported> {
  const { engine, store } = await game.run((session) => session);
  const pause = slices();
  // Checking the file is the first half of the progress, and writing it the second.
  const backup = await readBackup(file, engine, async (share) => {
    if (await pause()) onProgress?.(share / 2);
    signal?.throwIfAborted();
  });
  if ("reason" in backup) return { refusal: backup };
  const onWritten = (share: number) => {
    onProgress?.(0.5 + share / 2);
    signal?.throwIfAborted();
  };
  // A game that was begun here stays on the board.
  const merging = { engine, takesOver: () => false, onProgress: onWritten };
  const merged = await store.transact((it) => merge(it, backup, merging)).catch(() => {});
  if (!merged) {
    signal?.throwIfAborted();
    return { refusal: { reason: "noRoom" } };
  }
  const { last, settings, course } = backup;
  const isBlank = await game.run(({ side, timeline }) => !side && timeline.moveCount === 0);
  await game.catchUp();
  if (isBlank && last && merged.takenOver.includes(last)) {
    await game.run(async (session) => {
      if (kindOf(session.timeline) !== last) await resumeMine(session, splitKind(last));
    });
  }
  return { added: merged.added, settings, course };
}
