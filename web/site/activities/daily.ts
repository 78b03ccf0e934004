// What the daily adds to the page. Its rules are in web/game, with what a link can open.
import { html, nothing } from "lit-html";
import { nearPar } from "../../engine/boundary.ts";
import { isReadRefusal } from "../../engine/errors.ts";
import {
  type Challenge,
  playDaily,
  practiseDaily,
  daily as rules,
  watchWay,
} from "../../game/activities/daily.ts";
import { fragmentOf } from "../../game/daily-link.ts";
import { dailies } from "../../game/standings.ts";
import { type Dailies, starsOf } from "../../store/dailies.ts";
import { dayAfter, today } from "../../store/days.ts";
import type { SavedGame } from "../../store/format.ts";
import { restartIcon, shareIcon } from "../../ui/icons.ts";
import { eachMinute } from "../../ui/minutes.ts";
import { siteName } from "../../ui/site-name.ts";
import { sentences } from "../../words/format.ts";
import type { SiteActivity } from "../shared/activity.ts";
import type { Choice, Prompt } from "../shared/card.ts";
import { dayText, nextDailyText, placeInWeek } from "../shared/days.ts";
import { isApartFromApp } from "../shared/installed.ts";
import { stageText, stars } from "../shared/results.ts";
import type { Site } from "../shared/site.ts";
import { iconButton } from "../shared/widgets.ts";
import { showExercise } from "./exercise.ts";
import { againstFriend, friendsText } from "./stage.ts";

/** This week. It leads to the calendar. */
function weekOf({ page, t }: Site, { results }: Dailies) {
  const days = Array.from({ length: 7 }, (_, at) => {
    const date = dayAfter(today(), at - placeInWeek(today()));
    return { date, isPlayed: results.some((it) => it.date === date && it.onTime) };
  });
  const label = t("weekIs", { days: days.filter(({ isPlayed }) => isPlayed).length });
  return html`<button class="week plain" aria-label=${label} @click=${() => page.open("calendar")}>${days.map(
    ({ date, isPlayed }) =>
      html`<i class="${isPlayed ? "played" : ""} ${date === today() ? "today" : ""}"
        data-day=${dayText(date, { weekday: "narrow" })}></i>`,
  )}</button>`;
}

function guideOf(site: Site, { date, goal, par, isPractice }: Challenge): Prompt {
  const { element, game, t } = site;
  const moves = () => element.state?.moveIndex ?? 0;
  const opening = () => {
    if (isPractice) return "";
    if (date < today()) return t("aboutEarlierDaily");
    return t(isApartFromApp() && game.session?.side?.addressed ? "pasteInApp" : "aboutDaily");
  };
  return {
    text: () =>
      moves() ? t("movesAndPar", { moves: moves(), par }) : t("aboutPar", { goal, par }),
    detail: () =>
      sentences(
        moves() ? t("starsFor", { par, near: par + nearPar }) : opening(),
        friendsText(site, goal),
      ),
  };
}

async function outcomeOf(site: Site, challenge: Challenge): Promise<Prompt | undefined> {
  const { game, page, t } = site;
  const { date, goal, isPractice } = challenge;
  const saved = game.session?.saved;
  if (!saved?.summary.over) return undefined;
  const { won, assists } = saved.summary;
  let unread: (() => string) | undefined;
  const played = await dailies(game, date).catch((error) => {
    if (!isReadRefusal(error)) throw error;
    unread = () => t(error.refusal);
  });
  const isWaiting = played && !played.results.some((it) => it.date === today());
  const first = isPractice && played?.results.find((it) => it.date === date && it.game.stage);

  const todays: Choice = [() => t("todaysDaily"), () => game.runForPlayer(playDaily)];
  const share: Choice = [() => t("challengeFriend"), () => page.open("share")];
  const again: Choice = [() => t("tryAgain"), () => game.runForPlayer(practiseDaily)];
  const way: Choice = [() => t("coachsWay"), () => game.runForPlayer((it) => watchWay(it, date))];
  const review: Choice = [() => t("review"), () => page.open("review")];
  const sharesFirst = won && !isWaiting;
  const [label, run] = sharesFirst ? again : share;
  const usualChoices = won ? [share, way] : [again, way, review];
  return {
    sign: () => stars(starsOf(saved)),
    text: () => stageText(site, goal, saved.summary),
    spoken: () => t("stars", { count: starsOf(saved) }),
    detail: () =>
      sentences(
        assists > 0 && t("hadHelp"),
        isPractice && (first ? t("firstEarned", { count: starsOf(first.game) }) : t("firstStands")),
        saved.late && !isPractice && t("wasLate"),
        unread?.(),
        played && played.streak > 0 && t("streakIs", { days: played.streak }),
        isWaiting ? t("newDaily") : nextDailyText(site),
      ),
    tool: () => iconButton(sharesFirst ? restartIcon : shareIcon, label(), run),
    more: () => html`${againstFriend(site)}${played ? weekOf(site, played) : nothing}`,
    choices: isWaiting ? [todays, way, again] : usualChoices,
  };
}

function controls(site: Site, challenge: Challenge, signal: AbortSignal): void {
  const script = { guide: guideOf(site, challenge), outcome: () => outcomeOf(site, challenge) };
  const { draw, look } = showExercise(site, challenge, script, signal);
  let day = today();
  eachMinute(() => {
    if (day === today()) draw();
    else look();
    day = today();
  }, signal);
}

/** Of the attempt that the title names. It gives no move away, and its link opens the same daily. */
async function shared(site: Site, { date, goal, par, isPractice }: Challenge) {
  const { game, t } = site;
  // Where storage is blocked, the game on the board is the only result that there is.
  const { streak, results } = await dailies(game, date).catch((error) => {
    if (!game.session?.store.isBlocked) throw error;
    return { streak: 0, results: [] };
  });
  const first = isPractice ? undefined : results.find((it) => it.date === date && it.game.stage);
  const attempt = first?.game ?? (game.session?.saved as SavedGame);
  const { summary, late } = attempt;
  const day = t("dailyOf", { date: dayText(date, { dateStyle: "medium" }) });
  const title = `${siteName} · ${day}`;
  if (!summary.over)
    return {
      lines: [title, t("shareOpenDaily", { goal, par })],
      fragment: fragmentOf(date),
    };
  const count = starsOf(attempt);
  const result = sentences(
    summary.won ? t("shareDaily", { goal, moves: summary.moves, par }) : t("shareMissed", { goal }),
    summary.assists > 0 && t("hadHelp"),
    isPractice ? t("wasPractice") : late && t("wasLate"),
    streak > 1 && `🔥 ${t("streakIs", { days: streak })}`,
    t(summary.won ? "canYouBeat" : "canYou"),
  );
  const earned = !isPractice && "★".repeat(count).padEnd(3, "☆");
  return {
    lines: [sentences(title, earned), result],
    fragment: fragmentOf(date, attempt, isPractice),
  };
}

export const daily = { ...rules, controls, shared } as SiteActivity<Challenge>;

/** On today's own board it opens the calendar. */
export function playToday({ game, page }: Site): Promise<void> {
  const isOnBoard = game.session?.sideOf(daily)?.data.date === today();
  return isOnBoard ? page.open("calendar") : game.runForPlayer(playDaily);
}
