// The dailies, month by month.
import { html, nothing } from "lit-html";
import { playDaily } from "../../game/activities/daily.ts";
import { reopen } from "../../game/navigation.ts";
import { dailies } from "../../game/standings.ts";
import { type DailyResult, starsOf } from "../../store/dailies.ts";
import { today } from "../../store/days.ts";
import { backIcon, onwardIcon, pauseIcon } from "../../ui/icons.ts";
import { eachMinute } from "../../ui/minutes.ts";
import { smallTile } from "../../ui/tiles.ts";
import { dayText, nextDailyText, placeInWeek } from "../shared/days.ts";
import { stars } from "../shared/results.ts";
import { pointsText, type Site } from "../shared/site.ts";
import { button, figures, icon, iconButton, note } from "../shared/widgets.ts";

function textOf(site: Site, { game, assisted, onTime }: DailyResult): string {
  const { t } = site;
  const { score, over } = game.summary;
  const notes = [
    game.stage ? over && t("starCount", { count: starsOf(game) }) : pointsText(site, score),
    !over && t("inProgress"),
    assisted && t("assisted"),
    !onTime && t("late"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** A day with the whole game of an earlier release opens that, if it is still there. */
function play({ game, sheet }: Site, date: string, played?: DailyResult["game"]): void {
  sheet.close();
  game.runForPlayer((session) =>
    played?.record && !played.stage ? reopen(session, played.id) : playDaily(session, date),
  );
}

/** Its stars once it is finished, or the top tile of a whole game. */
function pictureOf(game: DailyResult["game"]) {
  if (!game.stage) return smallTile(game.summary.topTile);
  return game.summary.over ? stars(starsOf(game)) : icon(pauseIcon);
}

function dayOf(site: Site, day: Date, results: DailyResult[]) {
  const date = today(day);
  const result = results.find((it) => it.date === date);
  const name = [dayText(day, { dateStyle: "long" }), result && textOf(site, result)];
  const label = name.filter(Boolean).join(": ");
  const { game } = result ?? {};
  const picture = game && pictureOf(game);
  return html`<button aria-label=${label} title=${label} ?disabled=${date > today()}
    aria-current=${date === today() ? "date" : nothing}
    @click=${() => play(site, date, game)}>${day.getDate()}${picture}</button>`;
}

function monthOf(site: Site, first: Date, results: DailyResult[]) {
  const dayAt = (number: number) => new Date(first.getFullYear(), first.getMonth(), number, 12);
  const blanks = placeInWeek(today(first));
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const weekdays = Array.from({ length: 7 }, (_, at) => {
    const name = dayText(dayAt(at + 1 - blanks), { weekday: "narrow" });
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
    const shown = today(month).slice(0, 7);
    const { results, streak, longestStreak } = await dailies(game, `${shown}-01`, `${shown}-31`);
    const todays = results.find(({ date, game: it }) => date === today() && it.stage);
    const isLast = shown >= today().slice(0, 7);
    const start = todays ? t("todays", { result: textOf(site, todays) }) : t("playToday");
    return html`${button(start, () => play(site, today()), "main")}
      ${todays?.game.summary.over ? html`<p>${nextDailyText(site)}</p>` : nothing}
      ${figures([
        [t("streak"), streak],
        [t("longestStreak"), longestStreak],
      ])}
      <div class="month">
        ${iconButton(backIcon, t("previousMonth"), () => turn(-1))}
        <h3 aria-live="polite">${dayText(month, { year: "numeric", month: "long" })}</h3>
        ${iconButton(onwardIcon, t("nextMonth"), () => turn(1), isLast)}
      </div>
      ${monthOf(site, month, results)}${note(t("aboutEarlierDays"))}`;
  };
  const open = (signal: AbortSignal) => eachMinute(() => sheet.refresh(), signal);
  return sheet.show({ title: () => t("calendar"), content, open, showsGames: true });
}
