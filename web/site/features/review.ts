import { showCompass } from "../../element/compass.ts";
import type { FullVerdict, Moment, Review, Study } from "../../game/operations.ts";
import { type Child, html, svg } from "../../ui/dom.ts";
import { figures, group } from "../../ui/widgets.ts";
import { sentences } from "../../ui/words.ts";
import { reasonFor } from "../page/reasons.ts";
import type { Site } from "../page/site.ts";
import { smallBoard, smallTile } from "../page/tiles.ts";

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

function chartOf({ t }: Site, { course, moments, verdicts }: Review): HTMLElement {
  const [width, height, moves] = [300, 60, verdicts.length];
  const depth = Math.max(course.at(-1) as number, 1); // so that a fine game stays level
  const pointAt = (index: number) => [
    (width * index) / moves,
    (height * (course[index] as number)) / depth,
  ];
  const samples = Array.from({ length: width + 1 }, (_, x) =>
    pointAt(Math.round((x * moves) / width)),
  );
  const dots = moments.map(({ index, verdict }) => {
    const [cx, cy] = pointAt(index + 1);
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
async function retry(site: Site, { index, verdict }: Moment): Promise<void> {
  const { element, game, page, sheet, t } = site;
  sheet.close();
  await game.retry(index);
  showCompass(element, verdict);
  page.voice.notify({
    text: () => describe(site, verdict),
    action: { label: () => t("review"), run: () => site.go("review") },
  });
  page.focusBoard();
}

function rowOf(site: Site, moment: Moment): HTMLElement {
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
  board.ariaHidden = "true"; // the real one is a tap away
  return html(
    "button",
    { class: "item moment", onclick: () => retry(site, moment) },
    board,
    html("span", {}, html("b", {}, signOf(mark), title), html("small", {}, text)),
  );
}

function tallyOf({ t }: Site, { verdicts }: Review): HTMLElement {
  const grades = Object.keys(marks).filter((mark) => mark !== "find") as Mark[];
  const rows = grades.map((mark) => {
    const count = verdicts.filter(({ grade }) => grade === mark).length;
    return html(
      "div",
      {},
      html("dt", {}, signOf(mark), t(marks[mark][0])),
      html("dd", {}, `${count}`),
    );
  });
  return html("dl", { class: "tally" }, ...rows);
}

function reportOf(site: Site, study: Study, review: Review): Child[] {
  const { sheet, t } = site;
  const { verdicts, accuracy, moments } = review;
  if (verdicts.length === 0) return [html("p", {}, t("nothingToReview"))];
  const faults = moments.filter(({ verdict }) => study.isFault(verdict));
  const learn = () => {
    sheet.close();
    study.startLesson(faults);
  };
  const overall =
    accuracy === null
      ? html("p", {}, html("small", {}, t("byRulesOfThumb")))
      : figures([[t("accuracy"), `${Math.floor(100 * accuracy)}%`]]);
  return [
    html("div", { class: "overview" }, overall, tallyOf(site, review)),
    accuracy !== null && chartOf(site, review),
    faults.length > 0
      ? html("button", { class: "main", onclick: learn }, t("learn"))
      : html("p", {}, t("noMistakes")),
    moments.length > 0 && html("h3", {}, t("keyMoments")),
    group(...moments.map((moment) => rowOf(site, moment))),
  ];
}

export function review(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  let outcome: [Study, Review] | "failed" | undefined;
  const settle = (next: typeof outcome) => {
    outcome = next;
    sheet.refresh();
  };
  const content = (signal: AbortSignal) => {
    if (outcome === "failed") {
      const again = html("button", { onclick: () => settle(undefined) }, t("tryAgain"));
      return [html("p", { role: "alert" }, t("noCoach")), again];
    }
    if (outcome) return reportOf(site, ...outcome);
    const progress = html("progress", { "aria-label": t("reviewing") });
    const onProgress = (share: number) => {
      progress.value = share;
    };
    Promise.all([game.study(), game.review({ signal, onProgress })])
      .catch(() => "failed" as const)
      .then((result) => signal.aborted || settle(result));
    return [
      html("p", {}, t("reviewing")),
      progress,
      html("button", { onclick: () => sheet.close() }, t("cancel")),
    ];
  };
  return sheet.show({ title: () => t("review"), content });
}
