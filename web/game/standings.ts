// How the player is doing, from the saved games.
import { defaultGoal } from "../engine/boundary.ts";
import { dailiesOf } from "../store/dailies.ts";
import { dayAfter, today } from "../store/days.ts";
import { lookUp, type Wanted } from "../store/filing.ts";
import {
  defaultKind,
  type Kind,
  kindOf,
  leastNotableTile,
  newestFirst,
  type SavedGame,
} from "../store/format.ts";
import {
  distinctionOf,
  finishedIn,
  firstTileOf,
  gamesNeeded,
  hasCountedRules,
  type Keeping,
  keepingIn,
  keepsAll,
  progressOf,
  weekOf,
} from "../store/progress.ts";
import { playedResultsOf } from "../store/results.ts";
import { type Milestone, roadOf } from "../store/road.ts";
import { byDate, shelves } from "../store/shelves.ts";
import {
  attemptsShown,
  gamesLookedAt,
  type StageGoal,
  stageGoals,
  stageStandingsOf,
  usualStageOf,
} from "../store/stages.ts";
import { statisticsOf } from "../store/statistics.ts";
import type { Game } from "./game.ts";

/** Each result is of a game that counts, and is of that kind. */
async function read(game: Game, kind: Kind, wanted: Wanted[]) {
  const save = await lookUp(await game.store(), wanted);
  return { ...save, results: playedResultsOf(save.games).filter((it) => it.kind === kind) };
}

/** The first `count` games that made that tile alone, and as many with the coach. */
const makersOf = (kind: Kind, tile: number, count: number): Wanted[] =>
  [true, false].map((isAlone) => ({ shelf: shelves.made(kind, tile, isAlone), count }));

export async function readStatistics(game: Game) {
  const save = await lookUp(await game.store(), []);
  return statisticsOf(save.tallies, save);
}

export async function readProgress(game: Game, kind: Kind) {
  const wanted = { shelf: shelves.finished(kind), count: gamesNeeded.finished };
  return progressOf((await read(game, kind, [wanted])).results);
}

export interface Learning {
  road: Milestone[];
  stage: StageGoal;
  /** The rules that are kept in the latest games alone, and in the last one with the coach. */
  alone: Keeping | undefined;
  coached: Keeping | undefined;
  /** Those of the latest games whose review is of an earlier version. */
  outdated: SavedGame[];
}

/** It is of the usual rules and size. */
export async function readLearning(game: Game, highest = 2 * defaultGoal): Promise<Learning> {
  const wanted: Wanted[] = [
    { shelf: shelves.finished(defaultKind), count: gamesLookedAt + 1 },
    { shelf: shelves.coached(defaultKind), count: gamesNeeded.forRules + 1 },
  ];
  for (let tile = leastNotableTile; tile <= highest; tile *= 2)
    wanted.push(...makersOf(defaultKind, tile, 1));
  const { results } = await read(game, defaultKind, wanted);
  const [road, alone] = [roadOf(results.flatMap(({ branches }) => branches)), finishedIn(results)];
  const coached = results.flatMap(({ top }) => (top.coaching && top.summary.over ? [top] : []));
  const isOutdated = (it: SavedGame) => it.slips && !hasCountedRules(it);
  // Few players get beyond it, so the others need not wait for those shelves.
  if (road.some(({ tile }) => tile > highest)) return readLearning(game, 8 * highest);
  return {
    road,
    stage: usualStageOf(results),
    alone: keepingIn(alone),
    coached: keepingIn(coached.sort(newestFirst).slice(0, 1)),
    outdated: alone.slice(0, gamesNeeded.forRules).filter(isOutdated),
  };
}

/** The rungs are 2048 with the coach, 2048 alone, and then each higher tile alone. */
export function rungOf({ road = [], alone, coached }: Partial<Learning>, wantsCoach: boolean) {
  const isReady = keepsAll(alone) || keepsAll(coached);
  const hasWon = road.some((it) => it.tile === defaultGoal && (it.alone ?? it.withCoach));
  const { tile = defaultGoal } = road.find((it) => it.tile >= defaultGoal && !it.alone) ?? {};
  return { tile, isReady, isCoached: wantsCoach && !isReady && !hasWon };
}

export async function readStages(game: Game, goals: readonly number[] = stageGoals) {
  const wanted = goals.map((goal) => ({ shelf: shelves.stage(goal), count: attemptsShown + 1 }));
  const { games } = await lookUp(await game.store(), wanted);
  const standings = stageStandingsOf(games, await game.run(({ saved }) => saved));
  return standings.filter(({ goal }) => goals.includes(goal));
}

/** The streak, and the results of the last seven days and of those `from` one day `to` another. */
export async function dailies(game: Game, from = today(), to = from) {
  const wanted = [
    { shelf: shelves.dailies, from: dayAfter(today(), -6), to: today() },
    { shelf: shelves.dailies, from, to },
  ];
  const { games, tallies } = await lookUp(await game.store(), wanted, { topic: "days" });
  return dailiesOf(games, tallies, today());
}

/** These three are of the game on the board, which is itself on each shelf that they read. */
export async function readFirstTile(game: Game) {
  if (!game.session?.counts) return undefined;
  const { saved } = game.session;
  const kind = kindOf(saved.summary);
  const found = await read(game, kind, makersOf(kind, saved.summary.topTile, 2));
  const name = firstTileOf(saved, found.results);
  const { games = 0 } = statisticsOf(found.tallies, found).find((it) => kindOf(it) === kind) ?? {};
  return name && { name, tile: saved.summary.topTile, games };
}

export async function readDistinction(game: Game) {
  if (!game.session?.counts) return undefined;
  const { saved, bestScore } = game.session;
  const kind = kindOf(saved.summary);
  const { results } = await read(game, kind, [
    ...makersOf(kind, saved.summary.topTile, 2),
    ...weekOf(saved).map((day) => ({ shelf: shelves.day(kind, day), count: 3 })),
    { shelf: shelves.finished(kind), from: byDate(saved), count: gamesNeeded.inMean + 1 },
  ]);
  return distinctionOf(saved, results, bestScore);
}
