// How the player is doing, from all games that count.
import { readAllGames } from "../store/database.ts";
import { kindOf, type SavedGame } from "../store/format.ts";
import { distinctionOf, warningRatesOf } from "../store/progress.ts";
import { playedResultsOf } from "../store/results.ts";
import { statisticsOf } from "../store/statistics.ts";
import type { Game } from "./game.ts";

export { familyOf } from "../store/format.ts";
export { type FirstTile, firstTiles, type Progress } from "../store/progress.ts";
export type { Statistics } from "../store/statistics.ts";

export async function readStatistics(game: Game) {
  const save = await game.search(readAllGames);
  return statisticsOf(playedResultsOf(save.games), save);
}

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
