// A hint on the board, for the element's button and the page's alike.

import type { Advice } from "../../coach/types.ts";
import type { Direction } from "../../engine/types.ts";
import { sentences } from "../../words/format.ts";
import type { Scene } from "../scene.ts";
import { headingOf, prospectText, reasonText, type Speaker, speakerOf } from "../words/reasons.ts";
import { showCompass } from "./compass.ts";

/** There is little room under the board, so beside what it does the move gets one remark. */
function adviceText(voice: Speaker, advice: Advice): string {
  const { t, mayShow } = voice;
  const { outlook, direction, isMakeshift } = advice;
  if (outlook === "lost" || !direction) return prospectText(voice, advice) || t("allLose");
  const purpose = reasonText(voice, advice.purpose);
  const remark = [
    isMakeshift && mayShow("makeshift", "hintIs") && t("makeshift"),
    prospectText(voice, advice),
    outlook === "forced" && t("onlyMove"),
    !purpose && mayShow("looksBest", "hintIs") && t("looksBest"),
  ].find(Boolean);
  return sentences(purpose || t("hintIs", { direction: t(direction) }), remark);
}

function showFigures(scene: Scene, advice: Advice): void {
  const { host, voice } = scene;
  const { t, list, percent } = speakerOf(voice);
  const { direction, ranking, values, learnt } = advice;
  const worthOf = (way: Direction) => percent(values[way] ?? 0);
  const entryOf = (way: Direction) =>
    learnt ? t("worth", { direction: t(way), worth: worthOf(way) }) : t(way);
  const text = () => t(learnt ? "worths" : "ranking", { list: list(ranking.map(entryOf)) });
  voice.notify({ text });
  // Only on 4×4 is there room for labels between the numbers.
  if (!learnt || host.state?.board.length !== 4) return;
  showCompass(scene, {
    best: direction,
    labels: Object.fromEntries(ranking.map((way) => [way, worthOf(way)])),
  });
}

export async function showHint(scene: Scene): Promise<void> {
  const { host, game, voice } = scene;
  const [speaker, retry] = [speakerOf(voice), () => showHint(scene)];
  if (host.state?.over) return;
  const advice = await voice.askCoach((waiting) => game.hint(waiting, true), retry);
  if (!advice?.direction) return;
  const { outlook, direction, purpose, exception, isMakeshift } = advice;
  showCompass(
    scene,
    outlook === "lost" ? { best: null } : { best: direction, cells: purpose?.cells },
  );
  const figures = { label: () => speaker.t("figures"), run: () => showFigures(scene, advice) };
  const again = { label: () => voice.t("tryAgain"), run: retry };
  // The figures are of points, which are not what a puzzle is about.
  const hasChoice = outlook === "open" && !advice.prospect?.chance;
  voice.notify({
    heading: () => headingOf(speaker, purpose?.rule, exception),
    text: () => adviceText(speaker, advice),
    action: isMakeshift ? again : hasChoice ? figures : undefined,
  });
}
