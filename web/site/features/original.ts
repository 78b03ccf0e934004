// Where the original 2048 was at this address, its best score and its board are offered once.
import { unlessFault } from "../../engine/errors.ts";
import { readPosition } from "../../engine/position-text.ts";
import { playPosition } from "../../game/activities/copy.ts";
import { importBackup } from "../../game/backups.ts";
import { defaultKind, envelope } from "../../store/format.ts";
import { ifAllowed, set } from "../page/storage.ts";
import type { Site } from "../shared/site.ts";

export function offerOriginalsSave({ game, page, t }: Site): void {
  const score = Number(ifAllowed(() => localStorage.bestScore));
  const best = Number.isSafeInteger(score) && score > 0 ? score : 0;
  const board = readPosition(ifAllowed(() => localStorage.gameState) ?? "");
  const cells = Array.isArray(board) && board;
  const settle = () => set("offeredOriginal");
  // Any other app on this origin may have used those names.
  if (!best && !cells) return void settle();

  const take = async () => {
    const bests = { [defaultKind]: { best, bestUnassisted: best } };
    const backup = JSON.stringify({ ...envelope, current: {}, bests, games: [] });
    const result = await importBackup(game, new Blob([backup])).catch(unlessFault);
    if (!result || !("added" in result))
      return page.voice.notify({ ...offer, detail: () => t("noRoom") });
    settle();
    if (cells) await game.runForPlayer((session) => playPosition(session, cells, "classic"));
  };
  const offer = {
    text: () => t("fromOriginal"),
    detail: () => (best ? t("points", { score: best }) : ""),
    action: { label: () => t("bringBack"), run: take },
    lasting: true,
    onDismiss: settle,
  };
  page.voice.notify(offer);
}
