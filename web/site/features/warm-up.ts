// Does ahead of time what would make the first tap on a screen slow.
import { loadTables } from "../../game/activities/exercise.ts";
import { dayAfter, today } from "../../store/days.ts";
import { dayText, nameOfDay, placeInWeek, shortDate } from "../shared/days.ts";

export async function warmUp(): Promise<void> {
  await loadTables();
  // Each way of putting a date into words loads some of the browser's locale data at its first use.
  const day = today();
  shortDate(day);
  shortDate(dayAfter(day, -366));
  nameOfDay(day);
  dayText(day, { weekday: "narrow" });
  placeInWeek(day);
}
