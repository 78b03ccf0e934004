import { html } from "../../ui/dom.ts";
import { scrubber } from "../../ui/scrubber.ts";
import { showBar, untilNextGame } from "../shared/bar.ts";
import type { Site } from "../shared/site.ts";

/** Controls for looking through a side game, until the player makes a move in it. */
export function replayControls({ element, actions, page, t }: Site): void {
  const name = actions.side()?.name;
  if (name !== "link" && name !== "replay" && name !== "elsewhere") return; // The player was quicker than the download.
  const life = untilNextGame(page);
  const { signal } = life;

  const { parts, show } = scrubber(element, t, signal);
  const playOn = html("button", { onclick: actions.playFromHere });
  // A game from elsewhere has no seed to play again, and is mostly opened to be reviewed.
  const isSeeded = name !== "elsewhere";
  const onOther = () => (isSeeded ? actions.playFromStart() : page.go("review"));
  const other = html("button", { class: !isSeeded && "main", onclick: onOther });
  const explain = html("button", { onclick: () => page.go("explain") });
  const render = () => {
    playOn.disabled = element.state?.over ?? false;
    playOn.textContent = t("playFromHere");
    other.textContent = t(isSeeded ? "sameSeed" : "review");
    explain.textContent = t("explain");
    show();
  };
  showBar(page, "controls", () => parts, signal);
  showBar(page, "footer", () => [explain, playOn, other], signal);
  page.whileShown(render, signal);
  page.onChange(({ cause }) => {
    if (cause === "move") life.abort();
    else render();
  }, signal);
}
