// The list of the course's chapters.

import type { Report } from "../../game/review.ts";
import { html, icon } from "../../ui/dom.ts";
import { checkIcon } from "../../ui/icons.ts";
import { group } from "../../ui/widgets.ts";
import { playPuzzle } from "../activities/puzzle.ts";
import type { Detail } from "../page/page.ts";
import { cures } from "../shared/cures.ts";
import { type Chapter, chapters, type Puzzle, puzzles } from "../shared/puzzles.ts";
import type { Site } from "../shared/site.ts";
import { solvedPuzzles } from "../shared/solved.ts";

function open({ game, sheet }: Site, puzzle: Puzzle, review?: Report): Promise<void> {
  sheet.close();
  return game.runForPlayer((session) => playPuzzle(session, puzzle, review));
}

const firstUnsolved = (some: Puzzle[]) => {
  const solved = solvedPuzzles();
  return some.find(({ seed }) => !solved.includes(seed));
};

function rowOf(site: Site, chapter: Chapter): HTMLElement {
  const { t } = site;
  const buttons = chapters[chapter].map((puzzle) => {
    const isSolved = !firstUnsolved([puzzle]);
    const number = puzzles.indexOf(puzzle) + 1;
    const label = t(isSolved ? "solvedPuzzle" : "puzzle", { number });
    const look = { class: isSolved && "solved", "aria-label": label };
    return html(
      "button",
      { ...look, onclick: () => open(site, puzzle) },
      `${number}`,
      isSolved && icon(checkIcon),
    );
  });
  const row = html("div", { role: "group", "aria-label": t(chapter) }, ...buttons);
  return html("div", { class: "item chapter" }, html("h3", {}, t(chapter)), row);
}

/** For a habit it goes straight to the chapter that cures it. */
export function course(site: Site, { habit, review }: Detail = {}): Promise<void> {
  const { sheet, t } = site;
  if (habit) {
    const cure: Puzzle[] = chapters[cures[habit]];
    return open(site, firstUnsolved(cure) ?? (cure[0] as Puzzle), review);
  }
  const content = () => {
    const next = firstUnsolved(puzzles);
    const solved = puzzles.filter((puzzle) => !firstUnsolved([puzzle])).length;
    const onclick = () => next && open(site, next);
    return [
      html(
        "p",
        {},
        solved ? t("solvedSoFar", { solved, count: puzzles.length }) : t("aboutCourse"),
      ),
      next && html("button", { class: "main", onclick }, t(solved ? "goOn" : "startCourse")),
      group(...(Object.keys(chapters) as Chapter[]).map((chapter) => rowOf(site, chapter))),
    ];
  };
  return sheet.show({ title: () => t("course"), content });
}
