// What the daily adds to the page. Its rules are in web/game, with what an address can open.
import type { GameState } from "../../element/index.ts";
import { unlessFault } from "../../engine/errors.ts";
import { dailies, playDaily, daily as rules, today } from "../../game/activities/daily.ts";
import { linkTo } from "../page/address.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { nextDailyText, pointsText, type Site } from "../shared/site.ts";

/** A daily's result gives no move away, and its link starts the same game. */
async function shared(site: Site, date: string): Promise<string> {
  const { element, game, t } = site;
  // Where storage is blocked, the game on the board is the only result that there is.
  const { streak, results } = await dailies(game).catch((error) => {
    if (!game.session?.store.isBlocked) throw error;
    return { streak: 0, results: [] };
  });
  const counts = game.session?.counts;
  const state = element.state as GameState;
  const onBoard = { ...state, moves: state.moveIndex, topTile: Math.max(...state.board.flat()) };
  const { score, topTile, moves, assisted, over } =
    (counts && results.find((result) => result.date === date)) || onBoard;
  const notes = [!over && t("inProgress"), assisted && t("assisted"), !counts && t("practice")];
  const lines = [
    `2048 · ${t("dailyOf", { date })}`,
    moves > 0 && [pointsText(site, score), ...notes].filter(Boolean).join(" · "),
    moves > 0 && t("topTileIn", { tile: topTile, moves }),
    streak > 1 && `🔥 ${t("streakOf", { days: streak })}`,
    linkTo(await game.run(({ timeline }) => timeline.excerpt(0))),
  ];
  return lines.filter(Boolean).join("\n");
}

export const daily = {
  ...rules,
  shared,
  remark: (site, date) => date === today() && nextDailyText(site),
} as SiteActivity<string>;

/** Until the first one has been played, it says what a daily is. On today's own board it opens the calendar. */
export async function playToday({ game, page, t }: Site): Promise<void> {
  if (game.session?.sideOf(daily)?.data === today()) return page.go("calendar");
  await game.runForPlayer(playDaily);
  const played = await dailies(game).catch(unlessFault);
  if (played?.results.length === 0 && game.session?.sideOf(daily))
    page.voice.notify({ text: () => t("aboutDaily") });
}
