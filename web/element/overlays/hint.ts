// A hint on the board, for the element's button and the page's alike.
import type { Direction, GameState } from "../../engine/types.ts";
import type { Advice, Waiting } from "../../game/game.ts";
import { sentences } from "../../ui/words.ts";
import type { Voice } from "../panel/voice.ts";
import { percent, prospectText, purposeText, reasonText } from "../words/reasons.ts";
import type { Marks } from "./compass.ts";

interface Hinting {
  host: { readonly state: GameState | null };
  voice: Voice;
  /** Lays arrows and rings over the board. */
  mark(marks: Marks): void;
  advise(waiting: Waiting): Promise<Advice>;
  /** It is said after the advice. */
  note(): string;
}

/** There is little room under the board, so the move gets only one remark, and that may be `note`. */
function adviceText(voice: Voice, advice: Advice, note: string): string {
  const { t } = voice;
  const { outlook, ranking, reasons, warning, isMakeshift } = advice;
  const [best = "up", second = best] = ranking;
  if (outlook === "lost") return sentences(prospectText(voice, advice) || t("allLose"), note);
  const purpose = purposeText(voice, best, reasons);
  const namesMove = purpose && reasons[0]?.fact !== "desperate";
  const remark = [
    isMakeshift && voice.matches("makeshift", "hintIs") && t("makeshift"),
    note,
    prospectText(voice, advice),
    reasonText(voice, warning),
    outlook === "forced" && t("onlyMove"),
    outlook === "close" && t("aboutAsGood", { direction: t(second) }),
  ].find(Boolean);
  return sentences(!namesMove && t("hintIs", { direction: t(best) }), purpose, remark);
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
  const { outlook, direction, reasons, isMakeshift } = advice;
  // The first reason is about the tiles that are hard to spot. The corner and its row are not.
  mark(outlook === "lost" ? { best: null } : { best: direction, cells: reasons[0]?.cells });
  const figures = { label: () => voice.t("figures"), run: () => showFigures(hinting, advice) };
  const again = { label: () => voice.t("tryAgain"), run: () => showHint(hinting) };
  // The figures are of points, which are not what a puzzle is about.
  const hasChoice = (outlook === "clear" || outlook === "close") && !advice.prospect?.chance;
  voice.notify({
    text: () => adviceText(voice, advice, note()),
    action: isMakeshift ? again : hasChoice ? figures : undefined,
  });
}
