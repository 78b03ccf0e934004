import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { createGame } from "../../dist/engine.js";

const side = 480;
const folder = mkdtempSync(join(tmpdir(), "game-2048-"));
// The screen is just the window, and its pixels are in a file.
const server = spawn("Xvfb", [
  "-displayfd",
  "1",
  "-fbdir",
  folder,
  "-screen",
  "0",
  `${side}x${side}x24`,
]);
const env = { ...process.env, DISPLAY: `:${Number((await once(server.stdout, "data"))[0])}` };
// As on Wayland and macOS, this renderer need not keep its last frame.
const program = spawn("build/play", ["window"], { env: { ...env, SDL_RENDER_DRIVER: "opengl" } });
after(async () => {
  program.kill();
  server.kill();
  await once(server, "exit");
  rmSync(folder, { recursive: true });
});

const xdotool = (words) =>
  execFileSync("xdotool", words.split(" "), { env, encoding: "utf8", timeout: 20_000 }).trim();
const window = xdotool("search --sync --onlyvisible --name Score");
xdotool(`windowfocus --sync ${window}`);
const game = await createGame({ seed: "window" });
const themes = readFileSync("web/element/panel/themes.css", "utf8");

/** The colour near the top of each cell, above its number. */
function colors() {
  const pixels = readFileSync(join(folder, "Xvfb_screen0")).subarray(-4 * side ** 2);
  return Array.from({ length: 16 }, (_, cell) => {
    const [x, y] = [65 + 117 * (cell % 4), 25 + 117 * Math.floor(cell / 4)];
    return pixels
      .readUIntLE(4 * (y * side + x), 3)
      .toString(16)
      .padStart(6, "0");
  });
}

const colorOf = (name) => themes.match(new RegExp(`--${name}: #(\\w+)`))[1];
const shown = () => [xdotool(`getwindowname ${window}`).match(/Score \d+/)[0], ...colors()];

async function expectGame() {
  const { score, board } = game.state;
  const wanted = [
    `Score ${score}`,
    ...board.flat().map((tile) => colorOf(tile ? `tile-${tile}` : "cell")),
  ];
  for (let tries = 0; tries < 200 && `${shown()}` !== `${wanted}`; tries++) await setTimeout(50);
  assert.deepEqual(shown(), wanted);
}

test("the window shows the game of its seed, and plays it by arrows and WASD", async () => {
  await expectGame();
  const keys = { Left: "left", s: "down", d: "right", Up: "up" };
  for (const [key, direction] of Array(10).fill(Object.entries(keys)).flat()) {
    xdotool(`key ${key}`);
    game.move(direction);
  }
  assert(game.state.score > 0);
  await expectGame();
});

test("a drag with the mouse is a move, unless it is short", async () => {
  xdotool("mousemove 200 200 mousedown 1 mousemove 160 200 mouseup 1");
  xdotool("mousemove 200 200 mousedown 1 mousemove 200 300 mouseup 1");
  assert(game.move("down"));
  await expectGame();
});

test("U takes a move back", async () => {
  xdotool("key u");
  game.undo();
  await expectGame();
});

test("N deals a new game", async () => {
  xdotool("key n");
  const isNew = ([title, ...cells]) =>
    title === "Score 0" && cells.filter((it) => it === colorOf("cell")).length === 14;
  for (let tries = 0; tries < 200 && !isNew(shown()); tries++) await setTimeout(50);
  assert(isNew(shown()));
});

test("it has all the colours of the page's light theme", () => {
  const tiles = Array.from({ length: 17 }, (_, rank) => `tile-${2 << rank}`);
  assert.deepEqual(
    readFileSync("src/play/look.hpp", "utf8").match(/(?<=0x)\w{6}/g),
    ["tray", "text", "cell", ...tiles, "digits"].map(colorOf),
  );
});

test("without a display it says so, and fails", () => {
  const { status, stderr } = spawnSync("build/play", {
    env: {},
    encoding: "utf8",
    timeout: 20_000,
  });
  assert.deepEqual([status, /cannot open a window/.test(stderr)], [1, true]);
});
