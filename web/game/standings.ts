// How the player is doing, from all games that count.
import { habits } from "../engine/boundary.ts";
import { readAllGames } from "../store/database.ts";
import { kindOf } from "../store/format.ts";
import { distinctionOf } from "../store/progress.ts";
import { counts, playedResultsOf } from "../store/results.ts";
import { statisticsOf } from "../store/statistics.ts";
import type { Game } from "./game.ts";
import type { Report } from "./review.ts";
import type { Session } from "./session.ts";

/** Keeps what a review has found with its game, if that is still on the board. */
export function keepSlips(session: Session, { record, moves, slips: times }: Report): void {
  const { saved, timeline, store } = session;
  const slips = { moves, ...Object.fromEntries(habits.map((habit, at) => [habit, times[at]])) };
  const isSame = timeline.excerpt(timeline.moveCount, timeline.assists) === record;
  const isNew = JSON.stringify(slips) !== JSON.stringify(saved.slips);
  if (isSame && isNew && moves > 0 && session.kept && counts(saved))
    session.saved = store.save({ ...saved, slips, revision: saved.revision + 1 });
}

export const standingsOf = (game: Game) => ({
  /** Whether storage is blocked, so that there are no games but those of this visit. */
  isBlocked: () => game.session?.store.isBlocked,

  async statistics() {
    const save = await game.search(readAllGames);
    return statisticsOf(playedResultsOf(save.games), save);
  },

  /** Of the game on the board. */
  async distinction() {
    const saved = game.session?.saved;
    if (!saved || !counts(saved)) return undefined;
    const results = playedResultsOf((await game.search(readAllGames)).games);
    return distinctionOf(
      saved,
      results.filter(({ kind }) => kind === kindOf(saved.summary)),
    );
  },
});
