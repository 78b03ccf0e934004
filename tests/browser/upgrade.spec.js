// From the real builds of earlier releases to this one, on one origin.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { puzzles } from "../../web/game/puzzles.ts";
import { Player } from "./support/player.js";
import { siteFolder } from "./support/server.js";
import {
  choose,
  closeMenu,
  exportBackup,
  goHome,
  grouped,
  importBackup,
  restart,
  savedRecords,
  statistics,
  storageOf,
  updateWorker,
} from "./support/site.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ mode: "serial", timeout: 900_000 });

const siteOf = (commit) =>
  execFileSync("tools/release.sh", [commit], { encoding: "utf8", stdio: "pipe" }).trim();
const common = ({ record, board, score, bestScore, canUndo, canRedo }) => ({
  record,
  board,
  score,
  bestScore,
  canUndo,
  canRedo,
});
const stateOf = async (game) => common(await game.state());

for (const commit of ["d24db25", "9f47702", "82849fc"]) {
  test.describe(`from ${commit}`, { tag: "@variant" }, () => {
    test.beforeEach(({ site }) => {
      site.folder = siteOf(commit);
    });

    test("games, undo and redo, bests, statistics, the daily and settings open whole", async ({
      page,
      site,
    }) => {
      await page.clock.setFixedTime("2027-03-01T12:00:00Z");
      const game = await new Player(page).open("/");
      await choose(game, "Daily game");
      await expect.poll(game.state).toMatchObject({ seed: "daily-2027-03-01" });
      const daily = await game.play(30);
      await game.call("newGame", { seed: "finished" });
      await game.play();
      await game.set({ rules: "single", boardSize: 5 });
      await game.play(25);
      const other = await stateOf(game);
      await game.set({ rules: "classic", boardSize: 4 });
      await game.call("newGame", { seed: "running" });
      await game.play(20);
      for (const _ of [1, 2, 3]) await game.call("undo");
      await choose(game, "Settings");
      await page.getByLabel("Theme").selectOption("Dark");
      await closeMenu(game);
      const [state, figures, backup] = [
        await stateOf(game),
        await statistics(game),
        await exportBackup(game),
      ];

      site.folder = siteFolder;
      const expectWhole = async () => {
        expect([await stateOf(game), await statistics(game)]).toEqual([state, figures]);
        await expect(game.part(".game")).toHaveAttribute("data-theme", "dark");
        await choose(game, "Daily calendar");
        await expect(page.locator(".figures dd")).toHaveText(["1", "1"]);
        await expect(
          page.getByRole("button", { name: `March 1, 2027: ${grouped(daily.score)} points` }),
        ).toBeVisible();
        await closeMenu(game);
        await game.set({ rules: "single", boardSize: 5 });
        expect(await stateOf(game)).toEqual(other);
      };
      await game.reload();
      await expectWhole();
      await importBackup(await restart(game), backup);
      await expectWhole();
    });

    test("a streak goes on with today's challenge, and an earlier day opens its game", async ({
      page,
      site,
    }) => {
      const game = await new Player(page).open("/");
      let played;
      for (const day of ["2027-03-01", "2027-03-02", "2027-03-03"]) {
        await page.clock.setFixedTime(`${day}T12:00:00Z`);
        await choose(game, "Daily game");
        await expect.poll(game.state).toMatchObject({ seed: `daily-${day}` });
        played = await game.play();
      }
      site.folder = siteFolder;
      await page.clock.setFixedTime("2027-03-04T12:00:00Z");
      await game.reload();
      await choose(game, "Daily game");
      await expect(page.locator(".side")).toContainText("Thursday");
      await game.play();
      await expect(page.locator(".saying")).toContainText("4 days in a row.");
      await choose(game, "Daily calendar");
      await page.getByRole("button", { name: /^March 3,/ }).press("Enter");
      await expect.poll(game.state).toMatchObject({ record: played.record });
    });

    test("an embed's storage-key opens whole", async ({ embed, site }) => {
      const markup = '<game-2048 storage-key="my site"></game-2048>';
      const game = await embed(markup);
      await game.play(30);
      const state = await stateOf(game);
      site.folder = siteFolder;
      expect(await stateOf(await game.reload())).toEqual(state);
    });

    test.describe(() => {
      test.use({ serviceWorkers: "allow" });

      test("its service worker serves it once more, and those moves are taken in", async ({
        page,
        site,
      }) => {
        const game = await new Player(page).open("/?size=5");
        await game.play(10);
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        site.folder = siteFolder;
        const { record } = await (await game.reload()).play(10);
        const versionOnShow = () => page.locator("html").getAttribute("data-version");
        const versionOf = (folder) =>
          /data-version="(\w+)"/.exec(readFileSync(`${folder}/index.html`))?.[1];
        expect(await versionOnShow()).not.toBe(versionOf(siteFolder));
        expect(await updateWorker(page)).toBe("activated");
        expect(await game.reload().then(versionOnShow)).toBe(versionOf(siteFolder));
        expect([(await game.state()).record, await savedRecords(game)]).toEqual([record, [record]]);
      });
    });
  });
}

test.describe("from 8b733a2", { tag: "@variant" }, () => {
  test.use({ actionTimeout: 20_000 });

  /** Three days with a daily each, a lost game and an answer to it, a puzzle, and a coached game. */
  async function playThreeDays(page) {
    await page.clock.setFixedTime("2027-03-01T12:00:00Z");
    const game = await new Player(page).open("/");
    await game.call("newGame", { seed: "lesson" });
    await game.play();
    await page.getByRole("button", { name: /^Fix/ }).press("Enter");
    await game.button("Show me").press("Enter");
    await game.button("Next").waitFor();
    await goHome(game);
    await choose(game, "Learn", /^The course/);
    await game.button("Puzzle 1").press("Enter");
    await expect.poll(game.state).toMatchObject({ seed: puzzles[0].seed });
    await game.call("move", "left");
    await game.button("Next").waitFor();
    for (const day of ["2027-03-01", "2027-03-02", "2027-03-03"]) {
      await page.clock.setFixedTime(`${day}T12:00:00Z`);
      await goHome(game);
      await choose(game, "Daily game");
      await expect(page.locator(".side")).toContainText("Daily");
      await game.play();
    }
    await goHome(game);
    await choose(game, "Settings");
    await page.getByLabel("Play with the coach").check();
    await closeMenu(game);
    await game.setUp("8 2 0 2 / 32 16 8 0 / 16 64 32 0 / 512 256 8 8");
    await game.call("hint");
    await expect(async () => {
      await game.call("seek", 0);
      await page.keyboard.press("ArrowUp");
      await expect(game.button("Show me")).toBeVisible({ timeout: 300 });
    }).toPass();
    await game.call("newGame", { seed: "coached" });
    for (const way of ["Left", "Down", "Right", "Down"]) await page.keyboard.press(`Arrow${way}`);
    await expect.poll(game.state).toMatchObject({ assisted: true, moveIndex: 4 });
    return game;
  }

  async function screensOf(game) {
    const screens = [await stateOf(game), await statistics(game)];
    for (const open of [
      () => game.button("Learn").press("Enter"),
      () => choose(game, "Daily calendar"),
    ]) {
      await open();
      await game.page.locator("dialog .main").waitFor();
      // Learn's first card and all below the course are new, and so is the day on which a week begins.
      const changes =
        /2048 with the coach\n.*?\nPlay\n|\nStart\n|Play without the coach.*|(^[SMTWF]\n){7}/gms;
      const text = await game.page.locator(".content").innerText();
      // These sentences have other words now. Their figures must stay.
      const reworded =
        /^next\n| to try again today| questions are waiting|^(Next (daily )?in|You can play any|Earlier days).*\n*/gm;
      screens.push(text.replace(changes, "").replace(reworded, "").replace(/\n+/g, "\n"));
      await closeMenu(game);
    }
    const { games, mistakes, course, settings } = JSON.parse(await exportBackup(game));
    const byPosition = (a, b) => `${a.cells}`.localeCompare(`${b.cells}`);
    return {
      screens,
      games: games
        .filter((it) => it.summary.moves)
        .map((it) => it.record)
        .sort(),
      mistakes: mistakes.sort(byPosition),
      course,
      settings,
    };
  }

  /** Each runs before the page's own scripts, and ends one step of the upgrade half done. */
  const cuts = {
    "not cut short": () => {},
    "cut short while its tables are added": () => {
      const { createObjectStore } = IDBDatabase.prototype;
      IDBDatabase.prototype.createObjectStore = function (name) {
        const table = createObjectStore.call(this, name);
        if (name === "tallies") table.transaction.abort();
        return table;
      };
    },
    "cut short while its memos are written": () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        const request = put.call(this, value, key);
        if (`${key}`.startsWith("earned mistake"))
          request.addEventListener("success", () => this.transaction.abort(), { once: true });
        return request;
      };
    },
    "cut short before its old keys are removed": () => {
      Storage.prototype.removeItem = () => {};
    },
  };

  for (const [name, cut] of Object.entries(cuts)) {
    test(`mistakes, the course, a streak and coached games open whole, with the upgrade ${name}`, async ({
      page,
      site,
    }) => {
      site.folder = siteOf("8b733a2");
      const game = await playThreeDays(page);
      const before = await screensOf(game);
      const backup = await exportBackup(game);
      expect([before.mistakes.length > 1, before.course]).toEqual([true, [puzzles[0].seed]]);
      expect(before.screens[2]).toMatch(/Your mistakes\n5\.\n.*From 256 to 512.*Next: Merging/s);
      expect(before.screens[3]).toMatch(/Days in a row\s+3/);

      site.folder = siteFolder;
      await page.addInitScript(
        `if (!sessionStorage.wasCut) (${cut})(); sessionStorage.wasCut = true;`,
      );
      await game.reload();
      expect(await screensOf(await game.reload())).toEqual(before);
      expect(await page.evaluate("Object.keys(localStorage)")).not.toContain("game-2048:mistakes");
      expect((await storageOf(game)).memos.length).toBeGreaterThan(2);
      await importBackup(await restart(game), backup);
      expect(await screensOf(game)).toEqual(before);
    });
  }
});
