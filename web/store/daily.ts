import { usualGoalOf } from "../engine/arguments.ts";
import { goalOf, type SavedGame } from "./format.ts";

/** The daily game of a date, YYYY-MM-DD. */
export const dailyOf = (date: string) =>
  ({ rules: "classic", size: 4, seed: `daily-${date}` }) as const;

/** With other rules, another size or another goal, a daily's seed is an ordinary one. */
export function dateOfDaily(game: SavedGame): string | undefined {
  const { rules, size, seed } = game.summary;
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  if (!date) return undefined;
  const daily = dailyOf(date);
  const isUsual =
    rules === daily.rules && size === daily.size && goalOf(game) === usualGoalOf(size);
  return isUsual ? date : undefined;
}

/** YYYY-MM-DD, by the player's own calendar. */
export function today(now = new Date()): string {
  return new Date(+now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}
