// What the saved games say of the daily.
import { defaultGoal, nearPar } from "../engine/boundary.ts";
import { dayAfter, isDay } from "./days.ts";
import { defaultKind, familyKey, goalOf, groupBy, kindOf, type SavedGame } from "./format.ts";
import { bestFirst, counts } from "./results.ts";
import { outcomeOf } from "./stages.ts";

/** How the attempt that counts at a day's daily went. */
export interface DailyResult {
  date: string;
  /** It has no `par` if it is the whole game that earlier releases had as their daily. */
  game: SavedGame;
  assisted: boolean;
  /** Begun on that date, by the player's calendar. */
  onTime: boolean;
}

export interface Dailies {
  /** The newest first. */
  results: DailyResult[];
  streak: number;
  longestStreak: number;
}

const hourMs = 3_600_000;

/** Earlier releases told their daily by its seed. */
export function dateOfDaily(game: SavedGame): string | undefined {
  const [, date = ""] = /^daily-(.*)/.exec(game.summary.seed) ?? [];
  const isUsual = kindOf(game.summary) === defaultKind && goalOf(game) === defaultGoal;
  return isDay(date) && isUsual && counts(game) && !game.ordinary ? date : game.daily;
}

export function starsOf({ summary: { won, moves }, par = 0 }: SavedGame): number {
  return won ? 1 + Number(moves <= par + nearPar) + Number(moves <= par) : 0;
}

/** The branch that stands for an attempt. */
export const attemptOf = (branches: SavedGame[]) =>
  branches[0]?.stage ? outcomeOf(branches) : ([...branches].sort(bestFirst)[0] as SavedGame);

function resultOf(branches: SavedGame[]): DailyResult {
  const game = attemptOf(branches);
  const date = dateOfDaily(game) as string;
  // Earlier releases did not mark every late one. Within these hours it is that date somewhere.
  const hours = (Date.parse(game.begun ?? date) - Date.parse(date)) / hourMs;
  const assisted = (game.summary.over ? [game] : branches).some(({ summary }) => summary.assists);
  return {
    date,
    game,
    assisted,
    onTime: !game.late && (game.stage || (hours >= -14 && hours < 36)),
  };
}

/** The first attempt of each day. A challenge comes before an earlier release's game of the same day. */
export function firstAttemptsIn(games: SavedGame[]): DailyResult[] {
  const played = games.filter((game) => game.summary.moves > 0 && dateOfDaily(game));
  const rankOf = ({ game }: DailyResult) =>
    `${game.stage ? 0 : 1} ${game.begun ?? game.date} ${game.id}`;
  const attempts = [...groupBy(played, familyKey).values()]
    .map(resultOf)
    .sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
  return [...groupBy(attempts, ({ date }) => date).values()].map((ofDay) => {
    const first = ofDay[0] as DailyResult;
    const earlier = ofDay.find(({ game }) => !game.stage);
    return { ...first, onTime: first.onTime || (earlier?.onTime ?? false) };
  });
}

/** A streak goes by the dailies' own dates, so it holds in any time zone. It lasts through `today`. */
export function dailiesOf(games: SavedGame[], today: string): Dailies {
  const results = firstAttemptsIn(games).sort((a, b) => (a.date < b.date ? 1 : -1));
  const days = results.filter(({ onTime }) => onTime).map(({ date }) => date);
  const runs: string[][] = [];
  for (const [at, day] of days.entries()) {
    if (days[at - 1] === dayAfter(day)) runs.at(-1)?.push(day);
    else runs.push([day]);
  }
  // Tomorrow's daily can be played before today's, and then two runs are alive.
  const alive = runs.filter(([newest = ""]) => newest >= dayAfter(today, -1));
  const longestOf = (some: string[][]) => Math.max(0, ...some.map(({ length }) => length));
  return { results, streak: longestOf(alive), longestStreak: longestOf(runs) };
}
