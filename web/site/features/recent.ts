import { usedAutoplay } from "../../engine/boundary.ts";
import type { Row } from "../../game/actions.ts";
import { html } from "../../ui/dom.ts";
import { binIcon } from "../../ui/icons.ts";
import { field, group, iconButton, select } from "../../ui/widgets.ts";
import { kindName, type Site } from "../shared/site.ts";

const pageLength = 30;
const orders = ["byDate", "byScore"] as const;
let order: (typeof orders)[number] = "byDate";

/** A deleted game keeps its place while the list is open, so no other game slips under the finger. */
interface Deletion {
  row: Row;
  place: number;
  takeBack(): Promise<void>;
}

function stateOf({ onBoard, isMine, isBranch, over }: Row) {
  if (onBoard) return "onBoard";
  if (isBranch) return "branch";
  if (over) return "finished";
  return isMine ? "running" : "inProgress";
}

function openerOf(site: Site, row: Row, dates: Intl.DateTimeFormat): HTMLElement {
  const { t, sheet, actions } = site;
  const { moves, daily, seed } = row;
  const facts = [
    t("moves", { count: moves }),
    t(stateOf(row)),
    (row.assists & usedAutoplay) !== 0 && t("withAutoplay"),
    !row.counts && t("notCounted"),
    row.counts && row.assists > 0 && t("assisted"),
    !row.opens && t("noMoves"),
  ];
  const onclick = () => {
    sheet.close();
    if (!row.onBoard) actions.reopen(row.id);
  };
  return html(
    "button",
    { class: "game", onclick, disabled: !row.opens, "aria-current": row.onBoard && "true" },
    html("span", { class: "badge" }, String(row.topTile)),
    html(
      "span",
      {},
      html("b", {}, `${t("points", row)} · ${kindName(site, row)}`),
      html("small", {}, facts.filter(Boolean).join(" · ")),
      html("small", {}, daily ? t("dailyOf", { date: daily }) : dates.format(Date.parse(row.date))),
      !daily &&
        html(
          "small",
          { class: "seed" },
          row.isFromElsewhere ? t("elsewhere") : t("seed", { seed }),
        ),
    ),
  );
}

export function recent(site: Site): Promise<void> {
  const { actions, sheet, t } = site;
  let length = pageLength;
  let deletions: Deletion[] = [];
  const underWay = new Set<string>();

  const remove = async (row: Row, place: number) => {
    if (underWay.has(row.id)) return;
    underWay.add(row.id);
    const takeBack = await actions.remove(row.id).catch(() => {});
    if (takeBack)
      deletions = [...deletions, { row, place, takeBack }].sort((a, b) => a.place - b.place);
    sheet.say(takeBack ? t("deleted", row) : t("notDeleted"));
    await sheet.refresh(`back-${row.id}`);
    underWay.delete(row.id);
  };
  const deletedItem = (deletion: Deletion) => {
    const onclick = async () => {
      if (!deletions.includes(deletion)) return;
      deletions = deletions.filter((other) => other !== deletion);
      await deletion.takeBack();
      sheet.say();
      await sheet.refresh();
    };
    const { row } = deletion;
    const back = html("button", { id: `back-${row.id}`, onclick }, t("bringBack"));
    return html("div", { class: "item deleted" }, back, html("small", {}, t("deleted", row)));
  };

  const content = async (signal: AbortSignal) => {
    actions.listen({ caughtUp: () => sheet.refresh() }, signal);
    const rows = await actions.games({ order, length: length + 1 });
    const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const items: HTMLElement[] = rows.slice(0, length).map((row) => {
      const bin = iconButton(binIcon, t("delete", row), () => remove(row, items.indexOf(item)));
      const item: HTMLElement = html(
        "div",
        { class: `item saved ${row.onBoard ? "on-board" : ""}` },
        openerOf(site, row, dates),
        bin,
      );
      return item;
    });
    for (const deletion of deletions) items.splice(deletion.place, 0, deletedItem(deletion));
    if (items.length === 0) return [html("p", {}, t("noGames"))];

    const chooseOrder = (chosen: typeof order) => {
      order = chosen;
      sheet.refresh();
    };
    const showMore = () => {
      length += pageLength;
      sheet.refresh();
    };
    return [
      items.length > 1 && group(field(t("order"), select("order", orders, order, t, chooseOrder))),
      group(...items),
      rows.length > length && html("button", { onclick: showMore }, t("more")),
    ];
  };
  return sheet.show({ title: () => t("recent"), content });
}
