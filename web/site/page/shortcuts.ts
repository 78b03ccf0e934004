import { html, icon, setLabel, setText } from "../../ui/dom.ts";
import { calendarIcon, capIcon, restartIcon } from "../../ui/icons.ts";
import type { Page } from "./page.ts";

/**
 * Puts Daily and Learn beside the element's tools, and returns them. In a side game New is here too,
 * since its title needs the room.
 */
export function showShortcuts(page: Page): HTMLElement[] {
  const { element, game, t } = page;
  const tabOf = (picture: string, word: "new" | "dailyButton" | "learn", onclick: () => void) => {
    const label = html("span");
    page.whileShown(() => setText(label, t(word)));
    return element.appendChild(
      html("button", { slot: "tools", class: "tab", onclick }, icon(picture), label),
    );
  };
  const again = tabOf(restartIcon, "new", () => game.pressNewGame());
  const daily = tabOf(calendarIcon, "dailyButton", () => page.open("daily"));
  const learn = tabOf(capIcon, "learn", () => page.open("learn"));
  page.whileShown(() => setLabel(again, t("newGame")));
  again.hidden = true;
  page.onChange((_change, { side, playsAgain }) => {
    again.hidden = !side || !playsAgain;
  });
  return [daily, learn];
}
