// The speed of game-2048/engine in Node.
import { createGame, replay } from "game-2048/engine";

const order = ["left", "down", "right", "up"];

/** Whole games on 4×4 for half a second. `look` is what a bot does before each move. */
async function movesASecond(look) {
  const start = performance.now();
  let moves = 0;
  for (let round = 0; performance.now() - start < 500; round++) {
    const game = await createGame({ seed: `bench-${round}` });
    for (let turn = 0, blocked = 0; blocked < order.length; turn++) {
      look(game);
      blocked = game.move(order[turn % 4]) ? 0 : blocked + 1;
    }
    moves += game.state.moveCount;
  }
  return (1000 * moves) / (performance.now() - start);
}

export async function measureEngine(longRecord) {
  const start = performance.now();
  const { moveCount } = await replay(longRecord);
  const replayed = (1000 * moveCount) / (performance.now() - start);
  return {
    "Engine: moves a second in `replay`, on 8×8": replayed,
    "Engine: moves a second with `move`": await movesASecond(() => {}),
    "Engine: the same, reading `state` each time": await movesASecond((game) => game.state),
  };
}
