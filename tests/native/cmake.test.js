import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "game-2048-"));
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
after(() => rmSync(folder, { recursive: true }));

test("another project links the engine, with no C++ version of its own, and builds nothing else", () => {
  writeFileSync(
    join(folder, "CMakeLists.txt"),
    `cmake_minimum_required(VERSION 3.21)
     project(other CXX)
     add_subdirectory("${process.cwd()}" game)
     add_executable(other main.cpp)
     target_link_libraries(other game2048::engine)`,
  );
  writeFileSync(
    join(folder, "main.cpp"),
    `#include <iostream>
     #include "history/timeline.hpp"
     int main() { std::cout << game::Timeline({}).position().board.empty_count(); }`,
  );
  run("cmake", "-S.", "-Bother", "-GUnix Makefiles");
  const built = run("cmake", "--build", "other").match(/(?<=Built target ).*/g);
  assert.deepEqual([built, run("other/other")], [["game2048_engine", "other"], "14"]);
});

test("a project with its own `engine` builds the bot as the docs say, and keeps its flags", () => {
  const [, documented] = readFileSync("docs/development.md", "utf8").match(/```cmake\n(.*?)```/s);
  mkdirSync(join(folder, "mine"));
  writeFileSync(join(folder, "mine/bot.cpp"), readFileSync("examples/bot.cpp"));
  writeFileSync(
    join(folder, "mine/CMakeLists.txt"),
    `${documented.replace("path/to/2048", `"${process.cwd()}"`)}
     add_custom_target(engine)
     add_custom_target(coach)`,
  );
  run("cmake", "-Smine", "-Bbot", "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  run("cmake", "--build", "bot");
  const commands = JSON.parse(readFileSync(join(folder, "bot/compile_commands.json")));
  const { command } = commands.find(({ file }) => file.endsWith("mine/bot.cpp"));
  assert.doesNotMatch(command, / -(O|W|D|ffp)/);
  assert.match(run("bot/bot"), /^(( +\d+){4}\n){4}Won with \d+ points/);
});

test("without any library or connection the plain build has the bot, and its tests fail", () => {
  const nothing = ["PACKAGE", "INCLUDE"].map((it) => `-DCMAKE_FIND_ROOT_PATH_MODE_${it}=ONLY`);
  // No cache can be made inside a file, so nothing is fetched.
  const env = { ...process.env, GAME_2048_CACHE: "/dev/null/cache" };
  const options = [
    `-S${process.cwd()}`,
    "-Bbare",
    "-GUnix Makefiles",
    "-DCMAKE_FIND_ROOT_PATH=none",
  ];
  execFileSync("cmake", [...options, ...nothing], { cwd: folder, env, stdio: "pipe" });
  assert.match(run("make", "-Cbare", "help"), /^\.\.\. bot$/m);
  assert.notEqual(spawnSync("ctest", ["-R", "doctest"], { cwd: join(folder, "bare") }).status, 0);
});

test("the window's font is found where Fedora keeps it", () => {
  const fonts = join(folder, "fedora/usr/share/fonts/liberation-sans-fonts");
  mkdirSync(fonts, { recursive: true });
  writeFileSync(join(fonts, "LiberationSans-Bold.ttf"), "");
  const root = [
    `-DCMAKE_FIND_ROOT_PATH=${folder}/fedora`,
    "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
  ];
  assert.match(
    run("cmake", `-S${process.cwd()}`, "-Bfont", "-L", ...root),
    /FONT:.*liberation-sans-fonts/,
  );
});

test("a checkout with autocrlf has the very same scripts and fixtures", () => {
  execFileSync("git", [
    "-c",
    "core.autocrlf=true",
    "checkout-index",
    "-a",
    `--prefix=${folder}/crlf/`,
  ]);
  for (const file of ["tools/need.sh", "Makefile", "tests/fixtures/signature.txt"])
    assert.equal(readFileSync(join(folder, "crlf", file)).includes("\r"), false, file);
});

test("the plain build ends by naming what it leaves out, and why", () => {
  const lines = run(
    "cmake",
    `-S${process.cwd()}`,
    "-Bplain",
    "-GUnix Makefiles",
    "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON",
  );
  const lack = /Skipping the native window and the SDL tests, for lack of SDL2/;
  assert.match(lines.split("-- Configuring done")[0].split("\n").slice(-5).join(), lack);
  // This runs the build's last step without those before it.
  assert.match(run("make", "-Cplain", "summary/fast"), lack);
});
