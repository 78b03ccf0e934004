import type { Notice } from "../../element/panel/voice.ts";
import { reopen } from "../../game/navigation.ts";
import type { Label, Place, Side } from "../../game/side.ts";
import { html, setText } from "../../ui/dom.ts";
import type { firstScreen } from "../words/en.ts";
import type { Page } from "./page.ts";

type Word = keyof typeof firstScreen;

const labelOf = (side: Side | undefined) => side?.label as Label<Word> | undefined;

/** There is no word for the way to my game. */
function wayBackTo({ review, side }: Place): Word | undefined {
  if (review) return "toReview";
  return side && (labelOf(side)?.back || "toSideGame");
}

/** Names the side game for as long as it is on the board, and leads back to where it came from. */
export function showStrip(page: Page): void {
  const { element, game, t } = page;
  const [name, standing] = [html("b"), html("small")];
  const back = html("button", {
    onclick: () => page.history.goBack(),
    "aria-keyshortcuts": "Escape",
  });
  const strip = html("div", { slot: "strip", class: "strip" }, html("p", {}, name, standing), back);

  const render = () => {
    const { side, counts, timeline, store } = game.session ?? {};
    const label = labelOf(side);
    element.classList.toggle("aside", side !== undefined);
    if (!side || !label || !timeline) {
      if (strip.contains(document.activeElement)) page.handle.focusBoard();
      return strip.remove();
    }
    const { title, values, counted = "", uncounted = "doesNotCount" } = label;
    const say = t as (word: Word, values?: object) => string;
    setText(name, say(title, { seed: timeline.seed, goal: timeline.goal, ...values }));
    setText(standing, counts ? counted : uncounted ? say(uncounted) : "");
    setText(back, say(wayBackTo(side.from) ?? (store?.index.last ? "myGame" : "ownGame")));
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
  const { game, voice, t } = page;
  let offer: Notice | undefined;
  let wasAside = false;
  page.onChange(({ cause, displaced }, { side }) => {
    if (displaced) {
      const key = wasAside || cause === "load" ? "replacedOwn" : "lastGame";
      const run = () => game.runForPlayer((session) => reopen(session, displaced, true));
      const action = { label: () => t("bringBack"), run };
      offer = { text: () => t(key), action };
    }
    wasAside = side !== undefined;
    // A second tap on New Game replaces a game without a move, and the offer stands.
    if (offer && (displaced || cause === "new")) voice.notify(offer);
    else if (cause) offer = undefined;
  });
}
