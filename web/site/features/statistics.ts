import type { Statistics } from "../../game/operations.ts";
import { html } from "../../ui/dom.ts";
import { figures } from "../../ui/widgets.ts";
import { kindName, type Site } from "../page/site.ts";

/** A table that looks like a bar chart. */
function chartOf({ t }: Site, { topTiles }: Statistics): HTMLElement {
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
  return html("table", { class: "chart" }, html("caption", {}, t("topTiles")), ...rows);
}

export function statistics(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  const content = async () => {
    const kinds = await game.statistics();
    if (kinds.length === 0) return [html("p", {}, t("noGames"))];
    return kinds.flatMap((kind) => [
      html("h3", {}, kindName(site, kind)),
      figures([
        [t("games"), kind.games],
        [
          kind.assistedWins > 0 ? t("someAssisted", { count: kind.assistedWins }) : t("wins"),
          kind.wins,
        ],
        [t("bestScore"), kind.best],
        [t("bestUnassisted"), kind.bestUnassisted],
      ]),
      kind.games > 0 && chartOf(site, kind),
    ]);
  };
  return sheet.show({ title: () => t("statistics"), content });
}
