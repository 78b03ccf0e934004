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

test("the download is at most 500 kB for an ordinary 4×4, 3.5 MB for autoplay, and 300 kB for 3×3", () => {
  const bytesOf = (...parts) =>
    parts
      .map((part) =>
        readdirSync("dist").find((name) => new RegExp(`^${part}-\\w{8}\\.\\w+$`).test(name)),
      )
      .reduce((sum, name) => sum + statSync(`dist/${name}`).size, 0);
  const program = ["coach-client", "coach", "coach-worker"];
  expect(bytesOf(...program, "network-corner")).toBeLessThan(5e5);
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
  const tab = await new Device().embed();
  const [{ record }] = native("stand-in --player swiper");
  await tab.load(record);
  const lines = native("review", record);
  const { accuracy, moments, habits, ending } = lines.pop();
  expect([moments, habits]).not.toContainEqual([]);
  expect(await tab.game.review({})).toMatchObject({
    moments: moments.map((index) => ({ index })),
    habits,
    end: { ending },
    accuracy: expect.closeTo(accuracy, 4),
    verdicts: lines.map(({ loss, flaw, ...moves }) => ({
      ...moves,
      loss: expect.closeTo(loss, 4),
      flaw: flaw === "none" ? null : { fact: flaw },
    })),
  });
});

test("a move that is looked at alone has the verdict of its review", async () => {
  const tab = await new Device().open({}, { seed: "alone" });
  await tab.play();
  const report = await tab.page.review({});
  expect(report.moments.length).toBeGreaterThan(0);
  for (const moment of report.moments)
    expect(await tab.page.momentOf(report, moment.index)).toEqual(moment);
});

test("watching autoplay saves nothing, until the player takes over", async () => {
  const tab = await new Device().open();
  for (let watch = 0; watch < 5; watch++) {
    await tab.goHome();
    for (let move = 0; move < 5; move++) await tab.autoplay();
  }
  const again = await tab.reload();
  expect([again.side.title, again.state.moveCount]).toEqual(["autoplay", 5]);
  expect(await again.page.games()).toEqual([]);
  await again.play(1);
  expect(await again.page.games()).toMatchObject([{ moves: 6, counts: false }]);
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
