// Makes dist/ from web/, shell.html and the compiled wasm. Usage: build.ts [FOLDER]
import { readFileSync } from "node:fs";
import { bundle, bundleScript, minifyCss } from "./bundle.ts";
import { iconPng } from "./icon.ts";
import { hashOf, integrityOf, Output } from "./output.ts";

const read = (path: string) => readFileSync(path, "utf8");
const output = new Output();
const linked = (name: string) =>
  `export default () => fetch(new URL("./${output.nameOf(name)}", import.meta.url))`;

async function addSite(): Promise<void> {
  output.addHashed("game.wasm", readFileSync("build/wasm/game.wasm"));
  output.addHashed("page.css", await minifyCss("web/site/page.css"));
  output.addHashed("boot.js", await bundleScript("web/site/boot.ts"));
  for (const side of [192, 512]) output.addHashed(`icon-${side}.png`, iconPng(side));
  output.add("manifest.json", output.fill(read("web/site/manifest.json")));
  const scripts = await bundle("web/site/main.ts", linked, {
    splitting: true,
    entryNames: "[name]-[hash]",
  });
  for (const { name, code } of scripts) output.add(name, code);

  const script = scripts[0]?.name as string;
  // What the script imports at once is fetched beside it, not after it.
  const preloads = [...(scripts[0]?.code ?? "").matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g)].map(
    ([, name]) => `<link rel="modulepreload" href="${name}">`,
  );
  const page = output.fill(
    read("shell.html")
      .replace("{main.js}", script)
      .replace("</head>", `${preloads.join("")}</head>`),
  );
  const files = Object.fromEntries(
    [...output.files].map(([name, content]) => [name, integrityOf(content)]),
  );
  const release = JSON.stringify({ version: hashOf(page + JSON.stringify(files)), script, files });
  output.add(
    "service-worker.js",
    await bundleScript("web/site/service-worker.ts", { define: { release } }),
  );
  output.add("index.html", page);
}

async function addElement(): Promise<void> {
  const scripts = await bundle("web/element/index.ts", linked, {
    splitting: true,
    entryNames: "game-2048",
  });
  for (const { name, code } of scripts) output.add(name, code);
}

await addSite();
await addElement();
output.add("LICENSE.txt", read("LICENSE"));
output.writeTo(process.argv[2] ?? "dist");
