import { usedAutoplay } from "../../engine/boundary.ts";
import { noticeableMs } from "../../engine/waiting.ts";
import { reopen } from "../../game/navigation.ts";
import {
  type Branch,
  deleteGame,
  listGames,
  listThisVisit,
  type Row,
} from "../../game/recent-games.ts";
import { html } from "../../ui/dom.ts";
import { binIcon } from "../../ui/icons.ts";
import { field, group, iconButton, select } from "../../ui/widgets.ts";
import { kindName, notDeletedText, type Site } from "../shared/site.ts";

const pageLength = 30;
const orders = ["byDate", "byScore"] as const;
let order: (typeof orders)[number] = "byDate";

/** A deleted game keeps its place while the list is open, so no other game slips under the finger. */
interface Deletion {
  row: Row;
  place: number;
  takeBack(): Promise<void>;
}

function stateOf({ onBoard, isMine, over }: Branch) {
  if (onBoard) return [over && "finished", "onBoard"] as const;
  return [over ? "finished" : isMine ? "running" : "inProgress"] as const;
}

/** Of a game's row, or of another `branch` of it. */
function openerOf(site: Site, row: Row, branch: Branch = row): HTMLElement {
  const { t, sheet, game } = site;
  const { daily, seed } = row;
  const facts = [
    t("moves", { count: branch.moves }),
    ...stateOf(branch).map((state) => state && t(state)),
    (branch.assists & usedAutoplay) !== 0 && t("withAutoplay"),
    !row.counts && t("notCounted"),
    row.counts && branch.assists > 0 && t("assisted"),
    !branch.opens && t("noMoves"),
  ];
  const played = new Date(branch.date).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const origin = row.isFromElsewhere ? t("elsewhere") : t("seed", { seed });
  const onclick = () => {
    sheet.close();
    if (!branch.onBoard) game.runForPlayer((session) => reopen(session, branch.id));
  };
  return html(
    "button",
    { class: "game", onclick, disabled: !branch.opens, "aria-current": branch.onBoard && "true" },
    html("span", { class: "badge" }, String(branch.topTile)),
    html(
      "span",
      {},
      html("b", {}, `${t("points", branch)} · ${kindName(site, row)}`),
      html("small", {}, facts.filter(Boolean).join(" · ")),
      html("small", {}, daily && branch === row ? t("dailyOf", { date: daily }) : played),
      !daily && branch === row && html("small", { class: "seed" }, origin),
    ),
  );
}

function itemOf(site: Site, row: Row, bin?: HTMLElement): HTMLElement {
  const { otherBranches } = row;
  const onBoard = [row, ...otherBranches].some((branch) => branch.onBoard);
  const inside =
    otherBranches.length > 0 &&
    html(
      "details",
      { open: otherBranches.some((branch) => branch.onBoard || branch.isMine) },
      html("summary", {}, site.t("otherBranches", { count: otherBranches.length })),
      ...otherBranches.map((branch) => openerOf(site, row, branch)),
    );
  const look = { class: `item saved ${onBoard ? "on-board" : ""}` };
  return html("div", look, openerOf(site, row), bin, inside);
}

export function recent(site: Site): Promise<void> {
  const { game, sheet, t } = site;
  let length = pageLength;
  let deletions: Deletion[] = [];
  const underWay = new Set<string>();

  const remove = async (row: Row, place: number) => {
    if (underWay.has(row.id)) return;
    underWay.add(row.id);
    const timer = setTimeout(() => sheet.say(t("waitingForGames")), noticeableMs);
    try {
      const takeBack = await deleteGame(game, row.id).finally(() => clearTimeout(timer));
      deletions = [...deletions, { row, place, takeBack }].sort((a, b) => a.place - b.place);
      sheet.say(t("deleted", row));
    } catch (error) {
      sheet.say(notDeletedText(site, error));
    }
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

  const content = async () => {
    const rows = await listGames(game, { order, length: length + 1 });
    const items: HTMLElement[] = rows.slice(0, length).map((row) => {
      const bin = iconButton(binIcon, t("delete", row), () => remove(row, items.indexOf(item)));
      const item = itemOf(site, row, bin);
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
  const withoutGames = async () => {
    const items = (await listThisVisit(game)).map((row) => itemOf(site, row));
    return items.length > 0 ? [html("p", {}, t("ofThisVisit")), group(...items)] : [];
  };
  return sheet.show({ title: () => t("recent"), content, showsGames: true, withoutGames });
}
