// The controls for looking through a game. Its rules are in web/game, with what an address can open.

import { html } from "lit-html";
import { playFromHere, type ReplayTitle, replay as rules } from "../../game/activities/replay.ts";
import { playFromStart } from "../../game/activities/seed.ts";
import { scrubber } from "../../ui/scrubber.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { showCard, steps } from "../shared/card.ts";
import type { Site } from "../shared/site.ts";
import { button } from "../shared/widgets.ts";
import { startFollowing } from "./follow.ts";

function controls({ element, game, page, t }: Site, title: ReplayTitle, signal: AbortSignal) {
  const { parts, show } = scrubber(element, t, signal);
  const playOn = () => element.state?.over || game.runForPlayer(playFromHere);
  const followOn = () =>
    game.runForPlayer((it) => startFollowing(it, it.timeline.cells(), it.timeline.rules));
  const content = () => {
    show();
    // A game from elsewhere has no seed to play again, and is mostly opened to be reviewed.
    const last =
      title === "elsewhere"
        ? button(t("review"), () => page.go("review"), "main")
        : button(t("sameSeed"), () => game.runForPlayer(playFromStart));
    const { over, moveIndex, moveCount } = element.state ?? {};
    const goesOn = title === "elsewhere" && !over && moveIndex === moveCount;
    return html`<div class="saying">${parts}</div>${steps(
      goesOn ? button(t("followOn"), followOn) : button(t("explain"), () => page.go("explain")),
      html`<button aria-disabled=${Boolean(element.state?.over)}
        @click=${playOn}>${t("playFromHere")}</button>`,
      last,
    )}`;
  };
  page.onChange(showCard(page, "bar", content, signal), signal);
}

export const replay = { ...rules, controls } as SiteActivity<ReplayTitle>;
