// A game on another device: a hint, the player's move, the tile that came there, and the next hint.
import { newTiles, ruleSets } from "../../engine/boundary.ts";
import type { Timeline } from "../../engine/timeline.ts";
import type { Direction, Rules } from "../../engine/types.ts";
import { replay } from "../../game/activities/replay.ts";
import { enter } from "../../game/entering.ts";
import { fresh, type Session } from "../../game/session.ts";
import { stayAwake } from "../../ui/awake.ts";
import { html } from "../../ui/dom.ts";
import { turnBackIcon } from "../../ui/icons.ts";
import { iconButton } from "../../ui/widgets.ts";
import type { SiteActivity } from "../shared/activity.ts";
import { atEachPosition, showBar } from "../shared/bar.ts";
import type { Site } from "../shared/site.ts";

interface Following {
  /** The move that waits for its new tile, and how many came before it. It is in no record yet. */
  slide?: { direction: Direction; after: number };
}

const slideIn = ({ slide }: Following, { cursor }: Timeline) =>
  slide?.after === cursor ? slide.direction : undefined;

export const follow: SiteActivity<Following> = {
  name: "follow",
  label: () => ({ title: "follow" }),
  isSaved: true,
  waits: (data, timeline) => slideIn(data, timeline) !== undefined,

  shows(data, timeline) {
    const direction = slideIn(data, timeline);
    const slid = direction && timeline.preview(direction);
    return slid && { cells: slid.cells, score: timeline.score + slid.points };
  },

  move(session, { data }, direction) {
    if (!session.canPlay(direction)) return session.play(direction);
    data.slide = { direction, after: session.timeline.cursor };
    session.changed({ cause: "move" });
    return true;
  },

  /** The tile is taken back first, and then the move. */
  undo(session, { data }) {
    const { timeline } = session;
    if (session.waits) data.slide = undefined;
    else if (!timeline.undo()) return false;
    else data.slide = { direction: timeline.moveAt(timeline.cursor), after: timeline.cursor };
    session.changed({ cause: "undo" });
    return true;
  },

  controls(site, _data, signal) {
    stayAwake(signal);
    atEachPosition(site.page, signal, (shown) => showStep(site, shown));
  },
};

/** At its end, a game that was followed earlier goes on. */
export function startFollowing(session: Session, cells: number[], rules?: Rules): void {
  const { timeline, saved, engine } = session;
  const isSame = `${cells}` === `${timeline.cells()}` && rules === timeline.rules;
  const isAtEnd = timeline.cursor === timeline.moveCount;
  const goesOn = isSame && isAtEnd && session.sideOf(replay)?.data === "elsewhere";
  const start = session.startFor({ rules, size: Math.sqrt(cells.length), cells, listsTiles: true });
  const opened = goesOn ? { saved, timeline } : fresh(engine.start(start));
  enter(session, opened, follow, {}, { stays: goesOn });
}

/** Until the next move, it can put another tile in the place of the one that it has put. */
export function placeTile(session: Session, cell: number, tile: number): void {
  const [side, { timeline }] = [session.sideOf(follow), session];
  if (!side) return;
  const slide = slideIn(side.data, timeline);
  const isChange = !slide && timeline.cursor > 0 && timeline.lastTurn().spawnedCell === cell;
  if (isChange) timeline.seek(timeline.cursor - 1);
  const direction = isChange ? timeline.moveAt(timeline.cursor) : slide;
  if (direction && timeline.playWithTile(direction, cell, tile)) {
    side.data.slide = undefined;
    session.played({ cause: "move" });
  } else if (isChange) timeline.redo();
}

function showStep(site: Site, signal: AbortSignal): void {
  const { element, game, page, board, t } = site;
  const [state, waits] = [element.state, game.session?.waits];
  if (!state) return;
  const tiles: readonly number[] = newTiles[ruleSets.indexOf(state.rules)] ?? [];
  const placing = tiles.length > 1 ? "tapNewTileOrTwice" : "tapNewTile";
  const step = state.over ? "noMoveLeft" : waits ? placing : "makeMove";
  const prompt = () => [
    html("p", { class: "prompt" }, t(step)),
    (waits || state.canUndo) && iconButton(turnBackIcon, t("undo"), () => element.undo()),
  ];
  showBar(page, "controls", prompt, signal);
  if (step !== "makeMove") page.voice.say(t(step));
  if (waits) {
    askForTile(site, tiles, signal);
    return;
  }

  // A second tap on the new tile changes it.
  board.hearTaps((cell) => {
    const other = tiles.find((it) => it !== state.board.flat()[cell]);
    if (other) game.runForPlayer((session) => placeTile(session, cell, other));
  }, signal);
  const done = () => [
    html("button", { class: "main", onclick: () => page.go("review") }, t("review")),
    html("button", { onclick: () => page.history.goBack() }, t("done")),
  ];
  if (state.over) showBar(page, "footer", done, signal);
  else page.go("hint");
}

function askForTile({ game, page, board, t }: Site, tiles: readonly number[], signal: AbortSignal) {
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
    await game.runForPlayer((session) => placeTile(session, cell, tile));
    page.handle.focusBoard();
  };
  const labelOf = (row: number, column: number) => t("placeTile", { row, column });
  board.pickCell({ labelOf, onPick }, signal);
}
