import type { Summary } from "../engine/timeline.ts";
import { familyOf, type SavedGame } from "./format.ts";

/** The daily game of a date, YYYY-MM-DD. */
export const dailyOf = (date: string) =>
  ({ rules: "classic", size: 4, seed: `daily-${date}` }) as const;

export function dateOfDaily({ rules, size, seed }: Summary): string | undefined {
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  const daily = dailyOf(date ?? "");
  return rules === daily.rules && size === daily.size ? date : undefined;
}

const beginningOf = ({ begun, date }: SavedGame) => Date.parse(begun ?? date);

/** Of the attempts at one daily, given the newest first. Only its family counts. */
export const firstAttempt = (attempts: SavedGame[]): SavedGame | undefined =>
  [...attempts].sort(
    (a, b) => beginningOf(a) - beginningOf(b) || familyOf(a.id).localeCompare(familyOf(b.id), "en"),
  )[0];
