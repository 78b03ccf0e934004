// The site under an owner's name, from examples/site.json.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { like, say, sayIn } from "../support/words.js";
import { violationsIn } from "./support/axe.js";
import { buildIn, copyProject } from "./support/build.js";
import { Player } from "./support/player.js";
import { choose, letCoachLook, updateWorker } from "./support/site.js";
import { expect, test } from "./support/test.js";

const example = JSON.parse(readFileSync("examples/site.json", "utf8"));
const awkwardName = `Tom & "Jo's" <b>$& {a.b} {{name}}</script><!--<script>`;
let [project, cakes, changed] = [];

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  test.setTimeout(240_000);
  project = mkdtempSync(`${tmpdir()}/game-2048-`);
  copyProject(project);
  cakes = buildIn(project, { SITE_CONFIG: "examples/site.json" });
  const colors = { "--game-accent": "navy" };
  const config = { ...example, name: awkwardName, colors, languages: ["de"] };
  writeFileSync(`${project}/examples/changed.json`, JSON.stringify(config));
  changed = buildIn(project, { SITE_CONFIG: "examples/changed.json", SITE: "changed" });
});
test.afterAll(() => rmSync(project, { recursive: true }));

function open(page, site, folder = cakes, address = "/") {
  site.folder = folder;
  return new Player(page).open(address);
}

test("the title, the logo, the manifest and a chat have the owner's name", async ({
  page,
  site,
}) => {
  await open(page, site);
  const { name, description } = example;
  await expect(page).toHaveTitle(name);
  await expect(page.getByRole("heading")).toHaveText(name);
  await expect(page.locator('[property="og:description"]')).toHaveAttribute("content", description);
  const manifest = await (await page.request.get("/manifest.json")).json();
  expect(manifest).toMatchObject({ name, description, background_color: "rgb(255, 244, 236)" });
  const ours = JSON.parse(readFileSync("dist/manifest.json", "utf8"));
  expect(manifest.icons[0].src).not.toBe(ours.icons[0].src);
  expect(await violationsIn(page)).toEqual([]);
});

test("the first screen, Learn and a stage call no tile by its number", async ({ page, site }) => {
  const game = await open(page, site);
  const numbers = /\b(128|256|512|1024|2048)\b/;
  await expect(page.locator(".offers")).toContainText(say("neverMade", { goal: "Wedding cake" }));
  await game.button(say("learn")).tap();
  await page.locator(".road").waitFor();
  expect(await page.locator("dialog").ariaSnapshot()).not.toMatch(numbers);
  await page.getByRole("button", { name: like("stageTitle") }).tap();
  await expect(page.locator(".side")).toContainText("Macaron");
  expect(await game.element.ariaSnapshot()).not.toMatch(numbers);
});

test("the coach speaks of the owner's tiles", async ({ page, site }) => {
  const game = await open(page, site);
  await game.set({ coached: true });
  await game.setUp("0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0");
  await letCoachLook(game);
  await game.swipe(0, -80);
  await expect(game.part("[data-tone=wrong]")).toHaveText(like(["leavesCorner", { tile: "Tart" }]));
});

test("sharing has the owner's name and tiles", async ({ page, site }) => {
  const game = await open(page, site);
  await game.play(30);
  await choose(game, say("share"));
  const [line] = (await page.locator("#shared").inputValue()).split("\n");
  expect(line).toMatch(/^Cake Tower: .* (Strawberry|Mint|Blueberry)\./);
});

test("the single file has the owner's name and pictures, on a disk", async ({ page }) => {
  await new Player(page).open(pathToFileURL(`${cakes}/standalone.html`).href);
  await expect(page).toHaveTitle(example.name);
  await expect(page.locator(".merge img").first()).toHaveJSProperty("naturalWidth", 100);
});

test("the single file has the languages that the owner names, and no others", async ({ page }) => {
  const file = pathToFileURL(`${changed}/standalone.html`).href;
  const game = await new Player(page).open(`${file}?lang=de`);
  await expect(game.part(".undo")).toHaveText(sayIn("de")("undo"));
  await game.open(`${file}?lang=zh`);
  await expect(game.part(".undo")).toHaveText(say("undo"));
});

test("the frame has the owner's look, and the script for other pages has none of it", async ({
  page,
  site,
}) => {
  const game = await open(page, site, cakes, "/frame.html");
  await expect(game.part("[slot=title]")).toHaveText(example.name);
  expect(readFileSync(`${cakes}/game-2048.js`, "utf8")).not.toMatch(/Cake Tower|Vanilla/);
});

test("an owner's text stays text, on every page", async ({ page, site }) => {
  for (const address of ["/", "/standalone.html", "/frame.html"]) {
    const game = await open(page, site, changed, address);
    await expect(page).toHaveTitle(awkwardName);
    await expect(game.part("[slot=title]")).toHaveText(awkwardName);
  }
  await page.goto("/builder.html");
  await expect(page.locator("h1 a")).toHaveText(awkwardName);
});

test.describe("on a dark system", () => {
  test.use({ colorScheme: "dark" });

  test("an owner's light background keeps the light theme", async ({ page, site }) => {
    const game = await open(page, site);
    await expect(game.part(".game")).toHaveAttribute("data-theme", "light");
    await expect(game.part(".game")).toHaveCSS("background-color", "rgb(255, 244, 236)");
  });

  test("so does the builder", async ({ page, site }) => {
    await open(page, site, cakes, "/builder.html");
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 244, 236)");
  });

  test("the player's own choice of the dark theme can be read", async ({ page, site }) => {
    const game = await open(page, site, cakes, "/?theme=dark");
    await expect(game.part(".game")).toHaveCSS("background-color", "rgb(23, 21, 31)");
    expect(await violationsIn(page)).toEqual([]);
  });

  test("a dark accent is lightened", async ({ page, site }) => {
    const game = await open(page, site, changed);
    await expect(game.part(".game")).toHaveAttribute("data-theme", "dark");
    expect(await violationsIn(page)).toEqual([]);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a change reaches a returning visitor, who keeps their game, also offline", async ({
    page,
    site,
  }) => {
    const game = await open(page, site);
    const { record } = await game.play(5);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.folder = changed;
    expect(await updateWorker(page)).toBe("activated");
    site.close();
    await game.reload();
    await expect(page).toHaveTitle(awkwardName);
    await expect(page.locator(".merge img").first()).toHaveJSProperty("naturalWidth", 100);
    expect((await game.state()).record).toBe(record);
  });
});
