// A round of questions from the player's own mistakes. Only the right answer moves the tiles.
import type { Demonstration } from "../../coach/types.ts";
import { playBothWays } from "../../element/overlays/both-ways.ts";
import { captionOf, headingOf } from "../../element/words/reasons.ts";
import { ruleSets } from "../../engine/boundary.ts";
import { rowsOf } from "../../engine/state.ts";
import type { Direction } from "../../engine/types.ts";
import { type Entrance, enterNew } from "../../game/entering.ts";
import type { Session } from "../../game/session.ts";
import { today } from "../../store/days.ts";
import { answerMemo } from "../../store/memos.ts";
import { isAsked, type Mistake } from "../../store/mistakes.ts";
import { sentences, withStop } from "../../words/format.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { type Choice, type Prompt, prompter } from "../shared/card.ts";
import { marksOf, type Site } from "../shared/site.ts";

interface Round {
  /** Each as it is `kept`, and as it is shown. */
  questions: (Mistake & { kept: Mistake })[];
  /** The one on the board. After the last, their count. */
  step: number;
  /** The first answer to each that has had one. It is null where the player has asked for it. */
  answers: (Direction | null)[];
  /** The latest answer to the one on the board. */
  latest?: Direction | null;
}

/** Bit 1 of `flips` swaps left and right, and bit 2 top and bottom, as in the number of a home. */
function mirrored(mistake: Mistake, flips: number): Mistake {
  const swaps = {
    ...(flips & 1 && { left: "right", right: "left" }),
    ...(flips & 2 && { up: "down", down: "up" }),
  } as Partial<Record<Direction, Direction>>;
  const rows = rowsOf(mistake.cells).map((row) => (flips & 1 ? [...row].reverse() : row));
  const [cells, { played, best }] = [(flips & 2 ? rows.reverse() : rows).flat(), mistake];
  const ways = { played: swaps[played] ?? played, best: swaps[best] ?? best };
  return { ...mistake, ...ways, cells, home: mistake.home ^ flips };
}

/** Only the first answer counts. */
function answer(session: Session, data: Round, direction: Direction | null): void {
  const question = data.questions[data.step];
  if (!question || session.timeline.cursor > 0) return;
  data.latest = direction;
  if (data.step < data.answers.length) return;
  data.answers.push(direction);
  session.store.keepMemos([answerMemo(question.kept, today(), direction === question.best)]);
}

export const mistakes: SiteActivity<Round> = {
  name: "mistakes",
  label: ({ step, questions: { length } }) => ({
    title: "mistakes",
    values: { step: step + 1, count: length },
    note: step < length && "stepOf",
  }),
  waits: ({ step, questions }, { cursor }) => cursor > 0 || step === questions.length,
  move(session, { data }, direction) {
    if (session.canPlay(direction)) answer(session, data, direction);
    if (!session.canPlay(direction) || direction === data.questions[data.step]?.best)
      return session.play(direction);
    session.changed({});
    return false;
  },
  undo: () => false,
  hinted: (session, { data }) => answer(session, data, null),
  controls,
};

function ask(session: Session, data: Round, entrance?: Entrance): void {
  const { rules, cells } = (data.questions[data.step] ?? data.questions.at(-1)) as Mistake;
  enterNew(session, mistakes, data, { rules, size: Math.sqrt(cells.length), cells }, entrance);
}

/** So that no answer is learnt by heart, the order is random, and a question that comes back is mirrored. */
export function startRound(session: Session, round: Mistake[], review?: Entrance["review"]) {
  const questions: Round["questions"] = [];
  const roll = (sides: number) => Math.floor(sides * Math.random());
  for (const kept of round) {
    const shown = mirrored(kept, isAsked(kept) ? 1 + roll(3) : 0);
    questions.splice(roll(questions.length + 1), 0, { ...shown, kept });
  }
  ask(session, { questions, step: 0, answers: [] }, review && { review, stays: false });
}

export function nextQuestion(session: Session): void {
  const data = session.sideOf(mistakes)?.data;
  if (data && session.timeline.cursor > 0)
    ask(session, { ...data, step: data.step + 1, latest: undefined });
}

function endOf({ page, t }: Site, { questions, answers }: Round): Prompt {
  const found = questions.filter(({ best }, at) => answers[at] === best).length;
  const missed = questions.length - found;
  const done: Choice = [() => t("done"), () => page.history.goBack()];
  const coach: Choice = [() => t("playWithCoach"), () => page.open("playWithCoach")];
  const stage: Choice = [() => t("practiseStage"), () => page.open("stage")];
  return {
    tone: missed ? undefined : "right",
    text: () => t("roundOver", { found, count: questions.length }),
    detail: () => (missed ? t("comesBack", { count: missed }) : ""),
    choices: page.chosen.coached === undefined ? [coach, done] : [done, stage],
  };
}

/** What is said of the latest answer. `found` compares that, or else the move of the game, with the right one. */
function verdictOf(
  site: Site,
  { latest }: Round,
  found: Demonstration | undefined,
  best: Direction,
) {
  const { speaker, t } = site;
  const isWrong = Boolean(latest) && latest !== best;
  const key = isWrong ? "notThat" : latest ? "isRight" : "answerIs";
  const reason = () =>
    found &&
    sentences(
      withStop(headingOf(speaker, found.flaw.rule, found.exception, true)),
      captionOf(speaker, found, !isWrong),
    );
  return {
    tone: isWrong ? "wrong" : latest ? "right" : undefined,
    text: () => t(key, { best: t(best), played: t(latest ?? best) }),
    detail: () => reason() ?? "",
  } as const;
}

function controls(site: Site, data: Round, signal: AbortSignal): void {
  const { element, game, page, board, t } = site;
  element.classList.add("unscored");
  signal.addEventListener("abort", () => element.classList.remove("unscored"));
  const prompt = prompter(page, signal);
  const question = data.questions[data.step];
  if (!question) return void prompt(endOf(site, data));
  const { rules, cells, home, played, best } = question;
  let life = new AbortController();

  const showMe = async (found: Demonstration | undefined) => {
    const { signal: playing } = life;
    // A wrong answer is acted out first, and either way the right one is then given.
    if (found && data.latest)
      await playBothWays(
        cells,
        found,
        (it) => board.showPosition(it.cells, it.marks, it.move),
        playing,
      );
    if (playing.aborted) return;
    await game.runForPlayer((session) => {
      answer(session, data, null);
      session.changed({});
    });
  };
  const show = async () => {
    life.abort();
    life = new AbortController();
    const [{ latest }, { signal: shown }] = [data, life];
    const position = { rules, cells, chosen: { corner: home, after: 0 } };
    const worse = latest && latest !== best ? latest : played;
    const compare = async () => (await game.coach()).compare(position, worse, best);
    const found = await page.voice.askCoach(compare, show);
    if (shown.aborted || signal.aborted) return;
    const isSolved = latest === best;
    if (!isSolved) board.showGame();
    if (found && !isSolved) {
      const told = latest
        ? { ...marksOf(found), best: null }
        : { best, cells: found.purpose?.cells };
      board.mark({ ...(latest === undefined ? { best: null } : told), chain: found.chain });
    }
    if (latest === undefined) return;
    const next: Choice = [() => t("next"), () => game.runForPlayer(nextQuestion)];
    const help: Choice[] = latest ? [[() => t("showMe"), () => showMe(found)]] : [];
    const choices = isSolved ? [next] : help;
    prompt({ ...verdictOf(site, data, found, best), choices, awaitsMove: !isSolved });
  };
  prompt({
    text: () => t("question"),
    detail: () => (rules === ruleSets[0] ? "" : t(`${rules}About`)),
    choices: [[() => t("showMe"), () => showMe(undefined)]],
    awaitsMove: true,
  });
  let judged = data.latest;
  page.onChange(() => {
    if (judged !== data.latest) show();
    judged = data.latest;
  }, signal);
  signal.addEventListener("abort", () => life.abort());
  show();
}
