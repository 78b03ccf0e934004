import { percent, showValues } from "../../element/hint.ts";
import type { Verdict } from "../../element/index.ts";
import type { Review } from "../../game/operations.ts";
import { html, svg } from "../../ui/dom.ts";
import { figures, group } from "../../ui/widgets.ts";
import type { Site } from "../page/site.ts";

function chartOf({ t }: Site, { course, costliest, verdicts }: Review): HTMLElement {
  const [width, height, moves] = [300, 90, verdicts.length];
  const depth = Math.max(course.at(-1) as number, 1); // so that a fine game stays level
  const pointAt = (index: number) => [
    (width * index) / moves,
    (height * (course[index] as number)) / depth,
  ];
  const samples = Array.from({ length: width + 1 }, (_, x) =>
    pointAt(Math.round((x * moves) / width)),
  );
  const dots = costliest.map((index) => {
    const [cx, cy] = pointAt(index + 1);
    return svg("circle", { cx, cy, r: 4 });
  });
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
    html("figcaption", {}, html("small", {}, t("course", { moves }))),
  );
}

const describe = ({ t }: Site, { played, best, loss }: Verdict) =>
  t("mistake", { played: t(played), best: t(best), loss: percent(loss, Math.ceil) });

/** Opens the position before a move as a side game, for another try. */
async function retry(site: Site, index: number, verdict: Verdict): Promise<void> {
  const { game, page, sheet, t } = site;
  sheet.close();
  await game.retry(index);
  showValues(
    site.element,
    page.voice,
    { direction: verdict.best, values: verdict.values },
    verdict.played,
  );
  page.voice.notify({
    text: () => `${t("moveNumber", { number: index + 1 })} · ${describe(site, verdict)}`,
    action: { label: () => t("review"), run: () => site.go("review") },
  });
  page.focusBoard();
}

function reportOf(site: Site, review: Review): Node[] {
  const { t } = site;
  const { verdicts, accuracy, bestMoves, costliest } = review;
  if (verdicts.length === 0) return [html("p", {}, t("nothingToReview"))];
  const rows = costliest.map((index) => {
    const verdict = verdicts[index] as Verdict;
    const title = html("b", {}, t("moveNumber", { number: index + 1 }));
    return html(
      "button",
      { class: "item game", onclick: () => retry(site, index, verdict) },
      html("span", {}, title, html("small", {}, describe(site, verdict))),
    );
  });
  return [
    figures([
      [t("accuracy"), `${Math.round(100 * accuracy)}%`],
      [t("bestMoves"), `${bestMoves} / ${verdicts.length}`],
    ]),
    chartOf(site, review),
    html("h3", {}, t(rows.length > 0 ? "costliest" : "noMistakes")),
    group(...rows),
  ];
}

export function review(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  let outcome: Review | "failed" | undefined;
  const settle = (next: typeof outcome) => {
    outcome = next;
    sheet.refresh();
  };
  const content = (signal: AbortSignal) => {
    if (outcome === "failed") {
      const again = html("button", { onclick: () => settle(undefined) }, t("tryAgain"));
      return [html("p", { role: "alert" }, t("noCoach")), again];
    }
    if (outcome) return reportOf(site, outcome);
    const progress = html("progress", { "aria-label": t("reviewing") });
    const onProgress = (share: number) => {
      progress.value = share;
    };
    game
      .review({ signal, onProgress })
      .catch(() => "failed" as const)
      .then((result) => signal.aborted || settle(result));
    return [
      html("p", {}, t("reviewing")),
      progress,
      html("button", { onclick: () => sheet.close() }, t("cancel")),
    ];
  };
  return sheet.show({ title: () => t("review"), content });
}
