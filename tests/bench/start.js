// The time until a page is playable, in a browser with no DevTools: those slow some pages more than others.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { brotliCompressSync } from "node:zlib";
import { languageCodes } from "../../web/words/languages.ts";
import { installed } from "../browser/support/installed.js";
import { serve } from "../browser/support/server.js";
import { hosting, watchStart } from "./pages.js";
import { behindSlowNetwork } from "./slow-network.js";

const flags = [
  "--headless",
  // A window would be at least 500 pixels wide, so the page gets the whole of a phone's screen.
  "--screen-info={1170x2532 devicePixelRatio=3}",
  "--kiosk",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];
/** The browser's own start keeps it busy for a while. */
const warmUpMs = 1500;
const patienceMs = 60_000;

/** The browser's helpers may still write to its profile after it has quit. */
const clear = () => spawnSync("bash", ["-c", "until rm -rf build/bench/start; do sleep 0.1; done"]);

/** Runs in either page: reports its start, once it has left a game and any service worker for next time. */
async function probe() {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const ms = await playable;
  const element = document.querySelector("game-2048");
  const gameNow = () => element?.state.record ?? localStorage.gameState;
  const found = gameNow();
  await sleep(800);
  // The browser fetches these for its own use.
  const files = performance.getEntries().filter(({ name }) => !/manifest|icon/.test(name));
  const bytes = files.reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0);
  for (const [key, keyCode] of Object.entries({ ArrowLeft: 37, ArrowDown: 40, ArrowRight: 39 }))
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, keyCode, bubbles: true }));
  if (element) await navigator.serviceWorker.ready;
  await sleep(300);
  const size = `${innerWidth}×${innerHeight} at ${devicePixelRatio}`;
  const report = { ms, bytes, size, found, left: gameNow() };
  fetch("/report", { method: "POST", body: JSON.stringify(report) });
}

/** Serves a copy of the site, with the probe in its page. */
export async function serveProbed(source, folder, query = "") {
  cpSync(source, folder, { recursive: true });
  const path = `${folder}/index.html`;
  const plain = readFileSync(path, "utf8");
  const script = `<script>(${watchStart})();(${probe})()</script>`;
  const page = plain.replace(/<meta charset.*?>/, (charset) => charset + script);
  const compressed = brotliCompressSync(page);
  writeFileSync(path, page);
  writeFileSync(`${path}.br`, compressed);
  const site = await serve(folder, hosting);
  const { origin, close } = await behindSlowNetwork(site);
  site.pages["/wait"] =
    `<script>setTimeout(() => location = "${origin}/${query}", ${warmUpMs})</script>`;
  return { site, close, probeBytes: compressed.length - brotliCompressSync(plain).length };
}

/** Starts the browser, and resolves to the probe's report when it has quit again. */
export async function visit({ site }, profile) {
  // Under another host name, the waiting page shares no process with the one that is measured.
  const address = `${site.origin.replace("127.0.0.1", "localhost")}/wait`;
  const browser = spawn(installed.chromium, [...flags, `--user-data-dir=${profile}`, address], {
    stdio: "ignore",
    timeout: patienceMs,
  });
  let report;
  site.pages["/report"] = async (request, response) => {
    report = await json(request);
    response.end();
    browser.kill("SIGINT");
  };
  await once(browser, "exit");
  if (!report) throw new Error(`The page in ${site.folder} did not report`);
  if (report.size !== "390×844 at 3") throw new Error(`The page had a size of ${report.size}`);
  return report;
}

export async function measureStart({ folder, query }) {
  const [copy, profile] = ["build/bench/start/site", "build/bench/start/profile"];
  clear();
  const probed = await serveProbed(folder, copy, query);
  const first = await visit(probed, profile);
  const second = await visit(probed, profile);
  const third = await visit(probed, profile);
  probed.close();
  if (second.found !== first.left || third.found !== second.left)
    throw new Error(`The page in ${folder} did not find its saved game`);
  return {
    "Bytes fetched, brotli (kB)": (first.bytes - probed.probeBytes) / 1000,
    "Time until playable, first visit (ms)": first.ms,
    "Time until playable, return (ms)": second.ms,
    "Time until playable, second return (ms)": third.ms,
  };
}

/** A first visit in each language, beside the mean of one in English before them and one after. */
export async function measureLanguages({ folder }) {
  const times = [];
  for (const code of [...languageCodes, "en"]) {
    clear();
    const probed = await serveProbed(folder, "build/bench/start/site", `?lang=${code}`);
    times.push([code, (await visit(probed, "build/bench/start/profile")).ms]);
    probed.close();
  }
  const english = (times.shift()[1] + times.pop()[1]) / 2;
  return {
    English: Object.fromEntries(times.map(([code]) => [code, english])),
    "That language": Object.fromEntries(times),
  };
}
