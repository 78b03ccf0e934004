import { html } from "../../ui/dom.ts";
import { scrubber } from "../../ui/scrubber.ts";
import { showBar, untilNextGame } from "../shared/bar.ts";
import type { Site } from "../shared/site.ts";

/** Controls for looking through a side game, until the player makes a move in it. */
export function replayControls({ element, actions, page, t }: Site): void {
  const name = actions.side()?.name;
  if (name !== "link" && name !== "replay") return; // The player was quicker than the download.
  const life = untilNextGame(page);
  const { signal } = life;

  const { parts, show } = scrubber(element, t, signal);
  const playOn = html("button", { onclick: actions.playFromHere });
  const afresh = html("button", { onclick: () => actions.playFromStart() });
  const explain = html("button", { onclick: () => page.go("explain") });
  const render = () => {
    playOn.disabled = element.state?.over ?? false;
    playOn.textContent = t("playFromHere");
    afresh.textContent = t("sameSeed");
    explain.textContent = t("explain");
    show();
  };
  showBar(page, "controls", () => parts, signal);
  showBar(page, "footer", () => [explain, playOn, afresh], signal);
  page.whileShown(render, signal);
  page.onChange(({ cause }) => {
    if (cause === "move") life.abort();
    else render();
  }, signal);
}
