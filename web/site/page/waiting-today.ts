// What the card of the day says of a player who has played before. Only such a player fetches it.
import { readEarnings } from "../../game/earnings.ts";
import type { Game } from "../../game/game.ts";
import { dailies, readLearning, rungOf } from "../../game/standings.ts";
import { today } from "../../store/days.ts";
import { roundOfDay } from "../../store/mistakes.ts";

export async function readToday(game: Game, wantsCoach: boolean) {
  const [{ results, streak }, learning, { mistakes }] = await Promise.all([
    dailies(game),
    readLearning(game),
    readEarnings(game),
  ]);
  return {
    isDone: results.some((it) => it.date === today() && it.game.summary.over),
    playsDailies: results.length > 0,
    streak,
    rung: rungOf(learning, wantsCoach),
    questions: roundOfDay(mistakes, today()).length,
  };
}
