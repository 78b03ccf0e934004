import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { say } from "../support/words.js";
import { examples } from "./support/docs.js";
import { expectCoached, expectPlayable, Player } from "./support/player.js";
import { serve } from "./support/server.js";
import { choose } from "./support/site.js";
import { expect, hostPage, test } from "./support/test.js";

const [scriptTag] = examples("Script tag");

async function openPost(page, site, markup) {
  site.base = "/2048/";
  site.pages["/blog/post/"] = hostPage(markup, "");
  await page.goto("/blog/post/");
}

test("the script tag plays from another folder", async ({ page, site }) => {
  await openPost(page, site, scriptTag);
  await expectPlayable(await new Player(page).ready());
});

test("the script tag plays from another origin", async ({ page, site }) => {
  const other = await serve();
  other.headers = { "access-control-allow-origin": "*" };
  await openPost(page, site, scriptTag.replace("/2048", other.origin));
  await expectPlayable(await new Player(page).ready());
  await expectCoached(new Player(page));
  other.close();
});

test("the wasm plays as application/octet-stream", async ({ embed, site }) => {
  site.pages[".wasm"] = ({ url }, response) =>
    response.setHeader("content-type", "application/octet-stream").end(readFileSync(`dist${url}`));
  await expectPlayable(await embed());
});

const [iframe, sandboxedFile] = examples("Iframe");
const sandboxedSite = sandboxedFile.replace("standalone.html", "index.html");
for (const [name, markup] of Object.entries({ iframe, sandboxedFile, sandboxedSite })) {
  test.describe(() => {
    test.use({ serviceWorkers: "allow" });

    test(`${name} plays, and takes the keys at a click`, async ({ page, site }) => {
      await openPost(page, site, `<h1>Host</h1>${markup}`);
      const element = page.frameLocator("iframe").locator("game-2048");
      await expect(element.locator("canvas")).toBeVisible();
      const game = await new Player(page, element).ready();
      expect(await game.state()).toMatchObject({ rules: "single", board: { length: 5 } });
      await expectPlayable(game);
      await page.getByRole("heading", { name: "Host" }).click();
      await page.mouse.click(...(await game.center()));
      await page.keyboard.press("ArrowLeft");
      await expect.poll(game.moves).toBe(2);
      await expectCoached(game);
      expect(site.requests.join()).not.toContain("service-worker");
    });
  });
}

test("in the documented frames on another origin, Share copies and Export saves a file", async ({
  page,
  site,
  context,
}) => {
  const host = await serve();
  site.base = "/2048/";
  await context.grantPermissions(["clipboard-write"]);
  for (const markup of [iframe, sandboxedFile]) {
    host.pages["/host"] = hostPage(markup.replace("/2048", `${site.origin}/2048`), "");
    await page.goto(`${host.origin}/host`);
    const frame = page.frameLocator("iframe");
    for (const name of [say("menu"), say("share")])
      await frame.getByRole("button", { name }).press("Enter");
    await expect(frame.getByRole("status")).toHaveText(say("copied"));
    const download = page.waitForEvent("download");
    for (const name of [say("back"), say("tools"), say("backup"), say("export")])
      await frame.getByRole("button", { name, exact: true }).press("Enter");
    const name = markup === iframe ? /^2048-backup/ : /^2048-one-visit/;
    expect((await download).suggestedFilename()).toMatch(name);
  }
  host.close();
});

test("the single file plays alone from a disk, and saves", async ({ page, site }, info) => {
  await openPost(page, site, examples("One file")[0]);
  const download = page.waitForEvent("download");
  await page.getByRole("link").click();
  copyFileSync(await (await download).path(), info.outputPath("2048.html"));
  const game = await new Player(page).open(pathToFileURL(info.outputPath("2048.html")).href);
  await expectPlayable(game);
  await choose(await game.reload(), say("recent"), say("moves", { count: 1 }));
  await expectCoached(game);
});

test("the engine's file plays in a worker", async ({ page, site }) => {
  site.pages["/bot.js"] = `import { createGame } from "/engine.js";
    const game = await createGame({ board: [2, 2, 0, 0, 0, 0, 0, 0, 0] });
    postMessage(game.move("left") && game.state.score);`;
  site.pages["/host"] = hostPage("", "");
  await page.goto("/host");
  const answer = () =>
    new Promise((resolve) => {
      new Worker("/bot.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
    });
  expect(await page.evaluate(answer)).toBe(4);
});

test("a chat finds a title and a picture in the page", async ({ page, site }) => {
  site.base = "/2048/";
  await page.goto(site.base);
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await content("title")).toBe(say("title"));
  const picture = await page.request.get(new URL(await content("image"), page.url()).href);
  expect(picture.headers()["content-type"]).toBe("image/png");
});
