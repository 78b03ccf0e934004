import { type FullVerdict, isFault } from "../../game/actions.ts";
import { html } from "../../ui/dom.ts";
import { sentences } from "../../ui/words.ts";
import { showBar, untilNextGame } from "../shared/bar.ts";
import { comparisonText, flawText, marksOf, type Site } from "../shared/site.ts";

type Label = "tryAgain" | "show" | "skip" | "next" | "done";

/** Asks the question on the board, and answers the player's move. */
export async function lesson(site: Site): Promise<void> {
  const { element, actions, page, t } = site;
  const extras = await page.handle.extras();
  const side = actions.side();
  if (side?.name !== "lesson") return;
  const { lesson: progress, mostMoves } = side;
  const { signal } = untilNextGame(page);
  const { questions, step, solved } = progress;
  const [question, count] = [questions[step], questions.length];

  const show = async () => {
    if (element.state?.moveIndex === mostMoves) await element.undo();
    if (!question) return;
    const verdict = await page.voice.askCoach(
      (it) => actions.showAnswer(question.played, it),
      show,
    );
    if (!verdict || signal.aborted) return;
    extras?.showCompass(marksOf(verdict));
    offer(() => comparisonText(site, verdict), ["next"]);
  };
  const choices = {
    tryAgain: () => element.undo(),
    show,
    skip: actions.nextQuestion,
    next: actions.nextQuestion,
    done: () => page.history.goBack(),
  };

  let offered = new AbortController();
  signal.addEventListener("abort", () => offered.abort());
  const offer = (text: () => string, labels: Label[], leads = true) => {
    offered.abort();
    offered = new AbortController();
    const buttons = () =>
      labels.map((label, index) =>
        html(
          "button",
          { class: leads && index === 0 && "main", onclick: () => choices[label]() },
          t(label),
        ),
      );
    showBar(page, "controls", () => [html("p", { class: "prompt" }, text())], offered.signal);
    showBar(page, "footer", buttons, offered.signal);
    page.voice.say(text());
    if (leads) element.querySelector<HTMLElement>(".bar .main")?.focus();
    else page.handle.focusBoard();
  };

  if (!question) return offer(() => t("lessonOver", { solved, count }), ["done"]);

  const tell = (verdict: FullVerdict) => {
    const ways = () => ({ played: t(verdict.played), best: t(verdict.best) });
    if (isFault(verdict))
      offer(() => sentences(t("wrong"), flawText(site, verdict)), ["tryAgain", "show", "skip"]);
    else offer(() => t(verdict.grade === "best" ? "rightBest" : "rightEnough", ways()), ["next"]);
  };
  let turn = 0;
  const respond = async () => {
    const [now, played] = [++turn, element.state?.moveIndex ?? 0];
    if (played < mostMoves - 1) return actions.askAgain(); // undone too far
    if (played < mostMoves) {
      const text = () => t("question", { step: step + 1, count, played: t(question.played) });
      return offer(text, ["show", "skip"], false);
    }
    const verdict = await page.voice.askCoach(actions.judgeAnswer, respond);
    if (verdict && now === turn && !signal.aborted) tell(verdict);
  };
  page.onChange(({ cause }) => cause && !signal.aborted && respond(), signal);
  await respond();
}
