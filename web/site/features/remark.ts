import { daily, today } from "../../game/activities/daily.ts";
import { readDistinction } from "../../game/standings.ts";
import { nextDailyText, type Site } from "../shared/site.ts";

/** Gives the result one true thing to say, where there is one. */
export async function remark(site: Site): Promise<void> {
  const { element, game, page, t } = site;
  const record = element.state?.record;
  const found = await readDistinction(game);
  if (record !== element.state?.record) return;
  if (found) page.handle.remark(() => t(found.name, found));
  else if (game.session?.sideOf(daily)?.data === today())
    page.handle.remark(() => nextDailyText(site));
}
