// What the saved games say of the daily.
import { dateOfDaily } from "./daily.ts";
import { countedFamilies } from "./families.ts";
import type { SavedGame } from "./format.ts";

export interface DailyResult {
  date: string;
  score: number;
  topTile: number;
  moves: number;
  over: boolean;
  assisted: boolean;
  /** Begun while it was that date somewhere on earth. */
  onTime: boolean;
}

export interface Dailies {
  /** The newest first. */
  results: DailyResult[];
  streak: number;
  longestStreak: number;
}

const hourMs = 3_600_000;
const dayMs = 24 * hourMs;

function resultOf(family: SavedGame[]): DailyResult[] {
  const [best] = [...family].sort((a, b) => b.summary.score - a.summary.score);
  const date = best && dateOfDaily(best.summary);
  if (!date) return [];
  const { score, topTile, moves, over } = best.summary;
  const hours = (Date.parse(best.begun ?? date) - Date.parse(date)) / hourMs;
  const assisted = family.some(({ summary }) => summary.assists);
  return [{ date, score, topTile, moves, over, assisted, onTime: hours >= -14 && hours < 36 }];
}

/** A streak goes by the dailies' own dates, so it holds in any time zone. It lasts through `today`. */
export function dailiesOf(games: SavedGame[], today: string): Dailies {
  const results = countedFamilies(games).flatMap(resultOf);
  results.sort((a, b) => (a.date < b.date ? 1 : -1));
  const days = results.filter(({ onTime }) => onTime).map(({ date }) => Date.parse(date));
  const runs: number[] = [];
  for (const [at, day] of days.entries())
    runs.push(days[at - 1] === day + dayMs ? (runs.pop() as number) + 1 : 1);
  const isAlive = (days[0] ?? -Infinity) >= Date.parse(today) - dayMs;
  return {
    results,
    streak: isAlive ? (runs[0] as number) : 0,
    longestStreak: Math.max(0, ...runs),
  };
}
