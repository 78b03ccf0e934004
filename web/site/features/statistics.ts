import { type Progress, readStatistics, type Statistics } from "../../game/standings.ts";
import { type Child, html, svg } from "../../ui/dom.ts";
import { figures, group } from "../../ui/widgets.ts";
import { sentences } from "../../ui/words.ts";
import { cureOf } from "../shared/cures.ts";
import { kindName, type Site } from "../shared/site.ts";
import { colorOf } from "../shared/tiles.ts";

const habitsShown = 3;

/** A bar for each game, in the colour of its top tile, and a line for their running mean. */
function scoresOf({ t }: Site, { scores, trend }: Progress): Child[] {
  if (scores.length === 0) return [html("p", {}, t("noProgress"))];
  const [width, height] = [300, 90];
  const step = width / Math.max(scores.length, 10);
  const highest = Math.max(...scores.flatMap(({ score, mean }) => [score, mean]));
  const yOf = (score: number) => height * (1 - score / highest);
  const bars = scores.map(({ score, topTile }, at) => {
    const box = {
      x: step * (at + 0.1),
      y: yOf(score),
      width: 0.8 * step,
      height: height - yOf(score),
    };
    const bar = svg("rect", { ...box, rx: 2 }, svg("title", {}, t("points", { score })));
    bar.style.fill = colorOf(topTile);
    return bar;
  });
  const points = scores.map(({ mean }, at) => [step * (at + 0.5), yOf(mean)]).join(" ");
  const lines = ["halo", "mean"].map((name) => svg("polyline", { class: name, points }));
  const label = scores.map(({ score }) => score).join(", ");
  const picture = {
    class: "scores",
    viewBox: `0 -3 ${width} ${height + 3}`,
    role: "img",
    "aria-label": label,
  };
  const verdict =
    trend &&
    t(`scores${trend.change}`, {
      games: trend.games,
      now: Math.round(trend.now),
      before: Math.round(trend.before),
    });
  const legend = sentences(
    t("aboutScores", { score: Math.round(highest) }),
    scores.length > 1 && t("aboutMean"),
  );
  return [
    verdict && html("p", {}, html("b", {}, verdict)),
    svg("svg", picture, ...bars, ...lines),
    html("p", {}, html("small", {}, legend)),
  ];
}

function habitsOf(site: Site, { scores, habits }: Progress): Child[] {
  const { t } = site;
  if (scores.length === 0 && habits.length === 0) return [];
  const rows = habits.slice(0, habitsShown).flatMap(({ habit, rate, trend }) => {
    const now = rate.toFixed(1);
    const standing = trend
      ? t(`habit${trend.change}`, { now, before: trend.before.toFixed(1) })
      : t("habitRate", { now });
    const words = [html("b", {}, t(`${habit}Name`)), html("small", {}, standing)];
    return [html("p", { class: "item note" }, ...words), cureOf(site, habit)];
  });
  return [
    html("h3", {}, t("habits")),
    rows.length > 0 && group(...rows),
    !habits[0]?.trend && html("p", {}, html("small", {}, t("aboutHabitTrend"))),
  ];
}

/** A table that looks like a bar chart. */
function topTilesOf({ t }: Site, { topTiles }: Statistics): HTMLElement {
  const most = Math.max(...topTiles.map(([, games]) => games));
  const rows = topTiles.map(([tile, games]) => {
    const bar = html("i");
    Object.assign(bar.style, { width: `${(80 * games) / most}%`, background: colorOf(tile) });
    const name = html("th", { scope: "row" }, String(tile));
    return html("tr", {}, name, html("td", {}, bar, String(games)));
  });
  return html("table", { class: "chart" }, html("caption", {}, t("topTiles")), ...rows);
}

/** Only the kind that was played last has its progress drawn. */
function sectionOf(site: Site, kind: Statistics, isFirst: boolean): Child[] {
  const { t } = site;
  const wins = kind.assistedWins > 0 ? t("someAssisted", { count: kind.assistedWins }) : t("wins");
  return [
    html("h3", {}, kindName(site, kind)),
    ...(isFirst ? scoresOf(site, kind.progress) : []),
    kind.games > 0 && topTilesOf(site, kind),
    figures([
      [t("games"), kind.games],
      [wins, kind.wins],
      [t("bestScore"), kind.best],
      [t("bestUnassisted"), kind.bestUnassisted],
    ]),
    ...(isFirst ? habitsOf(site, kind.progress) : []),
  ];
}

export function statistics(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  const content = async () => {
    const kinds = await readStatistics(game);
    if (kinds.length === 0) return [html("p", {}, t("noGames"))];
    return kinds.flatMap((kind, at) => sectionOf(site, kind, at === 0));
  };
  return sheet.show({ title: () => t("statistics"), content, showsGames: true });
}
