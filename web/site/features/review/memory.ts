// What the last reviews opened with, so that the next one has something new to say.
import type { Report } from "../../../game/review.ts";
import { ifAllowed, reviewsKey } from "../../page/storage.ts";

interface Opening {
  /** Of the game. */
  family: string;
  habit: string;
  times: number;
}

/**
 * The report of one of my games, as it opens. If the last review opened with the same habit, another
 * comes first. Where there is no other, it is compared with that review.
 */
export function openingAnew(report: Report, family: string): Report {
  const openings = ifAllowed<Opening[]>(() => [...JSON.parse(localStorage[reviewsKey])]) ?? [];
  const last = openings.find((it) => it.family !== family);
  const first = report.habits.find(({ habit }) => habit !== last?.habit) ?? report.habits[0];
  if (!first) return report;
  const kept = [{ family, habit: first.habit, times: first.times }, ...(last ? [last] : [])];
  ifAllowed(() => localStorage.setItem(reviewsKey, JSON.stringify(kept)));
  return {
    ...report,
    habits: [first, ...report.habits.filter((it) => it !== first)],
    ...(first.habit === last?.habit && { earlier: { times: last.times } }),
  };
}
