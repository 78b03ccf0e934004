// A reviewed game move by move: the board, the grade, the reason and the better move together.
import { purposeText } from "../../../element/words/reasons.ts";
import { isLoadFailure } from "../../../engine/errors.ts";
import type { FullVerdict, Moment } from "../../../game/game.ts";
import { isFault, type Report } from "../../../game/review.ts";
import { momentOf } from "../../../game/reviewing.ts";
import { type Child, html } from "../../../ui/dom.ts";
import { backIcon, onwardIcon } from "../../../ui/icons.ts";
import { iconButton } from "../../../ui/widgets.ts";
import { sentences } from "../../../ui/words.ts";
import { comparisonText, marksOf, type Site } from "../../shared/site.ts";
import { courseOf, endingText, gradeName, markedBoard, signOf } from "./parts.ts";

const keySteps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const isForced = ({ values }: FullVerdict) =>
  Object.values(values).filter((value) => value !== null).length === 1;

function commentOn(site: Site, verdict: FullVerdict): string {
  const { t, speaker } = site;
  const { played, best, reasons, learnt } = verdict;
  if (isFault(verdict) || verdict.flaw) return comparisonText(site, verdict);
  const ways = { played: t(played), best: t(best) };
  return sentences(
    played === best && purposeText(speaker, best, reasons),
    isForced(verdict) && t("onlyMove"),
    played !== best && learnt && t("nearlyAsGood", ways),
  );
}

/** A move that was forced has no grade, and nor has one that rules of thumb find no fault with. */
function captionOf(site: Site, { index, verdict }: Moment): Child[] {
  const isGraded = isFault(verdict) || (verdict.learnt && !isForced(verdict));
  const title = [
    site.t("movePlayed", { number: index + 1, played: site.t(verdict.played) }),
    ...(isGraded ? [gradeName(site, verdict.grade)] : []),
  ];
  return [
    html("b", {}, isGraded && signOf(verdict.grade), title.join(" · ")),
    html("span", {}, commentOn(site, verdict)),
  ];
}

/** It shows the move `report.at`, and keeps that up to date. After the last one comes the last board. */
export async function explorerOf(
  site: Site,
  report: Report,
  playOn: (index: number, moment?: Moment) => void,
  signal: AbortSignal,
): Promise<Child[]> {
  const { game, t } = site;
  const { moves, belowGood, lastCells, end } = report;
  const { slider, figure } = courseOf(site, report);
  const board = html("div");
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  let shown: Moment | undefined;

  const render = async (index: number) => {
    shown = index < moves ? await momentOf(game, report, index) : undefined;
    if (!shown) {
      board.replaceChildren(markedBoard(lastCells, { best: null, cells: end.cells }));
      return caption.replaceChildren(html("b", {}, endingText(site, report)));
    }
    const { verdict, cells } = shown;
    const isCompared = isFault(verdict) || verdict.flaw;
    const marks = { ...marksOf(verdict), ...(!isCompared && { best: verdict.played }) };
    board.replaceChildren(markedBoard(cells, marks));
    caption.replaceChildren(...html("p", {}, ...captionOf(site, shown)).childNodes);
  };

  let isBusy = false;
  /** A drag asks faster than the coach answers, so the moves in between are skipped. */
  const goTo = async (index: number) => {
    report.at = slider.valueAsNumber = Math.min(Math.max(index, 0), moves);
    play.disabled = report.at === moves && end.ending !== "unfinished";
    if (isBusy) return;
    isBusy = true;
    for (let done = -1; done !== at() && !signal.aborted; ) {
      done = at();
      await render(done).catch((error) => {
        caption.replaceChildren(t(isLoadFailure(error) ? "noCoach" : "fault"));
        if (!isLoadFailure(error)) reportError(error);
      });
    }
    isBusy = false;
  };
  const at = () => slider.valueAsNumber;
  const nextFault = () => goTo(belowGood.find((index) => index > at()) ?? belowGood[0] ?? 0);
  const onPlay = () => playOn(at(), shown?.index === at() ? shown : undefined);
  const play = html("button", { class: "main", onclick: onPlay }, t("playFromHere"));
  slider.oninput = () => goTo(at());
  const onKey = ({ key, target }: KeyboardEvent) => {
    const step = keySteps[key];
    if (step && target !== slider) goTo(at() + step);
  };
  addEventListener("keydown", onKey, { signal });

  await goTo(at());
  const steps = html(
    "div",
    { class: "steps" },
    iconButton(backIcon, t("previousMove"), () => goTo(at() - 1)),
    iconButton(onwardIcon, t("nextMove"), () => goTo(at() + 1)),
    belowGood.length > 0 && html("button", { onclick: nextFault }, t("nextFault")),
    play,
  );
  return [html("div", { class: "explorer" }, board, caption, figure, steps)];
}
