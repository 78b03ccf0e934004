// Does ahead of time what would make the first move, or the first tap on a screen, slow.
import { loadTables } from "../../game/activities/exercise.ts";
import { dayAfter, today } from "../../store/days.ts";
import { dayText, nameOfDay, placeInWeek, shortDate } from "../shared/days.ts";
import type { Site } from "../shared/site.ts";

export async function warmUp({ page: { handle } }: Site): Promise<void> {
  // The browser gives a canvas its spare buffers when that is first drawn on in several frames running.
  for (let frame = 0; frame < 3; frame++) {
    handle.scene?.canvas.redraw();
    await new Promise(requestAnimationFrame);
  }
  await Promise.all([loadTables(), handle.addOn("celebrations")]);
  // Each way of putting a date into words loads some of the browser's locale data at its first use.
  const day = today();
  shortDate(day);
  shortDate(dayAfter(day, -366));
  nameOfDay(day);
  dayText(day, { weekday: "narrow" });
  placeInWeek(day);
}
