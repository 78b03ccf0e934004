// Whether a player is getting better, from the games of one kind that count.
import { type Habit, habits } from "../engine/boundary.ts";
import { familyKey, leastNotableTile, newestFirst, type SavedGame } from "./format.ts";
import type { Result } from "./results.ts";

/** A mean over earlier games, and one over as many later ones. */
interface Trend {
  games: number;
  before: number;
  now: number;
  change: "Rising" | "Level" | "Falling";
}

export interface Progress {
  /** The latest finished games, the oldest first. `mean` is of that score and a few before it. */
  scores: { score: number; topTile: number; mean: number }[];
  trend: Trend | undefined;
  /** Slips in 100 moves, in the reviewed games. The commonest habit comes first. */
  habits: { habit: Habit; rate: number; trend: Trend | undefined }[];
}

/** One true thing to say of a finished game. */
export interface Distinction {
  name: "firstTile" | "newBest" | "bestOfWeek" | "aboveMean";
  tile: number;
  /** How many games there have been, with this one. */
  games: number;
}

const scoresShown = 30;
const gamesInMean = 5;
const weekMs = 7 * 24 * 3_600_000;
/** A smaller change is likely to be chance. */
const leastChange = 0.15;

const meanOf = (values: number[]) => values.reduce((sum, it) => sum + it, 0) / values.length;
const scoreOf = ({ summary }: SavedGame) => summary.score;

function changeOf(before: number, now: number): Trend["change"] {
  if (now > before * (1 + leastChange)) return "Rising";
  return now < before * (1 - leastChange) ? "Falling" : "Level";
}

/** The values are the newest first. One game against another would only show luck. */
function trendOf(values: number[]): Trend | undefined {
  const games = Math.min(Math.floor(values.length / 2), 2 * gamesInMean);
  if (games < 2) return undefined;
  const [now, before] = [meanOf(values.slice(0, games)), meanOf(values.slice(games, 2 * games))];
  return { games, before, now, change: changeOf(before, now) };
}

function habitsIn(games: SavedGame[]): Progress["habits"] {
  const reviews = games.flatMap(({ slips }) => (slips?.moves ? [slips] : []));
  const found = habits.map((habit) => {
    const rates = reviews.map((slips) => (100 * (slips[habit] ?? 0)) / slips.moves);
    const trend = trendOf(rates);
    return { habit, rate: trend?.now ?? meanOf(rates), trend };
  });
  return found.filter(({ rate, trend }) => rate || trend?.before).sort((a, b) => b.rate - a.rate);
}

const finishedIn = (results: Result[]) =>
  results.flatMap(({ top }) => (top.summary.over ? [top] : [])).sort(newestFirst);

export function progressOf(results: Result[]): Progress {
  const finished = finishedIn(results).slice(0, scoresShown + gamesInMean);
  const scores = finished.slice(0, scoresShown).map(({ summary: { score, topTile } }, at) => {
    return { score, topTile, mean: meanOf(finished.slice(at, at + gamesInMean).map(scoreOf)) };
  });
  const reviewed = results.flatMap(({ branches }) => branches.find(({ slips }) => slips) ?? []);
  return {
    scores: scores.reverse(),
    trend: trendOf(finished.map(scoreOf)),
    habits: habitsIn(reviewed.sort(newestFirst)),
  };
}

/** It is measured against the games that were played before it. `best` is the best score of its kind. */
export function distinctionOf(
  game: SavedGame,
  results: Result[],
  best: number,
): Distinction | undefined {
  const earlier = results.filter(
    ({ top }) => familyKey(top) !== familyKey(game) && top.date <= game.date,
  );
  const { score, topTile: tile } = game.summary;
  const named = (name: Distinction["name"]) => ({ name, tile, games: earlier.length + 1 });
  const hadTile = ({ branches }: Result) =>
    branches.some(({ summary, cheered = 0 }) => Math.max(summary.topTile, cheered) >= tile);
  if (tile >= leastNotableTile && !earlier.some(hadTile)) return named("firstTile");
  const isBeaten = (other: SavedGame) => scoreOf(other) < score;
  if (game.passedBest && earlier.every(({ top }) => isBeaten(top))) {
    // Moves that were undone may have scored higher still.
    return score >= best ? named("newBest") : undefined;
  }
  const isOfWeek = ({ date }: SavedGame) => Date.parse(game.date) - Date.parse(date) < weekMs;
  const week = earlier.map(({ top }) => top).filter(isOfWeek);
  if (week.length >= 2 && week.every(isBeaten) && !game.passedBest) return named("bestOfWeek");
  const latest = finishedIn(earlier).slice(0, gamesInMean).map(scoreOf);
  return latest.length === gamesInMean && score > meanOf(latest) ? named("aboveMean") : undefined;
}
