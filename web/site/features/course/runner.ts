// Plays any puzzle of the course.
import { reasonText } from "../../../element/words/reasons.ts";
import type { Report } from "../../../game/actions.ts";
import { html } from "../../../ui/dom.ts";
import { restartIcon } from "../../../ui/icons.ts";
import { iconButton } from "../../../ui/widgets.ts";
import { sentences } from "../../../ui/words.ts";
import { showBar, untilNextGame } from "../../shared/bar.ts";
import type { Site } from "../../shared/site.ts";
import { addSolved } from "../../shared/solved.ts";
import { type CoursePuzzle, puzzles } from "./puzzles.ts";

export function open({ actions, sheet }: Site, puzzle: CoursePuzzle, review?: Report) {
  sheet.close();
  return actions.playPuzzle(puzzles.indexOf(puzzle) + 1, puzzle, review);
}

/** Nothing, while the goal can still be made. Without the coach it can only tell the end. */
async function failureOf({ element, actions, page, t }: Site, puzzle: CoursePuzzle) {
  const slip = await actions.slipIn(puzzle).catch(() => undefined);
  if (!slip) return element.state?.over ? () => t("missed", puzzle) : undefined;
  const { index, played, flaw } = slip;
  const why = () => reasonText(page.voice, flaw) || t("wrongWay", { ...puzzle, played: t(played) });
  return () => sentences(t("wentWrong", { number: index + 1 }), why());
}

/** Shows the sentence of the puzzle on the board, and at its end how it went. */
export async function runPuzzle(site: Site): Promise<void> {
  const { element, actions, page, t } = site;
  const side = actions.side();
  const puzzle = side?.name === "puzzle" && puzzles[side.number - 1];
  if (!puzzle) return;
  const next = puzzles[side.number];
  const { signal } = untilNextGame(page);
  const choices = {
    tryAgain: () => open(site, puzzle),
    next: () => next && open(site, next),
    allPuzzles: () => page.go("course"),
    done: () => page.history.goBack(),
  };
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());

  const show = (text: () => string, labels: (keyof typeof choices)[] = []) => {
    shown.abort();
    shown = new AbortController();
    const restart = () => !labels.length && iconButton(restartIcon, t("restart"), choices.tryAgain);
    const prompt = () => [html("p", { class: "prompt" }, text()), restart()];
    showBar(page, "controls", prompt, shown.signal);
    const buttons = () =>
      labels.map((label, at) =>
        html("button", { class: at === 0 && "main", onclick: choices[label] }, t(label)),
      );
    if (labels.length === 0) return;
    showBar(page, "footer", buttons, shown.signal);
    page.voice.say(text());
    element.querySelector<HTMLElement>(".bar .main")?.focus();
  };

  const respond = async () => {
    const { state } = element;
    if (state?.won) {
      addSolved([puzzle.seed]);
      const praise = () => sentences(t("won", puzzle), !next && t("courseOver"));
      return show(praise, [next ? "next" : "done", "allPuzzles"]);
    }
    const failure = state?.moveIndex ? await failureOf(site, puzzle) : undefined;
    if (state?.moveIndex !== element.state?.moveIndex || signal.aborted) return;
    if (failure) show(failure, ["tryAgain", "allPuzzles"]);
    else show(() => t(puzzle.seed));
  };

  page.onChange(({ cause }) => cause && !signal.aborted && respond(), signal);
  show(() => t(puzzle.seed));
  page.handle.focusBoard();
  page.voice.say(
    sentences(
      t(puzzle.seed),
      t("aim", puzzle),
      t("movesLeft", { moves: puzzle.moves - (element.state?.moveIndex ?? 0) }),
    ),
  );
  await respond();
}
