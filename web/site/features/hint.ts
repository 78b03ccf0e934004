import { showHint } from "../../element/hint.ts";
import type { Site } from "../page/site.ts";

export function hint({ element, game, page, t }: Site): Promise<void> {
  const { assisted, startBoard } = element.state ?? {};
  const isFirst = !assisted && !startBoard && (game.side()?.counts ?? true);
  return showHint(element, page.voice, game.advise, () => (isFirst ? t("endsUnassisted") : ""));
}
