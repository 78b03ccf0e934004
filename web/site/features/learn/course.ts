// The course's chapters, with their puzzles.
import { html, nothing } from "lit-html";
import { checkIcon } from "../../../ui/icons.ts";
import { playPuzzle } from "../../activities/puzzle.ts";
import {
  type Chapter,
  chapters,
  firstUnsolved,
  isDone,
  type Puzzle,
  puzzles,
} from "../../shared/puzzles.ts";
import type { Site } from "../../shared/site.ts";
import { button, group, icon } from "../../shared/widgets.ts";

export function openPuzzle({ game, sheet }: Site, puzzle: Puzzle): Promise<void> {
  sheet.close();
  return game.runForPlayer((session) => playPuzzle(session, puzzle));
}

function rowOf(site: Site, chapter: Chapter) {
  const { t } = site;
  const buttons = chapters[chapter].map((puzzle) => {
    const isSolved = !firstUnsolved([puzzle]);
    const number = puzzles.indexOf(puzzle) + 1;
    return html`<button class=${isSolved ? "solved" : nothing}
      aria-label=${t(isSolved ? "solvedPuzzle" : "puzzle", { number })}
      @click=${() => openPuzzle(site, puzzle)}>${number}${isSolved ? icon(checkIcon) : nothing}</button>`;
  });
  return html`<div class="item chapter">
    <h3>${t(chapter)}${isDone(chapter) ? html` <small>${t("chapterDone")}</small>` : nothing}</h3>
    <div role="group" aria-label=${t(chapter)}>${buttons}</div>
  </div>`;
}

export function course(site: Site): Promise<void> {
  const { page, sheet, t } = site;
  const content = () => {
    const next = firstUnsolved(puzzles);
    const solved = puzzles.filter((puzzle) => !firstUnsolved([puzzle])).length;
    const onward = next
      ? button(t(solved ? "goOn" : "start"), () => openPuzzle(site, next), "main")
      : button(t("practiseStage"), () => page.go("stage"), "main");
    return html`<p>${solved ? t("solvedSoFar", { solved, count: puzzles.length }) : t("aboutCourse")}</p>
      ${onward}${group(...(Object.keys(chapters) as Chapter[]).map((chapter) => rowOf(site, chapter)))}`;
  };
  return sheet.show({ title: () => t("course"), content });
}
