import type { Row } from "../../game/operations.ts";
import { html } from "../../ui/dom.ts";
import { group } from "../../ui/widgets.ts";
import { kindName, type Site } from "../page/site.ts";

const pageLength = 30;

function rowOf(site: Site, row: Row): HTMLElement {
  const { t, page, sheet, game } = site;
  const { moves, daily, seed } = row;
  const when = new Date(row.date).toLocaleString(page.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    moves === 1 ? t("oneMove") : t("moves", { count: moves }),
    t(row.over ? "finished" : "inProgress"),
    !row.counts && t("notCounted"),
  ];
  const onclick = () => {
    sheet.close();
    game.reopen(row.id);
  };
  return html(
    "button",
    { class: "item game", onclick },
    html("span", { class: "badge" }, String(row.topTile)),
    html(
      "span",
      {},
      html("b", {}, `${t("points", row)} · ${kindName(site, row)}`),
      html("small", {}, facts.filter(Boolean).join(" · ")),
      html("small", {}, daily ? t("dailyOf", { date: daily }) : when),
      !daily && html("small", { class: "seed" }, t("seed", { seed })),
    ),
  );
}

export function recent(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  const content = async () => {
    const games = await game.games();
    if (games.length === 0) return [html("p", {}, t("noGames"))];
    const list = group();
    const addPage = () => {
      const rows = games.splice(0, pageLength).map((row) => rowOf(site, row));
      list.append(...rows);
      rows[0]?.focus();
      more.hidden = games.length === 0;
    };
    const more = html("button", { onclick: addPage }, t("more"));
    addPage();
    return [list, more];
  };
  return sheet.show({ title: () => t("recent"), content });
}
