// The stand-alone page's menu and storage.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { either, like, likeInChinese, say } from "../../support/words.js";

export { fixture, formatOneStatistics } from "../../support/fixtures.js";

let taps = 0;

const tools = either(like("^", "tools", "$"), likeInChinese("^", "tools", "$"));
const todays = either(/^Play today's game/, like("^", "playToday"), like("^", "todays"));

/** The rows that lead to one, in this release's menu or in an earlier one's. */
async function pathTo(page, name) {
  if (await page.getByRole("dialog").getByRole("button", { name }).count()) return [name];
  return name === "Daily game" ? [...(await pathTo(page, say("calendar"))), todays] : [tools, name];
}

export async function choose({ page }, first, ...more) {
  await page
    .getByRole("button", { name: either(like("^", "menu", "$"), likeInChinese("^", "menu", "$")) })
    .click();
  await page.locator("dialog[open]").waitFor();
  if (!first) return;
  for (const name of [...(await pathTo(page, first)), ...more]) {
    // Each in a new place, or it could pass for the second half of a double tap.
    const position = { x: 40 + 30 * (taps++ % 3), y: 20 };
    await page.getByRole("dialog").getByRole("button", { name }).click({ position });
  }
}

/** Chooses the rules or a size under the chip. */
export async function chooseKind(game, name) {
  await game.part(".chip").click();
  await game.page.getByRole("dialog").getByRole("button", { name }).press("Enter");
}

export async function unfoldReview({ page }) {
  await page.locator(".rest summary").press("Enter");
}

export async function closeMenu({ page }) {
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
}

/** Takes the ways back, and closes any review that they lead to, until my game is on the board. */
export async function goHome({ page }) {
  await expect(async () => {
    await page.keyboard.press("Escape");
    await expect(page.locator(".side, dialog")).toHaveCount(0, { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 10_000 });
}

export const sideTitle = ({ page }) => page.locator(".side");

export async function openStage(game, goal) {
  const title = say("stageTitle", { from: goal / 2, goal });
  await game.button(say("learn")).tap();
  await game.button(say("allStages")).press("Enter");
  // Learn has such a button too, and stays until the stages are read.
  await game.page.getByRole("heading", { name: say("allStages") }).waitFor();
  await game.page.getByRole("button", { name: new RegExp(`^${title}`) }).press("Enter");
  await expect(sideTitle(game)).toHaveText(`${title} ${say("stage")}`);
}

export const grouped = (score) => score.toLocaleString("en");

/** Runs in the page: each table of a database, as a list of keys and values. */
async function readDatabase(name) {
  const answerOf = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await answerOf(indexedDB.open(name));
  const read = async () => {
    const transaction = database.transaction(database.objectStoreNames);
    const tables = [...database.objectStoreNames].map(async (table) => {
      const rows = transaction.objectStore(table);
      const [keys, values] = await Promise.all([rows.getAllKeys(), rows.getAll()].map(answerOf));
      return [table, keys.map((key, at) => [key, values[at]])];
    });
    return Object.fromEntries(await Promise.all(tables));
  };
  await read(); // The moves that were pooled are written after those that were under way.
  return read().finally(() => database.close());
}

export const storageOf = ({ page }, name = "game-2048") => page.evaluate(readDatabase, name);

export const savedGames = async (game, name) =>
  (await storageOf(game, name)).games.map(([, saved]) => saved);

export const savedRecords = async (game, name) =>
  (await savedGames(game, name)).map(({ record }) => record);

/** Reloads, with no database and this in localStorage. */
export async function restart(game, storage = {}) {
  await game.page.evaluate(async (values) => {
    await new Promise((onsuccess) =>
      Object.assign(indexedDB.deleteDatabase("game-2048"), { onsuccess }),
    );
    localStorage.clear();
    Object.assign(localStorage, values);
  }, storage);
  return game.reload();
}

/**
 * Gives the site a small real quota before its first visit, since Chromium remembers how much room
 * it has seen. Resolves to a function that sets another, or none.
 */
export async function limitStorage(page, { origin }, bytes) {
  const devtools = await page.context().newCDPSession(page);
  const limit = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  await limit(bytes);
  return limit;
}

/** Games, wins, best, and best without help, of the kind played last. */
export async function statistics(game) {
  await choose(game, say("statistics"));
  const figures = game.page.locator(".figures").first().locator("dd");
  await expect(figures).toHaveCount(4);
  const numbers = (await figures.allTextContents()).map((text) => Number(text.replaceAll(",", "")));
  await closeMenu(game);
  return numbers;
}

export async function eraseEverything(game) {
  await choose(game, say("backup"), say("erase"));
  await game.page.getByRole("switch", { name: say("sure") }).press("Space");
  await game.button(say("eraseNow")).press("Enter");
}

export async function exportBackup(game) {
  await choose(game, say("backup"));
  const download = game.page.waitForEvent("download");
  await game.button(say("export")).click();
  const text = readFileSync(await (await download).path(), "utf8");
  await closeMenu(game);
  return text;
}

/** Returns what the page says of it. */
export async function importBackup(game, content) {
  await choose(game, say("backup"));
  const chooser = game.page.waitForEvent("filechooser");
  await game.button(say("import")).click();
  const buffer = Buffer.from(content);
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  const status = game.page.getByRole("status");
  await expect(status).toHaveText(either(like("imported"), like(["refused", { reason: "" }])), {
    timeout: 60_000,
  });
  const text = await status.textContent();
  await closeMenu(game);
  return text;
}

/**
 * Holds the database's write lock from another tab, as a large import does. Resolves to a function
 * that lets go.
 */
export async function holdDatabase({ page }) {
  const holder = await page.context().newPage();
  await holder.goto(new URL("LICENSE.txt", page.url()).href);
  const hold = (begun) => {
    indexedDB.open("game-2048").onsuccess = ({ target: { result: database } }) => {
      const rows = database
        .transaction(database.objectStoreNames, "readwrite")
        .objectStore("games");
      const spin = () => Object.assign(rows.count(), { onsuccess: () => window.isDone || spin() });
      spin();
      rows.count().onsuccess = () => begun();
    };
  };
  await holder.evaluate(`new Promise(${hold})`);
  await page.bringToFront();
  return async () => {
    await holder.evaluate("isDone = true");
    await holder.close();
  };
}

/** Every read of the games fails from now on, until the function that this resolves to is called. */
export async function failReads({ page }) {
  await page.evaluate(() => {
    window.getAllKeys = IDBObjectStore.prototype.getAllKeys;
    IDBObjectStore.prototype.getAllKeys = () => {
      throw new DOMException("Failed", "NotReadableError");
    };
  });
  return () => page.evaluate(() => void Object.assign(IDBObjectStore.prototype, { getAllKeys }));
}

/** Holds those files back, until the function that it resolves to lets them come or fail. */
export async function stall(page, files) {
  let end;
  const ending = new Promise((resolve) => (end = resolve));
  await page.route(files, async (route) => route[await ending]());
  return (how = "continue") => end(how);
}

const handoverMs = 2000;

async function stopWorkers(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
}

/**
 * Has the browser look for a new service worker, and resolves to the state in which that ends. A page
 * that is loaded while one worker hands over to the next may be served by neither.
 */
export async function updateWorker(page) {
  const worker = await page.evaluateHandle(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return registration.installing ?? registration.waiting ?? registration.active;
  });
  const reaches = (states, timeout) =>
    page.waitForFunction(([it, all]) => all.includes(it.state), [worker, states], { timeout });
  const ends = ["activated", "redundant"];
  await reaches(["installed", "activating", ...ends]);
  // A request at the moment of the handover wakes the old worker, and the new one then waits until
  // that is stopped for being idle. Chromium never does so while DevTools are attached.
  await reaches(["activating", ...ends], handoverMs).catch(() => stopWorkers(page));
  await reaches(ends);
  return worker.evaluate(({ state }) => state);
}

/** A coached game draws its chain once the coach has looked at the position. */
export const letCoachLook = (game) => game.part(".square > .chain").waitFor({ state: "attached" });

/** Asks for a question's answer, plays that, and goes on. */
export async function giveUp(game) {
  await game.button(say("showMe")).press("Enter");
  const [way] = (await game.part(".compass .best").getAttribute("class")).split(" ");
  await game.call("move", way);
  await game.button(say("next")).press("Enter");
}
