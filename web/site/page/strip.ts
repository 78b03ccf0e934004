import type { Notice } from "../../element/inside.ts";
import type { SideGame } from "../../game/operations.ts";
import { html, setText } from "../../ui/dom.ts";
import type { Page } from "./page.ts";

function nameOf({ name }: SideGame, { t, element }: Page): string {
  if (name === "seed") return t("seed", { seed: element.state?.seed ?? "" });
  return t(name === "preview" ? "link" : name);
}

/** Names the side game for as long as it is on the board, and leads back to my game. */
export function showStrip(page: Page): void {
  const { element, game, t } = page;
  const [name, standing] = [html("b"), html("small")];
  const onclick = () => game.backToMyGame();
  const back = html("button", { onclick, "aria-keyshortcuts": "Escape" });
  const strip = html("div", { slot: "strip", class: "strip" }, html("p", {}, name, standing), back);

  const render = () => {
    const side = game.side();
    element.classList.toggle("aside", side !== undefined);
    if (!side) {
      if (strip.contains(document.activeElement)) page.focusBoard();
      strip.remove();
      return;
    }
    setText(name, nameOf(side, page));
    setText(standing, side.counts ? (side.date ?? "") : t("doesNotCount"));
    setText(back, t(side.hasMyGame ? "myGame" : "ownGame"));
    if (!strip.isConnected) element.append(strip);
  };
  game.onChange(({ cause, started }) => {
    render();
    if ((started || cause === "load") && strip.isConnected) {
      page.voice.say(`${name.textContent}. ${standing.textContent}`);
    }
  });
  page.onSettings(render);
  window.addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !document.querySelector("dialog[open]")) onclick();
  });
}

/** New Game asks nothing first, so it offers afterwards to bring an unfinished game back. */
export function offerLastGame({ game, voice, t }: Page): void {
  let offer: Notice | undefined;
  let wasAside = false;
  game.onChange(({ cause, displaced }) => {
    if (displaced) {
      const key = wasAside ? "replacedOwn" : "lastGame";
      const action = { label: () => t("bringBack"), run: () => game.reopen(displaced) };
      offer = { text: () => t(key), action };
    }
    wasAside = game.side() !== undefined;
    // A second tap replaces a game without a move, and the offer stands.
    if (cause === "new" && offer) voice.notify(offer);
    else if (cause) offer = undefined;
  });
}
