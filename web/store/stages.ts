// What the saved games say of the stages. A daily is one too.
import { familyKey, goalOf, groupBy, newestFirst, type SavedGame } from "./format.ts";
import type { Result } from "./results.ts";

export const stageGoals = [256, 512, 1024, 2048, 4096] as const;
export type StageGoal = (typeof stageGoals)[number];

export interface StageStanding {
  goal: StageGoal;
  /** Of its latest finished attempts. */
  made: number;
  tried: number;
}

const attemptsShown = 5;
const gamesLookedAt = 9;

/** Of the branches of one attempt. Its first end stands, whatever is tried from an earlier move. */
export function outcomeOf(branches: SavedGame[]): SavedGame {
  const latestFirst = [...branches].sort(newestFirst);
  return (latestFirst.filter(({ summary }) => summary.over).at(-1) ?? latestFirst[0]) as SavedGame;
}

export function stageStandingsOf(games: SavedGame[]): StageStanding[] {
  const attempts = games.filter(({ stage, daily }) => stage && !daily);
  const ends = [...groupBy(attempts, familyKey).values()]
    .map(outcomeOf)
    .filter(({ summary }) => summary.over)
    .sort(newestFirst);
  return stageGoals.map((goal) => {
    const latest = ends.filter((it) => goalOf(it) === goal).slice(0, attemptsShown);
    return { goal, made: latest.filter(({ summary }) => summary.won).length, tried: latest.length };
  });
}

/** The tile that the middle one of the latest games did not make. Games with the coach go further. */
export function usualStageOf(results: Result[]): StageGoal {
  const lost = results.map(({ top }) => top).filter(({ summary }) => summary.over);
  const alone = lost.filter(({ coaching }) => !coaching);
  const latest = (alone.length > 0 ? alone : lost).sort(newestFirst).slice(0, gamesLookedAt);
  const tiles = latest.map(({ summary }) => summary.topTile).sort((a, b) => a - b);
  const usual = tiles[(tiles.length - 1) >> 1] ?? 0;
  return stageGoals.find((goal) => goal > usual) ?? 4096;
}
