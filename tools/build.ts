// Makes dist/ from web/, shell.html and the compiled wasm. Usage: build.ts [FOLDER]
import { readFileSync } from "node:fs";
import { assetContent, bundle, bundleScript, inlined, minifyCss } from "./bundle.ts";
import { iconPng } from "./icon.ts";
import { hashOf, integrityOf, Output } from "./output.ts";

const read = (path: string) => readFileSync(path, "utf8");
const output = new Output();
const linked = (name: string) =>
  `export default () => fetch(new URL("./${output.nameOf(name)}", import.meta.url))`;

async function addSite(): Promise<void> {
  output.addHashed("game.wasm", await assetContent("game.wasm"));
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

/** The site as one file. */
async function addStandalone(): Promise<void> {
  const content = (name: string) => output.files.get(output.nameOf(name)) as string;
  const script = await bundleScript("web/site/main.ts", {}, inlined);
  const icon = Buffer.from(content("icon-192.png")).toString("base64");
  const page = read("shell.html")
    .replace(/^ *<(link|script).*\n/gm, "")
    .replace(
      "</head>",
      () => `<link rel="icon" href="data:image/png;base64,${icon}">
<style>${content("page.css")}</style>
<script type="module">${script}</script>
</head>`,
    );
  output.add("standalone.html", `${page}<!--\n${read("LICENSE").replaceAll("--", "==")}-->\n`);
}

/** Each example is followed by its own markup, so the two cannot drift apart. */
function addExamples(): void {
  const page = read("web/examples.html").replace(
    /<figure>\n(.*?)\n *<\/figure>/gs,
    (figure, markup: string) => {
      const shown = markup.replace(/^ {8}/gm, "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      return `${figure}<pre><code>${shown}</code></pre>`;
    },
  );
  output.add("examples.html", output.fill(page));
}

await addSite();
await addStandalone();
addExamples();
await addElement();
output.add("LICENSE.txt", read("LICENSE"));
output.writeTo(process.argv[2] ?? "dist");
