// What the card of the day says of a player who has played before. Only such a player fetches it.
import type { Game } from "../../game/game.ts";
import { dailies, readLearning, rungOf } from "../../game/standings.ts";
import { today } from "../../store/days.ts";

export async function readToday(game: Game, wantsCoach: boolean) {
  const [{ results, streak }, learning] = await Promise.all([dailies(game), readLearning(game)]);
  return {
    isDone: results.some((it) => it.date === today() && it.game.summary.over),
    playsDailies: results.length > 0,
    streak,
    rung: rungOf(learning, wantsCoach),
  };
}
