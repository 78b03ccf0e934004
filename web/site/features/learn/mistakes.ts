// The ways into a round of the player's mistakes.
import { readEarnings } from "../../../game/earnings.ts";
import type { Report } from "../../../game/review.ts";
import { dayAfter, today } from "../../../store/days.ts";
import { familyOf } from "../../../store/format.ts";
import { dueDayOf, type Mistake, roundOfDay, roundOfGame } from "../../../store/mistakes.ts";
import { bulbIcon, checkIcon } from "../../../ui/icons.ts";
import { startRound } from "../../activities/mistakes.ts";
import { shortDate } from "../../shared/days.ts";
import type { Site } from "../../shared/site.ts";
import { icon } from "../../shared/widgets.ts";
import { boardPicture, type Offer } from "./offer.ts";

export function ask({ game, sheet }: Site, round: Mistake[], review?: Report): Promise<void> {
  sheet.close();
  return game.runForPlayer((session) => startRound(session, round, review));
}

/** Those of the game on the board. Another tab may have asked them meanwhile. */
export async function fix(site: Site): Promise<void> {
  const family = familyOf(site.game.session?.saved.id ?? "");
  const round = roundOfGame((await readEarnings(site.game)).mistakes, family);
  return round.length > 0 ? ask(site, round) : site.page.open("learn");
}

function waitingText({ t }: Site, all: Mistake[]): string {
  if (roundOfDay(all, dayAfter(today())).length > 0) return t("moreTomorrow");
  const [due] = all.flatMap((it) => dueDayOf(it) ?? []).sort();
  return due ? t("moreOn", { date: shortDate(due) }) : t("noMistakesYet");
}

/** It has nothing to `run` while no question is waiting. */
export function mistakesOffer(site: Site, all: Mistake[]): Offer {
  const { t } = site;
  const round = roundOfDay(all, today());
  const [title, first] = [t("mistakes"), round[0]];
  if (!first)
    return {
      picture: icon(all.length > 0 ? checkIcon : bulbIcon),
      title,
      text: waitingText(site, all),
    };
  return {
    picture: boardPicture(first.cells),
    title,
    text: t("questionsWait", { count: round.length }),
    run: () => ask(site, round),
  };
}
