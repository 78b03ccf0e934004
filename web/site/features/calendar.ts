// The dailies, month by month.
import { unlessFault } from "../../engine/errors.ts";
import { type Dailies, dailies, daily, playDaily, today } from "../../game/activities/daily.ts";
import { html } from "../../ui/dom.ts";
import { backIcon, onwardIcon } from "../../ui/icons.ts";
import { figures, iconButton } from "../../ui/widgets.ts";
import { nextDailyText, type Site } from "../shared/site.ts";
import { smallTile } from "../shared/tiles.ts";

type DailyResult = Dailies["results"][number];

const format = (day: Date, options: Intl.DateTimeFormatOptions) =>
  day.toLocaleDateString(document.documentElement.lang, options);

function textOf({ t }: Site, result: DailyResult): string {
  const notes = [
    t("points", result),
    !result.over && t("inProgress"),
    result.assisted && t("assisted"),
    !result.onTime && t("late"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** Until the first one has been played, it says what a daily is. */
export async function playToday({ game, page, t }: Site): Promise<void> {
  await game.runForPlayer(playDaily);
  const played = await dailies(game).catch(unlessFault);
  if (played?.results.length === 0 && game.session?.sideOf(daily))
    page.voice.notify({ text: () => t("aboutDaily") });
}

function play({ game, sheet }: Site, date: string): void {
  sheet.close();
  game.runForPlayer((session) => playDaily(session, date, date < today()));
}

/** A day that was played shows its top tile. */
function dayOf(site: Site, day: Date, results: DailyResult[]): HTMLElement {
  const date = today(day);
  const result = results.find((it) => it.date === date);
  const name = [format(day, { dateStyle: "long" }), result && textOf(site, result)];
  const label = name.filter(Boolean).join(": ");
  const attributes = {
    "aria-label": label,
    title: label,
    "aria-current": date === today() && "date",
    disabled: date > today(),
    onclick: () => play(site, date),
  };
  return html("button", attributes, `${day.getDate()}`, result && smallTile(result.topTile));
}

/** Its weeks begin on Monday. */
function monthOf(site: Site, first: Date, results: DailyResult[]): HTMLElement {
  const dayAt = (number: number) => new Date(first.getFullYear(), first.getMonth(), number, 12);
  const blanks = (first.getDay() + 6) % 7;
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const weekdays = Array.from({ length: 7 }, (_, at) =>
    html("small", { "aria-hidden": "true" }, format(dayAt(at + 1 - blanks), { weekday: "narrow" })),
  );
  const days = Array.from({ length }, (_, at) => dayOf(site, dayAt(at + 1), results));
  days[0]?.style.setProperty("grid-column-start", `${blanks + 1}`);
  return html("div", { class: "calendar" }, ...weekdays, ...days);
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
    const onward = iconButton(onwardIcon, t("nextMonth"), () => turn(1));
    onward.disabled = today(month).slice(0, 7) >= today().slice(0, 7);
    const start = todays ? t("todays", { result: textOf(site, todays) }) : t("playToday");
    return [
      html("button", { class: "main", onclick: () => play(site, today()) }, start),
      html("p", {}, nextDailyText(site)),
      figures([
        [t("streak"), streak],
        [t("longestStreak"), longestStreak],
      ]),
      html(
        "div",
        { class: "month" },
        iconButton(backIcon, t("previousMonth"), () => turn(-1)),
        html("h3", { "aria-live": "polite" }, format(month, { year: "numeric", month: "long" })),
        onward,
      ),
      monthOf(site, month, results),
      html("p", {}, html("small", {}, t("aboutEarlierDays"))),
    ];
  };
  return sheet.show({ title: () => t("calendar"), content, showsGames: true });
}
