import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Player } from "./support/player.js";
import { choose } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Builds a later version, in which the page, the first script and the menu all differ. */
function buildNextVersion(folder) {
  for (const part of ["web", "tools", "shell.html", "LICENSE", "package.json"]) {
    cpSync(part, `${folder}/${part}`, { recursive: true });
  }
  for (const part of ["build", "node_modules", "src"])
    symlinkSync(resolve(part), `${folder}/${part}`);
  const edit = (path, from, to) =>
    writeFileSync(`${folder}/${path}`, readFileSync(path, "utf8").replace(from, to));
  edit("shell.html", "<title>2048", "<title>Next");
  edit("web/ui/words/en.ts", "New Game", "Next Game");
  edit("web/site/words/en.ts", "Daily game", "Next daily");
  execFileSync("node", ["--import", "tsx", "tools/build.ts"], { cwd: folder });
  return `${folder}/dist`;
}

test("after one visit all of it works offline, also from a sub-path", async ({ page, site }) => {
  site.base = "/games/2048/";
  const game = await new Player(page).open(site.base);
  const before = await game.play(5);
  await controlled(page);
  site.close();
  await game.open(`${site.base}index.html?lang=en`);
  expect(await game.state()).toEqual(before);
  await game.open(site.base);
  for (const dx of [80, -80]) await game.swipe(dx, 0);
  expect(await game.moves()).toBeGreaterThan(5);
  await game.expectDrawn();
  await choose(game, "Statistics");
  await expect(page.getByRole("heading", { name: "Classic 4×4" })).toBeVisible();
});

test("Chromium finds the site installable", async ({ playwright, launchOptions, site }, info) => {
  // Nothing can be installed from the incognito profile that other tests use.
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  const { page } = await new Player(await context.newPage()).open(site.origin);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).manifest.display).toMatch(/standalone/i);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test("every load is wholly old or wholly new, and keeps the save", async ({
  game,
  page,
  site,
}, info) => {
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
      return worker.state;
    });
  const expectVersion = async (title, newGame, daily) => {
    await expect(page).toHaveTitle(title);
    await expect(game.button(newGame)).toBeVisible();
    await choose(game);
    await expect(game.button(daily)).toBeVisible();
  };
  const before = await game.play(10);
  await controlled(page);

  // Half deployed: the new worker and scripts are there, but the page is still the old one.
  site.folder = buildNextVersion(info.outputPath("next"));
  site.pages["/index.html"] = readFileSync("dist/index.html", "utf8");
  await update();
  await game.reload();
  await expectVersion("2048", "New Game", "Daily game");

  await game.reload();
  site.pages = {};
  await expect
    .poll(async () => (await update()) && page.evaluate(() => caches.keys()))
    .toHaveLength(2);
  await expectVersion("2048", "New Game", "Daily game"); // the open page goes on undisturbed
  site.close();
  await game.reload();
  await expectVersion("Next", "Next Game", "Next daily");
  expect(await game.state()).toEqual(before);
});
