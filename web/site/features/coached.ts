import { needsHowToPlay } from "../../element/panel/news.ts";
import { defaultGoal } from "../../engine/boundary.ts";
import { goTo } from "../../game/navigation.ts";
import type { Place } from "../../game/side.ts";
import { hasKeys } from "../page/first-steps.ts";
import type { Site } from "../shared/site.ts";

const rootOf = (place: Place): Place => (place.side ? rootOf(place.side.from) : place);

/** Leads to my game, or to a new one if that is over, with the coach or without. */
export async function play({ element, game, page, sheet, t }: Site, coached: boolean) {
  sheet.close();
  await game.runForPlayer(
    (session) => session.side && goTo(session, { ...rootOf(session.side.from), review: undefined }),
  );
  if (element.state?.over) await game.pressNewGame();
  const goal = element.state?.goal ?? defaultGoal;
  const isChange = coached !== page.settings.coached;
  if (isChange) page.choose({ coached });
  // The notice takes the place of how to play, which a newcomer still needs.
  const isNewcomer = game.session && needsHowToPlay(game.session) && !element.state?.moveCount;
  const detail = () => (isNewcomer ? t(hasKeys() ? "howToPlayByKeys" : "howToPlay", { goal }) : "");
  if (isChange && coached) page.voice.notify({ text: () => t("coachIsOn"), detail });
  page.handle.focusBoard();
}
