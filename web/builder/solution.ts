// Says whether a puzzle can be solved.

import loadSolver from "asset:solver.wasm";
import type { Game2048 } from "../element/index.ts";
import { jsonAt, maxMoves, type SolverExports, startBare } from "../engine/boundary.ts";
import { bytesOf } from "../engine/files.ts";
import type { Direction } from "../engine/types.ts";
import { sentences } from "../words/format.ts";
import { t, translator } from "./words.ts";

/** From src/history/solution.hpp. */
interface Solution {
  way: Direction[] | null;
  triedAll: boolean;
}

const mostMovesListed = 20;

async function search(record: string, moveLimit: number): Promise<Solution> {
  const wasm = await startBare<SolverExports>(await bytesOf(loadSolver));
  const address = wasm._resize_puzzle(record.length);
  wasm.HEAPU8.set(new TextEncoder().encode(record), address);
  return jsonAt(wasm._solve_puzzle(moveLimit), wasm);
}

function describe({ way, triedAll }: Solution): string {
  if (!way) return triedAll ? t("unsolvableSeed") : t("noSolutionFound");
  const values = { moves: way.length, way: translator.list(way.map((it) => t(it))) };
  return t(way.length > mostMovesListed ? "solvable" : "solvableBy", values);
}

/** Without a seed, each player gets other tiles. */
function describeChance(chance: number | undefined): string {
  if (chance === 0) return t("unsolvable");
  if (chance === 1) return t("alwaysSolvable");
  if (chance === undefined) return t("tooFarToTell");
  const times = Math.min(Math.max(Math.round(100 * chance), 1), 99);
  return t("needsLuck", { times });
}

function reasonNotToSearch({ state, moveLimit, stopAtGoal, seed }: Game2048): string | undefined {
  if (state?.won) return t("goalIsThere");
  if (state?.over) return t("noMovePossible");
  if (!moveLimit && !stopAtGoal) return t("neverEnds");
  if (!seed && !state?.startBoard) return t("alwaysDifferent");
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
  const finding = sentences(!game.state?.startBoard && t("dealsFirstTiles"), describe(solution));
  yield finding;
  if (solution.way && game.controls.includes("hint") && (await chance()) !== 1)
    yield sentences(finding, t("hintsMayMiss"));
}
