// What the saved games say of the daily.
import type { Result } from "./results.ts";

export interface DailyResult {
  date: string;
  score: number;
  topTile: number;
  moves: number;
  over: boolean;
  assisted: boolean;
  /** Begun while it was that date somewhere on earth, and not from the calendar on a later day. */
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

function dailyResultOf({ daily: date, top, branches }: Result): DailyResult[] {
  if (!date) return [];
  const { score, topTile, moves, over } = top.summary;
  const hours = (Date.parse(top.begun ?? date) - Date.parse(date)) / hourMs;
  const assisted = (over ? [top] : branches).some(({ summary }) => summary.assists);
  const onTime = hours >= -14 && hours < 36 && !top.late;
  return [{ date, score, topTile, moves, over, assisted, onTime }];
}

/** A streak goes by the dailies' own dates, so it holds in any time zone. It lasts through `today`. */
export function dailiesOf(counted: Result[], today: string): Dailies {
  const results = counted.flatMap(dailyResultOf).sort((a, b) => (a.date < b.date ? 1 : -1));
  const days = results.filter(({ onTime }) => onTime).map(({ date }) => Date.parse(date));
  const runs: number[][] = [];
  for (const [at, day] of days.entries()) {
    if (days[at - 1] === day + dayMs) runs.at(-1)?.push(day);
    else runs.push([day]);
  }
  // Tomorrow's daily can be played before today's, and then two runs are alive.
  const alive = runs.filter(([newest = 0]) => newest >= Date.parse(today) - dayMs);
  const longestOf = (some: number[][]) => Math.max(0, ...some.map(({ length }) => length));
  return { results, streak: longestOf(alive), longestStreak: longestOf(runs) };
}
