import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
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
     target_link_libraries(other engine)`,
  );
  writeFileSync(
    join(folder, "main.cpp"),
    `#include <iostream>
     #include "history/timeline.hpp"
     int main() { std::cout << game::Timeline({}).position().board.empty_count(); }`,
  );
  run("cmake", "-S.", "-Bother", "-GUnix Makefiles");
  const built = run("cmake", "--build", "other").match(/(?<=Built target ).*/g);
  assert.deepEqual([built, run("other/other")], [["engine", "other"], "14"]);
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
