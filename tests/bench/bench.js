// Usage: bench.js ROUNDS [PART...], of the parts below. Prints Markdown tables of medians, with the
// lowest and highest value.
import { cpus } from "node:os";
import { chromium as playwright } from "@playwright/test";
import { chromium } from "../browser/support/browsers.js";
import { longGame } from "../support/native.js";
import { measureEngine } from "./engine.js";
import { measureLibrary } from "./library.js";
import { measureLongGames } from "./long-games.js";
import { measurePlay, measureStart, serveBoth } from "./pages.js";

const [rounds, ...chosen] = process.argv.slice(2);
const sites = await serveBoth();

/** Each goes first in every other round. */
async function compare(browser, round) {
  const results = { Ours: {}, Original: {} };
  for (const name of round % 2 ? ["Ours", "Original"] : ["Original", "Ours"]) {
    const site = sites[name.toLowerCase()];
    results[name] = {
      ...(await measureStart(browser, site)),
      ...(await measurePlay(browser, site)),
    };
  }
  return results;
}

const alone = async (browser) => ({
  Ours: {
    ...(await measureLongGames(browser, sites.ours)),
    ...(await measureEngine(longGame(100_000).record)),
  },
});

const compositing = ["--use-angle=swiftshader", "--enable-gpu", "--ignore-gpu-blocklist"];
const parts = {
  gpu: ["With GPU compositing", compare, compositing],
  software: ["Without", compare, []],
  alone: ["Long games, and the engine", alone, []],
  library: ["Saved games", (browser) => measureLibrary(browser, sites.ours), []],
};

const rounded = (value) => Number(value.toPrecision(3));
const median = (values) => (values[values.length >> 1] + values[(values.length - 1) >> 1]) / 2;

function cell(values) {
  const [least, most] = [values[0], values.at(-1)].map(rounded);
  return least === most ? `${least}` : `${rounded(median(values))} (${least} to ${most})`;
}

function printTable(title, results) {
  const columns = Object.keys(results[0]);
  const heads = [title, ...columns, ...(results[0].Original ? ["Ratio"] : [])];
  console.log(`\n| ${heads.join(" | ")} |\n${"|---".repeat(heads.length)}|`);
  for (const row of Object.keys(results[0][columns[0]])) {
    const values = columns.map((name) =>
      results.map((result) => result[name][row]).sort((a, b) => a - b),
    );
    const ratio = results[0].Original && median(values[0]) / median(values[1]);
    const ratios = ratio === undefined ? [] : [Number.isFinite(ratio) ? ratio.toFixed(2) : ""];
    console.log(`| ${[row, ...values.map(cell), ...ratios].join(" | ")} |`);
  }
}

let version;
for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) {
  const [title, measure, flags] = parts[name];
  const browser = await playwright.launch(chromium(...flags));
  version = browser.version();
  const results = [];
  for (let round = 1; round <= rounds; round++) {
    console.error(`${name}: round ${round} of ${rounds}`);
    results.push(await measure(browser, round));
  }
  printTable(title, results);
  await browser.close();
}
console.log(`\nChromium ${version}, ${cpus().length} × ${cpus()[0].model}, ${rounds} rounds`);
for (const site of Object.values(sites)) site.close();
