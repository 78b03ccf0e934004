import type { Notice } from "../../element/panel/voice.ts";
import { html, setText } from "../../ui/dom.ts";
import type { Page } from "./page.ts";

/** Names the side game for as long as it is on the board, and leads back to where it came from. */
export function showStrip(page: Page): void {
  const { element, navigation, t } = page;
  const [name, standing] = [html("b"), html("small")];
  const back = html("button", {
    onclick: () => page.history.goBack(),
    "aria-keyshortcuts": "Escape",
  });
  const strip = html("div", { slot: "strip", class: "strip" }, html("p", {}, name, standing), back);

  const render = () => {
    const side = navigation.side();
    element.classList.toggle("aside", side !== undefined);
    if (!side || side.name === "preview" || !element.state) {
      if (strip.contains(document.activeElement)) page.handle.focusBoard();
      return strip.remove();
    }
    const { seed, goal } = element.state;
    setText(name, t(side.name, { seed, goal, number: side.name === "puzzle" ? side.number : 0 }));
    const apart = t(side.name === "daily" ? "practice" : "doesNotCount");
    setText(standing, side.counts || side.name === "puzzle" ? (side.date ?? "") : apart);
    setText(back, t(side.wayBack));
    if (!strip.isConnected) element.append(strip);
  };
  page.whileShown(render);
  page.onChange(({ cause, started }) => {
    render();
    const hasOpened = (started || cause === "load") && strip.isConnected;
    if (hasOpened) page.voice.say(`${name.textContent}. ${standing.textContent}`);
  });
}

/** Nothing asks before it replaces my game, so this offers afterwards to bring that back. */
export function offerDisplacedGame(page: Page): void {
  const { navigation, voice, t } = page;
  let offer: Notice | undefined;
  let wasAside = false;
  page.onChange(({ cause, displaced }) => {
    if (displaced) {
      const key = wasAside || cause === "load" ? "replacedOwn" : "lastGame";
      const action = { label: () => t("bringBack"), run: () => navigation.reopen(displaced, true) };
      offer = { text: () => t(key), action };
    }
    wasAside = navigation.side() !== undefined;
    // A second tap on New Game replaces a game without a move, and the offer stands.
    if (offer && (displaced || cause === "new")) voice.notify(offer);
    else if (cause) offer = undefined;
  });
}
