import { readdirSync, statSync } from "node:fs";
import { rows } from "../support/boards.js";
import { fixture } from "../support/fixtures.js";
import { native } from "../support/native.js";
import { createPlayer } from "../support/wasm.js";
import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

test("the wasm searches the same nodes as the native build, in at most 64 MB and 3 MB", async () => {
  const play = await createPlayer();
  const games = ["classic", "single"].flatMap((rules) =>
    [3, 4, 5].map((size) => play({ rules, size, seed: "nodes", moves: 100 })),
  );
  expect(`${games.reduce((sum, { nodes }) => sum + nodes, 0)}\n`).toBe(
    fixture("node-signature.txt"),
  );
  expect(games.at(-1).bytes).toBeLessThan(64e6);
  const files = readdirSync("dist").filter((name) =>
    /^(coach|network)-.*(js|wasm|bin)$/.test(name),
  );
  expect(files.reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0)).toBeLessThan(3e6);
});

test("a review and its report are those of the native tool", async () => {
  const tab = await new Device().embed({ seed: "review" });
  const lines = native("review", (await tab.play(60)).record);
  const { accuracy, ...report } = lines.pop();
  expect(await tab.game.review({})).toMatchObject({
    ...report,
    accuracy: expect.closeTo(accuracy, 4),
    verdicts: lines.map(({ loss, ...moves }) => ({ ...moves, loss: expect.closeTo(loss, 4) })),
  });
});

test("hints are legal for both rule sets, every size and tiles above 32768", async () => {
  const tab = await new Device().embed();
  for (const rules of ["classic", "single"]) {
    for (let size = 3; size <= 8; size++) {
      await tab.newGame({ rules, board: rows("131072 65536 65536 / 2 4", size) });
      expect(await tab.move((await tab.game.hint({ timeMs: 10 })).direction)).toBe(true);
    }
  }
});
