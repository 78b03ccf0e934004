// The lessons of a coached game, under the board and on it. web/game/teacher.ts decides when.

import type { Warnings } from "../../coach/types.ts";
import type { Rule } from "../../engine/boundary.ts";
import type { Change } from "../../game/session.ts";
import { type Lesson, Teacher } from "../../game/teacher.ts";
import type { Notice } from "../panel/voice.ts";
import type { Scene } from "../scene.ts";
import { homeText, orderText, reasonText, type Speaker, speakerOf } from "../words/reasons.ts";
import { hideCompass, showCompass } from "./compass.ts";

function wordsOf(speaker: Speaker, lesson: Lesson, lookout: Warnings): Notice {
  const { t } = speaker;
  const { home, chain, examples } = lookout;
  switch (lesson) {
    case "home":
      return { heading: () => t("yourCorner"), text: () => homeText(speaker, home) };
    case "chainIs":
      return {
        heading: () => t("chainRule"),
        text: () => t("chainIs"),
        detail: () => (chain.nextTile ? t("chainNeeds", { tile: chain.nextTile }) : ""),
      };
    case "order":
      return { heading: () => t("theMethod"), text: () => orderText(speaker) };
    default:
      return {
        heading: () => t(`${lesson}Rule`),
        text: () => t(`${lesson}About`),
        detail: () => reasonText(speaker, examples.find(({ rule }) => rule === lesson) ?? null),
      };
  }
}

/** Each game's home, and a change of it, is told for this many moves. */
const movesOfNews = 6;

export function showLessons(scene: Scene, signal: AbortSignal) {
  const { game, voice, panel } = scene;
  const [speaker, teacher] = [speakerOf(voice), new Teacher(game, signal)];
  let shown: Notice | undefined;
  let last: Warnings | undefined;
  let [newsLeft, hasMoved] = [0, false];

  const dismiss = () => {
    if (newsLeft <= 0) teacher.finish();
    newsLeft = 0;
    hideCompass(scene);
  };
  const noticeAt = (lookout: Warnings): Notice | undefined => {
    const isNews = last?.isOpening ? teacher.hasTaught("home") : last && last.home !== lookout.home;
    if (isNews && !lookout.isOpening) [newsLeft, hasMoved] = [movesOfNews, !last?.isOpening];
    last = lookout;
    const hasRoom = (!voice.notice || voice.notice === shown) && !panel.footer.isCheering;
    const lesson = newsLeft > 0 ? "home" : teacher.lessonAt(lookout, hasRoom);
    if (!lesson || !hasRoom) return undefined;
    const example = lookout.examples.find(({ rule }) => rule === lesson);
    if (example) showCompass(scene, { best: example.move, cells: example.cells });
    const news = newsLeft > 0 && hasMoved && { heading: () => speaker.t("homeMoved") };
    const words = { ...wordsOf(speaker, lesson, lookout), ...news };
    return { ...words, tone: "lesson", lasting: true, onDismiss: dismiss };
  };
  const change = ({ cause }: Change) => {
    if (cause === "move") newsLeft--;
    else if (cause === "new" || cause === "load") [last, newsLeft] = [undefined, 0];
  };
  game.listen({ change }, signal);
  signal.addEventListener("abort", () => voice.withdraw(shown));

  return {
    noteWarning: (rule: Rule | null) => teacher.noteWarning(rule),
    see(lookout: Warnings | undefined): void {
      // A host who has put the warnings into other words gets no English lessons beside them.
      const next = lookout && voice.mayShow("aheadAbout", "insist") ? noticeAt(lookout) : undefined;
      if (next) voice.notify(next);
      else voice.withdraw(shown);
      shown = next;
    },
  };
}
