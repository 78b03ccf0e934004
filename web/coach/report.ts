// What a review's verdicts add up to. docs/coach.md explains the figures.
import type { Verdict } from "../element/types.ts";

/** The mean place of each move between the worst (0) and the best (1), where there was a choice. */
export function accuracyOf(verdicts: Verdict[]): number {
  const places = verdicts.flatMap(({ loss, values }) => {
    const worstLoss = 1 - Math.min(...Object.values(values).map((value) => value ?? 1));
    return worstLoss > 0 ? [1 - loss / worstLoss] : [];
  });
  return places.length > 0 ? places.reduce((sum, place) => sum + place) / places.length : 1;
}

/** The costs so far, added up, at the start and after each move. */
export function courseOf(verdicts: Verdict[]): number[] {
  const course = [0];
  for (const { loss } of verdicts) course.push((course.at(-1) as number) + loss);
  return course;
}

/** The indices of the few moves that cost most, the worst first. */
export function costliestOf(verdicts: Verdict[]): number[] {
  const lossAt = (index: number) => verdicts[index]?.loss ?? 0;
  return [...verdicts.keys()]
    .filter((index) => lossAt(index) >= 0.001)
    .sort((a, b) => lossAt(b) - lossAt(a))
    .slice(0, 5);
}
