import { type Design, gameOf } from "./design.ts";

/** Says whether the puzzle can be solved, by following the hints in a game that is in no page. */
export async function solutionOf(design: Design, signal: AbortSignal): Promise<string> {
  const game = gameOf(design);
  await game.ready;
  if (!game.state?.startBoard) return "The board is empty, so each game is dealt as usual.";
  if (game.state.won) return "The goal is on the board already. Choose a higher one.";
  if (game.state.over) return "No move is possible on this board.";
  if (!game.moveLimit && !game.stopAtGoal) return "With no limit and no stop, play simply goes on.";
  const { chance } = await game.hint({ signal });
  if (chance === undefined) return "The goal is too far off to tell whether it can be made.";
  if (chance === 0) return "It cannot be solved. Allow more moves, or choose a lower goal.";
  const moves = [];
  const isWon = () => game.state?.won;
  while (!isWon()) {
    const hint = await game.hint({ signal });
    if (!hint.direction || !hint.chance) break;
    moves.push(hint.direction);
    await game.move(hint.direction);
  }
  const way = moves.join(", ");
  if (chance === 1) return `It can be solved without luck: ${way}.`;
  const luck = `It needs luck: the best play works about ${Math.min(Math.max(Math.round(100 * chance), 1), 99)} times in 100.`;
  if (!game.seed) return `${luck} Give it a seed, and everyone has the same luck.`;
  return `${luck} With this seed ${isWon() ? `it does: ${way}.` : "it does not, so try another."}`;
}
