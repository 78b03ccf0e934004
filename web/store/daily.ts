import type { Summary } from "../engine/timeline.ts";

/** The daily game of a date, YYYY-MM-DD. */
export const dailyOf = (date: string) =>
  ({ rules: "classic", size: 4, seed: `daily-${date}` }) as const;

export function dateOfDaily({ rules, size, seed }: Summary): string | undefined {
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
  const daily = dailyOf(date ?? "");
  return rules === daily.rules && size === daily.size ? date : undefined;
}
