// Usage: bench.js [ROUNDS] [CHROMIUM FLAGS].
// Prints Markdown tables of medians, with the lowest and highest value.
import { cpus } from "node:os";
import { chromium as playwright } from "@playwright/test";
import { chromium } from "../browser/support/browsers.js";
import { longGame } from "../support/native.js";
import { measureEngine } from "./engine.js";
import { measureLibrary } from "./library.js";
import { measureLongGames } from "./long-games.js";
import { measurePlay, measureStart, serveBoth } from "./pages.js";

const rounds = Number(process.argv[2] ?? 5);
const sites = await serveBoth();
const browser = await playwright.launch(chromium(...process.argv.slice(3)));
const results = { ours: [], original: [], long: [], 100: [], 1000: [], 10000: [] };

for (let round = 1; round <= rounds; round++) {
  console.error(`Round ${round} of ${rounds}`);
  for (const name of round % 2 ? ["ours", "original"] : ["original", "ours"]) {
    results[name].push({
      ...(await measureStart(browser, sites[name])),
      ...(await measurePlay(browser, sites[name])),
    });
  }
  for (const [count, result] of Object.entries(await measureLibrary(browser, sites.ours)))
    results[count].push(result);
  results.long.push({
    ...(await measureLongGames(browser, sites.ours)),
    ...(await measureEngine(longGame(100_000).record)),
  });
}

const rounded = (value) => Number(value.toPrecision(3));
const valuesOf = (name, row) =>
  results[name]
    .map((result) => result[row])

    .sort((a, b) => a - b);
const median = (values) => (values[values.length >> 1] + values[(values.length - 1) >> 1]) / 2;

function cell(name, row) {
  const values = valuesOf(name, row);
  const [least, most] = [values[0], values.at(-1)].map(rounded);
  return least === most ? `${least}` : `${rounded(median(values))} (${least} to ${most})`;
}

console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, ${rounds} rounds\n`,
);
console.log("| As a phone | Ours | Original | Ratio |\n|---|---|---|---|");
for (const row of Object.keys(results.ours[0])) {
  const ratio = median(valuesOf("ours", row)) / median(valuesOf("original", row));
  const shown = Number.isFinite(ratio) ? ratio.toFixed(2) : "";
  console.log(`| ${row} | ${cell("ours", row)} | ${cell("original", row)} | ${shown} |`);
}
console.log("\n| Ours alone | |\n|---|---|");
for (const row of Object.keys(results.long[0])) console.log(`| ${row} | ${cell("long", row)} |`);
console.log("\n| Saved games | 100 | 1,000 | 10,000 |\n|---|---|---|---|");
for (const row of Object.keys(results[100][0])) {
  console.log(`| ${row} | ${[100, 1000, 10_000].map((count) => cell(count, row)).join(" | ")} |`);
}

await browser.close();
for (const site of Object.values(sites)) site.close();
