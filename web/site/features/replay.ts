import { html } from "../../ui/dom.ts";
import { scrubber } from "../../ui/scrubber.ts";
import { showBar, untilNextGame } from "../page/bar.ts";
import type { Site } from "../page/site.ts";

/** Controls for looking through a side game, until the player makes a move in it. */
export function replayControls({ element, game, page, t }: Site): void {
  if (game.side()?.played !== false) return; // the player was quicker than the download
  const life = untilNextGame(page);
  const { signal } = life;

  const { parts, show } = scrubber(element, t, signal);
  const playOn = html("button", { onclick: () => life.abort() });
  const afresh = html("button", { onclick: () => game.playFromStart() });
  const render = () => {
    playOn.disabled = element.state?.over ?? false;
    playOn.textContent = t("playFromHere");
    afresh.textContent = t("sameSeed");
    show();
  };
  showBar(page, "controls", () => parts, signal);
  showBar(page, "footer", () => [playOn, afresh], signal);
  page.onSettings(render, signal);
  game.onChange(({ cause }) => {
    if (cause === "move") life.abort();
    else render();
  }, signal);
  render();
}
