// How the player is doing, from all games that count.
import { readAllGames } from "../store/database.ts";
import { kindOf } from "../store/format.ts";
import { distinctionOf } from "../store/progress.ts";
import { playedResultsOf } from "../store/results.ts";
import { statisticsOf } from "../store/statistics.ts";
import type { Game } from "./game.ts";

export { familyOf } from "../store/format.ts";
export type { Progress } from "../store/progress.ts";
export type { Statistics } from "../store/statistics.ts";

export async function readStatistics(game: Game) {
  const save = await game.search(readAllGames);
  return statisticsOf(playedResultsOf(save.games), save);
}

/** Of the game on the board. */
export async function readDistinction(game: Game) {
  if (!game.session?.counts) return undefined;
  const { saved, bestScore } = game.session;
  const results = playedResultsOf((await game.search(readAllGames)).games);
  return distinctionOf(
    saved,
    results.filter(({ kind }) => kind === kindOf(saved.summary)),
    bestScore,
  );
}
