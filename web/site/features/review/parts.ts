// What the review's summary and its view of each move both show.

import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Moment } from "../../../coach/types.ts";
import type { Frame } from "../../../element/overlays/both-ways.ts";
import { compassOf, type Marks } from "../../../element/overlays/compass.ts";
import type { Grade } from "../../../engine/types.ts";
import type { Report } from "../../../game/review.ts";
import { smallTile } from "../../../ui/tiles.ts";
import type { Site } from "../../shared/site.ts";
import { smallBoard } from "../../shared/widgets.ts";

/** With the signs of chess. */
const grades = {
  best: ["gradeBest", "★"],
  good: ["gradeGood", "✓"],
  inaccuracy: ["gradeInaccuracy", "?!"],
  mistake: ["gradeMistake", "?"],
  blunder: ["gradeBlunder", "??"],
} as const;

export const gradeName = ({ t }: Site, grade: Grade) => t(grades[grade][0]);

export const signOf = (grade: Grade) =>
  html`<i class="sign ${grade}" aria-hidden="true" data-sign=${grades[grade][1]}></i>`;

/** The words beside it say all that it shows. */
const markedBoard = ({ page }: Site, cells: number[], marks: Marks) =>
  html`<span class="marked-board" aria-hidden="true">${smallBoard(cells.map(smallTile))}${compassOf(
    marks,
    Math.sqrt(cells.length),
    page.voice.nameOf,
  )}</span>`;

/** A review that stands beside the big board shows its position there, and needs no picture. */
export function positionOf(site: Site, cells: number[], marks: Marks, move?: Frame["move"]) {
  const { board } = site;
  if (!board.panelBeside()) return markedBoard(site, cells, marks);
  board.showPosition(cells, marks, move);
  return nothing;
}

/** The line of the costs, with a dot at the turning point. */
function chartOf({ course, turningPoint, moves }: Report) {
  const [width, height] = [course.length - 1, 44];
  const depth = Math.max(course.at(-1) as number, 1); // A fine game stays level.
  const samples = course.map((cost, x) => [x, (height * cost) / depth]);
  const dotOf = ({ index, verdict }: Moment) => {
    const [cx, cy] = samples[Math.ceil((width * (index + 1)) / moves)] ?? [];
    return svg`<circle cx=${cx} cy=${cy} r="4" class=${verdict.grade} />`;
  };
  return html`<svg viewBox="-5 -5 ${width + 10} ${height + 10}" aria-hidden="true">
    <path d="M0,${height} L${samples.join(" ")} V${height} Z" />
    <polyline points=${samples.join(" ")} />${turningPoint ? dotOf(turningPoint) : nothing}
  </svg>`;
}

/**
 * Lays a slider through the moves over the chart, so that a tap or a drag on that chooses one. In the
 * summary the choice only holds once the finger is lifted.
 */
export function courseOf({ t }: Site, report: Report, goTo: (index: number) => void) {
  const choose = ({ target }: Event) => goTo((target as HTMLInputElement).valueAsNumber);
  const followsDrag = report.at !== undefined;
  return html`<div class="course">${chartOf(report)}<input type="range" aria-label=${t("move")}
    max=${report.moves} .value=${live(`${report.at ?? 0}`)}
    @input=${followsDrag ? choose : nothing} @change=${followsDrag ? nothing : choose}></div>`;
}
