// The stand-alone page's menu and storage.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export { fixture } from "../../support/fixtures.js";

let taps = 0;

export async function choose({ page }, ...names) {
  await page.getByRole("button", { name: /^(Menu|菜单)$/ }).click();
  for (const name of names) {
    // Each in a new place, or it could pass for the second half of a double tap.
    const position = { x: 40 + 30 * (taps++ % 3), y: 20 };
    await page.getByRole("dialog").getByRole("button", { name }).click({ position });
  }
}

export async function closeMenu({ page }) {
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
}

export const strip = ({ page }) => page.locator(".strip");

export const storageOf = ({ page }) => page.evaluate(() => ({ ...localStorage }));

export const savedGames = async (game) =>
  Object.entries(await storageOf(game))
    .filter(([key]) => key.startsWith("game-2048:game:"))
    .map(([, text]) => JSON.parse(text));

/** Replaces all of localStorage, and reloads. */
export async function restart(game, storage = {}) {
  await game.page.evaluate((values) => {
    localStorage.clear();
    Object.assign(localStorage, values);
  }, storage);
  return game.reload();
}

/** Games, wins, best, and best without help, of the kind played last. */
export async function statistics(game) {
  await choose(game, "Statistics");
  const figures = game.page.locator(".figures").first().locator("dd");
  await expect(figures).toHaveCount(4);
  const numbers = (await figures.allTextContents()).map(Number);
  await closeMenu(game);
  return numbers;
}

export async function exportBackup(game) {
  await choose(game, "Backup");
  const download = game.page.waitForEvent("download");
  await game.button("Export a file").click();
  const text = readFileSync(await (await download).path(), "utf8");
  await closeMenu(game);
  return text;
}

/** Returns what the page says of it. */
export async function importBackup(game, content) {
  await choose(game, "Backup");
  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Import a file").click();
  const buffer = Buffer.from(content);
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  const status = game.page.getByRole("status");
  await expect(status).toHaveText(/imported/i);
  const text = await status.textContent();
  await closeMenu(game);
  return text;
}

/** Runs in the page: fills localStorage with another program's data, up to the real quota. */
export function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try {
      localStorage.setItem(`${key++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}
