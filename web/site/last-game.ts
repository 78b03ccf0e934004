import type { GameState } from "../element/types.ts";
import type { Site } from "./site.ts";

/** New Game asks nothing first, so it says afterwards where an unfinished game went. */
export function pointToLastGame({ game, presenter }: Site): void {
  let before: GameState | null = null;
  const remember = () => {
    before = game.state;
  };
  game.ready.then(remember, () => {});
  game.addEventListener("game-change", ({ detail }) => {
    const { rules, board } = game.state as GameState;
    if (detail.cause === "new" && before?.rules === rules && before.board.length === board.length) {
      if (before.moveCount > 0 && !before.over)
        presenter.notify((messages) => messages.lastGame, "position");
    }
    remember();
  });
}
