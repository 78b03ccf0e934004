// What a stage adds to the page. Its rules are in web/game, with what a link can open.
import { unlessFault } from "../../engine/errors.ts";
import type { Exercise } from "../../game/activities/exercise.ts";
import { playStage, stage as rules } from "../../game/activities/stage.ts";
import { readLearning, stageGoals } from "../../game/standings.ts";
import { sentences } from "../../ui/words.ts";
import type { SiteActivity } from "../shared/activity.ts";
import type { Choice, Prompt } from "../shared/card.ts";
import { byMoves, sideBySide, stageText } from "../shared/results.ts";
import type { Site } from "../shared/site.ts";
import { showExercise } from "./exercise.ts";

export const friendsText = (site: Site, goal: number) => {
  const { rival } = site.game.session?.saved ?? {};
  if (!rival) return "";
  const result = stageText(site, goal, rival);
  return rival.won ? site.t("friendsResult", { result }) : site.t("friendMissed");
};

/** Both results, if the game on the board is against a friend's. */
export function againstFriend(site: Site) {
  const { rival, summary } = site.game.session?.saved ?? {};
  return rival && summary && sideBySide(site, summary, rival, byMoves);
}

async function outcomeOf(site: Site, { goal }: Exercise): Promise<Prompt | undefined> {
  const { game, page, t } = site;
  const summary = game.session?.saved.summary;
  if (!summary?.over) return undefined;
  // The result does without this line if the games cannot be read.
  const standing = (await readLearning(game).catch(unlessFault))?.stages.find(
    (it) => it.goal === goal,
  );
  const start = (wanted: number) => () => game.runForPlayer((it) => playStage(it, wanted));
  const harder = stageGoals.find((it) => it > goal);
  const again: Choice = [() => t("anotherBoard"), start(goal)];
  const onward: Choice =
    summary.won && harder
      ? [() => t("onTo", { goal: harder }), start(harder)]
      : [() => t("review"), () => page.go("review")];
  return {
    tone: summary.won ? "right" : "wrong",
    text: () => stageText(site, goal, summary),
    detail: () => (standing && standing.tried > 1 ? t("madeOften", standing) : ""),
    more: () => againstFriend(site),
    choices: [again, onward],
  };
}

export const stage = {
  ...rules,
  controls(site, data, signal) {
    const { t } = site;
    const text = () => sentences(t("aboutStage"), friendsText(site, data.goal));
    showExercise(site, data, { guide: { text }, outcome: () => outcomeOf(site, data) }, signal);
  },
  shared({ game, t }, { goal }) {
    const { won, moves = 0 } = game.session?.saved.summary ?? {};
    return { lines: [won ? t("shareStage", { goal, moves }) : t("shareOpenStage", { goal })] };
  },
} as SiteActivity<Exercise>;
