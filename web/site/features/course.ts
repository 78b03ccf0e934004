// Learn: the coached game, and the list of the course's chapters.

import { html, nothing } from "lit-html";
import type { Report } from "../../game/review.ts";
import { checkIcon } from "../../ui/icons.ts";
import { playPuzzle } from "../activities/puzzle.ts";
import type { Detail } from "../page/page.ts";
import { cures } from "../shared/cures.ts";
import { type Chapter, chapters, type Puzzle, puzzles } from "../shared/puzzles.ts";
import type { Site } from "../shared/site.ts";
import { solvedPuzzles } from "../shared/solved.ts";
import { button, group, icon } from "../shared/widgets.ts";

function open({ game, sheet }: Site, puzzle: Puzzle, review?: Report): Promise<void> {
  sheet.close();
  return game.runForPlayer((session) => playPuzzle(session, puzzle, review));
}

const firstUnsolved = (some: Puzzle[]) => {
  const solved = solvedPuzzles();
  return some.find(({ seed }) => !solved.includes(seed));
};

function rowOf(site: Site, chapter: Chapter) {
  const { t } = site;
  const buttons = chapters[chapter].map((puzzle) => {
    const isSolved = !firstUnsolved([puzzle]);
    const number = puzzles.indexOf(puzzle) + 1;
    return html`<button class=${isSolved ? "solved" : nothing}
      aria-label=${t(isSolved ? "solvedPuzzle" : "puzzle", { number })}
      @click=${() => open(site, puzzle)}>${number}${isSolved ? icon(checkIcon) : nothing}</button>`;
  });
  return html`<div class="item chapter">
    <h3>${t(chapter)}</h3>
    <div role="group" aria-label=${t(chapter)}>${buttons}</div>
  </div>`;
}

function coachCardOf({ page, t }: Site) {
  const choice = page.settings.coached
    ? button(t("playAlone"), () => page.choose({ coached: false }))
    : button(t("coached"), () => page.go("playWithCoach"), "main");
  return html`<div class="panel offer">
    <p>${t("aboutCoached")} <small>${t("coachedCounts")}</small></p>${choice}
  </div>`;
}

/** For a habit it goes straight to the chapter that cures it. */
export function course(site: Site, { habit, review }: Detail = {}): Promise<void> {
  const { page, sheet, t } = site;
  if (habit) {
    const cure: Puzzle[] = chapters[cures[habit]];
    return open(site, firstUnsolved(cure) ?? (cure[0] as Puzzle), review);
  }
  const content = () => {
    const next = firstUnsolved(puzzles);
    const solved = puzzles.filter((puzzle) => !firstUnsolved([puzzle])).length;
    const label = t(solved ? "goOn" : "startCourse");
    return html`${coachCardOf(site)}<h3>${t("puzzles")}</h3><p>${solved ? t("solvedSoFar", { solved, count: puzzles.length }) : t("aboutCourse")}</p>
      ${next ? button(label, () => open(site, next), page.settings.coached ? "main" : undefined) : nothing}
      ${group(...(Object.keys(chapters) as Chapter[]).map((chapter) => rowOf(site, chapter)))}`;
  };
  return sheet.show({ title: () => t("course"), content });
}
