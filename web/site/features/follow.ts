import { newTiles, ruleSets } from "../../engine/boundary.ts";
import { stayAwake } from "../../ui/awake.ts";
import { html } from "../../ui/dom.ts";
import { turnBackIcon } from "../../ui/icons.ts";
import { iconButton } from "../../ui/widgets.ts";
import { showBar, untilNextGame } from "../shared/bar.ts";
import type { Site } from "../shared/site.ts";

/** For a game on another device: a hint, the player's move, the new tile, and the next hint. */
export async function follow({ element, actions, page, t }: Site): Promise<void> {
  const extras = await page.handle.extras();
  const [side, state] = [actions.side(), element.state];
  if (side?.name !== "follow" || !state) return;
  const { signal } = untilNextGame(page);
  stayAwake(signal);
  const tiles: readonly number[] = newTiles[ruleSets.indexOf(state.rules)] ?? [];
  const placing = tiles.length > 1 ? "tapNewTileOrTwice" : "tapNewTile";
  const step = side.waits ? placing : "makeMove";
  // A second tap on the new tile changes it.
  const onTap = (cell: number) => {
    const other = tiles.find((it) => it !== state.board.flat()[cell]);
    if (other) actions.placeTile(cell, other);
  };
  if (!side.waits) extras?.hearTaps(onTap, signal);

  const prompt = () => [
    html("p", { class: "prompt" }, t(state.over ? "noMoveLeft" : step)),
    (side.waits || state.canUndo) && iconButton(turnBackIcon, t("undo"), () => element.undo()),
  ];
  showBar(page, "controls", prompt, signal);
  if (state.over) {
    const done = () => [
      html("button", { class: "main", onclick: () => page.go("review") }, t("review")),
      html("button", { onclick: () => page.history.goBack() }, t("done")),
    ];
    showBar(page, "footer", done, signal);
    return page.voice.say(t("noMoveLeft"));
  }
  if (!side.waits) return page.go("hint");

  let tile = 2;
  const choices = () => {
    const choose = (value: number) => {
      tile = value;
      for (const button of buttons)
        button.setAttribute("aria-pressed", `${button.value === `${tile}`}`);
    };
    const buttons = tiles.map((value) =>
      html("button", { value, onclick: () => choose(value) }, t("newTileIs", { tile: value })),
    );
    choose(tile);
    return buttons;
  };
  showBar(page, "footer", () => (tiles.length > 1 ? choices() : []), signal);
  const onPick = async (cell: number) => {
    await actions.placeTile(cell, tile);
    page.handle.focusBoard();
  };
  const labelOf = (row: number, column: number) => t("placeTile", { row, column });
  extras?.pickCell({ board: state.board, labelOf, onPick }, signal);
  page.voice.say(t(placing));
}
