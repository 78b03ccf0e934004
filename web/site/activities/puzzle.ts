// A puzzle of the course: a board, a tile to make, and a number of moves.
import { reasonText } from "../../element/words/reasons.ts";
import { ruleSets } from "../../engine/boundary.ts";
import { unlessFault } from "../../engine/errors.ts";
import { readNewGame } from "../../engine/position-text.ts";
import { enterNew } from "../../game/entering.ts";
import type { Game } from "../../game/game.ts";
import type { Report } from "../../game/review.ts";
import type { Session } from "../../game/session.ts";
import { restartIcon } from "../../ui/icons.ts";
import { sentences } from "../../ui/words.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { atEachPosition, prompter } from "../shared/card.ts";
import { type Puzzle, puzzles } from "../shared/puzzles.ts";
import type { Site } from "../shared/site.ts";
import { addSolved } from "../shared/solved.ts";
import { iconButton } from "../shared/widgets.ts";

const indexOf = ({ seed }: Puzzle) => puzzles.findIndex((it) => it.seed === seed);

export const puzzle: SiteActivity<Puzzle> = {
  name: "puzzle",
  label: (it) => ({
    title: "puzzle",
    values: { number: indexOf(it) + 1 },
    back: "toPuzzle",
    uncounted: false,
  }),
  stops: ({ moves }) => ({ moveLimit: moves, stopAtGoal: true }),
  controls,
};

/** One puzzle follows another in its place. `review` is the one that it is opened from. */
export function playPuzzle(session: Session, given: Puzzle, review?: Report): void {
  const { board, goal, seed } = given;
  const start = { rules: ruleSets[0], ...readNewGame({ board, goal, seed }) };
  enterNew(session, puzzle, given, start, review);
}

/** Where the try on the board went wrong, if it has. */
export const slipIn = (game: Game, { goal, moves }: Puzzle) =>
  game.study((coach, timeline) => coach.slipIn(timeline, { goal, moves, endsAtGoal: true }));

/** Nothing, while the goal can still be made. Without the coach it can only tell the end. */
async function failureOf({ element, game, speaker, t }: Site, given: Puzzle) {
  const slip = await slipIn(game, given).catch(unlessFault);
  if (!slip) return element.state?.over ? () => t("missed", given) : undefined;
  const { index, played, flaw } = slip;
  const why = () => reasonText(speaker, flaw) || t("wrongWay", { ...given, played: t(played) });
  return () => sentences(t("wentWrong", { number: index + 1 }), why());
}

/** Shows the puzzle's sentence, and at its end how it went. */
function controls(site: Site, given: Puzzle, signal: AbortSignal): void {
  const { element, game, page, t } = site;
  const next = puzzles[indexOf(given) + 1];
  const open = (it: Puzzle) => game.runForPlayer((session) => playPuzzle(session, it));
  const choices = {
    tryAgain: () => open(given),
    next: () => next && open(next),
    allPuzzles: () => page.go("course"),
    done: () => page.history.goBack(),
  };
  const prompt = prompter(page, signal);
  let hasConcluded = false;
  const teach = () => {
    hasConcluded = false;
    const tool = () => iconButton(restartIcon, t("restart"), choices.tryAgain);
    prompt({ text: () => t(given.seed), tool });
  };
  const conclude = (
    tone: "right" | "wrong",
    text: () => string,
    labels: (keyof typeof choices)[],
  ) => {
    hasConcluded = true;
    prompt({ tone, text, choices: labels.map((label) => [() => t(label), choices[label]]) });
  };

  teach();
  page.handle.focusBoard();
  const moves = given.moves - (element.state?.moveIndex ?? 0);
  page.voice.say(sentences(t(given.seed), t("aim", given), t("movesLeft", { moves })));
  atEachPosition(page, signal, async (position) => {
    if (element.state?.won) {
      addSolved([given.seed]);
      const praise = () => sentences(t("won", given), !next && t("courseOver"));
      return conclude("right", praise, [next ? "next" : "done", "allPuzzles"]);
    }
    const failure = element.state?.moveIndex ? await failureOf(site, given) : undefined;
    if (position.aborted) return;
    if (failure) conclude("wrong", failure, ["tryAgain", "allPuzzles"]);
    else if (hasConcluded) teach();
  });
}
