// A game far down a page costs its reader nothing.
import { readFileSync } from "node:fs";
import { say } from "../support/words.js";
import { Player } from "./support/player.js";
import { expect, hostPage, inMakeTest, test } from "./support/test.js";

const farDown = `<button>First</button><div style="height: 10000px"></div>
  <game-2048 coached tap-to-play sound lang="zh" storage-key="far"></game-2048>
  <script>document.querySelector("game-2048").strings = { insist: "" }</script>`;

async function openFarDown(page, site) {
  site.pages["/host"] = hostPage(farDown);
  await page.goto("/host", { waitUntil: "networkidle" });
  return new Player(page);
}

const fetched = (site) => site.requests.filter((it) => it !== "/icon");

test(
  "a game far down fetches and opens nothing, until it is near",
  inMakeTest,
  async ({ page, site }) => {
    const game = await openFarDown(page, site);
    expect(fetched(site)).toEqual(["/host", "/game-2048.js"]);
    expect(await page.evaluate("indexedDB.databases()")).toEqual([]);
    await page.evaluate("scrollTo(0, 10000 - 1.5 * innerHeight)");
    await expect.poll(game.state).not.toBe(null);
    await expect(game.element).not.toBeInViewport();
  },
);

for (const [cause, act] of Object.entries({
  "reading ready": (game) => void game.ready,
  "a call": (game) => void game.undo(),
  "focus()": (game) => game.focus({ preventScroll: true }),
  "the focus on a button": (game) =>
    game.shadowRoot.querySelector(".new").focus({ preventScroll: true }),
})) {
  test(`${cause} starts it there`, async ({ page, site }) => {
    const game = await openFarDown(page, site);
    await game.element.evaluate(act);
    await expect.poll(game.state).not.toBe(null);
  });
}

test("the coach's files wait for the first move", async ({ embed, page, site }) => {
  const game = await embed("<game-2048 coached></game-2048>");
  await page.waitForLoadState("networkidle");
  expect(fetched(site).join()).not.toMatch(/coach|network/);
  for (const dx of [80, -80]) await game.swipe(dx, 0);
  await expect(game.part(".best dt")).toHaveText(say("withCoach"));
});

test("the README's snippet shifts nothing, on a slow connection", async ({ page, site }) => {
  const [, snippet] = readFileSync("README.md", "utf8").match(/```html\n(.*?)```/s);
  await page.route(/game-/, (route) => page.waitForTimeout(400).then(() => route.continue()));
  site.base = "/2048/";
  site.pages["/host"] = hostPage(`<h1>Above</h1>${snippet}<p>Below</p>`, "");
  for (const viewport of [
    { width: 390, height: 844 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    await (await new Player(page).open("/host")).part(".drawn").waitFor();
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    expect(shifts).toEqual([]);
  }
});
