import type { Row } from "../../game/operations.ts";
import { html } from "../../ui/dom.ts";
import { binIcon } from "../../ui/icons.ts";
import { field, group, iconButton, select } from "../../ui/widgets.ts";
import { kindName, type Site } from "../page/site.ts";

const pageLength = 30;
const orders = ["byDate", "byScore"] as const;
let order: (typeof orders)[number] = "byDate";

/** By score it is the table of best games, so those that do not count come last. */
const byScore = (a: Row, b: Row) => Number(b.counts) - Number(a.counts) || b.score - a.score;

async function remove({ game, sheet, t }: Site, row: Row): Promise<void> {
  const takeBack = await game.remove(row.id);
  const onclick = async () => {
    sheet.say("");
    await takeBack();
    await sheet.refresh();
  };
  sheet.say(t("deleted", row), html("button", { onclick }, t("bringBack")));
  await sheet.refresh();
}

function stateOf({ onBoard, isMine, isBranch, over }: Row) {
  if (onBoard) return "onBoard";
  if (isBranch) return "branch";
  if (over) return "finished";
  return isMine ? "running" : "inProgress";
}

function rowOf(site: Site, row: Row, dates: Intl.DateTimeFormat): HTMLElement {
  const { t, sheet, game } = site;
  const { moves, daily, seed } = row;
  const facts = [
    moves === 1 ? t("oneMove") : t("moves", { count: moves }),
    t(stateOf(row)),
    !row.counts && t("notCounted"),
    row.counts && row.assists > 0 && t("assisted"),
    !row.opens && t("noMoves"),
  ];
  const onclick = () => {
    sheet.close();
    if (!row.onBoard) game.reopen(row.id);
  };
  const open = html(
    "button",
    { class: "game", onclick, disabled: !row.opens, "aria-current": row.onBoard && "true" },
    html("span", { class: "badge" }, String(row.topTile)),
    html(
      "span",
      {},
      html("b", {}, `${t("points", row)} · ${kindName(site, row)}`),
      html("small", {}, facts.filter(Boolean).join(" · ")),
      html("small", {}, daily ? t("dailyOf", { date: daily }) : dates.format(Date.parse(row.date))),
      !daily && html("small", { class: "seed" }, t("seed", { seed })),
    ),
  );
  return html(
    "div",
    { class: "item saved" },
    open,
    iconButton(binIcon, t("delete", row), () => remove(site, row)),
  );
}

export function recent(site: Site): Promise<void> {
  const { game, page, sheet, t } = site;
  let shown = pageLength;
  const chooseOrder = (chosen: typeof order) => {
    order = chosen;
    sheet.refresh();
  };
  const showMore = () => {
    shown += pageLength;
    sheet.refresh();
  };
  const content = async () => {
    const games = await game.games();
    if (games.length === 0) return [html("p", {}, t("noGames"))];
    if (order === "byScore") games.sort(byScore);
    const dates = new Intl.DateTimeFormat(page.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return [
      games.length > 1 && group(field(t("order"), select("order", orders, order, t, chooseOrder))),
      group(...games.slice(0, shown).map((row) => rowOf(site, row, dates))),
      games.length > shown && html("button", { onclick: showMore }, t("more")),
    ];
  };
  return sheet.show({ title: () => t("recent"), content });
}
