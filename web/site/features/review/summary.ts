// What a review opens with: how the game was lost, the habits, and the key moments.
import { valuesOf } from "../../../element/words/reasons.ts";
import { grades } from "../../../engine/boundary.ts";
import type { Moment } from "../../../game/game.ts";
import type { Report } from "../../../game/review.ts";
import { type Child, html, icon } from "../../../ui/dom.ts";
import { onwardIcon } from "../../../ui/icons.ts";
import { figures, group } from "../../../ui/widgets.ts";
import { cureOf } from "../../shared/cures.ts";
import { flawText, type Site } from "../../shared/site.ts";
import { courseOf, endingText, gradeName, markedBoard, signOf } from "./parts.ts";

/** Where the summary leads. */
export interface Exits {
  explore(index: number): void;
  retry(moment: Moment): void;
  learn(): void;
}

type Habit = Report["habits"][number];

function habitWords({ t, speaker }: Site, { habit, example }: Habit) {
  const { flaw } = example.verdict;
  if (!flaw) return {};
  const values = valuesOf(speaker, flaw);
  return { name: t(`${habit}Habit`, values), cure: t(`${habit}Cure`, values) };
}

function openingOf(site: Site, report: Report, { explore }: Exits): HTMLElement {
  const { t } = site;
  const { end, habits, lastCells, moves } = report;
  const { ending, cells } = end;
  // These two endings have no cause of their own that could be cured.
  const cure = habits[0] && habitWords(site, habits[0]).cure;
  const advice =
    ending === "unfinished" || (ending === "full" && cure) ? cure : t(`${ending}Advice`);
  return group(
    html(
      "button",
      { class: "item ending", onclick: () => explore(end.move ?? moves) },
      markedBoard(lastCells, { best: null, cells }),
      html("b", {}, endingText(site, report)),
    ),
    advice !== undefined && html("p", { class: "item note" }, html("b", {}, t("nextTime")), advice),
  );
}

function habitRow(site: Site, habit: Habit, { explore }: Exits): HTMLElement {
  const { t } = site;
  const { name, cure } = habitWords(site, habit);
  const { index } = habit.example;
  const count = t("habitCount", { count: habit.times, number: index + 1 });
  return html(
    "button",
    { class: "item habit", onclick: () => explore(index) },
    html("span", {}, html("b", {}, name), html("span", {}, cure), html("small", {}, count)),
    icon(onwardIcon),
  );
}

/** The better move is not named or shown here, since the lesson asks for it. */
function momentRow(site: Site, moment: Moment, { retry }: Exits): HTMLElement {
  const { index, cells, verdict } = moment;
  const title = `${site.t("moveNumber", { number: index + 1 })} · ${gradeName(site, verdict.grade)}`;
  return html(
    "button",
    { class: "item moment", onclick: () => retry(moment) },
    markedBoard(cells, { best: null, cells: verdict.flaw?.cells }),
    html(
      "span",
      {},
      html("b", {}, signOf(verdict.grade), title),
      html("small", {}, flawText(site, verdict)),
    ),
  );
}

function gradesOf(site: Site, { accuracy, tally }: Report): HTMLElement {
  const { t } = site;
  if (accuracy === null) return html("p", {}, html("small", {}, t("byRulesOfThumb")));
  const rows = grades.map((grade) => {
    const name = html("dt", {}, signOf(grade), gradeName(site, grade));
    return html("div", {}, name, html("dd", {}, `${tally[grade] ?? 0}`));
  });
  return html(
    "div",
    { class: "overview" },
    figures([[t("accuracy"), `${Math.floor(100 * accuracy)}%`]]),
    html("dl", { class: "tally" }, ...rows),
  );
}

export function summaryOf(site: Site, report: Report, exits: Exits): Child[] {
  const { t } = site;
  const { moves, moments, habits, belowGood, accuracy, strength, strengthFigure: count } = report;
  if (moves === 0) return [html("p", {}, t("nothingToReview"))];
  const { slider, figure } = courseOf(site, report);
  slider.onchange = () => exits.explore(slider.valueAsNumber);
  const section = (title: string, rows: HTMLElement[]) =>
    rows.length > 0 ? [html("h3", {}, title), group(...rows)] : [];
  const praise =
    strength === "none"
      ? []
      : [html("p", { class: "item note" }, t(`${strength}Praise`, { count }))];
  return [
    openingOf(site, report, exits),
    ...section(
      t("habits"),
      habits.flatMap((it) => [habitRow(site, it, exits), cureOf(site, it.habit, report)]),
    ),
    ...section(t("doneWell"), praise),
    ...section(
      t("keyMoments"),
      moments.map((moment) => momentRow(site, moment, exits)),
    ),
    moments.length > 0 && html("button", { class: "main", onclick: exits.learn }, t("learn")),
    belowGood.length === 0 && accuracy !== null && html("p", {}, t("noMistakes")),
    html("h3", {}, t("everyMove")),
    figure,
    html("p", {}, html("small", {}, t("aboutCosts", { moves }))),
    html("button", { onclick: () => exits.explore(0) }, t("explore")),
    gradesOf(site, report),
  ];
}
