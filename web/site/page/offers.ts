// What the page offers in the room that my game leaves: how to play, the coach, and what waits today.
import { highestScore, needsHowToPlay } from "../../element/panel/news.ts";
import { defaultGoal } from "../../engine/boundary.ts";
import { unlessFault } from "../../engine/errors.ts";
import type { Session } from "../../game/session.ts";
import { readAnyDaily } from "../../store/database.ts";
import { today } from "../../store/days.ts";
import { afterPaint, type Child, html, icon } from "../../ui/dom.ts";
import { calendarIcon } from "../../ui/icons.ts";
import { eachMinute } from "../../ui/minutes.ts";
import { smallTile } from "../../ui/tiles.ts";
import { sentences } from "../../words/format.ts";
import type { Screen } from "./features.ts";
import { hasKeys, keysOf, mergePicture } from "./first-steps.ts";
import type { Page } from "./page.ts";
import type { readToday } from "./waiting-today.ts";

type Today = Awaited<ReturnType<typeof readToday>>;

/** Whoever has played this far past the coach's offer only wants to play. */
const declinedAt = 200;
const laptop = matchMedia("(min-width: 56em) and (min-height: 36em) and (min-aspect-ratio: 5 / 4)");

function rowOf(page: Page, screen: Screen, picture: Child, [title, text, verb]: string[]) {
  const onclick = () => page.open(screen);
  const words = html("span", {}, html("b", {}, title), " ", text);
  return html(
    "button",
    { class: `plain ${screen}`, onclick },
    picture,
    words,
    " ",
    html("em", {}, verb),
  );
}

function coachsCard(page: Page, goal: number): HTMLElement {
  const { t } = page;
  const words = [t("neverMade", { goal }), t("aboutCoached"), t("coachMe")];
  return html("div", { class: "card" }, rowOf(page, "playWithCoach", false, words));
}

/** Without `known` it claims nothing of the player. */
function todaysCard(page: Page, known: Today | undefined): HTMLElement {
  const { t } = page;
  const { isDone, streak: days, rung } = known ?? {};
  const standing = sentences(isDone && t("doneToday"), days && t("streakIs", { days }));
  const daily = [t("todaysDaily"), standing || t("sameForAll"), t("playNow")];
  const tile = rung?.tile ?? defaultGoal;
  const next = rung && t(rung.isCoached ? "tileWithCoach" : "tileAlone", { tile });
  const learn = [next ?? t("road", { goal: tile }), next ? t("nextGoal") : "", t("learn")];
  return html(
    "div",
    { class: "card" },
    rowOf(page, "daily", icon(calendarIcon), daily),
    rowOf(page, "learn", smallTile(tile), learn),
  );
}

/** A laptop always has the card of the day, which then takes the place of these `shortcuts`. */
export function showOffers(page: Page, shortcuts: HTMLElement[]): void {
  const { element, game, t } = page;
  const root = element.appendChild(html("div", { slot: "offers", class: "offers" }));
  const picture = Object.assign(element.appendChild(mergePicture()), { slot: "prompt" });
  /** A visit or a day has begun, and my game has had no move since. */
  let isArriving = true;
  let [day, drawn, known]: [string, string, Today?] = [today(), ""];

  const situation = () => {
    const { session } = game;
    if (!session?.store.knowsBests || session.side) return {};
    const { timeline, saved } = session;
    const isNewcomer = highestScore(session) < declinedAt && !known?.playsDailies;
    const isResting = !timeline.moveCount || today(new Date(saved.date)) < day;
    const coach = isNewcomer && !timeline.over && page.chosen.coached === undefined;
    const hasPlayed = highestScore(session) > 0 || known?.playsDailies;
    return {
      howToPlay: needsHowToPlay(session) && !timeline.over,
      goal: coach && timeline.goal,
      today: laptop.matches || (isArriving && isResting && !coach && hasPlayed),
      isLaptop: laptop.matches,
    };
  };
  const draw = () => {
    const shown = situation();
    // Most moves change nothing here, and a button that is made anew would lose the focus.
    const picked = JSON.stringify([shown, shown.today && known, t("todaysDaily")]);
    if (picked === drawn) return;
    drawn = picked;
    picture.hidden = !shown.howToPlay;
    root.classList.toggle("arriving", Boolean(shown.today && !laptop.matches));
    for (const button of shortcuts) button.hidden = shown.isLaptop === true;
    const cards = [
      shown.goal && coachsCard(page, shown.goal),
      shown.today && todaysCard(page, known),
      shown.isLaptop && hasKeys() && keysOf(t),
    ];
    root.replaceChildren(...cards.filter((it) => typeof it === "object"));
  };
  const readIfPlayed = async (session: Session) => {
    await afterPaint();
    const hasPlayed =
      highestScore(session) > 0 || (await session.store.search(readAnyDaily)).games.length > 0;
    if (!hasPlayed) return undefined;
    return (await import("./waiting-today.ts")).readToday(game, page.chosen.coached !== false);
  };
  const read = async () => {
    const { session } = game;
    draw();
    if (!session || session.side || !(isArriving || laptop.matches)) return;
    known = await readIfPlayed(session).catch(unlessFault);
    draw();
  };
  const lookAtDay = () => {
    isArriving ||= day !== today();
    day = today();
    read();
  };

  page.whileShown(read);
  laptop.addEventListener("change", read);
  eachMinute(() => day !== today() && read());
  game.listen({
    caughtUp: lookAtDay,
    erased: read,
    warned() {
      isArriving = false;
      draw();
    },
    change({ cause, started, notable }, { side, timeline }) {
      if (cause === "move" && !side) isArriving = false;
      if (started || notable || timeline.over || cause === "load" || cause === "new") read();
      else draw();
    },
  });
}
