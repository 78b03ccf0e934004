import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { like, say } from "../support/words.js";
import { wholeChromium } from "./support/browsers.js";
import { buildIn, copyProject } from "./support/build.js";
import { Player } from "./support/player.js";
import { serve } from "./support/server.js";
import { choose, closeMenu, importBackup, updateWorker } from "./support/site.js";
import { expect, inMakeTest, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Builds a later version, in which the page, the first script, the menu and the coach all differ. */
function buildNextVersion(folder) {
  copyProject(folder);
  const edit = (path, from, to) =>
    writeFileSync(`${folder}/${path}`, readFileSync(`${folder}/${path}`, "utf8").replace(from, to));
  edit("web/words/en.json", /(?<="page.title": ")[^"]+/, "Next");
  edit("web/words/en.json", /(?<="element.newGame": ")[^"]+/, "Next Game");
  edit("web/words/en.json", /(?<="screens.settings": ")[^"]+/, "Next settings");
  edit("web/coach/coach-client.ts", "The coach failed", "The next coach failed");
  return buildIn(folder);
}

test(
  "the archive, unpacked under a sub-path, plays, and after one visit works offline",
  inMakeTest,
  async ({ page, site }, info) => {
    // Other tests are using dist/, so it must not be built again.
    execFileSync("make", ["--old-file=dist", "zip"]);
    site.folder = info.outputPath();
    execFileSync("cmake", ["-E", "tar", "xf", resolve("build/2048.zip")], { cwd: site.folder });
    expect(readdirSync(site.folder)).toEqual(
      readdirSync("dist").filter((name) => !/\.(br|gz)$/.test(name)),
    );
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
    await choose(game, say("statistics"));
    await expect(page.getByRole("heading", { name: `${say("classic")} 4×4` })).toBeVisible();
  },
);

test("Chromium finds the site installable", async ({ playwright, site }, info) => {
  // Nothing can be installed from the incognito profile that other tests use.
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    wholeChromium(),
  );
  const { page } = await new Player(await context.newPage()).open(site.origin);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).manifest.display).toMatch(/standalone/i);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test(
  "every load is wholly old or wholly new, and keeps the save",
  { tag: "@variant" },
  async ({ game, page, site }, info) => {
    const expectVersion = async (title, newGame, inMenu) => {
      await expect(page).toHaveTitle(title);
      await expect(game.button(newGame)).toBeVisible();
      await choose(game);
      await expect(game.button(inMenu)).toBeVisible();
    };
    const before = await game.play(10);
    await controlled(page);

    // Half deployed: the new worker and scripts are there, but the page is still the old one.
    site.folder = buildNextVersion(info.outputPath("next"));
    site.pages["/index.html"] = readFileSync("dist/index.html", "utf8");
    await updateWorker(page);
    await game.reload();
    await expectVersion(say("title"), say("newGame"), say("settings"));

    await game.reload();
    site.pages = {};
    await expect
      .poll(async () => (await updateWorker(page)) && page.evaluate(() => caches.keys()))
      .toHaveLength(2);
    await expectVersion(say("title"), say("newGame"), say("settings")); // the open page goes on undisturbed
    site.close();
    await game.reload();
    await expectVersion(say("next"), "Next Game", "Next settings");
    expect(await game.state()).toEqual(before);
  },
);

const resume = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("an app that is resumed fetches a new version", async ({ game, page, site }) => {
  await controlled(game.page);
  const version = await page.locator("html").getAttribute("data-version");
  const renamed = (name) => readFileSync(`dist/${name}`, "utf8").replaceAll(version, "NEXTNEXT");
  for (const name of ["index.html", "service-worker.js"]) site.pages[`/${name}`] = renamed(name);
  await resume(page);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(2);
});

test("when the host has moved the game, the player is told, and carries the games over", async ({
  game,
  page,
  site,
  context,
}) => {
  const { score } = await game.play(20);
  await controlled(page);
  const next = await serve();
  const redirect = ({ url }, response) =>
    response.writeHead(301, { location: next.origin + url }).end();
  site.pages = new Proxy({}, { get: () => redirect });
  try {
    await game.reload();
    await expect(page.getByRole("alert")).toHaveText(like("newAddress"));
    await game.button(say("exportGames")).press("Enter");
    const download = page.waitForEvent("download");
    await game.button(say("export")).press("Enter");
    const backup = readFileSync(await (await download).path());
    await closeMenu(game);
    // A phone's share sheet hides the page for a while.
    await resume(page);
    await page.waitForTimeout(500);
    const opening = context.waitForEvent("page");
    await game.button(say("goThere")).press("Enter");
    const there = await new Player(await opening).ready();
    await expect(there.page).toHaveURL(`${next.origin}/`);
    await importBackup(there, backup);
    expect((await there.state()).bestScore).toBe(score);
  } finally {
    next.close();
  }
});

test("a host that is down has not moved the game", async ({ game, page, site }) => {
  await controlled(page);
  const probes = [];
  const refuse = ({ method }, response) => {
    if (method === "HEAD") probes.push(method);
    response.writeHead(503).end();
  };
  site.pages = new Proxy({}, { get: () => refuse });
  await game.reload();
  await expect.poll(() => probes.length).toBeGreaterThan(0);
  await game.play(2);
  await expect(page.getByText(like("newAddress"))).toHaveCount(0);
});

const cachedNames = (page) =>
  page.evaluate(async () => {
    const keys = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return keys
      .flat()
      .map(({ url }) => url.split("/").at(-1))
      .sort()
      .join(" ");
  });

async function expectOffline(game, site) {
  site.close();
  await game.reload();
  await choose(game, say("statistics"));
  await expect(game.page.locator("h2")).toHaveText(say("statistics"));
}

test(
  "after a new version is deployed, an old tab that has lost its coach offers the reload that works",
  { tag: "@variant" },
  async ({ game, page, site, expectedErrors }, info) => {
    expectedErrors.push(/Failed to fetch .*coach-client/);
    await controlled(page);
    site.folder = buildNextVersion(info.outputPath("next"));
    await page.evaluate(async () => {
      for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const file of await cache.keys()) if (/coach/.test(file.url)) await cache.delete(file);
      }
    });
    await game.button(say("hint")).tap();
    await expect(page.getByRole("alert")).toHaveText(like("outdated"));
    await game.button(say("reload")).click();
    await expect(page).toHaveTitle(say("next"));
    await (await game.ready()).button(say("hint")).tap();
    await expect(page.locator(".compass .best")).toBeVisible();
  },
);

test("a return takes the page's script from a file, which the browser can keep compiled", async ({
  game,
  page,
  site,
}) => {
  const before = await game.play(3);
  await controlled(page);
  await expectOffline(game, site);
  await expect(page.locator("script[src^=main-]")).toHaveCount(1);
  await expect(page.locator("script[type=module]")).toHaveCount(0);
  expect(await game.state()).toEqual(before);
});

test("a visit restores caches that were emptied, with the coach if it was used", async ({
  game,
  page,
  site,
}) => {
  await controlled(page);
  await game.call("hint");
  await expect.poll(() => cachedNames(page)).toContain("network-");
  const before = await cachedNames(page);
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await game.reload();
  await expect.poll(() => cachedNames(page)).toBe(before);
  await expectOffline(game, site);
  expect((await game.call("hint")).direction).not.toBe(null);
});

test(
  "the course, its hints and the daily work offline, though none was used before",
  inMakeTest,
  async ({ game, page, site }) => {
    await controlled(page);
    await expectOffline(game, site);
    await closeMenu(game);
    await game.button(say("learn")).click();
    await page.getByRole("button", { name: like("^", "course") }).press("Enter");
    await game.button(say("puzzle", { number: 5 })).click();
    await page.locator(".prompt").waitFor();
    expect((await game.call("hint")).direction).toBe("down");
    await game.button(say("dailyButton")).click();
    await expect(page.locator(".side")).toContainText(like("parIs"));
  },
);

test("a coach that is used before the service worker is there works offline", async ({
  page,
  site,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  site.pages["/service-worker.js"] = async (_, response) => {
    await held;
    response
      .setHeader("content-type", "text/javascript")
      .end(readFileSync("dist/service-worker.js"));
  };
  const game = await new Player(page).open("/");
  await game.call("hint");
  release();
  await expect.poll(() => cachedNames(page)).toContain("network-");
  await expectOffline(game, site);
  expect((await game.call("hint")).direction).not.toBe(null);
});

test("it works offline on a host that rewrites scripts and pages", async ({ page, site }) => {
  const rewrite =
    (type, addition) =>
    ({ url }, response) =>
      response
        .setHeader("content-type", `${type}; charset=utf-8`)
        .end(`${readFileSync(`dist${url === "/" ? "/index.html" : url}`)}\n${addition}`);
  site.pages[".js"] = rewrite("text/javascript", "/* minified */");
  site.pages["/"] = site.pages[".html"] = rewrite("text/html", "<!-- analytics -->");
  const game = await new Player(page).open("/");
  await controlled(page);
  await expectOffline(game, site);
});

test("a page that a host sends in place of a missing script is not kept", async ({
  page,
  site,
}) => {
  const script = readdirSync("dist").find((name) => /^menu-.*js$/.test(name));
  site.pages[`/${script}`] = (_, response) =>
    response.setHeader("content-type", "text/html").end("<h1>Home</h1>");
  const game = await new Player(page).open("/");
  await expect.poll(() => site.requests).toContain(`/${script}`);
  await expect
    .poll(() =>
      page.evaluate(
        async () => (await navigator.serviceWorker.getRegistration())?.installing ?? null,
      ),
    )
    .toBe(null);
  site.pages = {};
  await controlled((await game.reload()).page);
  await expectOffline(game, site);
});

test("served at a folder's path without the slash, it plays, and works offline", async ({
  page,
  site,
}) => {
  site.base = "/2048/";
  site.pages["/2048"] = readFileSync("dist/index.html", "utf8");
  const game = await new Player(page).open("/2048?size=5");
  expect((await game.play(3)).board).toHaveLength(5);
  await expect.poll(() => cachedNames(page)).toContain("index.html");
  await controlled((await game.reload()).page);
  await expectOffline(game, site);
});

test("served under a name without .html, it plays", async ({ page, site }) => {
  site.pages["/play"] = readFileSync("dist/index.html", "utf8");
  expect((await (await new Player(page).open("/play")).play(3)).moveIndex).toBe(3);
});
