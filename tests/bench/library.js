// How the costs of a backup and of a move grow with the number of saved games.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { phone } from "../browser/support/browsers.js";
import { Player } from "../browser/support/player.js";
import { choose, closeMenu, restart, statistics } from "../browser/support/site.js";
import { backupOf } from "../support/backups.js";
import { like, say } from "../support/words.js";
import { watch } from "./watch.js";

const counts = [100, 20_000];
/** An ordinary game that ends at 512 has about this many. */
const movesPerGame = 400;
const backups = {};

/** Runs in the page: the mean time from a move until the database has committed it. */
async function timeMoves(game) {
  let committed;
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    committed = new Promise((resolve) => this.addEventListener("complete", resolve));
    commit.call(this);
  };
  const [start, moves] = [performance.now(), 300];
  for (let turn = 0, moved = 0; moved < moves; turn++) {
    moved += await game.move(["left", "down", "right", "up"][turn % 4]);
    await committed;
  }
  IDBTransaction.prototype.commit = commit;
  return (performance.now() - start) / moves;
}

async function timeImport(game, file) {
  await choose(game, say("backup"));
  await game.page.evaluate(watch, ["change", ".status", like("imported")]);
  await game.page.locator("[type=file]").setInputFiles(file);
  return game.page.evaluate("watched").finally(() => closeMenu(game));
}

async function timeButton(game, name, selector, pattern) {
  await game.page.evaluate(watch, ["click", selector, pattern]);
  await game.button(name).press("Enter");
  return game.page.evaluate("watched").finally(() => closeMenu(game));
}

async function measureWith(context, site, count) {
  const page = await context.newPage();
  const game = await new Player(page).open(site.origin);
  backups[count] ??= Buffer.from(await backupOf(count, movesPerGame, 6));
  await timeImport(game, { name: "b.json", mimeType: "application/json", buffer: backups[count] });
  await choose(game, say("backup"));
  const download = page.waitForEvent("download");
  const exported = await timeButton(game, say("export"), ".status", like("ifNoFile"));
  const path = await (await download).path();
  const imported = await timeImport(await restart(game), path);
  const [returned] = await statistics(game);

  await game.call("newGame", { boardSize: 8 });
  await game.set({ hidden: true });
  await game.element.evaluate(timeMoves); // This warms up.
  return {
    "The backup (MB)": readFileSync(path).length / 1e6,
    "Exporting (ms)": exported.total,
    "Longest stall while exporting (ms)": exported.stall,
    "Importing that into an empty browser (ms)": imported.total,
    "Longest stall while importing (ms)": imported.stall,
    "Games that returned": returned,
    "A move, until it is committed (ms)": await game.element.evaluate(timeMoves),
  };
}

/** For each number of games, in a profile on disk: a private window keeps its database in memory. */
export async function measureLibrary(launchProfile, site) {
  const results = {};
  for (const count of counts) {
    const profile = mkdtempSync(`${tmpdir()}/game-2048-`);
    const context = await launchProfile(profile, { ...phone, serviceWorkers: "block" });
    results[count] = await measureWith(context, site, count);
    await context.close();
    rmSync(profile, { recursive: true });
  }
  return results;
}
