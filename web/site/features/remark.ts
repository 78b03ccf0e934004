import { today } from "../../game/navigation.ts";
import { nextDailyText, type Site } from "../shared/site.ts";

/** Gives the result one true thing to say, where there is one. */
export async function remark(site: Site): Promise<void> {
  const { element, actions, page, t } = site;
  const record = element.state?.record;
  const found = await actions.distinction();
  if (record !== element.state?.record) return;
  if (found) page.handle.remark(() => t(found.name, found));
  else if (actions.side()?.date === today()) page.handle.remark(() => nextDailyText(site));
}
