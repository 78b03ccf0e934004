import { retry as playAgainFrom } from "../../../game/activities/copy.ts";
import type { Moment } from "../../../game/game.ts";
import type { Report } from "../../../game/review.ts";
import { reviewGame } from "../../../game/reviewing.ts";
import { html } from "../../../ui/dom.ts";
import { startLesson } from "../../activities/lesson.ts";
import type { View } from "../../shared/sheet.ts";
import { comparisonText, marksOf, type Site } from "../../shared/site.ts";
import { explorerOf } from "./explorer.ts";
import { summaryOf } from "./summary.ts";

/** Opens the position before a move as a side game, for another try. */
async function retry(site: Site, report: Report, index: number, moment?: Moment): Promise<void> {
  const { game, page, sheet } = site;
  sheet.close();
  await game.runForPlayer((session) => playAgainFrom(session, report, index));
  page.handle.focusBoard();
  if (!moment?.verdict.flaw) return;
  page.voice.notify({ text: () => comparisonText(site, moment.verdict) });
  site.board.mark(marksOf(moment.verdict));
}

/** Shows the move `at`, or else the summary, scrolled as it was left. */
async function show(site: Site, report: Report, at: number | undefined): Promise<void> {
  const { game, page, sheet, t } = site;
  const exits = {
    explore: (index: number) => show(site, report, index),
    retry: (moment: Moment) => retry(site, report, moment.index, moment),
    learn: () => {
      sheet.close();
      game.runForPlayer((session) => startLesson(session, report, report.moments));
    },
  };
  const playOn = (index: number, moment?: Moment) => retry(site, report, index, moment);
  const content = (signal: AbortSignal) => {
    page.history.review = report;
    signal.addEventListener("abort", () => {
      if (at === undefined) report.scrollTop = sheet.scrollTop;
      page.history.review = undefined;
    });
    if (at === undefined) return summaryOf(site, report, exits);
    return explorerOf(site, report, playOn, signal);
  };
  const back = at === undefined ? undefined : () => show(site, report, undefined);
  const { scrollTop = 0 } = report;
  report.at = at;
  await sheet.show({ title: () => t("review"), content, back, replaces: true });
  if (at === undefined) sheet.scrollTop = scrollTop;
}

/** Reviews the game on the board, and opens at the move `at` if given. A review that was left opens as it was. */
export async function review(site: Site, left?: Report, at?: number): Promise<void> {
  const { game, page, sheet, t } = site;
  if (left) return show(site, left, left.at);
  const content: View["content"] = (signal) => {
    const [step, progress] = [html("p", {}, t("reviewing")), html("progress")];
    progress.setAttribute("aria-label", t("reviewing"));
    const tell = (text: "reviewing" | "fetchingCoach") => (share: number) => {
      step.textContent = t(text);
      progress.value = share;
    };
    const options = { signal, onProgress: tell("reviewing"), onDownload: tell("fetchingCoach") };
    const again = () => review(site, undefined, at);
    page.voice
      .attempt(() => reviewGame(game, options), again, "noCoach")
      .then((report) => {
        if (signal.aborted) return;
        if (report) show(site, Object.assign(report, { scrollTop: 0 }), at);
        else sheet.close();
      });
    return [step, progress, html("button", { onclick: () => sheet.close() }, t("cancel"))];
  };
  await sheet.show({ title: () => t("review"), content });
}
