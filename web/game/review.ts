import type { FullVerdict, Review } from "../coach/types.ts";
import type { Grade } from "../engine/types.ts";

/** A review as the player sees it. It is small and stands alone, so that it can be come back to. */
export interface Report extends Omit<Review, "verdicts"> {
  /** The game that was reviewed. */
  record: string;
  moves: number;
  tally: Partial<Record<Grade, number>>;
  /** The indices of the moves below Good. */
  faults: number[];
  /** The costs so far, at even steps from the start to the end. */
  course: number[];
  /** How far the player had scrolled. */
  scrollTop?: number;
  /** The index of the move that the player was looking at, if any. */
  at?: number;
}

const courseSteps = 300;

export const isFault = ({ grade }: FullVerdict) => grade !== "best" && grade !== "good";

export function reportOf(record: string, { verdicts, course, ...totals }: Review): Report {
  const moves = verdicts.length;
  const tally: Report["tally"] = {};
  for (const { grade } of verdicts) tally[grade] = (tally[grade] ?? 0) + 1;
  return {
    ...totals,
    record,
    moves,
    tally,
    faults: verdicts.flatMap((verdict, index) => (isFault(verdict) ? [index] : [])),
    course: Array.from(
      { length: courseSteps + 1 },
      (_, step) => course[Math.ceil((step * moves) / courseSteps)] ?? 0,
    ),
  };
}
