// A hint on the board, for the element's button and the page's alike.
import type { Direction, GameState } from "../../engine/types.ts";
import type { Advice } from "../../game/game.ts";
import { sentences } from "../../ui/words.ts";
import type { Voice } from "../panel/voice.ts";
import { percent, reasonText } from "../words/explanations.ts";
import type { Marks } from "./compass.ts";

interface Hinting {
  host: { readonly state: GameState | null };
  voice: Voice;
  /** Lays arrows over the board. */
  mark(marks: Marks): void;
  advise(): Promise<Advice>;
  /** It is said after the advice. */
  note(): string;
}

function adviceText(voice: Voice, { outlook, ranking, warning }: Advice): string {
  const { t } = voice;
  const [best = "", second = ""] = ranking.map((way) => t(way));
  if (outlook === "lost") return t("allLose");
  const remarks = {
    clear: "",
    close: t("aboutAsGood", { direction: second }),
    forced: t("onlyMove"),
  };
  return sentences(t("hintIs", { direction: best }), remarks[outlook], reasonText(voice, warning));
}

function showFigures({ host, voice, mark }: Hinting, advice: Advice): void {
  const { t } = voice;
  const { direction, ranking, values, learnt } = advice;
  const worthOf = (way: Direction) => percent(values[way] ?? 0);
  const entryOf = (way: Direction) =>
    learnt ? t("worth", { direction: t(way), worth: worthOf(way) }) : t(way);
  const text = () => t(learnt ? "worths" : "ranking", { list: ranking.map(entryOf).join(", ") });
  voice.notify({ text });
  // Only on 4×4 is there room for labels between the numbers.
  if (!learnt || host.state?.board.length !== 4) return;
  mark({ best: direction, labels: Object.fromEntries(ranking.map((way) => [way, worthOf(way)])) });
}

export async function showHint(hinting: Hinting): Promise<void> {
  const { host, voice, mark, advise, note } = hinting;
  if (host.state?.over) return;
  const advice = await voice.askCoach(advise, () => showHint(hinting));
  if (!advice?.direction) return;
  const { outlook, direction } = advice;
  mark({ best: outlook === "lost" ? null : direction });
  const figures = { label: () => voice.t("figures"), run: () => showFigures(hinting, advice) };
  voice.notify({
    text: () => sentences(adviceText(voice, advice), note()),
    action: outlook === "clear" || outlook === "close" ? figures : undefined,
  });
}
