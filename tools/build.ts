// Makes dist/ from web/, shell.html and the compiled wasm.
import { readdirSync, readFileSync } from "node:fs";
import type { BuildOptions, Plugin } from "esbuild";
import { minify } from "terser";
import { networks } from "../web/engine/boundary.ts";
import { languageCodes } from "../web/words/languages.ts";
import "./words.ts";
import { bundle, inlined, linked, minifyCss, without } from "./bundle.ts";
import { hashOf, integrityOf, Output } from "./output.ts";
import { config } from "./site-config.ts";
import { addIcons, home, manifestOf, preview, withIdentity } from "./site-identity.ts";

const read = (path: string) => readFileSync(path, "utf8");
const output = new Output();
const inSingleFiles: string[] = ["en", ...(config.languages ?? ["zh"])];

/** Its coach does without the networks, which would make it ten times as large. */
const asSingleFile = () => [
  inlined(...networks.map((name) => `network-${name}.bin`)),
  without(languageCodes.filter((code) => !inSingleFiles.includes(code))),
];
/** After "<!--", HTML may read on past a script's end. */
const inlineScript = (code: string, attributes = "") =>
  `<script${attributes}>${code.replaceAll("<!--", "\\x3c!--")}</script>`;
const withLicence = (page: string) => `${page}<!--\n${read("LICENSE").replaceAll("--", "==")}-->\n`;

const compress = { passes: 2, hoist_funs: true, keep_fargs: false, unsafe_arrows: true };

/** Terser is slow, but takes another twentieth off, which the first load needs. */
const squeezed = async (code: string) =>
  (await minify(code, { ecma: 2020, compress })).code as string;

/** Unlike a module, a plain script has no address of its own. */
const asPlain: BuildOptions = {
  format: "iife",
  define: { "import.meta.url": "location.href" },
  plugins: [linked(output)],
};

async function pageFrom(shell: string, script: string, attributes = ""): Promise<string> {
  // A plain script runs as soon as it is read.
  const boot = inlineScript(await squeezed(await bundle("web/site/boot.ts", asPlain)));
  const styles = `<style>${await minifyCss("web/site/page.css")}</style>`;
  const site = styles + inlineScript(script, ` type="module"${attributes}`);
  return withIdentity(output.fill(shell.replace(/^ +/gm, "")))
    .replace("<html ", (tag) => (home ? `${tag}data-home="${home}" ` : tag))
    .replace(/<!-- web\/site\/boot.*-->/, () => boot)
    .replace(/<!-- The rest of web\/site .*-->/, () => site);
}

async function addSite(): Promise<void> {
  await addIcons(output);
  output.add("manifest.json", manifestOf(output));
  const script = await squeezed(await bundle("web/site/main.ts", asPlain));
  // The service worker puts this copy in its place. Chromium compiles only plain scripts in advance.
  const copy = output.addHashed("main.js", script);
  const page = await pageFrom(read("shell.html"), script, ` data-copy="${copy}"`);
  // The page gets the coach's words with those of its screens.
  const used = [...output.files].filter(([name]) => !/^words-.*-coach-/.test(name));
  // The bundler finishes these in any order, which must not reach the version.
  const sorted = used.sort(([a], [b]) => (a < b ? -1 : 1));
  const files = Object.fromEntries(
    sorted.map(([name, content]) => [name, /\.(wasm|bin)$/.test(name) ? integrityOf(content) : ""]),
  );
  const version = hashOf(page + Object.keys(files) + output.files.get("manifest.json"));
  const define = { release: JSON.stringify({ version, files }) };
  output.add(
    "service-worker.js",
    await bundle("web/site/service-worker.ts", { format: "iife", define }),
  );
  output.add("index.html", page.replace("<html ", `<html data-version="${version}" `));
}

async function addStandalone(): Promise<void> {
  const page = await pageFrom(
    read("shell.html").replace(
      /<(link rel="(manifest|apple-touch-icon)|meta property="og:image)".*\s*/g,
      "",
    ),
    await bundle("web/site/main.ts", { plugins: asSingleFile() }),
  );
  output.add("standalone.html", withLicence(page));
}

async function framePage(plugins: Plugin[], isSelfContained: boolean): Promise<string> {
  const define = { isSelfContained: `${isSelfContained}` };
  const script = await bundle("web/frame/main.ts", { plugins, define });
  return withIdentity(read("web/frame/frame.html")).replace(/<!--.*-->/, () =>
    inlineScript(script, ' type="module"'),
  );
}

/** Each example is followed by its own markup, so the two cannot drift apart. */
function addExamples(): void {
  const withMarkup = (figure: string, markup: string) => {
    const shown = markup.replace(/^ {8}/gm, "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `${figure}<pre><code>${shown}</code></pre>`;
  };
  const page = read("examples/index.html").replace(/<figure>\n(.*?)\n *<\/figure>/gs, withMarkup);
  for (const name of readdirSync("examples"))
    if (name.endsWith(".svg")) output.add(name, read(`examples/${name}`));
  output.add("examples.html", output.fill(page));
}

/** The strictest policy that this build's pages run under. It names their inline parts by hash. */
function policy(): string {
  const pages = ["index", "standalone", "frame", "frame-standalone", "builder"];
  const hashesOf = (tag: string) => {
    const parts = pages.flatMap((page) => [
      ...`${output.files.get(`${page}.html`)}`.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs),
    ]);
    const own = parts.filter(([, name, code]) => name === tag && code);
    return [...new Set(own.map(([, , code = ""]) => `'${integrityOf(code)}'`))].join(" ");
  };
  const scripts = `script-src 'self' 'wasm-unsafe-eval' ${hashesOf("script")}`;
  return `default-src 'self'; ${scripts}; style-src ${hashesOf("style")}; img-src 'self' data:; worker-src 'self' blob:\n`;
}

await addSite();
await addStandalone();
if (!process.env.SITE_CONFIG) addExamples();
output.add("builder.html", withIdentity(output.fill(read("web/builder/builder.html"))));
output.add("builder.js", await bundle("web/builder/main.ts", { plugins: [linked(output)] }));
output.add("preview.png", await preview());
output.add("frame.html", await framePage([linked(output)], false));
output.add("frame-standalone.html", withLicence(await framePage(asSingleFile(), true)));
output.add("game-2048.js", await bundle("web/element/index.ts", { plugins: [linked(output)] }));
output.add("engine.js", await bundle("web/engine/index.ts", { plugins: [inlined()] }));
// Node cannot fetch from a disk.
const fetchOrRead = `async (url) => url.protocol === "file:"
  ? new Response(process.getBuiltinModule("fs").readFileSync(url)) : fetch(url)`;
output.add(
  "coach.js",
  await bundle("web/headless/coach.ts", { plugins: [linked(output, fetchOrRead)] }),
);
output.add("policy.txt", policy());
output.add("LICENSE.txt", read("LICENSE"));
output.precompress();
output.writeTo(process.env.SITE ?? "dist");
