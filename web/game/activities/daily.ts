// The game of a date. Only the first attempt at it counts.
import { dailyOf, today } from "../../store/daily.ts";
import { readDailies } from "../../store/database.ts";
import { familyOf, type SavedGame } from "../../store/format.ts";
import { playedResultsOf } from "../../store/results.ts";
import { dailiesOf } from "../../store/streaks.ts";
import { type Entrance, enter } from "../entering.ts";
import type { Game } from "../game.ts";
import { type Activity, fresh, type Session } from "../session.ts";

export type { Dailies } from "../../store/streaks.ts";
export { today };

/** The attempt that counts at the daily with that seed, as it was last played. */
async function firstAttempt({ store }: Session, seed: string): Promise<SavedGame | undefined> {
  return playedResultsOf(await store.withSeed(seed)).find(({ daily }) => daily)?.branches[0];
}

/** Its data is its date. */
export const daily: Activity<string> = {
  name: "daily",
  label: (date) => ({ title: "daily", back: "toDaily", counted: date, uncounted: "practice" }),
  isSaved: true,
  counts: true,

  move(session, _side, direction) {
    if (!session.isKept) session.amend({ begun: new Date().toISOString() });
    return session.play(direction);
  },

  /** Another tab or an import may have brought an earlier attempt. */
  async catchUp(session, side) {
    const { saved, isKept } = session;
    const first = saved.own && (await firstAttempt(session, saved.summary.seed));
    if (!first || familyOf(first.id) === familyOf(saved.id)) return;
    const begun = isKept ? undefined : await session.read(first);
    if (begun) session.open(begun, "load", { side, activity: daily });
    else session.amend({ own: false });
  },
};

/** A daily is never begun twice. It is `late` if it is chosen for a day that is gone. */
export async function openDaily(session: Session, date: string, entrance: Entrance, late = false) {
  const start = dailyOf(date);
  const attempt = await firstAttempt(session, start.seed);
  const begun = await session.read(attempt);
  // If only its result is left, this is practice.
  const { saved, timeline } = begun ?? fresh(session.engine.start(start), !attempt);
  const opened = { saved: late && !begun ? { ...saved, late } : saved, timeline };
  enter(session, opened, daily, date, entrance);
}

/** One day takes the place of another, unless the address has asked for that. */
export function playDaily(session: Session, date = today(), late = false): Promise<void> {
  const side = session.sideOf(daily);
  return openDaily(session, date, { stays: side && !side.addressed }, late);
}

export async function dailies(game: Game, date = today()) {
  return dailiesOf(playedResultsOf((await game.search(readDailies)).games), date);
}
