// Usage: bench.js ROUNDS [PART...], of the parts below. Prints Markdown tables of medians, with the
// lowest and highest value.
import { cpus } from "node:os";
import { chromium as playwright } from "@playwright/test";
import { wholeChromium } from "../browser/support/browsers.js";
import { longGame } from "../support/native.js";
import { measureCoached } from "./coached.js";
import { measureEngine } from "./engine.js";
import { measureHardInput } from "./hard-input.js";
import { measureLibrary } from "./library.js";
import { measureLongGames } from "./long-games.js";
import { measurePlay, serveAll } from "./pages.js";
import { measureScreens } from "./screens.js";
import { measureLanguages, measureStart } from "./start.js";

const [rounds, ...chosen] = process.argv.slice(2);
const sites = await serveAll();

/** The pages take turns at going first. */
async function inTurns(round, measure, pages = sites) {
  const names = Object.keys(pages);
  const results = Object.fromEntries(names.map((name) => [name, {}]));
  for (const turn of names.keys()) {
    const name = names[(round + turn) % names.length];
    results[name] = await measure(pages[name]);
  }
  return results;
}

/** The original has only one size, so it plays 4×4 throughout. */
const compareAt = (query) => (browser, round) =>
  inTurns(round, ({ origin }) => measurePlay(browser, origin + query));

const alone = async (browser) => ({
  Ours: {
    ...(await measureLongGames(browser, sites.Ours)),
    ...(await measureEngine(longGame(100_000).record)),
  },
});

const launchProfile = (folder, options) =>
  playwright.launchPersistentContext(folder, { ...wholeChromium(), ...options });

const compositing = [
  "--enable-unsafe-swiftshader",
  "--use-angle=swiftshader",
  "--enable-gpu",
  "--ignore-gpu-blocklist",
];
const parts = {
  start: ["The start", (_, round) => inTurns(round, measureStart), []],
  languages: ["Time until playable, first visit (ms)", () => measureLanguages(sites.Ours), []],
  gpu: ["With GPU compositing", compareAt("/"), compositing],
  software: ["Without", compareAt("/"), []],
  large: ["8×8, with GPU compositing", compareAt("/?size=8"), compositing],
  alone: ["Long games, and the engine", alone, []],
  library: ["Saved games", () => measureLibrary(launchProfile, sites.Ours), []],
  screens: [
    "Saved games, with the CPU slowed 4×",
    (_, round) => measureScreens(launchProfile, sites.Ours, round),
    [],
  ],
  coached: [
    "In 99 of 100 moves",
    (browser, round) => measureCoached(browser, sites.Ours, round),
    compositing,
  ],
  input: [
    "Hard input",
    (browser) => measureHardInput(browser, sites.Ours),
    ["--js-flags=--max-old-space-size=1024"],
  ],
};

const rounded = (value) => Number(value.toPrecision(3));
const median = (values) => (values[values.length >> 1] + values[(values.length - 1) >> 1]) / 2;

function cell(values) {
  if (values.includes(null)) return "";
  const [least, most] = [values[0], values.at(-1)].map(rounded);
  return least === most ? `${least}` : `${rounded(median(values))} (${least} to ${most})`;
}

function printTable(title, results) {
  const columns = Object.keys(results[0]);
  // Ours is set against each other page, and many games against few.
  const [subject, ...peers] = columns[0] === "Ours" ? columns : columns.toReversed();
  const heads = [title, ...columns, ...peers.map((peer) => `${subject} / ${peer.toLowerCase()}`)];
  console.log(`\n| ${heads.join(" | ")} |\n${"|---".repeat(heads.length)}|`);
  for (const row of Object.keys(results[0][columns[0]])) {
    const valuesOf = (name) => results.map((result) => result[name][row]).sort((a, b) => a - b);
    const ratios = peers
      .map((peer) => median(valuesOf(subject)) / median(valuesOf(peer)))
      .map((ratio) => (Number.isFinite(ratio) ? ratio.toFixed(2) : ""));
    console.log(`| ${[row, ...columns.map(valuesOf).map(cell), ...ratios].join(" | ")} |`);
  }
}

let version;
for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) {
  const [title, measure, flags] = parts[name];
  const browser = await playwright.launch(wholeChromium(...flags));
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
