// How the page's costs grow with the number of saved games.
import { phone } from "../browser/support/browsers.js";
import { Player } from "../browser/support/player.js";
import { choose, closeMenu, fillStorage } from "../browser/support/site.js";
import { backupOf } from "../support/backups.js";

const counts = [100, 1000, 10_000];
const backups = await Promise.all(counts.map((count) => backupOf(count)));

/** Runs in the page. The slowest move stands apart: the first to find no space reads every game. */
async function timeMoves(game) {
  const times = [];
  for (let turn = 0; times.length < 300; turn++) {
    const start = performance.now();
    if (await game.move(["left", "down", "right", "up"][turn % 4]))
      times.push(performance.now() - start);
  }
  const slowest = times.sort((a, b) => a - b).pop();
  return { slowest, usual: times.reduce((sum, time) => sum + time) / times.length };
}

/** Runs in the page: the time from the next such event until `selector` shows `text`, and the longest stall. */
function watch([type, selector, text]) {
  window.watched = new Promise((resolve) => {
    const onEvent = () => {
      const ticks = [performance.now()];
      const timer = setInterval(() => {
        ticks.push(performance.now());
        if (!document.querySelector(selector)?.textContent.includes(text)) return;
        clearInterval(timer);
        resolve({
          total: ticks.at(-1) - ticks[0],
          stall: Math.max(...ticks.slice(1).map((tick, at) => tick - ticks[at])),
        });
      });
    };
    addEventListener(type, onEvent, { once: true, capture: true });
  });
}

async function measureWith(browser, site, backup) {
  const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
  const game = await new Player(page).open(site.origin);
  await choose(game, "Backup");
  await page.evaluate(watch, ["change", ".status", "Imported"]);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  const imported = await page.evaluate("watched");
  await closeMenu(game);
  await choose(game);
  await page.evaluate(watch, ["click", "h2", "Recent"]);
  await game.button("Recent games").click();
  const listed = await page.evaluate("watched");
  await closeMenu(game);

  await game.call("newGame", { boardSize: 8 });
  await game.set({ hidden: true });
  await game.element.evaluate(timeMoves); // warms up
  const roomy = await game.element.evaluate(timeMoves);
  await page.evaluate(fillStorage);
  const full = await game.element.evaluate(timeMoves);
  await page.close();
  return {
    "A move (ms)": roomy.usual,
    "A move with the storage full, against that": full.usual / roomy.usual,
    "The move that first finds it full (ms)": full.slowest,
    "Recent games (ms)": listed.total,
    "Importing them (ms)": imported.total,
    "Longest stall while importing (ms)": imported.stall,
  };
}

/** For each number of games. */
export async function measureLibrary(browser, site) {
  const results = {};
  for (const [index, count] of counts.entries())
    results[count] = await measureWith(browser, site, backups[index]);
  return results;
}
