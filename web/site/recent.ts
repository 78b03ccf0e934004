import { html } from "../dom.ts";
import type { Messages } from "../messages/index.ts";
import type { SavedGame } from "../store/format.ts";
import { counts } from "../store/scores.ts";
import { forgetLink } from "./address.ts";
import { dateOfDaily } from "./daily.ts";
import type { View } from "./sheet.ts";

const pageLength = 30;

export const kindName = (
  { rules, size }: Pick<SavedGame["summary"], "rules" | "size">,
  messages: Messages,
) => `${messages[rules]} ${size}×${size}`;

function rowOf(game: SavedGame, messages: Messages, onclick: () => void): HTMLElement {
  const { summary } = game;
  const daily = dateOfDaily(summary.seed);
  const when = new Date(game.date).toLocaleString(messages.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    messages.moves(summary.moves),
    summary.over ? messages.finished : messages.inProgress,
    !counts(game) && messages.notCounted,
  ];
  return html(
    "button",
    { class: "item game", onclick },
    html("span", { class: "badge" }, String(summary.topTile)),
    html(
      "span",
      {},
      html("b", {}, `${messages.points(summary.score)} · ${kindName(summary, messages)}`),
      html("small", {}, facts.filter(Boolean).join(" · ")),
      html("small", {}, daily ? messages.dailyOf(daily) : when),
      !daily && html("small", { class: "seed" }, messages.seedIs(summary.seed)),
    ),
  );
}

export const recentView: View = {
  title: (messages) => messages.recent,
  async content(sheet) {
    const { controller, messages } = sheet.site;
    const saved = await controller.run(({ store }) => store.games());
    const games = saved.filter(({ record, own, summary }) => record && (summary.moves > 0 || !own));
    if (games.length === 0) return [html("p", {}, messages.noGames)];

    const reopen = ({ id }: SavedGame) => {
      sheet.close();
      forgetLink();
      controller.run((session) => session.reopen(id));
    };
    const list = html("div", { class: "group" });
    const addPage = () => {
      const rows = games
        .splice(0, pageLength)
        .map((game) => rowOf(game, messages, () => reopen(game)));
      list.append(...rows);
      rows[0]?.focus();
      more.hidden = games.length === 0;
    };
    const more = html("button", { onclick: addPage }, messages.more);
    addPage();
    return [list, more];
  },
};
