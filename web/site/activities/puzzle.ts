// A puzzle of the course: a board, a tile to make, and a number of moves.
import { purposeText } from "../../element/words/reasons.ts";
import { unlessFault } from "../../engine/errors.ts";
import type { Direction } from "../../engine/types.ts";
import { beginExercise, stops } from "../../game/activities/exercise.ts";
import type { Game } from "../../game/game.ts";
import type { Session } from "../../game/session.ts";
import { restartIcon } from "../../ui/icons.ts";
import { sentences } from "../../ui/words.ts";
import type { SiteActivity } from "../shared/activity.ts";
import type { Choice, Prompt } from "../shared/card.ts";
import { solvedPuzzles } from "../shared/kept.ts";
import { chapterOf, isDone, type Puzzle, puzzles, unsolvedOf } from "../shared/puzzles.ts";
import type { Site } from "../shared/site.ts";
import { iconButton } from "../shared/widgets.ts";
import { showExercise } from "./exercise.ts";

/** A swipe that the puzzle forbids ends the try, and moves no tile. */
type Try = Puzzle & { forbidden?: Direction };

const indexOf = ({ seed }: Puzzle) => puzzles.findIndex((it) => it.seed === seed);

export const puzzle: SiteActivity<Try> = {
  // Earlier releases kept other data under the name "puzzle", and a reload may still ask for it.
  name: "course",
  label: (it) => ({
    title: "puzzle",
    values: { number: indexOf(it) + 1 },
    back: "toPuzzle",
    note: chapterOf(it),
  }),
  stops,
  waits: ({ forbidden }) => forbidden !== undefined,
  move(session, { data }, direction) {
    if (!data.without.includes(direction) || !session.canPlay(direction))
      return session.play(direction);
    data.forbidden = direction;
    session.changed({});
    return false;
  },
  controls,
};

export const playPuzzle = (session: Session, given: Puzzle) =>
  beginExercise(session, puzzle, { ...given, forbidden: undefined });

/** Where the try on the board went wrong, if it has. */
export const slipIn = (game: Game, { goal, moves }: Puzzle) =>
  game.study((coach, timeline) => coach.slipIn(timeline, { goal, moves, endsAtGoal: true }));

/** Nothing, while the goal can still be made. Without the coach it can only tell the end. */
async function failureOf(
  { element, game, speaker, t }: Site,
  given: Try,
): Promise<Prompt | undefined> {
  const { goal, moves, forbidden } = given;
  const { moveIndex = 0, over } = element.state ?? {};
  if (forbidden) return { text: () => t("solvedWithout", { direction: t(forbidden) }) };
  const slip = moveIndex > 0 && (await slipIn(game, given).catch(unlessFault));
  if (!slip) return over ? { text: () => t("missed", given) } : undefined;
  const { index, movesNeeded: needed, better, reasons } = slip;
  const why = () => {
    const values = { goal, played: t(slip.played), left: moves - index - 1 };
    if (!needed) return t("leftToLuck", values);
    return values.left > 0 ? t("tooFar", { ...values, needed }) : t("doesNotMake", values);
  };
  return {
    text: () => t("wentWrong", { number: index + 1 }),
    detail: () =>
      sentences(
        why(),
        purposeText(speaker, better, reasons) || t("wasTheWay", { direction: t(better) }),
      ),
  };
}

const opener =
  ({ game }: Site, given: Puzzle) =>
  () =>
    game.runForPlayer((session) => playPuzzle(session, given));

/** It leads to the next puzzle that is unsolved, and after the last of them to a stage. */
function successOf(site: Site, given: Puzzle): Prompt {
  const { page, t } = site;
  const chapter = chapterOf(given);
  const wasDone = isDone(chapter);
  solvedPuzzles.add([given.seed]);
  const following = puzzles.slice(indexOf(given) + 1);
  const next = unsolvedOf([...following, ...puzzles])[0] ?? (wasDone ? following[0] : undefined);
  const onward: Choice = next
    ? [() => t("next"), opener(site, next)]
    : [() => t("practiseStage"), () => page.go("stage")];
  const detail = () => {
    if (!next) return t("courseOver");
    const names = { chapter: t(chapter), next: t(chapterOf(next)) };
    return isDone(chapter) && chapterOf(next) !== chapter ? t("chapterOver", names) : "";
  };
  return { tone: "right", text: () => t("won", given), detail, choices: [onward] };
}

function controls(site: Site, given: Try, signal: AbortSignal): void {
  const { element, page, t } = site;
  const again = opener(site, given);
  const list: Choice = [() => t("allPuzzles"), () => page.go("course")];
  const outcome = async (): Promise<Prompt | undefined> => {
    const end = element.state?.won ? successOf(site, given) : await failureOf(site, given);
    return (
      end && {
        tone: "wrong",
        ...end,
        choices: [...(end.choices ?? [[() => t("tryAgain"), again]]), list],
      }
    );
  };
  const guide = {
    text: () => t(given.seed),
    tool: () => iconButton(restartIcon, t("restart"), again),
  };
  const { look } = showExercise(site, given, { guide, outcome }, signal);
  page.onChange(({ cause }) => !cause && given.forbidden && look(), signal);
}
