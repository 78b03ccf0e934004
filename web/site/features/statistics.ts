import { html, nothing, svg } from "lit-html";
import { readProgress, readStatistics } from "../../game/standings.ts";
import { kindOf } from "../../store/format.ts";
import type { Progress } from "../../store/progress.ts";
import type { Statistics } from "../../store/statistics.ts";
import { colorOf } from "../../ui/tiles.ts";
import { keptRulesOf } from "../shared/rules.ts";
import { kindName, pointsText, type Site } from "../shared/site.ts";
import { field, figures, group, note } from "../shared/widgets.ts";

/** Fewer games make no picture. */
const leastForChart = 3;

/** A bar for each game, in the colour of its top tile, and a line for their running mean. */
function scoresOf(site: Site, { scores, trend }: Progress) {
  const { t } = site;
  if (scores.length < leastForChart)
    return html`<p>${t("noProgress", { games: leastForChart })}</p>`;
  const [width, height] = [300, 90];
  const step = width / Math.max(scores.length, 5);
  const highest = Math.max(...scores.flatMap(({ score, mean }) => [score, mean]));
  const yOf = (score: number) => height * (1 - score / highest);
  const bars = scores.map(
    ({ score, topTile }, at) =>
      svg`<rect x=${step * (at + 0.1)} y=${yOf(score)} width=${0.8 * step}
        height=${height - yOf(score)} rx="2"
        .style="fill: ${colorOf(topTile)}"><title>${pointsText(site, score)}</title></rect>`,
  );
  const points = scores.map(({ mean }, at) => [step * (at + 0.5), yOf(mean)]).join(" ");
  const lines = ["halo", "mean"].map((name) => svg`<polyline class=${name} points=${points} />`);
  const verdict =
    trend &&
    t(`scores${trend.change}`, {
      games: trend.games,
      now: Math.round(trend.now),
      before: Math.round(trend.before),
    });
  return html`<div class="panel">
    ${verdict ? html`<p><b>${verdict}</b></p>` : nothing}
    <svg class="scores" viewBox="0 -3 ${width} ${height + 3}" role="img"
      aria-label=${scores.map(({ score }) => score).join(", ")}>${bars}${lines}</svg>
    ${note(t("aboutScores"))}
  </div>`;
}

/** A table that looks like a bar chart. */
function topTilesOf({ page, t, number }: Site, { topTiles }: Statistics) {
  const most = Math.max(...topTiles.map(([, games]) => games));
  const rows = topTiles.map(
    ([tile, games]) =>
      html`<tr><th scope="row">${page.voice.nameOf(tile)}</th><td><i
        .style="width: ${(80 * games) / most}%; background: ${colorOf(tile)}"></i>${number(games)}</td></tr>`,
  );
  return html`<div class="panel">
    <table class="chart"><caption>${t("topTiles")}</caption><tbody>${rows}</tbody></table>
  </div>`;
}

function figuresOf(
  { t, number }: Site,
  { games, wins, assistedWins, best, bestUnassisted }: Statistics,
) {
  return figures([
    [t("games"), number(games)],
    [assistedWins > 0 ? t("someAssisted", { count: assistedWins }) : t("wins"), number(wins)],
    [t("bestScore"), number(best)],
    [t("bestUnassisted"), number(bestUnassisted)],
  ]);
}

/** It opens on the kind that was played last, of those that have a chart. */
export function statistics(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  let chosen: string | undefined;
  const choose = ({ rules, size }: Statistics) => {
    chosen = rules + size;
    sheet.refresh();
  };
  const content = async () => {
    const kinds = await readStatistics(game);
    const kind =
      kinds.find(({ rules, size }) => rules + size === chosen) ??
      kinds.find(({ hasScores }) => hasScores) ??
      kinds[0];
    if (!kind) return html`<p>${t("noGames")}</p>`;
    const progress = await readProgress(game, kindOf(kind));
    const nameOf = (it: Statistics) => kindName(site, it);
    const choice = field({ label: t("kinds"), values: kinds, chosen: kind, nameOf, choose });
    return html`${kinds.length > 1 ? group(choice) : html`<h3>${nameOf(kind)}</h3>`}
      ${figuresOf(site, kind)}${scoresOf(site, progress)}
      ${kind.games >= leastForChart ? topTilesOf(site, kind) : nothing}
      ${progress.keeping ? keptRulesOf(site, progress.keeping) : nothing}`;
  };
  return sheet.show({ title: () => t("statistics"), content, showsGames: true });
}
