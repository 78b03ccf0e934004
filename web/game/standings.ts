// How the player is doing, from the saved games.
import { dailiesOf } from "../store/dailies.ts";
import { readAllGames, readDailies } from "../store/database.ts";
import { today } from "../store/days.ts";
import { defaultKind, kindOf, type SavedGame } from "../store/format.ts";
import { distinctionOf, warningRatesOf } from "../store/progress.ts";
import { playedResultsOf } from "../store/results.ts";
import { roadOf } from "../store/road.ts";
import { stageStandingsOf, usualStageOf } from "../store/stages.ts";
import { statisticsOf } from "../store/statistics.ts";
import type { Game } from "./game.ts";

export { type Dailies, type DailyResult, starsOf } from "../store/dailies.ts";
export { dayAfter, numberOfDay, today } from "../store/days.ts";
export { familyOf, type Rival, type SavedGame } from "../store/format.ts";
export { type FirstTile, firstTiles, type Progress } from "../store/progress.ts";
export { isOwnWork } from "../store/results.ts";
export type { Milestone } from "../store/road.ts";
export { type StageGoal, type StageStanding, stageGoals } from "../store/stages.ts";
export type { Statistics } from "../store/statistics.ts";

export async function readStatistics(game: Game) {
  const save = await game.search(readAllGames);
  return statisticsOf(playedResultsOf(save.games), save);
}

/** The road and the stages are those of the usual rules and size. */
export async function readLearning(game: Game) {
  const { games } = await game.search(readAllGames);
  const results = playedResultsOf(games).filter(({ kind }) => kind === defaultKind);
  return {
    road: roadOf(results.flatMap(({ branches }) => branches)),
    stages: stageStandingsOf(games),
    usualStage: usualStageOf(results),
  };
}

export const dailies = async (game: Game, date = today()) =>
  dailiesOf((await game.search(readDailies)).games, date);

/** Whether it is worth fetching what works out a streak. */
export const mayHaveDailies = async (game: Game) =>
  (await game.search(readDailies)).games.some(({ summary }) => summary.seed.startsWith("daily"));

async function resultsLike(game: Game, { summary }: SavedGame) {
  const results = playedResultsOf((await game.search(readAllGames)).games);
  return results.filter(({ kind }) => kind === kindOf(summary));
}

/** These two are of the game on the board. */
export async function readDistinction(game: Game) {
  if (!game.session?.counts) return undefined;
  const { saved, bestScore } = game.session;
  return distinctionOf(saved, await resultsLike(game, saved), bestScore);
}

export async function readWarningRates(game: Game) {
  const saved = game.session?.saved;
  return saved?.coaching && warningRatesOf(saved, await resultsLike(game, saved));
}
