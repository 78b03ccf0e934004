import type { GameState } from "../../element/index.ts";
import { dailies, daily } from "../../game/activities/daily.ts";
import { copy } from "../../ui/clipboard.ts";
import { html } from "../../ui/dom.ts";
import { group, item } from "../../ui/widgets.ts";
import { linkTo } from "../page/address.ts";
import type { Site } from "../shared/site.ts";

/** A daily's result gives no move away, and its link starts the same game. */
async function dailyResult({ element, game, t }: Site, date: string): Promise<ShareData> {
  // Where storage is blocked, the game on the board is the only result that there is.
  const { streak, results } = await dailies(game).catch((error) => {
    if (!game.session?.store.isBlocked) throw error;
    return { streak: 0, results: [] };
  });
  const counts = game.session?.counts;
  const state = element.state as GameState;
  const onBoard = { ...state, moves: state.moveIndex, topTile: Math.max(...state.board.flat()) };
  const { score, topTile, moves, assisted, over } =
    (counts && results.find((result) => result.date === date)) || onBoard;
  const notes = [!over && t("inProgress"), assisted && t("assisted"), !counts && t("practice")];
  const lines = [
    `2048 · ${t("dailyOf", { date })}`,
    moves > 0 && [t("points", { score }), ...notes].filter(Boolean).join(" · "),
    moves > 0 && t("result", { tile: topTile, moves }),
    streak > 1 && `🔥 ${t("streakOf", { days: streak })}`,
    linkTo(await game.run(({ timeline }) => timeline.excerpt(0))),
  ];
  return { text: lines.filter(Boolean).join("\n") };
}

/** Opens the system's share sheet, or else copies. Either way the text stays on show, to copy. */
export async function share(site: Site): Promise<void> {
  const { element, game, sheet, t } = site;
  const date = game.session?.sideOf(daily)?.data;
  const field = html("textarea", {
    id: "shared",
    name: "shared",
    readonly: true,
    rows: date ? 7 : 3,
  });
  let data: ShareData | undefined;
  const copyIt = async () => {
    if (await copy(field.value)) return sheet.say(t(date ? "resultCopied" : "copied"));
    field.select();
    sheet.say(t("copyByHand"));
  };
  const canSend = typeof navigator.share === "function";
  const send = () =>
    navigator
      .share(data)
      .catch(({ name }: Error) => (name === "AbortError" ? undefined : copyIt()));
  const content = async () => {
    data ??= date
      ? await dailyResult(site, date)
      : { title: "2048", url: linkTo(element.state?.record ?? "") };
    field.textContent = data.text ?? data.url ?? "";
    return [
      html("p", {}, html("label", { for: field.id }, t(date ? "aboutResult" : "aboutLink"))),
      field,
      group(canSend && item(t("send"), send), item(t("copyIt"), copyIt)),
    ];
  };
  await sheet.show({ title: () => t("share"), content, showsGames: Boolean(date) });
  if (data && sheet.isOpen) await (canSend ? send() : copyIt());
}
