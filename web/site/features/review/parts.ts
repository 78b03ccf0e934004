// What the review's summary and its view of each move both show.
import { compassOf, type Marks } from "../../../element/overlays/compass.ts";
import type { Grade } from "../../../engine/types.ts";
import type { Report } from "../../../game/review.ts";
import { html, svg } from "../../../ui/dom.ts";
import type { Site } from "../../shared/site.ts";
import { smallBoard, smallTile } from "../../shared/tiles.ts";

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
  html("i", { class: `sign ${grade}`, "aria-hidden": "true", "data-sign": grades[grade][1] });

/** The words beside it say all that it shows. */
export function markedBoard(cells: number[], marks: Marks): HTMLElement {
  const parts = [smallBoard(cells.map(smallTile)), compassOf(marks, Math.sqrt(cells.length))];
  return html("span", { class: "marked-board", "aria-hidden": "true" }, ...parts);
}

/** One sentence on how the game was lost. */
export function endingText({ t }: Site, { end }: Report): string {
  const { ending, tile, otherTile: other, move } = end;
  return t(`${ending}Ending`, { tile, other, number: (move ?? 0) + 1 });
}

/** The line of the costs, with a dot at each key moment. */
function chartOf({ course, moments, moves }: Report): SVGElement {
  const [width, height] = [course.length - 1, 44];
  const depth = Math.max(course.at(-1) as number, 1); // A fine game stays level.
  const samples = course.map((cost, x) => [x, (height * cost) / depth]);
  const dots = moments.map(({ index, verdict }) => {
    const [cx, cy] = samples[Math.ceil((width * (index + 1)) / moves)] ?? [];
    return svg("circle", { cx, cy, r: 4, class: verdict.grade });
  });
  return svg(
    "svg",
    { viewBox: `-5 -5 ${width + 10} ${height + 10}`, "aria-hidden": "true" },
    svg("path", { d: `M0,${height} L${samples.join(" ")} V${height} Z` }),
    svg("polyline", { points: samples.join(" ") }),
    ...dots,
  );
}

/** Lays a slider through the moves over the chart, so that a tap or a drag on that chooses one. */
export function courseOf({ t }: Site, report: Report) {
  const slider = html("input", {
    type: "range",
    name: "move",
    max: report.moves,
    value: report.at ?? 0,
    "aria-label": t("move"),
  });
  return { slider, figure: html("div", { class: "course" }, chartOf(report), slider) };
}
