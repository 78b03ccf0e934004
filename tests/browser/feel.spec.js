// How the page answers fingers, keys, Back and the clipboard, and what its settings really do.
import { like, say } from "../support/words.js";
import { Player, rows } from "./support/player.js";
import { choose, chooseKind, closeMenu, exportBackup, restart, sideTitle } from "./support/site.js";
import { expect, hostPage, test } from "./support/test.js";

const settings = (chosen) => ({ "game-2048:settings": JSON.stringify(chosen) });

test("short flicks make no move, and after a few shorter swipes are offered, once", async ({
  game,
  page,
}) => {
  const flick = async (count) => {
    for (let at = 0; at < count; at++) await game.swipe(35, 0);
  };
  await game.setUp("2");
  await flick(8);
  expect(await game.moves()).toBe(0);
  await expect(page.getByRole("alert")).toHaveText(like("shortSwipes"));
  await game.button(say("allowShortSwipes")).tap();
  await flick(1);
  expect(await game.moves()).toBe(1);
  await page.evaluate(() => localStorage.removeItem("game-2048:settings"));
  await game.reload();
  await flick(8);
  await choose(game);
  await closeMenu(game);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a near miss nudges the tiles", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.setUp("0 / 0 2");
  await game.expectDrawn();
  await game.part("canvas").evaluate((canvas) => {
    window.places = new Set();
    const pen = canvas.getContext("2d");
    pen.drawImage = (_, x) => places.add(x);
  });
  await game.swipe(35, 0);
  await expect.poll(() => page.evaluate("places.size")).toBeGreaterThan(1);
  expect(await game.moves()).toBe(0);
});

test("a swipe that starts on a button is a move, and no tap", async ({ game, page }) => {
  for (const name of [say("undo"), say("hint"), say("learn"), say("newGame"), say("menu")]) {
    await game.setUp("0 / 0 2");
    const { x, y } = await game.button(name).boundingBox();
    await game.swipe(0, y > 400 ? -80 : 80, { from: [x + 20, y + 20], steps: 4 });
    expect(await game.state(), name).toMatchObject({ moveIndex: 1, assisted: false });
  }
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("the keypad moves, with NumLock on", async ({ game, page }) => {
  await game.setUp("0 / 0 2");
  await page.evaluate(() => {
    for (const key of "8462")
      dispatchEvent(new KeyboardEvent("keydown", { key, code: `Numpad${key}` }));
  });
  const { record } = await game.play(0);
  await game.setUp("0 / 0 2");
  for (const way of ["up", "left", "right", "down"]) await game.call("move", way);
  expect(record).toBe((await game.state()).record);
});

test.describe("the browser's Back", () => {
  test.beforeEach(async ({ page, site }) => {
    site.pages["/before"] = hostPage("", "");
    await page.goto("/before");
  });

  test("closes a sheet, and only then leaves", async ({ page }) => {
    const game = await new Player(page).open("/");
    await choose(game, say("settings"));
    await page.goBack();
    await expect(page.locator("dialog")).toHaveCount(0);
    expect((await game.play(2)).moveIndex).toBe(2);
    await page.goBack();
    await expect(page).toHaveURL(/before$/);
  });

  test("leaves at once after sheets that were closed in other ways", async ({ page }) => {
    const game = await new Player(page).open("/");
    await choose(game, say("statistics"));
    await closeMenu(game);
    await chooseKind(game, say("single"));
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(/before$/);
  });

  test("leads from a side game that a sheet has opened to my game", async ({ page }) => {
    const game = await new Player(page).open("/");
    await chooseKind(game, "5×5");
    const mine = await game.play(3);
    await choose(game, say("watch"));
    await expect(sideTitle(game)).toBeVisible();
    await page.goBack();
    await expect.poll(game.state).toEqual(mine);
    await expect(page.locator("dialog")).toHaveCount(0);
  });
});

const give = (page, type, text, asFile) =>
  page.locator("h2").evaluate(
    (target, [name, content, isFile]) => {
      const data = new DataTransfer();
      if (isFile) data.items.add(new File([content], "given.txt"));
      else data.setData("text/plain", content);
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      target.dispatchEvent(new (name === "drop" ? DragEvent : ClipboardEvent)(name, options));
    },
    [type, text, asFile],
  );

test("a board that is pasted or dropped beside its field goes into Set up a position", async ({
  game,
  page,
}) => {
  await choose(game, say("setUp"));
  await give(page, "paste", "2 4 8 / 0 0 0 / 0 0 16");
  await expect(game.button(say("cellHolds", { row: 3, column: 3, tile: 16 }))).toBeVisible();
  await give(page, "drop", "2 4 8\r\n0 0 0\r\n0 0 32\r\n", true);
  await game.button(say("playPosition")).click();
  await expect.poll(game.state).toMatchObject({ board: rows("2 4 8 / 0 / 0 0 32", 3) });
});

test("a backup that is dropped on Backup is imported", async ({ game, page }) => {
  await game.play(9);
  const backup = await exportBackup(game);
  await choose(await restart(game), say("backup"));
  await expect(page.locator("h2")).toHaveText(say("backup"));
  await give(page, "drop", backup, true);
  await expect(page.getByRole("status")).toHaveText(say("imported", { count: 1 }));
});

test("on small screens the editor's tiles and field are in view", async ({ game, page }) => {
  await choose(game, say("setUp"));
  for (const [width, height] of [
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const buttons = await page.locator(".starters").boundingBox();
    for (const part of [game.button("2"), page.getByRole("textbox"), page.locator(".preview")]) {
      const { y, height: own } = await part.boundingBox();
      expect(y + own).toBeLessThanOrEqual(buttons.y + 1);
    }
  }
});

test("a board that a change of size has wiped can be brought back", async ({ game, page }) => {
  await game.setUp("2 4 8 16");
  await choose(game, say("setUp"));
  await page.getByLabel(say("size")).selectOption("5×5");
  await game.button(say("bringBack")).click();
  await expect(page.getByRole("textbox")).toHaveValue(/^2 4 8 16\n/);
});

test("the calendar keeps the focus on its arrows", async ({ game, page }) => {
  await choose(game, say("calendar"));
  const month = page.locator(".month h3");
  const now = await month.textContent();
  await game.button(say("previousMonth")).press("Enter");
  await expect(month).not.toHaveText(now);
  await expect(game.button(say("previousMonth"))).toBeFocused();
  await game.button(say("nextMonth")).press("Enter");
  await expect(month).toHaveText(now);
  await expect(game.button(say("nextMonth"))).toBeFocused();
});

test("Statistics has no chart of one game", async ({ game, page }) => {
  await game.play();
  await choose(game, say("statistics"));
  await expect(page.getByText(like("noProgress"))).toBeVisible();
  await expect(page.locator("svg.scores, .chart")).toHaveCount(0);
});

test("Statistics opens on a kind that has a chart, and any other can be chosen", async ({
  game,
  page,
}) => {
  for (const seed of ["a", "b", "c"]) await game.call("newGame", { seed }).then(() => game.play());
  await game.set({ rules: "single" });
  await game.play(1);
  await choose(game, say("statistics"));
  await expect(page.locator("svg.scores rect")).toHaveCount(3);
  await page.getByLabel(say("kinds")).selectOption(`${say("single")} 4×4`);
  await expect(page.getByText(like("noProgress"))).toBeVisible();
});

test("sound that the browser holds back is dropped, and a tap is asked for once", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => tones++;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
  });
  const sounds = page.waitForResponse(/sounds-/);
  await restart(game, settings({ sound: true }));
  await sounds;
  await game.call("newGame", { boardSize: 8 });
  await expect
    .poll(() => game.play(1).then(() => page.getByRole("alert").textContent()))
    .toMatch(like("^", "tapForSound"));
  await game.button(say("close")).tap();
  await game.play(20);
  await expect(page.getByRole("alert")).toBeEmpty();
  expect(await page.evaluate("tones")).toBe(0);
});

for (const [where, options] of Object.entries({
  "on a desktop": { hasTouch: false, isMobile: false },
  "in Firefox on Android": { userAgent: "Mozilla/5.0 (Android 14; Mobile) Firefox/140.0" },
})) {
  test.describe(() => {
    test.use(options);

    test(`vibration is not offered ${where}`, async ({ game, page }) => {
      await choose(game, "Settings");
      await expect(page.getByLabel("Direction buttons")).toBeVisible();
      await expect(page.getByLabel("Vibration")).toHaveCount(0);
    });
  });
}

test("Settings names a theme that the address has chosen", async ({ page }) => {
  await choose(await new Player(page).open("/?theme=dark"), say("settings"));
  await expect(page.getByLabel(say("theme"))).toHaveValue(say("asAddress", { theme: say("dark") }));
});

test("the clock is off at first, counts only time in play, and survives a reload", async ({
  page,
}) => {
  await page.clock.install();
  const game = await new Player(page).open("/");
  const clock = page.locator(".clock");
  await choose(game, say("settings"));
  await expect(clock).toHaveCount(0);
  await page.getByLabel(say("clock")).check();
  await closeMenu(game);
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(clock).toHaveText(`${say("moves", { count: 0 })} · 0:00`);
  await game.play(1);
  await page.clock.runFor(7100);
  await expect(clock).toHaveText(`${say("moves", { count: 1 })} · 0:07`);
  await choose(game);
  await page.clock.runFor(30_000);
  await closeMenu(game);
  await game.play(1);
  await page.clock.runFor(200_000);
  await expect(clock).toHaveText(`${say("moves", { count: 2 })} · 1:07`);
  await page.clock.resume();
  await game.reload();
  await expect(clock).toHaveText(`${say("moves", { count: 2 })} · 1:07`);
  await game.call("newGame");
  await expect(clock).toHaveText(`${say("moves", { count: 0 })} · 0:00`);
});

test("a clock that is turned on during a game says since when it runs", async ({ game, page }) => {
  await game.play(9);
  await choose(game, say("settings"));
  await page.getByLabel(say("clock")).check();
  await expect(page.locator(".clock")).toHaveText(
    `${say("moves", { count: 9 })} · ${say("timeAfter", { time: "0:00", move: 9 })}`,
  );
});

async function setClock(game, isOn) {
  await choose(game, say("settings"));
  await game.page.getByLabel(say("clock")).setChecked(isOn);
  await closeMenu(game);
}

test("a clock that has missed some moves begins anew", async ({ game, page }) => {
  await setClock(game, true);
  await game.play(1);
  await setClock(game, false);
  await (await game.reload()).play(20);
  await setClock(game, true);
  await expect(page.locator(".clock")).toHaveText(
    `${say("moves", { count: 21 })} · ${say("timeAfter", { time: "0:00", move: 21 })}`,
  );
  await game.play(2);
  await expect(page.locator(".clock")).toHaveText(
    like("^", ["moves", { count: 23 }], ["timeAfter", { move: 21 }], "$"),
  );
});

test("a clock begins anew before its start, but not at any other undo", async ({ game, page }) => {
  await game.play(10);
  await setClock(game, true);
  await game.play(3);
  await game.call("undo");
  await game.play(1);
  await expect(page.locator(".clock")).toHaveText(
    like("^", ["moves", { count: 13 }], ["timeAfter", { move: 10 }], "$"),
  );
  for (let undos = 0; undos < 7; undos++) await game.call("undo");
  await expect(page.locator(".clock")).toHaveText(
    `${say("moves", { count: 6 })} · ${say("timeAfter", { time: "0:00", move: 6 })}`,
  );
  await game.play(5);
  await expect(page.locator(".clock")).toHaveText(
    like("^", ["moves", { count: 11 }], ["timeAfter", { move: 6 }], "$"),
  );
});
