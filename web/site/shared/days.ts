// Days and times in the page's language.
import { today } from "../../game/standings.ts";
import type { Site } from "./site.ts";

/** It is YYYY-MM-DD, or a moment. */
export const dayText = (day: string | Date, options: Intl.DateTimeFormatOptions) =>
  (typeof day === "string" ? new Date(`${day}T12:00`) : day).toLocaleDateString(
    document.documentElement.lang,
    options,
  );

/** The year is named only if it is another. */
export const shortDate = (date: string) =>
  dayText(date, {
    day: "numeric",
    month: "short",
    year: date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric",
  });

export const nameOfDay = (date: string) =>
  date === today() ? dayText(date, { weekday: "long" }) : shortDate(date);

/** When the next daily comes, which is at the player's midnight. */
export function nextDailyText({ t }: Site): string {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return minutes < 60
    ? t("nextInMinutes", { minutes })
    : t("nextInHours", { hours: Math.round(minutes / 60) });
}
