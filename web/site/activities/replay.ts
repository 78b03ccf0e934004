// The controls for looking through a game. Its rules are in the first load, which a link needs.
import { playFromHere, type ReplayTitle, replay as rules } from "../../game/activities/replay.ts";
import { playFromStart } from "../../game/activities/seed.ts";
import { html } from "../../ui/dom.ts";
import { scrubber } from "../../ui/scrubber.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { showBar } from "../shared/bar.ts";
import type { Site } from "../shared/site.ts";

function controls({ element, game, page, t }: Site, title: ReplayTitle, signal: AbortSignal) {
  const { parts, show } = scrubber(element, t, signal);
  const playOn = html("button", { onclick: () => game.runForPlayer(playFromHere) });
  // A game from elsewhere has no seed to play again, and is mostly opened to be reviewed.
  const isSeeded = title !== "elsewhere";
  const onOther = () => (isSeeded ? game.runForPlayer(playFromStart) : page.go("review"));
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
  page.onChange(render, signal);
}

export const replay = { ...rules, controls } as SiteActivity<ReplayTitle>;
