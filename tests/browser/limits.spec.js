// Each limit, just below and far above. The caps are the test's time-out and a small script heap.

import { readdirSync, readFileSync } from "node:fs";
import { languageCodes } from "../../web/words/languages.ts";
import { longGame, native } from "../support/native.js";
import { like, say } from "../support/words.js";
import { chromium, phone } from "./support/browsers.js";
import { choose } from "./support/site.js";
import { exposeWasmMemory } from "./support/spies.js";
import { expect, inMakeTest, test } from "./support/test.js";

test.use({ launchOptions: chromium("--js-flags=--max-old-space-size=256") });

test.beforeEach(({ context }) => context.addInitScript(exposeWasmMemory));
test.afterEach(async ({ page }) => expect(await page.evaluate("wasmBytes()")).toBeLessThan(16e6));

test("a game reaches 1,000,000 moves, is saved, and then says that it is full", {
  tag: "@variant",
}, async ({ game, page }) => {
  await game.call("load", longGame(999_999).record);
  const full = await game.play(1);
  expect(full).toMatchObject({ ...native("replay", full.record)[0], moveIndex: 1_000_000 });
  await expect(game.call("move", "up")).rejects.toThrow(/RangeError: .*1,000,000 moves/);
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("alert")).toHaveText(like(["tooManyMoves", { limit: 1_000_000 }]));
  expect(await (await game.reload()).state()).toEqual(full);
  expect(await game.call("undo")).toBe(true);
});

test("a record, a seed or a board of a hundred million parts is refused", async ({ game }) => {
  const errors = await game.element.evaluate(async (element) => {
    const huge = "A".repeat(1e8);
    const calls = [
      element.load(`1.classic.${huge}`),
      element.load(huge),
      element.newGame({ seed: huge }),
      element.newGame({ board: Array(1e8) }),
    ];
    return (await Promise.allSettled(calls)).map(({ reason }) => reason.message);
  });
  expect(errors).toEqual(
    [
      like(["tooManyMoves", { limit: 1_000_000 }]),
      /not the record of a game/,
      /256 characters/,
      /or 64 cells/,
    ].map(expect.stringMatching),
  );
});

test("a file of 2 GB is refused unread", async ({ game, page }) => {
  await choose(game, say("backup"));
  await page.locator("[type=file]").evaluate((picker) => {
    const files = new DataTransfer();
    files.items.add(new File(Array(2000).fill(new Blob([new Uint8Array(1e6)])), "huge.json"));
    picker.files = files.files;
    picker.dispatchEvent(new Event("change"));
  });
  await expect(page.getByRole("status")).toHaveText(like(["tooBig", { megabytes: 100 }]));
});

test.describe(() => {
  test.use(phone);

  const mostBytes = 72_000;

  test(
    "the first load keeps to its budget of bytes and memory, in every language",
    inMakeTest,
    async ({ game, page, site }) => {
      await game.expectDrawn();
      const files = site.requests.map((path) => (path === "/" ? "/index.html" : path));
      const bytes = files.reduce((sum, path) => sum + readFileSync(`dist${path}.br`).length, 0);
      expect(files).toEqual(["/index.html", expect.stringMatching(/wasm$/)]);
      const words = readdirSync("dist").filter((name) => /^words-.*-first-.*br$/.test(name));
      expect(words).toHaveLength(languageCodes.length - 1);
      for (const name of words)
        expect(bytes + readFileSync(`dist/${name}`).length, name).toBeLessThan(mostBytes);
      expect(await page.evaluate("wasmBytes()")).toBeLessThan(4e6);
    },
  );
});
