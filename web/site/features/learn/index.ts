// Learn: the road to 2048, one next step, and the other ways to get better.
import { html, nothing } from "lit-html";
import { defaultGoal } from "../../../engine/boundary.ts";
import { readLearning } from "../../../game/standings.ts";
import { capIcon } from "../../../ui/icons.ts";
import { eachMinute } from "../../../ui/minutes.ts";
import { smallTile } from "../../../ui/tiles.ts";
import { chapterOf, type Puzzle, puzzles, unsolvedOf } from "../../shared/puzzles.ts";
import type { Site } from "../../shared/site.ts";
import { button, icon, smallBoard } from "../../shared/widgets.ts";
import { course } from "./course.ts";
import { mistakesOffer } from "./mistakes.ts";
import { cardOf, type Offer, rowOf } from "./offer.ts";
import { isReached, roadOf } from "./road.ts";
import { allStages, stageOffer } from "./stages.ts";

export { fix, noteWarning, practise } from "./mistakes.ts";
export { startStage } from "./stages.ts";
export { course };

function coachOffer({ page, t }: Site): Offer {
  const picture = icon(capIcon);
  const turnOff = () => page.choose({ coached: false });
  return page.settings.coached
    ? { picture, title: t("playAlone"), text: t("aboutAlone"), run: turnOff }
    : {
        picture,
        title: t("coached"),
        text: t("aboutCoached"),
        run: () => page.go("playWithCoach"),
      };
}

function courseOffer(site: Site): Offer {
  const { t } = site;
  const [next] = unsolvedOf(puzzles);
  return {
    picture: smallBoard((next ?? (puzzles.at(-1) as Puzzle)).cells.map(smallTile)),
    title: t("course"),
    text: next ? t("nextChapter", { chapter: t(chapterOf(next)) }) : t("allSolved"),
    run: () => course(site),
  };
}

/** `learning` is missing if the games cannot be read. */
function offersOf(site: Site, learning?: Awaited<ReturnType<typeof readLearning>>) {
  const { page, t } = site;
  const { road = [], stages = [], usualStage } = learning ?? {};
  const standing = stages.find(({ goal }) => goal === usualStage);
  const [mistakes, coach, puzzle] = [mistakesOffer(site), coachOffer(site), courseOffer(site)];
  const stage = standing && stageOffer(site, standing);
  const hasWon = road.some((it) => it.tile === defaultGoal && isReached(it));
  const wantsCoach = page.chosen.coached === undefined && !hasWon;
  const hasPlayed = road.some(isReached);
  const next =
    (mistakes.run && mistakes) || (wantsCoach && coach) || (hasPlayed && stage) || puzzle;
  const others = [mistakes, stage, puzzle, coach].filter((it) => it && it !== next) as Offer[];
  return html`${cardOf(next, t("start"))}${others.map(rowOf)}
    ${learning ? button(t("allStages"), () => allStages(site), "plain") : nothing}`;
}

export function learn(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  const content = async () => {
    const learning = await readLearning(game);
    return html`${roadOf(site, learning.road)}${offersOf(site, learning)}`;
  };
  return sheet.show({
    title: () => t("learn"),
    content,
    open: (signal) => eachMinute(() => sheet.refresh(), signal),
    showsGames: true,
    withoutGames: async () => offersOf(site),
  });
}
