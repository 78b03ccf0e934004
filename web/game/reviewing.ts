// Has the coach review the game on the board.
import type { Moment, Waiting } from "../coach/types.ts";
import { habits } from "../engine/boundary.ts";
import type { ReviewOptions } from "../engine/types.ts";
import { familyOf } from "../store/format.ts";
import type { Game } from "./game.ts";
import { mistakesIn } from "./mistakes.ts";
import { type Report, reportOf } from "./review.ts";
import type { Session } from "./session.ts";

const latestReports = new WeakMap<Game, Report>();

const reviewedPartOf = ({ timeline }: Session) =>
  timeline.excerpt(timeline.moveCount, timeline.assists);

/** Keeps what a review has found with its game, if that is still on the board. */
function keepSlips(session: Session, { record, moves, turningPoint, slips: times }: Report): void {
  const slips = {
    moves,
    ...(turningPoint && { turningPoint: turningPoint.index }),
    ...Object.fromEntries(habits.map((habit, at) => [habit, times[at]])),
  };
  const isNew = JSON.stringify(slips) !== JSON.stringify(session.saved.slips);
  if (isNew && moves > 0 && session.counts && reviewedPartOf(session) === record)
    session.amend({ slips });
}

/** A second one of the same game costs nothing. */
export async function reviewGame(game: Game, options: ReviewOptions & Waiting): Promise<Report> {
  const [record, { id, coaching }] = await game.run(
    (it) => [reviewedPartOf(it), it.saved] as const,
  );
  const chosen = coaching?.chosen;
  const judge = async (): Promise<Report> => {
    const review = await game.review({ ...options, chosen, makesDo: true }, record);
    const source = { record, family: familyOf(id), chosen };
    const mistakes = review.isMakeshift
      ? []
      : await mistakesIn(game, review, source, { signal: options.signal });
    return { ...reportOf(record, review), mistakes, ...(chosen && { chosen }) };
  };
  const latest = latestReports.get(game);
  const report = latest?.record === record ? latest : await judge();
  if (report.isMakeshift) return report;
  latestReports.set(game, report);
  await game.run((session) => keepSlips(session, report));
  return report;
}

export const momentOf = (game: Game, report: Report, index: number) =>
  game.study((coach, timeline) => coach.moment(timeline, index, report.chosen), report.record);

/** A move with a flaw, and the better one, both played on. */
export const bothWaysOf = (game: Game, { record, chosen }: Report, { index, verdict }: Moment) =>
  game.study(
    (coach, timeline) =>
      coach.bothWays(coach.positionAt(timeline, index, chosen), verdict.played, verdict.best),
    record,
  );
