// Days and times in the page's language.

import { numberOfDay, today } from "../../store/days.ts";
import { partsOf } from "../../words/languages.ts";
import type { Site } from "./site.ts";

/** Browsers have it in one of these forms, or in neither. Monday is 1. */
interface WeekInfo {
  getWeekInfo?(): { firstDay?: number };
  weekInfo?: { firstDay?: number };
}

/** To make one takes far longer than to use it. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** It is YYYY-MM-DD, or a moment. */
export function dayText(day: string | Date, options: Intl.DateTimeFormatOptions): string {
  const { lang } = document.documentElement;
  // A format keeps the time zone that it was made in, and a player may travel.
  const key = JSON.stringify([lang, new Date().getTimezoneOffset(), options]);
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(`${lang}-u-ca-gregory-nu-latn`, options);
  formats.set(key, format);
  return format.format(typeof day === "string" ? new Date(`${day}T12:00`) : day);
}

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

/** How many days of the player's week come before that date. */
export function placeInWeek(date: string): number {
  const { lang } = document.documentElement;
  const locale: Intl.Locale & WeekInfo = new Intl.Locale(
    partsOf(lang).region ? lang : navigator.language,
  );
  // A browser that does not know begins on Monday.
  const { firstDay = 1 } = locale.getWeekInfo?.() ?? locale.weekInfo ?? {};
  return (numberOfDay(date) + 8 - firstDay) % 7;
}
