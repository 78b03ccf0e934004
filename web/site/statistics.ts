import { html } from "../dom.ts";
import type { Messages } from "../messages/index.ts";
import { splitKind } from "../store/format.ts";
import { type Statistics, statisticsOf } from "../store/statistics.ts";
import { kindName } from "./recent.ts";
import type { View } from "./sheet.ts";

export function figures(pairs: [label: string, value: string | number][]): HTMLElement {
  const boxes = pairs.map(([label, value]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, String(value))),
  );
  return html("dl", { class: "figures" }, ...boxes);
}

/** A table that looks like a bar chart. */
function chartOf({ topTiles }: Statistics, messages: Messages): HTMLElement {
  const most = Math.max(...topTiles.map(([, games]) => games));
  const rows = topTiles.map(([tile, games]) => {
    const bar = html("i");
    bar.style.width = `${(80 * games) / most}%`;
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, String(tile)),
      html("td", {}, bar, String(games)),
    );
  });
  return html("table", { class: "chart" }, html("caption", {}, messages.topTiles), ...rows);
}

export const statisticsView: View = {
  title: (messages) => messages.statistics,
  async content({ site: { controller, messages } }) {
    const all = await controller.run(({ store }) => statisticsOf(store));
    if (all.length === 0) return [html("p", {}, messages.noGames)];
    return all.flatMap((statistics) => [
      html("h3", {}, kindName(splitKind(statistics.kind), messages)),
      figures([
        [messages.games, statistics.games],
        [messages.wins, statistics.wins],
        [messages.bestScore, statistics.best],
        [messages.bestUnassisted, statistics.bestUnassisted],
      ]),
      statistics.games > 0 && chartOf(statistics, messages),
    ]);
  },
};
