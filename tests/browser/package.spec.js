import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { say, sayIn } from "../support/words.js";
import { examples } from "./support/docs.js";
import { withExampleServer } from "./support/example-server.js";
import { expectCoached, expectPlayable, Player } from "./support/player.js";
import { expect, hostPage, test } from "./support/test.js";

test.describe.configure({ mode: "serial", timeout: 900_000 });

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const [plainExample, reactExample] = examples("npm package");
let scratch;
let tarball;
let app;

/** An app outside the checkout, with the package installed from `source`. */
function createApp(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  const files = {
    "package.json": '{"type": "module"}',
    "index.html": hostPage("", '<script type="module" src="/main.js"></script>'),
    "main.js": plainExample,
    "react.html": hostPage("<main></main>", '<script type="module" src="/react.jsx"></script>'),
    "App.jsx": reactExample,
    "react.jsx": `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
      import { App } from "./App.jsx";
      createRoot(document.querySelector("main")).render(<StrictMode><App /></StrictMode>);`,
  };
  for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), content);
  run(folder, "npm", "install", source);
  return folder;
}

async function playBuilt(folder, page, site) {
  const customLogger = {
    ...vite.createLogger("error"),
    warn: (warning) => expect.soft(warning).toBe(""),
  };
  await vite.build({ root: folder, customLogger });
  site.folder = join(folder, "dist");
  const game = await new Player(page).open("/");
  await expect.poll(game.state).toMatchObject({ board: { length: 5 } });
  await expectPlayable(game);
  await expectCoached(game);
  writeFileSync(join(folder, "coached.js"), examples("The coach alone")[0]);
  expect(run(folder, "node", "coached.js")).toMatch(/Made 256 in \d+ moves, with 0 blunders.\n$/);
}

test.beforeAll(() => {
  // A copy, since packing and cloning must neither rebuild dist/ under other tests nor need a commit.
  scratch = mkdtempSync(join(tmpdir(), "game-2048-"));
  const copy = join(scratch, "copy");
  const sources = run(".", "git", "ls-files", "-co", "--exclude-standard").trim().split("\n");
  for (const path of [...sources.filter((file) => existsSync(file)), "dist", "lib"]) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    cpSync(path, join(copy, path), { recursive: true });
  }
  tarball = join(copy, run(copy, "npm", "pack", "--ignore-scripts").trim().split("\n").at(-1));
  app = createApp("app", tarball);
  // From here on npm must not run in this app: it would prune the checkout's packages through the links.
  for (const library of ["react", "react-dom", "@types"]) {
    symlinkSync(resolve("node_modules", library), join(app, "node_modules", library));
  }
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

test("the tarball plays in a Vite build, and its coach in plain Node", ({ page, site }) =>
  playBuilt(app, page, site));

test("it plays under Vite's development server, plain and in React 19", async ({ page }) => {
  const server = await vite.createServer({
    root: app,
    logLevel: "error",
    server: { host: "127.0.0.1" },
  });
  const [address] = (await server.listen()).resolvedUrls.local;
  await expectPlayable(await new Player(page).open(address));
  const game = await new Player(page).open(`${address}react.html`);
  expect((await game.state()).board).toHaveLength(5);
  await expect(game.button(say("undo"))).toBeHidden();
  await expectPlayable(game);
  await expect(page.locator("output")).toHaveText("2");
  await expectCoached(game);
  await page.close();
  await server.close();
});

test("the recipe for servers keeps its props, its tiles and its listener through hydration", async ({
  page,
  site,
}) => {
  const bundle = (contents, options) =>
    esbuild.buildSync({
      stdin: { contents, resolveDir: app, loader: "jsx" },
      bundle: true,
      jsx: "automatic",
      format: "esm",
      write: false,
      ...options,
    }).outputFiles[0].text;
  writeFileSync(join(app, "Game.tsx"), examples("Server rendering")[0]);
  const render = `import { renderToString } from "react-dom/server"; import Game from "./Game.tsx";
    console.log(renderToString(<Game />));`;
  writeFileSync(join(app, "render.js"), bundle(render, { packages: "external" }));
  const markup = run(app, "node", "render.js").trim();
  expect(markup).toContain('boardSize="5"');
  site.pages["/hydrate.js"] = bundle(`import { hydrateRoot } from "react-dom/client";
    import Game from "./Game.tsx"; hydrateRoot(document.querySelector("main"), <Game />);`);
  site.pages["/host"] = hostPage(
    `<main>${markup}</main>`,
    '<script type="module" src="/hydrate.js"></script>',
  );

  const game = await new Player(page).open("/host");
  const { board, score } = await game.play(20);
  expect([board.length, score > 0]).toEqual([5, true]);
  await expect(game.button(say("undo"))).toBeHidden();
  await expect(page.locator("output")).toHaveText(`${score}`);
  await expect(game.part(".board")).toContainText(/Egg|Chick/);
  await game.reload();
  await expect(page.locator("output")).toHaveText(`${score}`);
});

test("its example server runs from an app, and refuses a seed that it did not issue", () =>
  withExampleServer(join(app, "node_modules/game-2048"), async (origin) => {
    const { createGame } = await import("../../dist/engine.js");
    const claim = async (seed) => {
      const game = await createGame({ seed, goal: 32 });
      for (let move = 0; !game.state.won; move++)
        game.move(["left", "down", "right", "up"][move % 4]);
      const body = new URLSearchParams({ record: game.state.record });
      return (await fetch(`${origin}/claim`, { method: "POST", body })).status;
    };
    const seed = await (await fetch(`${origin}/seed`, { method: "POST" })).text();
    expect([await claim("mine"), await claim(seed), await claim(seed)]).toEqual([422, 200, 422]);
  }));

test("each link and picture of its pages leads to a file in it", () => {
  const root = join(app, "node_modules/game-2048");
  const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const targets = ["README.md", ...docs.map((name) => `docs/${name}`)].flatMap((path) =>
    [
      ...readFileSync(join(root, path), "utf8").matchAll(/(?:\]\(|<img src=")([\w./-]+\w)[#)"]/g),
    ].map(([, target]) => join(root, dirname(path), target)),
  );
  expect(targets).toContain(join(root, "docs/screenshot.png"));
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test("a bundler gets each language as a script of its own", () => {
  const lib = join(app, "node_modules/game-2048/lib");
  const holding = (text) =>
    readdirSync(lib).filter(
      (it) => it.endsWith(".js") && readFileSync(join(lib, it), "utf8").includes(text),
    );
  for (const code of ["ru", "ja"])
    expect(holding(sayIn(code)("tapForSound"))).toEqual([
      expect.stringMatching(`^words-${code}-first`),
    ]);
});

test("Node imports it without a DOM", () => {
  const code = 'console.log(typeof (await import("game-2048")).Game2048)';
  expect(run(app, "node", "--input-type=module", "-e", code)).toBe("function\n");
});

test("the documented server checks a score with the engine, in plain Node", () => {
  const [server, , bot] = examples("The engine alone");
  writeFileSync(join(app, "server.js"), server);
  writeFileSync(
    join(app, "bot.js"),
    `${bot}
     const { verifiedScore } = await import("./server.js");
     const given = await createGame({ seed: "today", board: Array(16).fill(1024) });
     given.move("left");
     const { record, score, over } = game.state;
     console.log([over, (await verifiedScore(record, "today")) === score, await verifiedScore(given.state.record, "today")].join(" "));`,
  );
  expect(run(app, "node", "bot.js")).toBe("true true 0\n");
});

test("the documented check of a puzzle accepts its solution, and neither a longer one nor another board", () => {
  writeFileSync(
    join(app, "puzzle.js"),
    `${examples("The engine alone")[1]}
     const { createGame } = await import("game-2048/engine");
     const puzzle = { board: [16, 8, 8, 0, 0, 0, 0, 0, 0], goal: 32, seed: "b" };
     const game = await createGame(puzzle);
     for (const way of ["left", "left"]) game.move(way);
     const changes = [{}, { moveLimit: 1 }, { board: [16, 16, 0, 0, 0, 0, 0, 0, 0] }];
     for (const change of changes) console.log(String(await isSolved(game.state.record, { ...puzzle, moveLimit: 2, ...change })));`,
  );
  expect(run(app, "node", "puzzle.js")).toBe("true\nfalse\nfalse\n");
});

test("its types accept right use and refuse wrong use", () => {
  writeFileSync(
    join(app, "typed.tsx"),
    `import type { GameState } from "game-2048";
     import type {} from "game-2048/react";
     ${reactExample}
     const game = document.createElement("game-2048");
     export const state: GameState | null = game.state;
     game.addEventListener("game-change", ({ detail }) => detail.cause === "undo");
     const headless = await (await import("game-2048/engine")).createGame({ boardSize: 5 });
     export const points: number | undefined = headless.preview("left")?.points;
     const coach = await (await import("game-2048/coach")).createCoach();
     export const why: string | null = (await coach.hint({ board: headless.state.board })).why;
     // @ts-expect-error
     coach.hint({ rules: "classic" });
     // @ts-expect-error
     headless.state.bestScore;
     game.strings = { score: "Punkte" };
     game.tiles = { 2: "Egg", 4: { image: "chick.png", label: "Chick" } };
     // @ts-expect-error
     game.strings = { scoer: "Punkte" };
     // @ts-expect-error
     game.move("north");
     // @ts-expect-error
     export const wrong = <game-2048 rules="threes" />;`,
  );
  writeFileSync(join(app, "plain.ts"), plainExample);
  writeFileSync(join(app, "Game.tsx"), examples("Server rendering")[0]);
  const flags =
    "--noEmit --strict --jsx react-jsx --module nodenext --target es2022 typed.tsx plain.ts Game.tsx";
  expect(run(app, resolve("node_modules/.bin/tsc"), ...flags.split(" "))).toBe("");
});

test("Vue's and Svelte's own checkers accept right templates, and Vue's documented binding works", {
  tag: "@variant",
}, async ({ embed, page }) => {
  const folder = createApp("templates", tarball);
  run(
    folder,
    "npm",
    "install",
    "typescript@5.9.3",
    "vue@3.5.22",
    "vue-tsc@3.1.1",
    "svelte@5.41.0",
    "svelte-check@4.3.3",
  );
  const options = {
    strict: true,
    noEmit: true,
    module: "preserve",
    moduleResolution: "bundler",
    target: "es2022",
    types: [],
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions: options, include: ["*.vue", "*.svelte"] }),
  );
  const templates = {
    vue: (rules) => `<script setup lang="ts">import type {} from "game-2048/vue";</script><template>
      <game-2048 rules="${rules}" board-size="5" :goal="64" no-undo @game-change="(event) => event.detail.cause.length" /></template>`,
    svelte: (rules) => `<script lang="ts">import type {} from "game-2048/svelte";</script>
      <game-2048 rules="${rules}" board-size="5" goal={64} no-undo ongame-change={(event) => event.detail.cause.length}></game-2048>`,
  };
  for (const [kind, checker] of Object.entries({ vue: "vue-tsc", svelte: "svelte-check" })) {
    const check = (rules) => {
      writeFileSync(join(folder, `App.${kind}`), templates[kind](rules));
      return spawnSync(join(folder, "node_modules/.bin", checker), {
        cwd: folder,
        encoding: "utf8",
      });
    };
    expect(check("single")).toMatchObject({ status: 0 });
    expect(check("nope")).toMatchObject({ stdout: expect.stringContaining('"nope"') });
  }

  await embed("<main></main><game-2048 hidden></game-2048>");
  await page.addScriptTag({ path: join(folder, "node_modules/vue/dist/vue.global.js") });
  await page.evaluate((template) => {
    const vue = Vue.createApp({ template, data: () => ({ isStrict: false }) });
    vue.config.compilerOptions.isCustomElement = (tag) => tag === "game-2048";
    window.data = vue.mount("main");
  }, examples("npm package")[2]);
  await expect(page.getByRole("button", { name: say("undo") })).toBeVisible();
  await page.evaluate("data.isStrict = true");
  await expect(page.getByRole("button", { name: say("undo") })).toBeHidden();
});

test("its manifest lists the element's attributes and events", async ({ embed }) => {
  const read = (path) =>
    JSON.parse(readFileSync(join(app, "node_modules/game-2048", path), "utf8"));
  const [module] = read(read("package.json").customElements).modules;
  const element = module.declarations.find(({ tagName }) => tagName === "game-2048");
  const observed = await (await embed()).element.evaluate(
    (game) => game.constructor.observedAttributes,
  );
  const names = element.attributes.flatMap(({ name }) => [name, name.replaceAll("-", "")]);
  expect(new Set(names)).toEqual(new Set(observed));
  expect(element.events.map(({ name }) => name)).toEqual([
    "game-change",
    "game-win",
    "game-over",
    "game-warning",
    "game-error",
  ]);
});

test("from a git URL it builds itself, and plays", { tag: "@variant" }, async ({ page, site }) => {
  const git = (...args) =>
    run(
      join(scratch, "copy"),
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.org",
      ...args,
    );
  git("init");
  git("add", ".");
  git("commit", "--message", say("copyIt"));
  await playBuilt(createApp("from-git", `git+file://${scratch}/copy`), page, site);
});

test("another build of the same source, in another folder, has the same bytes", {
  tag: "@variant",
}, () => {
  const built = join(scratch, "from-git/node_modules/game-2048");
  for (const folder of ["dist", "lib"]) {
    // The package leaves out the compressed twins.
    const { stdout, status } = spawnSync(
      "diff",
      ["-rq", "-x*.br", "-x*.gz", folder, join(built, folder)],
      { encoding: "utf8" },
    );
    expect([stdout, status]).toEqual(["", 0]);
  }
});
