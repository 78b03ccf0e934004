import { sample, sweep } from "../support/sweep.js";
import { like, say } from "../support/words.js";
import { phone } from "./support/browsers.js";
import { paperOf, stripeOf } from "./support/picture.js";
import { rows, ways } from "./support/player.js";
import { nativeSignature, signature } from "./support/signature.js";
import { chooseKind, grouped } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

test.describe(() => {
  test.use(phone);

  test("a whole game by real touches, with the pixels checked against the state", async ({
    game,
  }) => {
    test.slow();
    await game.call("newGame", { seed: "a whole game", boardSize: 3 });
    for (let turn = 0; !(await game.state()).over; turn++) {
      const [dx, dy] = Object.values(ways)[turn % 4];
      await game.swipe(80 * dx, 80 * dy);
      if (turn % 15 === 0) await game.expectDrawn();
    }
    await game.expectDrawn();
    const { score, bestScore, moveIndex } = await game.state();
    expect(await game.heard()).toEqual(["new", ...Array(moveIndex).fill("move"), "over"]);
    expect(bestScore).toBe(score);
    await expect(game.part(".message")).toHaveText("Game over");
    await expect(game.part(".facts")).toHaveText(`${grouped(score)} points in ${moveIndex} moves`);
    await expect(game.part("dd")).toHaveText([grouped(score), grouped(score)]);
  });
});

test("the wasm has the signature of the native build", async ({ embed }) => {
  const game = await embed();
  expect(await game.element.evaluate(signature)).toBe(nativeSignature);
});

test("a move that shifts nothing only nudges the tiles", async ({ game, page }) => {
  await game.setUp("2 4");
  await game.expectDrawn();
  const pictures = await game.element.evaluate(async (element) => {
    // On a busy machine the whole nudge could fall between two frames, so these get a steady clock.
    let now = performance.now();
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      request(() => {
        now += 8;
        draw(now);
      });
    const seen = new Set([await element.move("left")]);
    for (let frame = 0; frame < 15; frame++) {
      await new Promise(requestAnimationFrame);
      if (frame < 6) seen.add(element.shadowRoot.querySelector("canvas").toDataURL());
    }
    return [...seen];
  });
  expect(pictures[0]).toBe(false);
  // In the first frames the canvas may draw before this test looks, or after.
  expect(pictures.length).toBeGreaterThanOrEqual(3);
  await page.keyboard.press("ArrowUp");
  expect(await game.state()).toMatchObject({ board: rows("2 4"), moveCount: 0, canUndo: false });
  expect(await game.heard()).toEqual(["new"]);
});

test("the last move ends the game at once, and covers no tile", async ({ game }) => {
  await game.setUp("8 8 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256");
  await game.swipe(-80, 0);
  expect(await game.heard()).toEqual(["new", "move", "over"]);
  await game.expectDrawn();
});

test("win, go on, reload, make a second 2048: one congratulation", async ({ game }) => {
  await game.setUp("1024 1024 0 0 / 512 512 1024 0");
  await game.swipe(-80, 0);
  expect(await game.heard()).toEqual(["new", "move", "win"]);
  await expect(game.part(".message")).toContainText(say("won", { goal: 2048 }));
  await game.expectDrawn();
  await game.reload();
  await game.swipe(-80, 0);
  expect((await game.state()).board.flat().filter((tile) => tile === 2048)).toHaveLength(2);
  expect(await game.heard()).toEqual(["move"]);
  await expect(game.part(".message")).not.toContainText(like("won"));
});

test.describe(() => {
  // With motion, the ring that celebrates the tile would pass over the margins that are read.
  test.use({ ...phone, reducedMotion: "reduce" });

  test(
    "two 32768s make 65536, with the label inside its tile at every size",
    sweep,
    async ({ game }) => {
      for (const size of [8, ...sample([3, 4, 5, 6, 7], 1)]) {
        await game.setUp("32768 32768", size);
        await game.call("move", "left");
        expect((await game.state()).score).toBe(65536);
        await game.expectDrawn();
        const [tile] = await game.cells();
        expect(stripeOf(tile)).toContain("ffffff");
        const margins = [...stripeOf(tile, 0.04, 0.07), ...stripeOf(tile, 0.93, 0.96)];
        expect(new Set(margins)).toEqual(new Set([paperOf(tile)]));
      }
    },
  );
});

test("200 keys, 5 ms apart, all apply, and the picture is final 250 ms later", async ({
  game,
  page,
}) => {
  await game.call("newGame", { boardSize: 8, seed: "keys" });
  await game.expectDrawn();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const directions = Array.from({ length: 200 }, (_, turn) => Object.keys(ways)[turn % 4]);
  await page.evaluate((all) => {
    for (const [turn, direction] of all.entries()) {
      const key = `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
      setTimeout(() => dispatchEvent(new KeyboardEvent("keydown", { key, code: key })), 5 * turn);
    }
  }, directions);
  await page.clock.runFor(5 * 199 + 250);
  await game.expectDrawn();
  const { record } = await game.state();
  await game.call("newGame", { boardSize: 8, seed: "keys" });
  await game.element.evaluate((it, all) => Promise.all(all.map((way) => it.move(way))), directions);
  expect((await game.state()).record).toBe(record);
});

test("the chip names the rules that are played, and New Game keeps them", async ({ game }) => {
  await chooseKind(game, say("single"));
  await expect(game.part(".chip")).toHaveText(`${say("single")} 4×4`);
  await game.play(3);
  await game.button(say("newGame")).tap();
  const { rules, board } = await game.state();
  expect([rules, board.flat().filter(Boolean)]).toEqual(["single", [2]]);
});

test("a game comes back after a reload", async ({ game }) => {
  const before = await game.play(20);
  await game.reload();
  expect(await game.state()).toEqual(before);
  await game.expectDrawn();
});
