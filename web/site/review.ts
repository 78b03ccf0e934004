import { accuracyOf, costliestOf, courseOf } from "../coach/report.ts";
import { html, svg } from "../dom.ts";
import type { Verdict } from "../element/types.ts";
import type { Messages } from "../messages/index.ts";
import { showBar } from "./bar.ts";
import { percent, showValues } from "./hint.ts";
import { explainTakeover, myGameButton, visit } from "./replay.ts";
import { Sheet, type View } from "./sheet.ts";
import type { Site } from "./site.ts";
import { figures } from "./statistics.ts";

/** Kept, so that coming back from a move does not review the game again. */
let latest: { moves: string; verdicts: Verdict[] } | undefined;

function chartOf(verdicts: Verdict[], marked: number[], messages: Messages): HTMLElement {
  const course = courseOf(verdicts);
  const [width, height] = [300, 90];
  const depth = Math.max(course.at(-1) as number, 1); // so that a fine game stays level
  const pointAt = (index: number) => [
    (width * index) / verdicts.length,
    (height * (course[index] as number)) / depth,
  ];
  const samples = Array.from({ length: width + 1 }, (_, x) =>
    pointAt(Math.round((x * verdicts.length) / width)),
  );
  const dots = marked.map((index) => {
    const [cx, cy] = pointAt(index + 1);
    return svg("circle", { cx, cy, r: 4 });
  });
  const caption = messages.course(verdicts.length);
  return html(
    "figure",
    { class: "course" },
    svg(
      "svg",
      { viewBox: `-5 -5 ${width + 10} ${height + 10}`, "aria-hidden": "true" },
      svg("path", { d: `M0,${height} L${samples.join(" ")} V${height} Z` }),
      svg("polyline", { points: samples.join(" ") }),
      ...dots,
    ),
    html("figcaption", {}, html("small", {}, caption)),
  );
}

function describe({ played, best, loss }: Verdict, messages: Messages): string {
  return messages.mistake(messages[played], messages[best], percent(loss, Math.ceil));
}

async function showMove(site: Site, index: number, verdict: Verdict): Promise<void> {
  const { game, messages } = site;
  await visit(site, index);
  const tryAgain = html("button", { onclick: () => close() }, messages.tryAgain);
  const { close, signal } = showBar(
    site,
    html(
      "small",
      { role: "status" },
      `${messages.moveNumber(index + 1)} · ${describe(verdict, messages)}`,
    ),
    html(
      "div",
      {},
      tryAgain,
      html("button", { onclick: () => openReview(site) }, messages.review),
      myGameButton(site),
    ),
  );
  game.addEventListener("game-change", close, { signal });
  explainTakeover(site);
  showValues(site, { direction: verdict.best, values: verdict.values }, verdict.played);
  tryAgain.focus();
}

function reportOf(sheet: Sheet, verdicts: Verdict[]): Node[] {
  const { site } = sheet;
  const { messages } = site;
  const costliest = costliestOf(verdicts);
  const rows = costliest.map((index) => {
    const verdict = verdicts[index] as Verdict;
    const onclick = () => {
      sheet.close();
      showMove(site, index, verdict);
    };
    const title = html("b", {}, messages.moveNumber(index + 1));
    return html(
      "button",
      { class: "item game", onclick },
      html("span", {}, title, html("small", {}, describe(verdict, messages))),
    );
  });
  return [
    figures([
      [messages.accuracy, `${Math.round(100 * accuracyOf(verdicts))}%`],
      [
        messages.bestMoves,
        `${verdicts.filter(({ loss }) => loss === 0).length} / ${verdicts.length}`,
      ],
    ]),
    chartOf(verdicts, costliest, messages),
    html("h3", {}, rows.length > 0 ? messages.costliest : messages.noMistakes),
    html("div", { class: "group" }, ...rows),
  ];
}

export const reviewView: View = {
  title: (messages) => messages.review,
  async content(sheet) {
    const { signal, site } = sheet;
    const { game, controller, messages } = site;
    const moves = await controller.run(({ engine, status }) =>
      engine.excerpt(engine.record(), status.moveCount),
    );
    if (latest?.moves === moves) return reportOf(sheet, latest.verdicts);

    const progress = html("progress", { "aria-label": messages.reviewing });
    const onProgress = (share: number) => {
      progress.value = share;
    };
    game.review({ signal, onProgress }).then(
      (verdicts) => {
        latest = { moves, verdicts };
        if (!signal.aborted) sheet.show(reviewView);
      },
      () => signal.aborted || sheet.say(messages.needsReload),
    );
    return [
      html("p", {}, messages.reviewing),
      progress,
      html("button", { onclick: () => sheet.close() }, messages.cancel),
    ];
  },
};

export const openReview = (site: Site) => new Sheet(site, reviewView).show(reviewView);
