// The controls for looking through a game. Its rules are in web/game, with what an address can open.

import { html, nothing } from "lit-html";
import { playFromHere, type ReplayTitle, replay as rules } from "../../game/activities/replay.ts";
import { isOfStage, takeOnRival } from "../../game/activities/rival.ts";
import { playFromStart } from "../../game/activities/seed.ts";
import { scrubber } from "../../ui/scrubber.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { showCard, steps } from "../shared/card.ts";
import type { Site } from "../shared/site.ts";
import { button } from "../shared/widgets.ts";
import { startFollowing } from "./follow.ts";

/** What there is to beat in a shared game, unless it was dealt elsewhere. */
function invitationOf(site: Site): string | undefined {
  const { game, t } = site;
  const { timeline, saved } = game.session ?? {};
  if (!timeline?.seed || !saved) return undefined;
  const { score, topTile: tile, won, moves } = saved.summary;
  if (!isOfStage(timeline)) return t("beatThis", { score, tile });
  return won
    ? t("beatStage", { goal: timeline.goal, moves })
    : t("makeStage", { goal: timeline.goal });
}

function controls(site: Site, title: ReplayTitle, signal: AbortSignal) {
  const { element, game, page, t } = site;
  const { parts, show, play, pause } = scrubber(element, t, signal);
  const playOn = () => element.state?.over || game.runForPlayer(playFromHere);
  const followOn = () =>
    game.runForPlayer((it) => startFollowing(it, it.timeline.cells(), it.timeline.rules));
  const open = (feature: "explain" | "review") => () => {
    pause();
    page.open(feature);
  };
  const content = () => {
    show();
    const invitation = title === "link" && invitationOf(site);
    const { over, moveIndex, moveCount } = element.state ?? {};
    const goesOn = title === "elsewhere" && !over && moveIndex === moveCount;
    const last = {
      // A game that was dealt elsewhere has no seed to play again, and is mostly opened to be reviewed.
      elsewhere: button(t("review"), open("review"), "main"),
      link: invitation && button(t("sameSeed"), () => game.runForPlayer(takeOnRival), "main"),
      replay: button(t("sameSeed"), () => game.runForPlayer(playFromStart)),
      ownLink: undefined,
      coachsWay: button(t("done"), () => page.history.goBack(), "main"),
    };
    return html`${invitation ? html`<div class="saying"><p><b>${invitation}</b></p></div>` : nothing}
      <div class="saying">${parts}</div>${steps(
        goesOn ? button(t("followOn"), followOn) : button(t("explain"), open("explain")),
        html`<button aria-disabled=${Boolean(over)} @click=${playOn}>${t("playFromHere")}</button>`,
        last[title] || last.elsewhere,
      )}`;
  };
  page.onChange(showCard(page, "bar", content, signal), signal);
  if (title === "coachsWay" && element.state?.moveIndex === 0) play();
}

export const replay = { ...rules, controls } as SiteActivity<ReplayTitle>;
