// From the real builds of earlier releases to this one, on one origin.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Player } from "./support/player.js";
import { siteFolder } from "./support/server.js";
import {
  choose,
  closeMenu,
  exportBackup,
  grouped,
  importBackup,
  restart,
  savedRecords,
  statistics,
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

    test("a tab of it that stays open plays on, and its moves are taken in at the next start", async ({
      page,
      context,
      site,
    }) => {
      const old = await new Player(page).open("/?size=5");
      await old.play(10);
      site.folder = siteFolder;
      const game = await new Player(await context.newPage()).open("/");
      await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
      const { record, moveIndex } = await old.play(10);
      expect(moveIndex).toBe(20);
      expect((await (await game.reload()).state()).record).toBe(record);
      await old.call("newGame");
      const next = await old.play(5);
      expect((await (await game.reload()).state()).record).toBe(next.record);
      expect((await savedRecords(game)).sort()).toEqual([record, next.record].sort());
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
        await page.evaluate(async () =>
          (await navigator.serviceWorker.ready).update().then(() => {}),
        );
        await expect.poll(() => game.reload().then(versionOnShow)).toBe(versionOf(siteFolder));
        expect([(await game.state()).record, await savedRecords(game)]).toEqual([record, [record]]);
      });
    });
  });
}
