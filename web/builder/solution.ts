// Says whether a puzzle can be solved.
import loadSolver from "asset:solver.wasm";
import type { Game2048 } from "../element/index.ts";
import { jsonAt, maxMoves, type SolverExports, startBare } from "../engine/boundary.ts";
import { bytesOf } from "../engine/files.ts";
import type { Direction } from "../engine/types.ts";

/** From src/history/solution.hpp. */
interface Solution {
  way: Direction[] | null;
  triedAll: boolean;
}

const mostMovesListed = 20;
const hintsMayMiss = "The Hint button does not know the coming tiles, so it may lead elsewhere.";

async function search(record: string, moveLimit: number): Promise<Solution> {
  const wasm = await startBare<SolverExports>(await bytesOf(loadSolver));
  const address = wasm._resize_puzzle(record.length);
  wasm.HEAPU8.set(new TextEncoder().encode(record), address);
  return jsonAt(wasm._solve_puzzle(moveLimit), wasm);
}

function describe({ way, triedAll }: Solution): string {
  if (!way)
    return triedAll
      ? "It cannot be solved with this seed's tiles. Allow more moves, or choose a lower goal."
      : "No solution was found, though there are too many ways to try all.";
  const moves = `It can be solved in ${way.length} ${way.length === 1 ? "move" : "moves"}`;
  return way.length > mostMovesListed ? `${moves}.` : `${moves}: ${way.join(", ")}.`;
}

/** Without a seed, each player gets other tiles. */
function describeChance(chance: number | undefined): string {
  if (chance === 0) return "It cannot be solved. Allow more moves, or choose a lower goal.";
  if (chance === 1) return "It can be solved, whatever tiles come.";
  if (chance === undefined) return "The goal is too far off to tell. Give it a seed, to be sure.";
  const times = Math.min(Math.max(Math.round(100 * chance), 1), 99);
  return `It needs luck: the best play works about ${times} times in 100. Give it a seed, and everyone has the same luck.`;
}

function reasonNotToSearch({ state, moveLimit, stopAtGoal, seed }: Game2048): string | undefined {
  if (state?.won) return "The goal is on the board already. Choose a higher one.";
  if (state?.over) return "No move is possible on this board.";
  if (!moveLimit && !stopAtGoal) return "With no limit and no stop, play simply goes on.";
  if (!seed && !state?.startBoard)
    return "With no board and no seed, each game begins differently.";
  return undefined;
}

/** Gives each finding as soon as it has it. The game must be in no page, since a hint marks it. */
export async function* findingsOn(game: Game2048, signal: AbortSignal): AsyncGenerator<string> {
  await game.ready;
  const reason = reasonNotToSearch(game);
  const chance = async () => (await game.hint({ signal })).chance;
  if (reason || !game.seed) {
    yield reason ?? describeChance(await chance());
    return;
  }
  const solution = await search(game.state?.record ?? "", game.moveLimit ?? maxMoves);
  const opening = game.state?.startBoard
    ? ""
    : "The board is empty, so the game deals its first tiles. ";
  const finding = opening + describe(solution);
  yield finding;
  if (solution.way && game.controls.includes("hint") && (await chance()) !== 1)
    yield `${finding} ${hintsMayMiss}`;
}
