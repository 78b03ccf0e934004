// What a review opens with: one turning point, one habit and one button. The rest is folded away.
import { html, nothing } from "lit-html";
import { valuesOf } from "../../../element/words/reasons.ts";
import { grades } from "../../../engine/boundary.ts";
import type { Moment } from "../../../game/game.ts";
import type { Report } from "../../../game/review.ts";
import { onwardIcon } from "../../../ui/icons.ts";
import { cureOf } from "../../shared/cures.ts";
import { flawText, type Site } from "../../shared/site.ts";
import { button, type Content, figures, group, icon, note } from "../../shared/widgets.ts";
import { courseOf, endingText, gradeName, markedBoard, positionOf, signOf } from "./parts.ts";

/** Where the summary leads. */
export interface Exits {
  explore(index: number): void;
  retry(moment: Moment): void;
  learn(): void;
}

type Habit = Report["habits"][number];

/** The key moment that the ending goes back to, or else the first of the gravest. */
function turningPointIn({ moments, end }: Report): Moment | undefined {
  const gravityOf = ({ index, verdict }: Moment) =>
    index === end.move ? grades.length : grades.indexOf(verdict.grade);
  return [...moments].sort((a, b) => gravityOf(b) - gravityOf(a))[0];
}

function turningPointOf(site: Site, report: Report, { explore }: Exits) {
  const { t } = site;
  const moment = turningPointIn(report);
  const {
    index = report.end.move ?? report.moves,
    cells = report.lastCells,
    verdict,
  } = moment ?? {};
  const marks = { best: null, played: verdict?.played, cells: (verdict?.flaw ?? report.end).cells };
  const words = verdict
    ? html`<b>${t("turningPoint", { number: index + 1 })}</b> <span>${flawText(site, verdict)}</span>`
    : html`<b>${endingText(site, report)}</b>`;
  return html`<button class="item moment turning-point" @click=${() => explore(index)}>
    ${positionOf(site, cells, marks)}<span>${words}</span>
  </button>`;
}

function habitOf(site: Site, { habit, example, times }: Habit, { explore }: Exits) {
  const { t, speaker } = site;
  if (!example.verdict.flaw) return nothing;
  const values = valuesOf(speaker, example.verdict.flaw);
  return html`<button class="item habit" @click=${() => explore(example.index)}>
    <span>
      <b>${t(`${habit}Habit`, values)}</b> <span>${t(`${habit}Cure`, values)}</span>
      <small>${t("habitCount", { count: times, number: example.index + 1 })}</small>
    </span>${icon(onwardIcon)}
  </button>`;
}

/** The better move is not named or shown here, since the lesson asks for it. */
function momentOf(site: Site, moment: Moment, { retry }: Exits) {
  const { index, cells, verdict } = moment;
  const title = `${site.t("moveNumber", { number: index + 1 })} · ${gradeName(site, verdict.grade)}`;
  return html`<button class="item moment key-moment" @click=${() => retry(moment)}>
    ${markedBoard(cells, { best: null, cells: verdict.flaw?.cells })}
    <span><b>${signOf(verdict.grade)}${title}</b> <small>${flawText(site, verdict)}</small></span>
  </button>`;
}

function gradesOf(site: Site, { accuracy, tally }: Report) {
  const { t } = site;
  if (accuracy === null) return note(t("byRulesOfThumb"));
  const rows = grades.map(
    (grade) =>
      html`<div><dt>${signOf(grade)}${gradeName(site, grade)}</dt><dd>${tally[grade] ?? 0}</dd></div>`,
  );
  return html`<div class="overview">
    ${figures([[t("accuracy"), `${Math.floor(100 * accuracy)}%`]])}<dl class="tally">${rows}</dl>
  </div>`;
}

const section = (title: string, content: Content[]) =>
  content.length > 0 ? html`<h3>${title}</h3>${group(content)}` : nothing;

const noteRow = (title: string | false, text: string) =>
  html`<p class="item note">${title ? html`<b>${title}</b> ` : nothing}${text}</p>`;

function restOf(site: Site, report: Report, exits: Exits) {
  const { t } = site;
  const { moves, moments, habits, belowGood, accuracy, strength, strengthFigure: count } = report;
  const { ending } = report.end;
  const hasEnding = ending !== "unfinished" && habits.length > 0;
  const habitRows = habits.flatMap((it) => [
    habitOf(site, it, exits),
    cureOf(site, it.habit, report),
  ]);
  return html`${section(t("habits"), habitRows)}
    ${section(t("doneWell"), strength === "none" ? [] : [noteRow(false, t(`${strength}Praise`, { count }))])}
    ${section(
      t("keyMoments"),
      moments.map((moment) => momentOf(site, moment, exits)),
    )}
    ${section(t("theEnd"), hasEnding ? [noteRow(moments.length > 0 && endingText(site, report), t(`${ending}Advice`))] : [])}
    ${belowGood.length === 0 && accuracy !== null ? html`<p>${t("noMistakes")}</p>` : nothing}
    <h3>${t("everyMove")}</h3>
    ${courseOf(site, report, exits.explore)}${note(t("aboutCosts", { moves }))}
    ${moments.length > 0 ? button(t("explore"), () => exits.explore(0)) : nothing}
    ${gradesOf(site, report)}`;
}

export function summaryOf(site: Site, report: Report, exits: Exits) {
  const { t } = site;
  const { moves, moments, habits, end } = report;
  if (moves === 0) return html`<p>${t("nothingToReview")}</p>`;
  const advice = end.ending !== "unfinished" && noteRow(t("nextTime"), t(`${end.ending}Advice`));
  const onToggle = ({ target }: Event) => {
    report.isUnfolded = (target as HTMLDetailsElement).open;
  };
  return html`<div class="group opening">
      ${turningPointOf(site, report, exits)}
      ${habits[0] ? habitOf(site, habits[0], exits) : advice || nothing}
    </div>
    ${
      moments.length > 0
        ? button(t("learn"), exits.learn, "main")
        : button(t("explore"), () => exits.explore(0), "main")
    }
    <details class="rest" ?open=${report.isUnfolded} @toggle=${onToggle}>
      <summary>${t("moreOfReview")}</summary>
      <div>${restOf(site, report, exits)}</div>
    </details>`;
}
