import { readdirSync, statSync } from "node:fs";
import { rows } from "../support/boards.js";
import { fixture } from "../support/fixtures.js";
import { native } from "../support/native.js";
import { createPlayer } from "../support/wasm.js";
import { Device } from "./support/device.js";
import { expect, test } from "./support/test.js";

test("the wasm searches the same nodes as the native build, in at most 64 MB", async () => {
  const play = await createPlayer();
  const games = ["classic", "single"].flatMap((rules) =>
    [3, 4, 5].map((size) => play({ rules, size, seed: "nodes", moves: 100 })),
  );
  expect(`${games.reduce((sum, { nodes }) => sum + nodes, 0)}\n`).toBe(
    fixture("node-signature.txt"),
  );
  expect(games.at(-1).bytes).toBeLessThan(64e6);
});

test("the download is at most 3.5 MB for 4×4, and 300 kB for 3×3", () => {
  const bytesOf = (...parts) =>
    parts
      .map((part) =>
        readdirSync("dist").find((name) => new RegExp(`^${part}-\\w{8}\\.\\w+$`).test(name)),
      )
      .reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0);
  const program = ["coach-client", "coach", "coach-worker"];
  expect(bytesOf(...program, "network-4x4", "network-endgame")).toBeLessThan(3.5e6);
  expect(bytesOf(...program, "network-3x3")).toBeLessThan(3e5);
});

test("a hint of no given time, or of time 0, is the same each time", async () => {
  const tab = await new Device().embed({ seed: "same" });
  await tab.play(40);
  for (const options of [{ timeMs: 0 }, {}]) {
    const first = await tab.game.hint(options);
    await tab.game.hint({ timeMs: 5 });
    expect(await tab.game.hint(options)).toEqual(first);
  }
});

test("a review and its report are those of the native tool", async () => {
  const tab = await new Device().embed({ seed: "review" });
  const lines = native("review", (await tab.play(60)).record);
  const { accuracy, moments } = lines.pop();
  expect(await tab.game.review({})).toMatchObject({
    moments: moments.map((index) => ({ index })),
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
