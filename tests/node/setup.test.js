import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Machine } from "./support/machine.js";

function offerLibrary(machine, { intact = true } = {}) {
  machine.write("library/doctest.h", "the header");
  const sum = machine.pack("library", "makers/library.tar.gz");
  const url = `file://${machine.root}/makers/library.tar.gz`;
  machine.pin(`pin() { version=1 debian=x.tar.gz url=${url} url_sum=${intact ? sum : "00"}; }`);
}

function offerEmsdk(machine) {
  machine.program("emsdk", 'echo "$@" >>"$HOME/emsdk.log"', "emsdk");
  machine.program("emcc", "echo 4.0.9", "emsdk/upstream");
  machine.write("emsdk/emsdk_env.sh", 'PATH=$(dirname "$BASH_SOURCE")/upstream:$PATH');
  const git = "git -C emsdk -c user.name=Test -c user.email=test@example.org";
  assert(machine.run(`${git} init && ${git} add . && ${git} commit -m a && ${git} tag 4.0.9`).ok);
  machine.pin(`emsdk_repository=file://${machine.root}/emsdk`);
}

function offerNode(machine) {
  const name = `node-v22-${process.platform}-${process.arch}.tar.gz`;
  for (const program of ["node", "npm"]) machine.program(program, "", "node-v22/bin");
  const sum = machine.pack("node-v22", `v22/${name}`);
  machine.write("v22/SHASUMS256.txt", `00  node-v22-aix-ppc64.tar.gz\n${sum}  ${name}\n`);
  machine.pin(`node_release=file://${machine.root}/v22`);
}

const condaWithoutBuilds = (machine) => machine.program("micromamba", "echo >>asked; exit 1");

test("a library comes from its makers, without curl or apt", (t) => {
  const machine = new Machine(t);
  offerLibrary(machine);
  assert.equal(
    machine.run('cat "$(tools/fetch.sh doctest 2>/dev/null)/doctest.h"').output,
    "the header",
  );
});

test("a download with another SHA-256 is refused, and leaves nothing in the cache", (t) => {
  const machine = new Machine(t);
  offerLibrary(machine, { intact: false });
  assert.match(machine.run("tools/fetch.sh doctest").output, /SHA-256\nerror: cannot fetch/);
  assert.equal(machine.run("echo .cache/game-2048/*").output, ".cache/game-2048/*\n");
});

test("without micromamba, Emscripten comes from the emsdk, once", (t) => {
  const machine = new Machine(t);
  offerEmsdk(machine);
  machine.run("tools/with-emscripten.sh true");
  assert.equal(machine.run("tools/with-emscripten.sh emcc").output, "4.0.9\n");
  assert.equal(machine.read("emsdk.log"), "install 4.0.9\nactivate 4.0.9\n");
});

test("where conda-forge has no Emscripten the emsdk serves, and conda is asked once", (t) => {
  const machine = new Machine(t);
  offerEmsdk(machine);
  condaWithoutBuilds(machine);
  for (const _ of [1, 2]) assert.match(machine.run("tools/with-emscripten.sh emcc").output, /9\n$/);
  assert.equal(machine.read("asked"), "\n");
});

test("an Emscripten 3 on PATH is passed over", (t) => {
  const machine = new Machine(t);
  offerEmsdk(machine);
  machine.program("emcc", "echo 3.1.6");
  assert.match(machine.run("tools/with-emscripten.sh emcc").output, /4\.0\.9\n$/);
});

test("where conda-forge has no Node, and the one on PATH is old, it comes from its makers", (t) => {
  const machine = new Machine(t);
  offerNode(machine);
  condaWithoutBuilds(machine);
  for (const name of ["node", "npm"]) machine.program(name, "exit 1");
  const { ok, output } = machine.run("make packages");
  assert(ok, output);
  assert(machine.has(".cache/game-2048/nodejs-22/bin/node"));
});

test("make runs with the folders `node` and `cmake` of a sourced emsdk on PATH", (t) => {
  const machine = new Machine(t);
  for (const name of ["node", "npm", "emcmake", "cmake"]) machine.program(name, "echo ran $0 $*");
  machine.program("emcmake", "mkdir -p build/wasm");
  machine.program("emcc", "echo 4.0.20", "emsdk");
  for (const name of ["node", "cmake"]) machine.write(`emsdk/${name}/file`, "");
  machine.folders.unshift(`${machine.root}/emsdk`);
  assert.match(machine.run("make run").output, /ran \S+node .*serve\.ts/);
});

test("a failed step shows its end, and names its log", (t) => {
  const machine = new Machine(t);
  const { ok, output } = machine.run(`tools/step.sh "A step" sh -c 'echo noise'
    tools/step.sh Another bash -c 'printf "%s\\n" {1..400}; exit 3'`);
  assert(!ok);
  assert.match(output, /^A step\nAnother\n376\n.*400\nAnother failed\. .*logs\/another\.log\n$/s);
  assert.equal(machine.read("build/logs/another.log").split("\n").length, 401);
});

test("the linters are taken under any name, if they have the pinned version", (t) => {
  const machine = new Machine(t);
  machine.program("clang-format", "echo clang-format version 14.0.6");
  machine.program("clang-format-19", "echo Ubuntu clang-format version 19.1.1");
  machine.program("clang-tidy", "echo Homebrew LLVM version 19.1.7");
  const both = "tools/need.sh llvm && for it in .cache/game-2048/bin/*; do $it; done";
  assert.match(machine.run(both).output, /^Ubuntu.*\nHomebrew/);
});

test("a browser that cannot be installed stops nothing", (t) => {
  const machine = new Machine(t);
  machine.program("node", "exit 1");
  machine.program("sudo", '"$@"');
  machine.program("apt-get", '[[ $* != *chromium* ]] && echo "$*" >>installed');
  const { ok, output } = machine.run("tools/need.sh chromium firefox");
  assert(ok);
  assert.match(output, /Cannot install chromium/);
  assert.match(machine.read("installed"), /install .*firefox-esr/);
});

test("missing browsers are skipped loudly, and fail the run under CI", (t) => {
  const run = (CI) =>
    spawnSync(
      process.execPath,
      ["node_modules/@playwright/test/cli.js", "test", "--config", "tests/browser", ...output],
      { env: { PATH: "", CHROMIUM: "nowhere", CI }, encoding: "utf8" },
    );
  const output = ["--grep-invert", "firefox", "--output", `${new Machine(t).root}/results`];
  const [local, ci] = [run(""), run("true")];
  assert.match(local.stdout, /SKIPPED: all tests in chromium .*webkit/);
  assert.deepEqual([local.status, ci.status], [0, 1]);
});

test("a second server takes a port that browsers accept", async (t) => {
  const serve = async () => {
    const server = spawn("node", ["--import", "tsx", "tools/serve.ts", "127.0.0.1", "6664"]);
    t.after(() => server.kill() && once(server, "exit"));
    for await (const line of createInterface(server.stdout)) {
      if (line.startsWith("Play at ")) return line.slice(8);
    }
  };
  const addresses = [await serve(), await serve()]; // browsers refuse 6665 to 6669
  assert.notEqual(addresses[0], addresses[1]);
  for (const address of addresses) assert.equal((await fetch(address)).status, 200);
});
