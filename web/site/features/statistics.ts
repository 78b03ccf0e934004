import type { Dailies, Statistics } from "../../game/actions.ts";
import { html } from "../../ui/dom.ts";
import { figures } from "../../ui/widgets.ts";
import { kindName, type Site, today } from "../shared/site.ts";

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

const dailiesShown = 14;

function dailiesOf({ t }: Site, { results, streak, longestStreak }: Dailies): Node[] {
  if (results.length === 0) return [];
  const rows = results.slice(0, dailiesShown).map((result) => {
    const notes = [
      !result.over && t("inProgress"),
      result.assisted && t("assisted"),
      !result.onTime && t("late"),
    ];
    const facts = [
      t("result", { tile: result.topTile, moves: result.moves }),
      notes.filter(Boolean).join(" · "),
    ];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, result.date),
      html(
        "td",
        {},
        html("b", {}, t("points", { score: result.score })),
        ...facts.map((fact) => html("small", {}, fact)),
      ),
    );
  });
  return [
    html("h3", {}, t("daily")),
    figures([
      [t("streak"), streak],
      [t("longestStreak"), longestStreak],
    ]),
    html("table", { class: "chart results" }, html("caption", {}, t("pastResults")), ...rows),
  ];
}

export function statistics(site: Site): Promise<void> {
  const { actions, sheet, t } = site;
  const content = async (signal: AbortSignal) => {
    actions.listen({ caughtUp: () => sheet.refresh() }, signal);
    const { kinds, dailies } = await actions.statistics(today());
    if (kinds.length === 0) return [html("p", {}, t("noGames"))];
    const [first, ...others] = kinds.map((kind) => [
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
    return [...(first ?? []), ...dailiesOf(site, dailies), ...others.flat()];
  };
  return sheet.show({ title: () => t("statistics"), content });
}
