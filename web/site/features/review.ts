import { grades } from "../../engine/boundary.ts";
import { type FullVerdict, isFault, type Moment, type Report } from "../../game/actions.ts";
import { type Child, html, svg } from "../../ui/dom.ts";
import { figures, group } from "../../ui/widgets.ts";
import { sentences } from "../../ui/words.ts";
import type { Site } from "../shared/site.ts";
import { reasonFor } from "../shared/site.ts";
import { smallBoard, smallTile } from "../shared/tiles.ts";

/** With the signs of chess. */
const marks = {
  best: ["gradeBest", "★"],
  good: ["gradeGood", "✓"],
  inaccuracy: ["gradeInaccuracy", "?!"],
  mistake: ["gradeMistake", "?"],
  blunder: ["gradeBlunder", "??"],
  find: ["gradeFind", "!"],
} as const;
type Mark = keyof typeof marks;

const markOf = ({ grade, merit }: FullVerdict): Mark => (merit > 0 ? "find" : grade);
const signOf = (mark: Mark) =>
  html("i", { class: `sign ${mark}`, "aria-hidden": "true", "data-sign": marks[mark][1] });

function chartOf({ t }: Site, { course, moments, moves }: Report): HTMLElement {
  const [width, height] = [course.length - 1, 60];
  const depth = Math.max(course.at(-1) as number, 1); // A fine game stays level.
  const samples = course.map((cost, x) => [x, (height * cost) / depth]);
  const dots = moments.map(({ index, costSoFar, verdict }) => {
    const [cx, cy] = [(width * (index + 1)) / moves, (height * costSoFar) / depth];
    return svg("circle", { cx, cy, r: 4, class: markOf(verdict) });
  });
  return html(
    "figure",
    { class: "course" },
    svg(
      "svg",
      { viewBox: `-5 -5 ${width + 10} ${height + 10}`, "aria-hidden": "true" },
      svg("path", { d: `M0,${height} L${samples.join(" ")} V${height} Z` }),
      svg("polyline", { points: samples.join(" ") }),
      ...dots,
    ),
    html("figcaption", {}, html("small", {}, t("course", { moves }))),
  );
}

function describe(site: Site, verdict: FullVerdict): string {
  const { t } = site;
  const ways = { played: t(verdict.played), best: t(verdict.best) };
  return sentences(
    t(verdict.merit > 0 ? "wellFound" : "wasBetter", ways),
    reasonFor(site, verdict),
  );
}

/** Opens the position before a move as a side game, for another try. */
async function retry(site: Site, report: Report, { index, verdict }: Moment): Promise<void> {
  const { actions, page, sheet } = site;
  sheet.close();
  await actions.retry(report, index);
  page.voice.notify({ text: () => describe(site, verdict) });
  page.handle.focusBoard();
  (await page.voice.attempt(() => page.handle.extras()))?.showCompass(verdict);
}

function rowOf(site: Site, report: Report, moment: Moment): HTMLElement {
  const { t } = site;
  const { index, cells, verdict } = moment;
  const mark = markOf(verdict);
  const title = `${t("moveNumber", { number: index + 1 })} · ${t(marks[mark][0])}`;
  // The better move is not named here, since the lesson asks for it.
  const text =
    mark === "find"
      ? describe(site, verdict)
      : reasonFor(site, verdict) || t("youPlayed", { played: t(verdict.played) });
  const board = smallBoard(cells.map(smallTile));
  board.setAttribute("aria-hidden", "true"); // The real one is a tap away.
  return html(
    "button",
    { class: "item moment", onclick: () => retry(site, report, moment) },
    board,
    html("span", {}, html("b", {}, signOf(mark), title), html("small", {}, text)),
  );
}

function tallyOf({ t }: Site, { tally }: Report): HTMLElement {
  const rows = grades.map((grade) => {
    const name = html("dt", {}, signOf(grade), t(marks[grade][0]));
    return html("div", {}, name, html("dd", {}, `${tally[grade] ?? 0}`));
  });
  return html("dl", { class: "tally" }, ...rows);
}

function contentOf(site: Site, report: Report): Child[] {
  const { actions, sheet, t } = site;
  const { moves, accuracy, moments } = report;
  if (moves === 0) return [html("p", {}, t("nothingToReview"))];
  const faults = moments.filter(({ verdict }) => isFault(verdict));
  const learn = () => {
    sheet.close();
    actions.startLesson(report, faults);
  };
  const overall =
    accuracy === null
      ? html("p", {}, html("small", {}, t("byRulesOfThumb")))
      : figures([[t("accuracy"), `${Math.floor(100 * accuracy)}%`]]);
  return [
    html("div", { class: "overview" }, overall, tallyOf(site, report)),
    accuracy !== null && chartOf(site, report),
    faults.length > 0
      ? html("button", { class: "main", onclick: learn }, t("learn"))
      : html("p", {}, t("noMistakes")),
    moments.length > 0 && html("h3", {}, t("keyMoments")),
    group(...moments.map((moment) => rowOf(site, report, moment))),
  ];
}

/** Reviews the game on the board, or shows a review that is come back to as it was left. */
export async function review(site: Site, left?: Report): Promise<void> {
  const { actions, page, sheet, t } = site;
  let report = left;
  const work = async (signal: AbortSignal, progress: HTMLProgressElement) => {
    const onProgress = (share: number) => progress.setAttribute("value", `${share}`);
    const judge = () => actions.review({ signal, onProgress });
    report = await page.voice.attempt(judge, () => page.go("review"), "noCoach");
    if (signal.aborted) return;
    if (report) sheet.refresh();
    else sheet.close();
  };
  const content = (signal: AbortSignal) => {
    const shown = report;
    page.history.review = shown;
    signal.addEventListener("abort", () => {
      if (shown) shown.scrollTop = sheet.scrollTop;
      page.history.review = undefined;
    });
    if (shown) return contentOf(site, shown);
    const progress = html("progress", { "aria-label": t("reviewing") });
    const cancel = html("button", { onclick: () => sheet.close() }, t("cancel"));
    work(signal, progress);
    return [html("p", {}, t("reviewing")), progress, cancel];
  };
  await sheet.show({ title: () => t("review"), content });
  sheet.scrollTop = left?.scrollTop ?? 0;
}
