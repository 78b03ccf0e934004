import { goTo } from "../../game/navigation.ts";
import type { Place } from "../../game/side.ts";
import type { Site } from "../shared/site.ts";

const rootOf = (place: Place): Place => (place.side ? rootOf(place.side.from) : place);

/** Turns the coach on for my game, and starts a new one if that is over. */
export async function playWithCoach({ element, game, page, sheet, t }: Site): Promise<void> {
  sheet.close();
  await game.runForPlayer(
    (session) => session.side && goTo(session, { ...rootOf(session.side.from), review: undefined }),
  );
  if (element.state?.over) await game.pressNewGame();
  page.choose({ coached: true });
  page.voice.notify({ text: () => t("coachIsOn"), detail: () => t("coachedCounts") });
  page.handle.focusBoard();
}
