import { unlessFault } from "../../engine/errors.ts";
import { oweQuestion, oweReview } from "../../game/owing.ts";
import { afterPaint } from "../../ui/dom.ts";
import type { Page } from "./page.ts";

/**
 * Fetches the features once there is something for them to hear: a big tile, a result, a warning, a
 * clock to show, or work that an earlier visit has left. What they must not miss is noted as owed.
 */
export function wakeFeatures(page: Page): void {
  const { game, features } = page;
  const wake = () => features.atHand ?? features.fetchQuietly();
  const lookForWork = async () => {
    await afterPaint();
    const memos = await (await game.store()).memos("owed ").catch(unlessFault);
    if (memos?.length) wake();
  };
  game.listen({
    change({ cause, started, notable }, session) {
      const { timeline, counts } = session;
      if (started) lookForWork();
      if (cause === "move" && timeline.over && counts) oweReview(session);
      if (notable) features.missedTile = notable;
      if (timeline.over || (notable && counts)) wake();
    },
    warned(held, session) {
      oweQuestion(session, held);
      wake();
    },
  });
  page.whileShown(() => page.chosen.clock && wake());
}
