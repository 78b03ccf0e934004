import { pickCell } from "../../element/cell-picker.ts";
import { html } from "../../ui/dom.ts";
import { turnBackIcon } from "../../ui/icons.ts";
import { iconButton } from "../../ui/widgets.ts";
import { showBar, untilNextGame } from "../page/bar.ts";
import type { Site } from "../page/site.ts";

/** For a game on another device: a hint, the player's move, the new tile, and the next hint. */
export async function follow({ element, game, page, t, go }: Site): Promise<void> {
  const study = await game.study();
  const [side, state] = [game.side(), element.state];
  if (!side?.trail || !state) return;
  const { signal } = untilNextGame(page);
  const step = side.waits ? "tapNewTile" : "makeMove";

  const prompt = () => [
    html("p", { class: "prompt" }, t(state.over ? "noMoveLeft" : step)),
    Boolean(side.trail?.length) && iconButton(turnBackIcon, t("undo"), () => element.undo()),
  ];
  showBar(page, "controls", prompt, signal);
  if (state.over) {
    const done = () => [html("button", { class: "main", onclick: game.backToMyGame }, t("done"))];
    showBar(page, "footer", done, signal);
    return page.voice.say(t("noMoveLeft"));
  }
  if (!side.waits) return go("hint");

  let tile = 2;
  const choices = () => {
    const choose = (value: number) => {
      tile = value;
      for (const button of buttons) button.ariaPressed = String(button.value === String(tile));
    };
    const buttons = [2, 4].map((value) =>
      html("button", { value, onclick: () => choose(value) }, t("newTileIs", { tile: value })),
    );
    choose(tile);
    return buttons;
  };
  showBar(page, "footer", choices, signal);
  const onPick = async (cell: number) => {
    await study.placeTile(cell, tile);
    page.focusBoard();
  };
  const labelOf = (row: number, column: number) => t("placeTile", { row, column });
  pickCell(element, { board: state.board, labelOf, onPick }, signal);
  page.voice.say(t("tapNewTile"));
}
