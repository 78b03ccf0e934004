// The list of saved games, and deleting from it.
import type { Summary } from "../engine/timeline.ts";
import { withoutCopies } from "../store/branches.ts";
import { attemptOf, dateOfDaily } from "../store/dailies.ts";
import { ofFamily, readAllGames, readNewest, writeEdits } from "../store/database.ts";
import { noEdits } from "../store/edits.ts";
import {
  familyKey,
  groupBy,
  kindOf,
  latestOf,
  listsTiles,
  newestFirst,
  type Save,
  type SavedGame,
} from "../store/format.ts";
import { bestFirst, playedResultsOf } from "../store/results.ts";
import type { Game } from "./game.ts";
import { goTo, reopen } from "./navigation.ts";
import type { Session } from "./session.ts";

/** One branch of a game, with the figures of the position that it opens at. */
export interface Branch extends Summary {
  id: string;
  date: string;
  onBoard: boolean;
  /** Whether it is the running game of its kind. */
  isMine: boolean;
  /** False for a game of which an earlier release has kept only the summary. */
  opens: boolean;
}

/** A game, by its result or else by the branch that is being played. */
export interface Row extends Branch {
  counts: boolean;
  isFromElsewhere: boolean;
  isStage: boolean;
  /** The date of a daily. */
  daily: string | undefined;
  otherBranches: Branch[];
}

export interface ListOptions {
  /** By score it is the table of best games, so those that do not count come last. */
  order?: "byDate" | "byScore";
  length?: number;
}

const isListed = ({ own, summary, deleted }: SavedGame) => !deleted && (summary.moves > 0 || !own);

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

/** The first stands for the game. Looking back through a finished branch does not make another. */
async function branchesIn(
  session: Session,
  family: SavedGame[],
  running: unknown[],
): Promise<Branch[]> {
  const isInPlay = ({ id }: SavedGame) => id === session.saved.id || running.includes(id);
  const ends = family.filter(({ summary }) => summary.over).sort(bestFirst);
  const endOf = (game: SavedGame) =>
    ends.find((end) => session.engine.relate(end.record ?? "", game.record ?? "") === "same");
  const branches = groupBy(
    [...ends, ...family.filter(isInPlay), ...family],
    (it) => endOf(it) ?? it,
  );
  return Promise.all(
    [...branches].map(async ([branch, saves]) => ({
      ...branch.summary,
      ...(await positionOf(session, branch)),
      id: (saves.find(isInPlay) ?? branch).id,
      date: branch.date,
      onBoard: saves.some(({ id }) => id === session.saved.id),
      isMine: saves.some(({ id }) => running.includes(id)),
      opens: branch.record !== null,
    })),
  );
}

function rowsIn(session: Session, save: Save, { order, length }: ListOptions): Promise<Row[]> {
  const running = Object.values(save.current);
  const inPlay = [session.saved.id, ...running];
  const all = withoutCopies(session.engine, save.games.sort(newestFirst), inPlay);
  const counted = new Set(playedResultsOf(all).flatMap(({ branches }) => branches));
  const games = [...groupBy(all.filter(isListed), familyKey).values()].map((family) => {
    const [best] = [...family].sort(bestFirst) as [SavedGame];
    return { family, best, rank: best.summary.score + (counted.has(best) ? 2 ** 32 : 0) };
  });
  if (order === "byScore") games.sort((a, b) => b.rank - a.rank);
  return Promise.all(
    games.slice(0, length).map(async ({ family, best }) => {
      const [first, ...otherBranches] = await branchesIn(session, family, running);
      return {
        ...(first as Branch),
        counts: counted.has(best),
        isFromElsewhere: listsTiles(best),
        isStage: best.stage === true,
        daily: dateOfDaily(best),
        otherBranches,
      };
    }),
  );
}

/** Resolves to a job that takes it back. */
async function remove(session: Session, id: string): Promise<(session: Session) => Promise<void>> {
  const { store } = session;
  const family = await store.searchForPlay(ofFamily(id));
  // Another tab may have moved in it since it was listed.
  const listed = latestOf(id, family);
  if (!listed) return async () => {};
  const isOfGame = (game: SavedGame) => familyKey(game) === familyKey(listed);
  // This transaction only deletes, which a full storage allows.
  await store.transact(async (transaction) => {
    const edits = noEdits();
    const stored = await ofFamily(id)(transaction);
    for (const game of stored.filter(isOfGame)) edits.games.set(game.id, undefined);
    await writeEdits(transaction, edits);
  });

  const gone = family.filter(isOfGame).sort(bestFirst);
  const kind = kindOf(listed.summary);
  const onBoard = gone.find((game) => game.id === session.saved.id);
  const running = gone.find((game) => game.id === store.current(kind)?.id);
  for (const game of gone) store.remove(game.id);
  if (running) store.setRunning(kind, undefined);
  // A daily leaves its result behind, or deleting it would buy a second first attempt.
  const remnant =
    dateOfDaily(listed) && store.save({ ...attemptOf(gone), record: null, deleted: true });
  if (onBoard && session.side) await goTo(session, session.side.from);
  else if (onBoard) session.newGame({});

  return async () => {
    if (remnant) store.remove(remnant.id);
    const ids = new Map(gone.map((game) => [game, store.save(game).id]));
    if (onBoard) await reopen(session, ids.get(onBoard) ?? "", running !== undefined);
    else if (running && !store.current(kind)) store.setRunning(kind, ids.get(running));
  };
}

export async function listGames(game: Game, { order, length }: ListOptions = {}): Promise<Row[]> {
  // Only games of the same seed bear on a row, so one page by date needs few of them.
  const save = await game.search((it) =>
    length && order !== "byScore" ? readNewest(it, length, isListed) : readAllGames(it),
  );
  return game.run((session) => rowsIn(session, save, { order, length }));
}

/** For when storage is blocked. There are none while it is not. */
export const listThisVisit = (game: Game): Promise<Row[]> =>
  game.run((it) => (it.store.isBlocked ? rowsIn(it, it.store.ofThisVisit(), {}) : []));

/**
 * Deletes a game with all its branches, and resolves to a function that takes that back. It rejects
 * if the database refuses.
 */
export async function deleteGame(game: Game, id: string): Promise<() => Promise<void>> {
  await game.catchUp();
  const takeBack = await game.run((session) => remove(session, id));
  return () => game.run(takeBack);
}
