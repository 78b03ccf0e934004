// Learn: the road to 2048, the next rung, the rules, and the other ways to get better.
import { html, nothing } from "lit-html";
import { readEarnings } from "../../../game/earnings.ts";
import { isWorkOwed, reviewAgain } from "../../../game/owed-work.ts";
import { chapterOf, type Puzzle, puzzles, unsolvedOf } from "../../../game/puzzles.ts";
import { type Learning, readLearning, rungOf } from "../../../game/standings.ts";
import { capIcon } from "../../../ui/icons.ts";
import { eachMinute } from "../../../ui/minutes.ts";
import { smallTile } from "../../../ui/tiles.ts";
import { keptRulesOf } from "../../shared/rules.ts";
import { hasHadCoach, type Site } from "../../shared/site.ts";
import { button, icon } from "../../shared/widgets.ts";
import { course } from "./course.ts";
import { mistakesOffer } from "./mistakes.ts";
import { boardPicture, cardOf, type Offer, rowOf } from "./offer.ts";
import { roadOf } from "./road.ts";
import { allStages, stageOffer } from "./stages.ts";

export { fix } from "./mistakes.ts";
export { showRule } from "./rule.ts";
export { startStage } from "./stages.ts";
export { course };

function playOffer(site: Site, isCoached: boolean): Offer {
  const { page, t } = site;
  const aboutAlone = hasHadCoach(site) ? "aloneNextGame" : "aboutAlone";
  return {
    picture: icon(capIcon),
    title: t(isCoached ? "coached" : "playAlone"),
    text: t(isCoached ? "aboutCoached" : aboutAlone),
    run: () => page.open(isCoached ? "playWithCoach" : "playAlone"),
  };
}

function rungOffer(site: Site, learning: Partial<Learning>) {
  const { page, t } = site;
  const { tile, isReady, isCoached } = rungOf(learning, page.chosen.coached !== false);
  return {
    ...playOffer(site, isCoached),
    ...(isReady && page.settings.coached && { text: t("keepsAll") }),
    picture: smallTile(tile),
    title: t(isCoached ? "tileWithCoach" : "tileAlone", { tile }),
    isCoached,
  };
}

function courseOffer(site: Site, solved: string[] = []): Offer {
  const { t } = site;
  const [next] = unsolvedOf(puzzles, solved);
  return {
    picture: boardPicture((next ?? (puzzles.at(-1) as Puzzle)).cells),
    title: t("course"),
    text: next ? t("nextChapter", { chapter: t(chapterOf(next)) }) : t("allSolved"),
    run: () => course(site),
  };
}

/** `learning` is empty if the games cannot be read. */
function contentOf(site: Site, learning: Partial<Learning>, others: Offer[]) {
  const { page, t } = site;
  const rung = rungOffer(site, learning);
  // The rung is one way to play, and the other is offered only where it would change something.
  const otherWay = rung.isCoached === page.settings.coached && playOffer(site, !rung.isCoached);
  return html`${cardOf(rung, t("playNow"))}${others.map(rowOf)}${otherWay ? rowOf(otherWay) : nothing}
    ${keptRulesOf(site, learning.alone)}`;
}

export function learn(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  let hasAskedForReviews = false;
  const content = async () => {
    const [isOwed, learning, earnings] = await Promise.all([
      isWorkOwed(game),
      readLearning(game),
      readEarnings(game),
    ]);
    // A review that is still to come changes what is shown here.
    if (!hasAskedForReviews && (isOwed || learning.outdated.length > 0))
      reviewAgain(game, learning.outdated).then(() => sheet.refresh());
    hasAskedForReviews = true;
    const others = [
      mistakesOffer(site, earnings.mistakes),
      stageOffer(site, learning.stage),
      courseOffer(site, earnings.course),
    ];
    return html`${roadOf(site, learning.road)}${contentOf(site, learning, others)}
      ${button(t("allStages"), () => allStages(site), "plain")}`;
  };
  return sheet.show({
    title: () => t("learn"),
    content,
    open: (signal) => eachMinute(() => sheet.refresh(), signal),
    showsGames: true,
    withoutGames: async () => contentOf(site, {}, [courseOffer(site)]),
  });
}
