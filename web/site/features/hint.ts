import { showHint } from "../../element/hint.ts";
import type { Site } from "../page/site.ts";

export async function hint({ element, game, page, t }: Site): Promise<void> {
  if (game.side()?.waits) return;
  const { assisted, startBoard } = element.state ?? {};
  const isFirst = !assisted && !startBoard && (game.side()?.counts ?? true);
  await showHint(element, page.voice, game.advise, () => (isFirst ? t("endsUnassisted") : ""));
}
