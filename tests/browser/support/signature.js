import { readFileSync } from "node:fs";

export const nativeSignature = readFileSync("tests/fixtures/signature.txt", "utf8").trim();

/** Runs in the page: the games of tests/unit/history/signature_test.cpp, hashed the same way. */
export async function signature(game) {
  let games = "";
  for (const rules of ["classic", "single"]) {
    for (let boardSize = 3; boardSize <= 8; boardSize++) {
      await game.newGame({ rules, boardSize, seed: "signature e\u0301" }); // not yet in NFC
      for (let turn = 0; game.state.moveIndex < 300 && !game.state.over; turn++) {
        await game.move(["left", "down", "right", "up"][turn % 4]);
      }
      const { record, board, score } = game.state;
      games += `${record} ${board.flat().join(" ")} ${score}\n`;
    }
  }
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(games)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return String(hash);
}
