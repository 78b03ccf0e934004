// The operations on all saved games at once. The first screen does without them.
import type { Summary } from "../engine/timeline.ts";
import { slices } from "../engine/turns.ts";
import { type BackupRefusal, backupText, type Progress, readBackup } from "../store/backup.ts";
import { dateOfDaily } from "../store/daily.ts";
import { branchesOf, countedFamilies, covers, familyKey, groupBy } from "../store/families.ts";
import { kindOf, type SavedGame, splitKind } from "../store/format.ts";
import { decide, settle } from "../store/journal.ts";
import { planMerge } from "../store/merge.ts";
import { newestFirst } from "../store/store.ts";
import type { Game } from "./game.ts";
import type { Session } from "./session.ts";
import { leave, reopen, resumeMine } from "./sides.ts";

export { statisticsOf } from "../store/statistics.ts";
export { dailiesOf } from "../store/streaks.ts";
export { settle };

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
  /** False once it has given up its record. */
  opens: boolean;
  /** The date of a daily. */
  daily: string | undefined;
}

export interface ImportOptions {
  signal?: AbortSignal;
  onProgress?(share: number): void;
}

export type Imported = { added: number; settings: unknown } | { refusal: BackupRefusal };

/** All branches and all running games, the newest first, without their earlier stages. */
function listed({ store, engine, game: onBoard }: Session): SavedGame[] {
  const saved = store.games();
  const running = [onBoard.id, ...Object.values(store.raiseBestsBy(saved).current)];
  return [...groupBy(saved, familyKey).values()]
    .flatMap((family) => {
      const first = family.filter(({ id }) => running.includes(id));
      return [...new Set([...first, ...branchesOf(engine, [...first, ...family])])];
    })
    .sort(newestFirst);
}

export async function rowsOf(session: Session): Promise<Row[]> {
  const { engine } = session;
  const games = listed(session).filter(({ own, summary }) => summary.moves > 0 || !own);
  const counted = new Set(countedFamilies(games).flat());
  const running = Object.values(session.store.index().current);
  const families = new Set<string>();
  const rows = [];
  for (const game of games) {
    const { id, date, record, summary } = game;
    const row = {
      ...summary,
      id,
      date,
      opens: record !== null,
      daily: game.own ? dateOfDaily(summary) : undefined,
    };
    if (record && engine.hasMovesAhead(record)) {
      const opened = await session.read(game);
      if (!opened) continue;
      const { timeline } = opened;
      Object.assign(row, {
        moves: timeline.cursor,
        score: timeline.score,
        topTile: Math.max(...timeline.cells()),
      });
      timeline.free();
    }
    const isMine = running.includes(id);
    const isBranch = !isMine && families.has(familyKey(game));
    families.add(familyKey(game));
    rows.push({
      ...row,
      counts: counted.has(game),
      onBoard: id === session.game.id,
      isMine,
      isBranch,
    });
  }
  return rows;
}

/** Deletes a game with its earlier stages. Resolves to a job that takes that back. */
export async function remove(
  session: Session,
  id: string,
): Promise<(session: Session) => Promise<void>> {
  const { store, engine } = session;
  const game = store.game(id);
  if (!game) return async () => {};
  const kind = kindOf(game.summary);
  const onBoard = id === session.game.id;
  const running = Object.values(store.index().current);
  const isStage = (other: SavedGame) =>
    familyKey(other) === familyKey(game) &&
    !running.includes(other.id) &&
    covers(engine, game, other);
  const stages = store.games().filter((other) => other.id !== id && isStage(other));
  for (const gone of [game, ...stages]) store.remove(gone.id);
  store.updateIndex(({ current }) => {
    if (current[kind] === id) delete current[kind];
  });
  if (onBoard && session.side) await leave(session, {});
  else if (onBoard) session.newGame({});
  else session.onChange({}); // progress may be kept again

  return async () => {
    const back = store.save(game);
    if (onBoard) await reopen(session, back.id);
    else if (running.includes(id)) {
      store.updateIndex(({ current }) => {
        current[kind] ??= back.id;
      });
    }
  };
}

export function eraseAll(session: Session): void {
  const { name, shelf } = session.store;
  const isOurs = (key: string) =>
    key.startsWith(name) && /^(:(game:|unread:|import).*)?$/s.test(key.slice(name.length));
  for (const key of shelf.keys().filter(isOurs)) shelf.remove(key);
  session.newGame({});
}

export const exportBackup = (session: Session, settings: object) =>
  backupText(session.store, listed(session), settings);

export async function importBackup(
  game: Game,
  file: Blob,
  options: ImportOptions,
): Promise<Imported> {
  const pause = slices();
  /** Each of the four phases is a quarter of the progress. */
  const phase =
    (number: number, signal?: AbortSignal): Progress =>
    async (share) => {
      if (await pause()) options.onProgress?.((number + share) / 4);
      signal?.throwIfAborted();
    };

  const { engine, store } = await game.run((session) => session);
  const backup = await readBackup(file, engine, phase(0, options.signal));
  if ("reason" in backup) return { refusal: backup };
  return game.run(async (session) => {
    const isBlank = !session.side && session.timeline.moveCount === 0;
    const plan = await planMerge(backup, store, engine, phase(1, options.signal));
    const reason = await decide(store, plan, phase(2, options.signal));
    if (reason) return { refusal: { reason } };
    await settle(store, phase(3));
    if (isBlank) await resumeMine(session, backup.last ? splitKind(backup.last) : {});
    else await session.follow();
    return {
      added: plan.add.filter(({ summary }) => summary.moves > 0).length,
      settings: backup.settings,
    };
  });
}
