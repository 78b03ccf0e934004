// How long the page's screens take on a slow phone, with few saved games and with many.

import { cpSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { phone } from "../browser/support/browsers.js";
import { Player, ways } from "../browser/support/player.js";
import { choose, goHome, grouped } from "../browser/support/site.js";
import { profileOf } from "../support/profiles.js";
import { like, say } from "../support/words.js";
import { coachsGame, usualGame } from "./games.js";
import { watchStart } from "./pages.js";

const counts = [100, 20_000];
const slowdown = 4;
const [restMs, glanceMs, moveMs] = [1000, 400, 100];
const profiles = {};

/** Runs in the page: from the next such event until the frame after `selector` shows `text`. */
function watchScreen([type, selector, text = ""]) {
  const roots = [document, document.querySelector("game-2048").shadowRoot];
  const isThere = () => roots.some((it) => it.querySelector(selector)?.textContent.includes(text));
  if (isThere()) throw new Error(`${selector} is there too soon`);
  window.drawn = new Promise((resolve, reject) => {
    const look = (start) =>
      requestAnimationFrame(() => {
        if (!isThere()) return look(start);
        scheduler.postTask(() => resolve(performance.now() - start), { priority: "user-blocking" });
      });
    addEventListener(type, ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
    setTimeout(() => reject(new Error(`${selector} did not come`)), 60_000);
  });
}

/** Runs in the page: for each move, the longest wait of a repeating timer until the next. */
function watchStalls(game) {
  [window.stalls, window.longTasks] = [[], []];
  const tasks = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  tasks.observe({ type: "longtask" });
  let [last, moves] = [performance.now(), 0];
  game.addEventListener("game-change", () => moves++);
  setInterval(() => {
    const now = performance.now();
    stalls[moves] = Math.max(stalls[moves] ?? 0, now - last);
    last = now;
  });
}

/** A player on a slow phone, who notes how long each thing takes. */
class Visitor extends Player {
  starts = [];

  async slowDown(rate = slowdown) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  }

  async visit() {
    await this.slowDown();
    await this.page.reload();
    this.starts.push(await this.page.evaluate("playable"));
    await sleep(restMs);
  }

  async time(act, ...awaited) {
    await this.page.evaluate(watchScreen, awaited);
    await act();
    const ms = await this.page.evaluate("drawn");
    await sleep(glanceMs);
    return ms;
  }

  async timeTap(name, ...shown) {
    const { x, y, width, height } = await this.page.getByRole("button", { name }).boundingBox();
    const tap = () => this.page.touchscreen.tap(x + width / 2, y + height / 2);
    return this.time(tap, "pointerup", ...shown);
  }

  /** Brings a game of the player's own to that move, at full speed. */
  async skipTo({ seed, moves }, index) {
    await this.slowDown(1);
    await this.call("newGame", { seed });
    await this.element.evaluate(
      (game, some) => Promise.all(some.map((way) => game.move(way))),
      moves.slice(0, index),
    );
    await sleep(glanceMs);
    await this.slowDown();
  }

  async timeLastMove({ moves }) {
    const [dx, dy] = ways[moves.at(-1)];
    const swipe = () => this.swipe(90 * dx, 90 * dy, { from: [195, 400] });
    return this.time(swipe, "pointermove", ".ended .news.card");
  }

  /** Resolves to the longest stall before the first move, and then after each. */
  async stallsIn(moves) {
    // The pages of this tab's earlier visits would otherwise be cleared away in the middle of the game.
    await this.devtools.send("HeapProfiler.collectGarbage");
    await this.element.evaluate(watchStalls);
    for (const way of moves) {
      const key = `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
      await Promise.all([this.page.keyboard.press(key), sleep(moveMs)]);
    }
    await sleep(2 * restMs);
    const stalls = await this.page.evaluate("Array.from(stalls, (ms) => ms ?? 0)");
    if (stalls.length !== moves.length + 1) throw new Error("Not every key has moved");
    return stalls;
  }
}

const openMenu = (game) => game.timeTap(/^Menu$/, "dialog[open] .item");

/** Each leads from my game through some screens. */
const tours = [
  async (game, { topScore }) => {
    const order = game.page.getByRole("dialog").getByRole("combobox");
    const sort = () => order.selectOption(say("byScore"));
    const times = {
      "The menu": await openMenu(game),
      "Recent games": await game.timeTap(say("recent"), "dialog .game"),
      "Best first": await game.time(sort, "input", "dialog .game", grouped(topScore)),
    };
    await order.selectOption(say("byDate"));
    return times;
  },
  async (game) => {
    await openMenu(game);
    return { Statistics: await game.timeTap(say("statistics"), "dialog .figures") };
  },
  async (game) => ({ Daily: await game.timeTap(/^Daily$/, ".week") }),
  async (game) => ({
    Learn: await game.timeTap(/^Learn$/, "dialog .next-step"),
    "A stage": await game.timeTap(/^From \d+ to/, ".side", say("stage")),
  }),
];

async function timeScreens(game, profile) {
  const [first, again] = [{}, {}];
  for (const tour of tours) {
    await game.visit();
    for (const times of [first, again]) {
      Object.assign(times, await tour(game, profile));
      await goHome(game);
    }
  }
  const [one, another] = [usualGame("one"), usualGame("another")];
  await game.skipTo(one, -1);
  await game.visit();
  first["A result"] = await game.timeLastMove(one);
  await sleep(restMs);
  await game.skipTo(another, -1);
  again["A result"] = await game.timeLastMove(another);
  return Object.fromEntries(
    Object.keys(first).flatMap((name) => [
      [`${name}, first in a visit (ms)`, first[name]],
      [`${name}, again (ms)`, again[name]],
    ]),
  );
}

async function timeStalls(game, { bestGame }) {
  const whole = usualGame("whole");
  await game.skipTo(whole, 0);
  await game.visit();
  const stalls = await game.stallsIn(whole.moves);
  const longTasks = await game.page.evaluate("longTasks.length");
  // What a move sets off may come a few moves later.
  const after = (...moves) => Math.max(...moves.flatMap((move) => stalls.slice(move, move + 8)));

  const from = bestGame.passesAt - 4;
  await game.skipTo(bestGame, from);
  await game.visit();
  const atBest = await game.stallsIn(bestGame.moves.slice(from, from + 8));
  return {
    "Tasks over 50 ms in a whole game": longTasks,
    "Longest stall in a whole game (ms)": Math.max(...stalls),
    "At its first merge (ms)": after(whole.firstMerge),
    "At its 128 and 256 (ms)": after(...whole.milestones),
    "At its end (ms)": stalls.at(-1),
    "At its median move (ms)": median(stalls),
    "Longest stall at a new best (ms)": Math.max(...atBest),
  };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function withPage(launchProfile, folder, site, use) {
  const context = await launchProfile(folder, phone);
  await context.addInitScript(watchStart);
  const game = await new Visitor(context.pages()[0]).open(site.origin);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  return use(game).finally(() => context.close());
}

/** A game is played to its end first, so that the coach's files are cached too. */
async function makeProfile(launchProfile, site, count) {
  const folder = `build/bench/profile-${count}`;
  const text = await profileOf(count, 1);
  rmSync(folder, { recursive: true, force: true });
  await withPage(launchProfile, folder, site, async (game) => {
    await game.play();
    await game.call("review");
    await choose(game, say("backup"));
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await game.page.locator("[type=file]").setInputFiles(file);
    await game.page
      .getByRole("status")
      .getByText(like("^", "imported"))
      .waitFor({ timeout: 180_000 });
    await goHome(game);
    await game.call("newGame");
    await sleep(restMs);
  });
  const { games, bests } = JSON.parse(text);
  const topScore = Math.max(...games.map(({ summary }) => summary.score));
  return { folder, topScore, bestGame: await coachsGame(bests["classic-4"].best) };
}

/** They take turns at going first. Each round has a fresh copy of the profile, on disk. */
export async function measureScreens(launchProfile, site, round) {
  const [results, folder] = [{}, "build/bench/profile"];
  for (const count of round % 2 ? counts : counts.toReversed()) {
    profiles[count] ??= await makeProfile(launchProfile, site, count);
    rmSync(folder, { recursive: true, force: true });
    cpSync(profiles[count].folder, folder, { recursive: true });
    results[count] = await withPage(launchProfile, folder, site, async (game) => {
      const screens = await timeScreens(game, profiles[count]);
      const stalls = await timeStalls(game, profiles[count]);
      return { "The start (ms)": median(game.starts), ...screens, ...stalls };
    });
  }
  return results;
}
