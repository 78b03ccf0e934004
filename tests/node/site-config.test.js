import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { expect, test } from "./support/test.js";

const folder = mkdtempSync(`${tmpdir()}/game-2048-`);
after(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(`${folder}/site.json`, content);
  const script = 'console.log((await import("./tools/site-config.ts")).config.name)';
  const env = { ...process.env, SITE_CONFIG: `${folder}/site.json` };
  const options = ["--import", "tsx", "--input-type=module", "-e", script];
  return spawnSync("node", options, { env, encoding: "utf8" });
}

test("each bad field stops the build, with its name and its cause", () => {
  const { status, stderr } = read(
    JSON.stringify({
      nmae: "Cakes",
      description: "",
      icon: "missing.png",
      preview: "site.json",
      colors: { "--game-accent": "red}body{display:none", accent: "teal" },
      tiles: { 3: "Three", 4: { picture: "a.png" } },
      languages: ["klingon"],
    }),
  );
  expect(status).toBe(1);
  for (const fault of [
    /the file: .*"nmae"/,
    /description: Too small/,
    /icon: Cannot read the picture missing.png: ENOENT/,
    /preview: Cannot read the picture site.json: .*unsupported image format/,
    /colors.--game-accent: Expected a colour/,
    /colors.accent: Expected --game-background/,
    /tiles.3: Expected a tile's number/,
    /tiles.4: .*"picture"/,
    /languages.0: .*expected one of "en"/,
  ])
    expect(stderr).toMatch(fault);
});

test("text that could not be read on its background stops the build", () => {
  const colors = { "--game-background": "#14213d", "--game-text": "#222" };
  expect(read(JSON.stringify({ colors })).stderr).toMatch(/colors: --game-text cannot be read/);
});

test("a file that is no JSON is refused with the place of its fault", () => {
  expect(read('{"name": "Cakes",}').stderr).toMatch(/site.json cannot be used: .*position 17/);
});

test("a file that Notepad or PowerShell has saved reads as a clean one", () => {
  for (const encoding of ["utf8", "utf16le"])
    expect(read(Buffer.from('\ufeff{"name": "Törtchen"}\r\n', encoding)).stdout).toBe("Törtchen\n");
});

test("without a config the page has a title, a description and text for a crawler", () => {
  const page = readFileSync("dist/index.html", "utf8").replace(/<script.*?<\/script>/gs, "");
  expect(page).toMatch(/<title>2048 with a coach<.*<h1>2048.*<p>Merge the tiles/s);
  expect(page).toMatch(/"og:description" content="Merge the tiles/);
});
