import { readFileSync } from "node:fs";
import { native } from "../support/native.js";
import { either, like, say, sayInChinese } from "../support/words.js";
import { Player } from "./support/player.js";
import { siteFolder } from "./support/server.js";
import { choose, closeMenu, restart, sideTitle, statistics, unfoldReview } from "./support/site.js";
import { expect, test } from "./support/test.js";

// Only left and down are possible, and after left a new 2 ends the game.
const risks = ["losesNow", "mayLoseNow", "mayLoseSoon"];
const risky = "8 16 32 64 / 16 32 64 128 / 8 16 8 32 / 0 32 64 4";

test("the coach is fetched at its first use, and is never told the seed", async ({
  embed,
  page,
  site,
}) => {
  const game = await embed('<game-2048 seed="secret"></game-2048>');
  await game.play(5);
  expect(site.requests.join()).not.toMatch(/coach|network/);
  await page.evaluate(() => {
    window.told = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.request && message.topic !== "learn") told.push(...Object.keys(message.request));
      postMessage.call(this, message, transfer);
    };
  });
  await game.call("hint");
  await game.call("review");
  expect(new Set(await page.evaluate(() => told))).toEqual(
    new Set(["rules", "cells", "timeMs", "moves", "id", "chosen", "makesDo", "wantsQuestions"]),
  );
});

test("a hint compares the four directions, and marks the game", async ({ embed }) => {
  const game = await embed();
  await game.setUp("8 16 32 64 / 16 32 64 128 / 8 16 32 64 / 0 8 16 32");
  const { direction, values } = await game.call("hint");
  expect([direction, values]).toEqual([
    "down",
    { up: null, right: null, down: 1, left: expect.any(Number) },
  ]);
  expect(values.left).toBeLessThan(1);
  expect(await game.state()).toMatchObject({ assisted: true, moveCount: 0 });
  await game.setUp("2 4 2 / 4 2 4 / 2 4 2", 3);
  expect((await game.call("hint")).direction).toBe(null);
  await expect(game.call("hint", { timeMs: -1 })).rejects.toThrow(/RangeError/);
});

test("a hint holds up no move, and rejects when it is overtaken or aborted", async ({ embed }) => {
  const game = await embed();
  await game.setUp("0 2");
  const outcomes = await game.element.evaluate(async (element) => {
    const order = [];
    const overtaken = element.hint({ timeMs: 300 }).catch(({ name }) => order.push(name));
    await element.move("left").then((moved) => order.push(moved));
    await overtaken;
    const stop = new AbortController();
    const calls = [element.hint({ signal: stop.signal }), element.review({ signal: stop.signal })];
    stop.abort();
    return [...order, ...(await Promise.allSettled(calls)).map(({ reason }) => reason.name)];
  });
  expect(outcomes).toEqual([true, "AbortError", "AbortError", "AbortError"]);
  expect((await game.state()).assisted).toBe(false);
});

for (const [kind, attributes] of Object.entries({
  hint: "",
  "hint in a puzzle": 'board-size="8" goal="64" move-limit="30"',
})) {
  test(`after a long ${kind} is aborted, the next does not wait for it`, async ({
    embed,
    page,
  }) => {
    const game = await embed(`<game-2048 ${attributes}></game-2048>`);
    const started = page.waitForEvent("worker");
    await game.call("hint");
    const ended = (await started).waitForEvent("close");
    const outcomes = await game.element.evaluate(async (element) => {
      const long = element.hint({ timeMs: 10_000, signal: AbortSignal.timeout(300) });
      const queued = element.hint();
      await long.catch(() => {});
      return (await Promise.allSettled([long, queued, element.hint()])).map(({ status }) => status);
    });
    expect(outcomes).toEqual(["rejected", "fulfilled", "fulfilled"]);
    await ended;
  });
}

test("a review judges a snapshot, reports progress, and agrees with the native tool", async ({
  embed,
}) => {
  const game = await embed('<game-2048 seed="review"></game-2048>');
  const { record } = await game.play(60);
  const { verdicts, progress } = await game.element.evaluate(async (element) => {
    const shares = [];
    const review = element.review({ onProgress: (share) => shares.push(share) });
    await element.newGame();
    return { verdicts: await review, progress: shares };
  });
  expect(progress.at(-1)).toBe(1);
  expect(progress.length).toBeGreaterThan(1);
  expect(verdicts).toMatchObject(
    native("review", record)
      .slice(0, -1)
      .map(({ played, loss, grade }) => ({ played, grade, loss: expect.closeTo(loss, 4) })),
  );
});

test("a hint is a direction and a few words, with its figures a tap away, until the next move", async ({
  game,
  page,
}) => {
  await game.setUp(risky);
  await game.button(say("hint")).tap();
  await expect(page.locator(".compass .best.down")).toHaveText("");
  await expect(page.getByRole("alert")).toHaveText(
    like("^", "aliveRule", ["staysAlive", { direction: say("down") }], "$"),
  );
  await game.button(say("figures")).tap();
  await expect(page.locator(".compass .best")).toHaveText("100%");
  await expect(page.getByRole("alert")).toHaveText(
    like(
      ["worth", { direction: say("down"), worth: "100%" }],
      new RegExp(say("worth", { direction: say("left"), worth: "\\d+%" })),
    ),
  );
  await game.swipe(0, 80);
  await expect(page.locator(".compass")).toHaveCount(0);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a hint in Chinese has no space between its sentences", async ({ game, page }) => {
  await restart(game, { "game-2048:settings": '{"language":"zh"}' });
  await game.setUp("2 4 8", 3);
  await game.button(sayInChinese("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(
    sayInChinese("hintIs", { direction: sayInChinese("down") }) + sayInChinese("onlyMove"),
  );
});

const linedUp = "0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 2";

test("a hint says what its move does, and rings the tiles that it means", async ({
  embed,
  page,
}) => {
  const game = await embed('<game-2048 controls="hint"></game-2048>');
  await game.setUp(linedUp);
  const why = say("pairsUp", { direction: say("down"), tile: 32 });
  expect(await game.call("hint")).toMatchObject({ direction: "down", why });
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toContainText(why);
  const board = await game.part(".board").boundingBox();
  const cells = await page.locator(".compass i").evaluateAll(
    (rings, { x, y, width }) =>
      rings.map((ring) => {
        const box = ring.getBoundingClientRect();
        return [box.y + box.height / 2 - y, box.x + box.width / 2 - x].map((at) =>
          Math.floor((4 * at) / width),
        );
      }),
    board,
  );
  expect(cells).toEqual([
    [1, 2],
    [2, 1],
  ]);
});

test("`why` is in the element's language, in a hint and in a verdict", async ({ embed }) => {
  const game = await embed();
  await game.setUp(linedUp);
  const hint = await game.element.evaluate((element) => {
    element.lang = "zh";
    return element.hint();
  });
  expect(hint.why).toBe(sayInChinese("pairsUp", { direction: sayInChinese("down"), tile: 32 }));
  await game.call("move", "up");
  expect(await game.call("review")).toMatchObject([
    {
      best: "down",
      why: sayInChinese("leavesCorner", { direction: sayInChinese("up"), tile: 512 }),
    },
  ]);
});

test("a host that words the hints itself gets no English reason among them", async ({
  embed,
  page,
}) => {
  const game = await embed('<game-2048 controls="hint"></game-2048>');
  await game.set({ strings: { hintIs: "Nach {direction}!", down: "unten" } });
  await game.setUp(linedUp);
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText("Nach unten!");
});

test("a hint says when even the best move mostly loses", async ({ game, page }) => {
  await game.setUp("0 2 4 8 / 16 64 16 4 / 2 4 64 8 / 256 128 2 4");
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(like("isGrim"));
});

test("a hint says when only one move is left, or all lose", async ({ game, page }) => {
  await game.setUp("2 4 8", 3);
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(
    `${say("hintIs", { direction: say("down") })} ${say("onlyMove")}`,
  );
  await game.setUp("2 4 8 16 / 32 64 128 256 / 512 1024 16 32 / 8 8 64 128");
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(say("allLose"));
  await expect(page.locator(".compass .best")).toHaveCount(0);
});

test("by rules of thumb, a hint ranks the moves and gives no figure", async ({
  game,
  page,
  site,
}) => {
  await game.setUp("64 8 2 / 4 2", 5);
  await game.button(say("hint")).tap();
  await game.button(say("figures")).tap();
  await expect(page.getByRole("alert")).toHaveText(like("^", /(?!.*\d)/, "ranking", "$"));
  expect(site.requests.join()).not.toContain("network");
});

test("a first hint gives its move, and says nothing of help", async ({ game, page }) => {
  await game.button(say("hint")).tap();
  await expect(game.button(say("figures"))).toBeVisible();
  await expect(page.getByRole("alert").locator("small")).toBeEmpty();
});

test("autoplay never counts, and any input takes over", async ({ game, page }) => {
  for (const input of [
    () => page.keyboard.press("x"),
    () => game.swipe(0, 0),
    () => game.call("undo"),
  ]) {
    const start = await game.moves();
    await choose(game, say("autoplay"));
    await page.getByLabel(say("speed")).selectOption(say("fastest"));
    await expect.poll(game.moves).toBeGreaterThan(start + 20);
    await input();
    await expect(game.button(say("stop"))).toHaveCount(0);
    const moves = await game.moves();
    await page.waitForTimeout(300);
    expect(await game.moves()).toBe(moves);
  }
  expect(await game.state()).toMatchObject({ assisted: true, bestScore: 0 });
});

test("tapping Stop beside the direction buttons makes no move", async ({ game, page }) => {
  await restart(game, { "game-2048:settings": '{"pad":true}' });
  const pad = await game.part(".pad").boundingBox();
  await choose(game, say("autoplay"));
  await page.getByLabel(say("speed")).selectOption(say("slow"));
  await expect.poll(game.moves).toBeGreaterThan(0);
  expect(await game.part(".pad").boundingBox()).toEqual(pad);
  await game
    .part(".pad")
    .evaluate((buttons) =>
      buttons.addEventListener("click", () => reportError(new Error("A move"))),
    );
  await game.button(say("stop")).tap();
  await expect(game.button(say("stop"))).toHaveCount(0);
});

test("after choosing autoplay's speed, a key takes over, and leaves the speed", async ({
  game,
  page,
}) => {
  await choose(game, say("autoplay"));
  await page.getByLabel(say("speed")).selectOption(say("slow"));
  await page.keyboard.press("ArrowDown");
  await expect(game.button(say("stop"))).toHaveCount(0);
  await choose(game, say("autoplay"));
  await expect(page.getByLabel(say("speed"))).toHaveValue(say("slow"));
});

test("autoplay works on a copy of a game that counts", async ({ game }) => {
  const own = await game.play(12);
  await choose(game, say("autoplay"));
  await expect.poll(game.moves).toBeGreaterThan(14);
  await game.button(say("stop")).click();
  await expect(sideTitle(game)).toHaveText(like("autoplay", "doesNotCount"));
  await game.button(say("myGame")).click();
  await expect.poll(game.state).toEqual(own);
});

test("the review names a planted blunder, shows it, and lets the player try again", async ({
  game,
  page,
}) => {
  await game.call("newGame", { seed: "blunder" });
  // The coach plays until a move is on offer that fills the board for good, and that one is played.
  const planted = await game.element.evaluate(async (element) => {
    const trial = document.createElement("game-2048");
    for (let turn = 0; ; turn++) {
      const { direction } = await element.hint({ timeMs: 0 });
      if (element.state.board.flat().filter((tile) => !tile).length <= 1) {
        for (const way of ["up", "right", "down", "left"].filter((other) => other !== direction)) {
          await trial.load(element.state.record);
          if ((await trial.move(way)) && trial.state.over)
            return (await element.move(way)) && element.state.moveIndex;
        }
      }
      (turn % 4 === 0 && (await element.move(["up", "left", "down"][turn % 3]))) ||
        (await element.move(direction));
    }
  });
  const figures = await statistics(game);
  await choose(game, say("review"));
  await unfoldReview(game);
  await expect(page.locator(".figures dd").first()).toHaveText(/^\d+%$/);
  await expect(page.locator(".rest .course polyline")).toBeAttached();
  await page.locator(".rules button").first().press("Enter");
  await page.getByRole("slider").fill(`${planted - 1}`);
  await expect(page.locator(".caption")).toHaveText(
    like("gradeBlunder", either(...risks.map((key) => like(key)))),
  );
  await expect(page.locator(".explorer .tile")).toHaveCount(16);
  await game.button(say("playFromHere")).tap();
  await expect.poll(game.moves).toBe(planted - 1);
  await expect(page.locator(".compass .played")).toBeVisible();
  await expect(page.getByText(either(...risks.map((key) => like(key)))).first()).toBeVisible();
  await game.button(say("undo")).tap();
  await game.button(say("redo")).tap();
  await game.call("move", (await game.call("hint")).direction);
  expect(await game.state()).toMatchObject({ moveCount: planted });
  expect(await statistics(game)).toEqual(figures);
  await expect(sideTitle(game)).toHaveText(like("retry", "doesNotCount"));
  await page.keyboard.press("Escape");
  await expect.poll(game.state).toMatchObject({ moveCount: planted, over: true });
});

test("the review of a long shared game shows progress, and can be cancelled", async ({ page }) => {
  const game = await new Player(page).open(`/#${native("sample --moves 50000")[0].record}`);
  await choose(game, say("review"));
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d+/);
  await game.button(say("cancel")).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await game.call("hint")).direction).not.toBe(null);
});

test("a board with no move has nothing to review", async ({ game, page }) => {
  await game.setUp("2 4 2 / 4 2 4 / 2 4 2", 3);
  await game.button(say("review")).tap();
  await expect(page.getByRole("dialog")).toHaveText(like("^", "review", "nothingToReview", "$"));
});

test("a coach that cannot be fetched is explained, and tried again", async ({
  game,
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/answered 503/);
  site.pages[".bin"] = (_, response) => response.writeHead(503).end();
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(either(like("noCoach"), like("noPart")));
  site.pages[".bin"] = "<h1>Not found</h1>";
  await expect(game.call("hint")).rejects.toThrow(/network is damaged/);
  site.pages = {};
  await game.button(say("hint")).tap();
  await expect(page.locator(".compass .best")).toBeVisible();
});

/** Sends the first third of the ordinary network, and then does `next` with the response. */
function sendPart(site, next) {
  site.pages[".bin"] = (request, response) => {
    const file = readFileSync(`${siteFolder}${request.url}`);
    response.writeHead(200, { "content-length": file.length });
    response.write(file.subarray(0, file.length / 3), () => next(response));
  };
}

async function expectRetryWorks(game, site) {
  await expect(game.page.getByRole("alert")).toHaveText(like("makeshift"));
  site.pages = {};
  await game.button(say("tryAgain")).tap();
  await expect(game.button(say("figures"))).toBeVisible();
}

test("a download that stalls shows its progress, is given up, and can be tried again", async ({
  game,
  page,
  site,
}) => {
  await page.clock.install();
  sendPart(site, () => {});
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(like("^", "fetchingCoach", / [1-9]0%/, "$"));
  await page.clock.fastForward(15_000);
  await expectRetryWorks(game, site);
});

test("a download that is cut short can be tried again", async ({ game, site }) => {
  sendPart(site, (response) => response.destroy());
  await game.button(say("hint")).tap();
  await expectRetryWorks(game, site);
});

for (const type of [".bin", ".wasm"]) {
  test(`a damaged ${type} that the browser has cached is fetched anew`, async ({ game, site }) => {
    site.pages[type] = (_, response) =>
      response.writeHead(200, { "cache-control": "max-age=999" }).end("cut");
    await expect(game.call("hint")).rejects.toThrow(/The coach failed/);
    site.pages = {};
    expect((await game.call("hint")).direction).not.toBe(null);
  });
}

test("an embed's hint that cannot be fetched names the coach", async ({
  embed,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to fetch/);
  const game = await embed('<game-2048 controls="hint"></game-2048>');
  await context.setOffline(true);
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(like("^", "noCoach"));
  expect(await game.heard()).toEqual([]);
});

const isCached = (page, pattern) =>
  page.evaluate(async (source) => {
    const files = await (await caches.open((await caches.keys())[0])).keys();
    return files.some(({ url }) => new RegExp(source).test(url));
  }, pattern);

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("3×3 fetches its own network alone, and works offline", async ({ game, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.call("newGame", { boardSize: 3 });
    await game.call("hint");
    await (await game.reload()).call("hint");
    site.close();
    expect((await (await game.reload()).call("hint")).direction).not.toBe(null);
    expect(site.requests.join()).not.toMatch(/network-(4x4|endgame)/);
  });

  test("offline, a hint on a new size is the best at hand, and says so", async ({
    game,
    page,
    site,
  }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.call("newGame", { boardSize: 5 });
    await game.call("hint");
    await expect.poll(() => isCached(page, "coach-\\w+.wasm")).toBe(true);
    await (await game.reload()).call("newGame", { boardSize: 4 });
    site.close();
    await game.button("Hint").tap();
    await expect(page.getByRole("alert")).toHaveText(like(/(Up|Right|Down|Left)/, "makeshift"));
    await expect(page.locator(".compass .best")).toBeVisible();
  });

  test("once used, the coach works offline", async ({ game, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.requests.join()).not.toContain("network");
    await game.call("hint");
    await expect.poll(() => isCached(page, "network-corner")).toBe(true);
    site.close();
    await game.reload();
    await game.setUp(linedUp);
    expect((await game.call("hint")).why).toMatch(like("pairsUp"));
    expect(site.requests.join()).not.toMatch(/network-(4x4|endgame)/);
  });
});

test("a hint and a review that failed offline work again once online", async ({
  game,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to fetch/);
  await game.play(5);
  await choose(game, say("statistics"));
  await closeMenu(game);
  await game.call("newGame", { board: "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0" }); // This fetches the extras.
  await game.play(5);
  await context.setOffline(true);
  await game.button(say("hint")).tap();
  await expect(page.getByRole("alert")).toHaveText(either(like("noCoach"), like("noPart")));
  await choose(game, say("review"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveText(like("^", "noCoach"));
  await context.setOffline(false);
  await game.button(say("tryAgain")).click();
  await expect(page.locator(".opening")).toBeVisible();
  await closeMenu(game);
  await game.button(say("hint")).tap();
  await expect(page.locator(".compass .best")).toBeVisible();
  await expect(page.getByRole("alert")).not.toHaveText(
    either(like("noCoach"), like("noPart"), like("makeshift")),
  );
});
