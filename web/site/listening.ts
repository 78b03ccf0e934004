// The features that no button opens. They follow the game, from when their script has come.
import { unlessFault } from "../engine/errors.ts";
import { doOwedWork } from "../game/owed-work.ts";
import type { Change, Session } from "../game/session.ts";
import { afterPaint } from "../ui/dom.ts";
import { sideOn } from "./activities/index.ts";
import { takeOwedSettings } from "./features/backup.ts";
import { showClock } from "./features/clock.ts";
import { markFirstTile, remark } from "./features/moments.ts";
import { showAfterword } from "./features/review/afterword.ts";
import { showSideTitles } from "./features/side-title.ts";
import type { Site } from "./shared/site.ts";

let shownControls: AbortController | undefined;

/** Those of the side game on the board, until another is opened or it goes on as another. */
function showControls(site: Site): void {
  const side = site.game.session?.side;
  const life = new AbortController();
  shownControls?.abort();
  shownControls = life;
  site.page.onChange(({ cause }, session) => {
    if (cause === "load" || session.side?.stay !== side?.stay) life.abort();
  }, life.signal);
  const { activity, data } = sideOn(site);
  activity?.controls?.(site, data, life.signal);
}

/** It waits for the rest of the job that made the change, which may add a friend's result. */
async function hear(site: Site, { cause, started, notable }: Change, isOver: boolean) {
  const { game } = site;
  if (!(started || cause === "load" || notable || (cause && isOver))) return;
  if (started) takeOwedSettings(site);
  // A move that brings a card has enough to do in its own frame.
  if (cause === "move") await afterPaint();
  if (isOver || started) doOwedWork(game);
  await game.runForPlayer(() => {});
  if (started || cause === "load") showControls(site);
  if (isOver) await Promise.all([showAfterword(site), remark(site)]);
  else if (notable) await markFirstTile(site);
}

export function listenToGame(site: Site): void {
  const { game, page } = site;
  const change = (it: Change, { timeline }: Session) =>
    hear(site, it, timeline.over).catch(unlessFault);
  showSideTitles(site);
  showClock(site);
  game.listen({ change, warned: () => doOwedWork(game) });
  if (game.session) change({ started: true, notable: page.features.missedTile }, game.session);
}
