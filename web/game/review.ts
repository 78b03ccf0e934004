import type { Moment, Review } from "../coach/types.ts";
import type { Grade } from "../engine/types.ts";

/** A review as the player sees it. It is small and stands alone, so that it can be come back to. */
export interface Report {
  /** The game that was reviewed. */
  record: string;
  moves: number;
  accuracy: number | null;
  tally: Partial<Record<Grade, number>>;
  /** The costs so far, at even steps from the start to the end. */
  course: number[];
  moments: (Moment & { costSoFar: number })[];
  /** How far the player had scrolled. */
  scrollTop?: number;
}

const courseSteps = 300;

export function reportOf(record: string, { verdicts, accuracy, course, moments }: Review): Report {
  const moves = verdicts.length;
  const costAt = (index: number) => course[Math.round(index)] ?? 0;
  const tally: Report["tally"] = {};
  for (const { grade } of verdicts) tally[grade] = (tally[grade] ?? 0) + 1;
  return {
    record,
    moves,
    accuracy,
    tally,
    course: Array.from({ length: courseSteps + 1 }, (_, step) =>
      costAt((step * moves) / courseSteps),
    ),
    moments: moments.map((moment) => ({ ...moment, costSoFar: costAt(moment.index + 1) })),
  };
}
