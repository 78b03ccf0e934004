import { unlessFault } from "../../engine/errors.ts";
import { dailies, today } from "../../game/activities/daily.ts";
import { html, icon, setLabel, setText } from "../../ui/dom.ts";
import { calendarIcon, capIcon, restartIcon } from "../../ui/icons.ts";
import { sentences } from "../../ui/words.ts";
import type { Page } from "./page.ts";

/** Daily and Learn, beside the element's tools. In a side game New is here too, since its title needs the room. */
export function showShortcuts(page: Page): void {
  const { element, game, t } = page;
  let [isDone, streak] = [false, 0];
  const tabOf = (picture: string, onclick: () => void) => {
    const label = html("span");
    const tab = html("button", { slot: "tools", class: "tab", onclick }, icon(picture), label);
    return { label, tab: element.appendChild(tab) };
  };
  const again = tabOf(restartIcon, () => game.pressNewGame());
  const daily = tabOf(calendarIcon, () => page.go(isDone ? "calendar" : "daily"));
  const learn = tabOf(capIcon, () => page.go("course"));
  const badge = daily.tab.appendChild(html("b", { class: "badge" }));

  const render = () => {
    const standing = sentences(
      isDone && t("doneToday"),
      streak > 0 && t("streakIs", { days: streak }),
    );
    setText(badge, `${isDone ? "✓" : ""}${streak || ""}`);
    setText(daily.label, t("dailyButton"));
    setLabel(daily.tab, t("dailyButton") + (standing && `: ${standing}`));
    setText(learn.label, t("course"));
    setText(again.label, t("new"));
    setLabel(again.tab, t("newGame"));
  };
  const readDailies = async () => {
    // Without them the button claims nothing new, and a tap on it tells the cause.
    const played = await dailies(game).catch(unlessFault);
    if (!played) return;
    isDone = played.results.some(({ date, over }) => over && date === today());
    streak = played.streak;
    render();
  };

  page.whileShown(render);
  again.tab.hidden = true;
  game.listen({
    caughtUp: readDailies,
    change({ cause, started }, { side, playsAgain, timeline }) {
      again.tab.hidden = !side || !playsAgain;
      if (started || cause === "load" || cause === "new" || (side && timeline.over)) readDailies();
    },
  });
}
