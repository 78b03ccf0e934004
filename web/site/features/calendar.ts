// The dailies, month by month.
import { html, nothing } from "lit-html";
import { type Dailies, dailies, playDaily, today } from "../../game/activities/daily.ts";
import { backIcon, onwardIcon } from "../../ui/icons.ts";
import { smallTile } from "../../ui/tiles.ts";
import { nextDailyText, pointsText, type Site } from "../shared/site.ts";
import { button, figures, iconButton, note } from "../shared/widgets.ts";

type DailyResult = Dailies["results"][number];

const format = (day: Date, options: Intl.DateTimeFormatOptions) =>
  day.toLocaleDateString(document.documentElement.lang, options);

function textOf(site: Site, result: DailyResult): string {
  const { t } = site;
  const notes = [
    pointsText(site, result.score),
    !result.over && t("inProgress"),
    result.assisted && t("assisted"),
    !result.onTime && t("late"),
  ];
  return notes.filter(Boolean).join(" · ");
}

function play({ game, sheet }: Site, date: string): void {
  sheet.close();
  game.runForPlayer((session) => playDaily(session, date, date < today()));
}

/** A day that was played shows its top tile. */
function dayOf(site: Site, day: Date, results: DailyResult[]) {
  const date = today(day);
  const result = results.find((it) => it.date === date);
  const name = [format(day, { dateStyle: "long" }), result && textOf(site, result)];
  const label = name.filter(Boolean).join(": ");
  return html`<button aria-label=${label} title=${label} ?disabled=${date > today()}
    aria-current=${date === today() ? "date" : nothing}
    @click=${() => play(site, date)}>${day.getDate()}${result && smallTile(result.topTile)}</button>`;
}

/** Its weeks begin on Monday. */
function monthOf(site: Site, first: Date, results: DailyResult[]) {
  const dayAt = (number: number) => new Date(first.getFullYear(), first.getMonth(), number, 12);
  const blanks = (first.getDay() + 6) % 7;
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const weekdays = Array.from({ length: 7 }, (_, at) => {
    const name = format(dayAt(at + 1 - blanks), { weekday: "narrow" });
    return html`<small aria-hidden="true">${name}</small>`;
  });
  const days = Array.from({ length }, (_, at) => dayOf(site, dayAt(at + 1), results));
  return html`<div class="calendar">${weekdays}${Array(blanks).fill(html`<i></i>`)}${days}</div>`;
}

export function calendar(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  const month = new Date();
  month.setDate(1);
  const turn = (months: number) => {
    month.setMonth(month.getMonth() + months);
    sheet.refresh();
  };
  const content = async () => {
    const { results, streak, longestStreak } = await dailies(game);
    const todays = results.find(({ date }) => date === today());
    const isLast = today(month).slice(0, 7) >= today().slice(0, 7);
    const start = todays ? t("todays", { result: textOf(site, todays) }) : t("playToday");
    return html`${button(start, () => play(site, today()), "main")}
      <p>${nextDailyText(site)}</p>
      ${figures([
        [t("streak"), streak],
        [t("longestStreak"), longestStreak],
      ])}
      <div class="month">
        ${iconButton(backIcon, t("previousMonth"), () => turn(-1))}
        <h3 aria-live="polite">${format(month, { year: "numeric", month: "long" })}</h3>
        ${iconButton(onwardIcon, t("nextMonth"), () => turn(1), isLast)}
      </div>
      ${monthOf(site, month, results)}${note(t("aboutEarlierDays"))}`;
  };
  return sheet.show({ title: () => t("calendar"), content, showsGames: true });
}
