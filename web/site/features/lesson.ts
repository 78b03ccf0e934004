import { showCompass } from "../../element/compass.ts";
import { reasonText, withCoach } from "../../element/hint.ts";
import type { FullVerdict } from "../../game/operations.ts";
import { html } from "../../ui/dom.ts";
import { sentences } from "../../ui/words.ts";
import { showBar, untilNextGame } from "../page/bar.ts";
import { reasonFor } from "../page/reasons.ts";
import type { Site } from "../page/site.ts";

type Label = "tryAgain" | "show" | "skip" | "next" | "done";

/** Asks the question on the board, and answers the player's move. */
export async function lesson(site: Site): Promise<void> {
  const { element, game, page, t } = site;
  const study = await game.study();
  const { lesson: progress, mostMoves = 0 } = game.side() ?? {};
  if (!progress) return;
  const { signal } = untilNextGame(page);
  const { questions, step, solved } = progress;
  const [question, count] = [questions[step], questions.length];

  const show = async () => {
    if (element.state?.moveIndex === mostMoves) await element.undo();
    const advice = await withCoach(page.voice, game.advise(), show);
    if (!question || !advice?.direction || signal.aborted) return;
    const { direction: best, warning } = advice;
    showCompass(element, { best, played: question.played });
    const answer = () => t("wasBetter", { best: t(best), played: t(question.played) });
    offer(() => sentences(answer(), reasonText(page.voice, warning)), ["next"]);
  };
  const actions = {
    tryAgain: () => element.undo(),
    show,
    skip: study.nextQuestion,
    next: study.nextQuestion,
    done: game.backToMyGame,
  };

  let stage = new AbortController();
  signal.addEventListener("abort", () => stage.abort());
  const offer = (text: () => string, labels: Label[], leads = true) => {
    stage.abort();
    stage = new AbortController();
    const buttons = () =>
      labels.map((label, index) =>
        html(
          "button",
          { class: leads && index === 0 && "main", onclick: () => actions[label]() },
          t(label),
        ),
      );
    showBar(page, "controls", () => [html("p", { class: "prompt" }, text())], stage.signal);
    showBar(page, "footer", buttons, stage.signal);
    page.voice.say(text());
    if (leads) element.querySelector<HTMLElement>(".bar .main")?.focus();
    else page.focusBoard();
  };

  if (!question) return offer(() => t("lessonOver", { solved, count }), ["done"]);

  const tell = (verdict: FullVerdict) => {
    const ways = () => ({ played: t(verdict.played), best: t(verdict.best) });
    if (study.isFault(verdict))
      offer(() => sentences(t("wrong"), reasonFor(site, verdict)), ["tryAgain", "show", "skip"]);
    else offer(() => t(verdict.grade === "best" ? "rightBest" : "rightEnough", ways()), ["next"]);
  };
  let turn = 0;
  const respond = async () => {
    const [now, played] = [++turn, element.state?.moveIndex ?? 0];
    if (played < mostMoves - 1) return study.askAgain(); // undone too far
    if (played < mostMoves) {
      const text = () => t("question", { step: step + 1, count, played: t(question.played) });
      return offer(text, ["show", "skip"], false);
    }
    const verdict = await withCoach(page.voice, study.judgeAnswer(), respond);
    if (verdict && now === turn && !signal.aborted) tell(verdict);
  };
  game.onChange(({ cause }) => cause && !signal.aborted && respond(), signal);
  await respond();
}
