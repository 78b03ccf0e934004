// Asks for a better move at each key moment of a review.
import type { Direction } from "../../engine/types.ts";
import { type Entrance, enter } from "../../game/entering.ts";
import type { FullVerdict, Game, Moment, Waiting } from "../../game/game.ts";
import { takeHint } from "../../game/hinting.ts";
import { isFault, type Report } from "../../game/review.ts";
import { fresh, type Session } from "../../game/session.ts";
import { sentences } from "../../ui/words.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { atEachPosition, type Prompt, prompter } from "../shared/card.ts";
import { comparisonText, flawText, marksOf, type Site } from "../shared/site.ts";

interface Lesson {
  /** Each is the game up to a costly move, the number of its moves, and that move. */
  questions: { record: string; index: number; played: Direction }[];
  /** The question on the board. After the last one, their count. */
  step: number;
  chosen?: Report["chosen"];
  /** How many were answered rightly at the first try. */
  solved: number;
  /** Whether this question has had its first try. */
  tried: boolean;
}

type Choice = "tryAgain" | "show" | "skip" | "next" | "done";

export const lesson: SiteActivity<Lesson> = {
  name: "lesson",
  label: () => ({ title: "lesson", back: "toLesson" }),
  waits: ({ questions, step }, { cursor }) => cursor > (questions[step]?.index ?? -1),
  hinted(data) {
    data.tried = true;
  },
  controls,
};

async function ask(session: Session, data: Lesson, entrance: Entrance = { stays: true }) {
  const { questions, step } = data;
  const timeline = await session.engine.replay((questions[step] ?? questions.at(-1))?.record ?? "");
  timeline.seek(timeline.moveCount);
  enter(session, fresh(timeline), lesson, data, entrance);
}

export async function startLesson(session: Session, review: Report, moments: Moment[]) {
  const questions = await session.engine.inspect(review.record, (timeline) =>
    moments.map(({ index, verdict: { played } }) => ({
      record: timeline.excerpt(index),
      index,
      played,
    })),
  );
  await ask(
    session,
    { questions, step: 0, solved: 0, tried: false, chosen: review.chosen },
    { review },
  );
}

export async function nextQuestion(session: Session): Promise<void> {
  const data = session.sideOf(lesson)?.data;
  if (data) await ask(session, { ...data, step: data.step + 1, tried: false });
}

/** On a move from the position of the question. By default it is the player's answer. */
const judge = (game: Game, waiting: Waiting, played?: Direction) =>
  game.study((coach, timeline) => {
    const index = timeline.cursor - (played ? 0 : 1);
    const position = coach.positionAt(timeline, index, game.session?.sideOf(lesson)?.data.chosen);
    return coach.verdict(position, played ?? timeline.moveAt(index), waiting);
  });

/** On the move that the player has made. Any that is not below Good is right. */
export async function judgeAnswer(game: Game, waiting: Waiting = {}): Promise<FullVerdict> {
  const asked = game.run((session) => session.sideOf(lesson)?.data);
  const [data, verdict] = await Promise.all([asked, judge(game, waiting)]);
  if (data && !data.tried && !isFault(verdict)) data.solved++;
  if (data) data.tried = true;
  return verdict;
}

/** On the move that was played in the game. Like a hint, this gives the answer away. */
export async function showAnswer(game: Game, played: Direction, waiting: Waiting) {
  const verdict = await judge(game, waiting, played);
  await game.run(takeHint);
  return verdict;
}

/** Asks the question on the board, and answers the player's move. */
function controls(site: Site, data: Lesson, signal: AbortSignal): void {
  const { element, game, page, board, t } = site;
  const { questions, step, solved } = data;
  const [question, count] = [questions[step], questions.length];

  const show = async () => {
    if (!question) return;
    if (game.session?.waits) await element.undo();
    const verdict = await page.voice.askCoach((it) => showAnswer(game, question.played, it), show);
    if (!verdict || signal.aborted) return;
    board.mark(marksOf(verdict));
    offer(() => comparisonText(site, verdict), ["next"]);
  };
  const next = () => game.runForPlayer(nextQuestion);
  const choices = {
    tryAgain: () => element.undo(),
    show,
    skip: next,
    next,
    done: () => page.history.goBack(),
  };

  const prompt = prompter(page, signal);
  const offer = (text: () => string, labels: Choice[], look?: Partial<Prompt>) =>
    prompt({ ...look, text, choices: labels.map((it) => [() => t(it), () => choices[it]()]) });

  if (!question) {
    offer(() => t("lessonOver", { solved, count }), ["done"]);
    return;
  }

  const tell = (verdict: FullVerdict) => {
    const ways = () => ({ played: t(verdict.played), best: t(verdict.best) });
    if (isFault(verdict))
      offer(() => sentences(t("wrong"), flawText(site, verdict)), ["tryAgain", "show", "skip"], {
        tone: "wrong",
      });
    else
      offer(() => t(verdict.grade === "best" ? "rightBest" : "rightEnough", ways()), ["next"], {
        tone: "right",
      });
  };
  const respond = async (position: AbortSignal) => {
    const played = element.state?.moveIndex ?? 0;
    // It has been undone too far.
    if (played < question.index) return game.runForPlayer((session) => ask(session, data));
    if (played === question.index) {
      const text = () => t("question", { step: step + 1, count, played: t(question.played) });
      return offer(text, ["show", "skip"], { awaitsMove: true });
    }
    const again = () => respond(position);
    const verdict = await page.voice.askCoach((it) => judgeAnswer(game, it), again);
    if (verdict && !position.aborted) tell(verdict);
  };
  atEachPosition(page, signal, respond);
}
