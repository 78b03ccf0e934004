import { unlessFault } from "../../engine/errors.ts";
import { dailies, today } from "../../game/activities/daily.ts";
import { html, icon, setAttribute, setLabel, setText } from "../../ui/dom.ts";
import { checkIcon, flameIcon, silenceIcon, soundIcon } from "../../ui/icons.ts";
import { sentences } from "../../ui/words.ts";
import type { Page } from "./page.ts";

/** Daily, Learn and the switch for sound. In a side game they give their room to the strip. */
export function showShortcuts(page: Page): void {
  const { element, game, t } = page;
  let [isDone, streak] = [false, 0];
  const daily = html("button", { onclick: () => page.go(isDone ? "calendar" : "daily") });
  const learn = html("button", { onclick: () => page.go("course") });
  const sound = html("button", { class: "tool", onclick: () => page.go("switchSound") });
  const row = html("div", { slot: "shortcuts", class: "shortcuts" }, daily, learn, sound);

  const render = () => {
    const days = streak > 0 ? html("span", {}, icon(flameIcon), `${streak}`) : "";
    daily.replaceChildren(t("dailyButton"), isDone ? html("span", {}, icon(checkIcon)) : "", days);
    const standing = sentences(
      isDone && t("doneToday"),
      streak > 0 && t("streakIs", { days: streak }),
    );
    setLabel(daily, t("dailyButton") + (standing && `: ${standing}`));
    setText(learn, t("course"));
    sound.replaceChildren(icon(page.settings.sound ? soundIcon : silenceIcon));
    setLabel(sound, t("sound"));
    setAttribute(sound, "aria-pressed", page.settings.sound);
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
  element.append(row);
  game.listen({
    caughtUp: readDailies,
    change({ cause, started }, { side }) {
      if (side) {
        if (row.contains(document.activeElement)) page.handle.focusBoard();
        row.remove();
      } else if (!row.isConnected) element.append(row);
      if (started || cause === "load" || cause === "new") readDailies();
    },
  });
}
