// Bundles web/ with esbuild, giving meaning to the imports that web/modules.d.ts declares.
import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type BuildOptions, build, type Plugin, type PluginBuild, transform } from "esbuild";
import project from "../package.json" with { type: "json" };
import { languageCodes } from "../web/words/languages.ts";
import { type Content, hashOf, type Output } from "./output.ts";
import { ownBackground, ownScheme } from "./site-colors.ts";
import { config, type Picture } from "./site-config.ts";

const wasmFolder = `build/${process.env.WASM ?? "wasm"}`;
const target = ["chrome111", "firefox113", "safari16.4"];
/** Minifiers keep a comment that begins like this. */
const banner = `/*! ${project.name} ${project.version} */`;
/** Chromium then compiles a whole script on another thread, and not each function at its first call. */
const compileHint = "//# allFunctionsCalledOnLoad";

export async function minifyCss(path: string): Promise<string> {
  return (await transform(readFileSync(path), { loader: "css", minify: true, target })).code.trim();
}

/** What an `asset:` import stands for. */
async function assetContent(name: string): Promise<Content> {
  if (name === "coach-worker.js") return bundle("web/coach/worker.ts", { format: "iife" });
  const [, network] = name.split("network-");
  return readFileSync(network ? `src/coach/networks/${network}` : `${wasmFolder}/${name}`);
}

/** Fills in web/ui/owner.ts. `addressOf` says where a tile's picture is found. */
function addOwner({ onLoad }: PluginBuild, addressOf: (picture: Picture, tile: string) => string) {
  onLoad({ filter: /web.ui.owner\.ts$/ }, () => {
    const faces = Object.entries(config.tiles ?? {}).map(([tile, { label, image }]) => [
      tile,
      { label, image: image && addressOf(image, tile) },
    ]);
    const theme = ownBackground && ownScheme;
    const owner = { name: config.name, theme, tiles: config.tiles && Object.fromEntries(faces) };
    return { contents: `export const owner = ${JSON.stringify(owner)};` };
  });
}

/** For a single file, which would otherwise hold every language. */
export const without = (languages: string[]): Plugin => ({
  name: "without",
  setup({ onLoad }) {
    onLoad({ filter: /words.left-out\.ts$/ }, () => ({
      contents: `export const leftOut = ${JSON.stringify(languages)};`,
    }));
    const filter = new RegExp(`words-(${languages.join("|")})-[a-z]+\\.ts$`);
    onLoad({ filter }, () => ({ contents: "export const table = {};" }));
  },
});

const sources: Plugin = {
  name: "sources",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^glue:/ }, ({ path }) => ({
      path: resolve(`${wasmFolder}/${path.slice(5)}.cjs`),
    }));
    onResolve({ filter: /^asset:/ }, ({ path }) => ({ path: path.slice(6), namespace: "asset" }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifyCss(path),
      loader: "text",
    }));
  },
};

/**
 * Fetches a lazy script. A browser remembers a failed import until the page is reloaded, so each further
 * try has an address of its own. It rejects with a `LoadFailure` of web/engine/errors.ts, also if
 * nothing has come after 30 seconds.
 */
const loader = `
  const failures = {};
  export const loadScript = (name) => new Promise((resolve, reject) => {
    const url = new URL(name + (failures[name] ? "?" + failures[name] : ""), import.meta.url);
    const fail = (error, answer) => {
      failures[name] = (failures[name] ?? 0) + 1;
      const loadFailure = answer?.status === 404 ? "gone" : answer ? "bad" : "offline";
      reject(Object.assign(error, { loadFailure }));
    };
    const timer = setTimeout(fail, 30000, new Error(url + " did not come"));
    import(url)
      .then(resolve, async (error) => fail(error, await fetch(url).catch(() => {})))
      .then(() => clearTimeout(timer));
  });`;

const lazyImport = /(?<!typeof )\bimport\("([^"]+\.ts)"\)/g;

/** Bundles each script that a file imports lazily, and lets the loader fetch it. */
async function withLazyScripts(path: string, output: Output): Promise<string | undefined> {
  const source = readFileSync(path, "utf8");
  const names = new Map<string, string>();
  for (const [, script = ""] of source.matchAll(lazyImport)) {
    const options = { plugins: [linked(output)], banner: { js: `${banner}\n${compileHint}` } };
    const code = await bundle(resolve(dirname(path), script), options);
    names.set(script, output.addHashed(`${basename(script, ".ts")}.js`, code));
  }
  if (names.size === 0) return undefined;
  const loading = source.replace(lazyImport, (_, script) => `loadScript("${names.get(script)}")`);
  return `import { loadScript } from "loader:";${loading}`;
}

/**
 * The same for one script of each language. They share a hash, since a list of fifteen would cost every
 * visitor 300 bytes.
 */
async function withLanguages(path: string, output: Output): Promise<string> {
  const script = basename(path, "-loaders.ts");
  const others = languageCodes.filter((code) => code !== "en");
  const tables = await Promise.all(
    others.map((code) => bundle(resolve(dirname(path), `words-${code}-${script}.ts`), {})),
  );
  const ending = `${script}-${hashOf(tables.join())}.js`;
  for (const [at, table] of tables.entries()) output.add(`words-${others[at]}-${ending}`, table);
  return `import { loadScript } from "loader:";
    import { languageCodes } from "../languages.ts";
    export const ${script}Loaders = Object.fromEntries(
      languageCodes.map((code) => [code, code === "en" ? undefined : () => loadScript(\`words-\${code}-${ending}\`)]));`;
}

/**
 * Makes assets and lazy imports into files of their own, beside the script. A lazy script shares no
 * module with its importer. With esbuild's splitting it would, and the page would have to wait for
 * that shared script before it could begin; docs/performance.md has the cost. `get` is the code of
 * the function that fetches an asset.
 */
export const linked = (output: Output, get = "fetch"): Plugin => ({
  name: "linked",
  setup(bundler) {
    const { onResolve, onLoad } = bundler;
    addOwner(bundler, ({ bytes, format }, tile) =>
      output.addHashed(`tile-${tile}.${format}`, bytes),
    );
    onLoad({ filter: /./, namespace: "asset" }, async ({ path }) => {
      const content = await assetContent(path);
      const address = `new URL("./${output.addHashed(path, content)}", import.meta.url)`;
      return {
        contents: `export default (options) => (${get})(${address}, options);
          export const bytes = ${Buffer.byteLength(content)};`,
      };
    });
    onResolve({ filter: /^loader:/ }, ({ path }) => ({ path, namespace: "loader" }));
    onLoad({ filter: /./, namespace: "loader" }, () => ({ contents: loader }));
    onLoad({ filter: /-loaders\.ts$/ }, async ({ path }) => ({
      contents: await withLanguages(path, output),
    }));
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const contents = await withLazyScripts(path, output);
      return contents === undefined ? undefined : { contents, loader: "ts" };
    });
  },
});

/** Under the 500 kB at which Vite warns, once in base64, and a multiple of 3 so that parts join. */
const partBytes = 360_000;

/** Packs assets into scripts, which no bundler or file:// page can lose track of. */
export const inlined = (...leftEmpty: string[]): Plugin => ({
  name: "inlined",
  setup(bundler) {
    const { onResolve, onLoad } = bundler;
    addOwner(
      bundler,
      ({ bytes, mediaType }) => `data:${mediaType};base64,${bytes.toString("base64")}`,
    );
    const partsOf = async (name: string) => {
      const bytes = Buffer.from(leftEmpty.includes(name) ? "" : await assetContent(name));
      const length = Math.ceil(bytes.length / partBytes);
      return Array.from({ length }, (_, part) =>
        bytes.subarray(part * partBytes, (part + 1) * partBytes),
      );
    };
    onLoad({ filter: /./, namespace: "asset" }, async ({ path }) => ({
      contents: `export const bytes = ${Buffer.concat(await partsOf(path)).length};
      export default async () => {
        const parts = await Promise.all([${(await partsOf(path)).map((_, part) => `import("base64:${part}/${path}")`)}]);
        const text = atob(parts.map((part) => part.default).join(""));
        const bytes = new Uint8Array(text.length);
        for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
        return new Response(bytes);
      }`,
    }));
    onResolve({ filter: /^base64:/ }, ({ path }) => ({ path: path.slice(7), namespace: "base64" }));
    onLoad({ filter: /./, namespace: "base64" }, async ({ path }) => ({
      contents: (await partsOf(basename(path)))[Number.parseInt(path, 10)],
      loader: "base64",
    }));
  },
});

export async function bundleFiles(options: BuildOptions) {
  const { outputFiles } = await build({
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target,
    outdir: "/",
    banner: { js: banner },
    ...options,
    plugins: [...(options.plugins ?? []), sources],
    write: false,
  });
  return outputFiles.map(({ path, text }) => ({ name: basename(path), code: text }));
}

export async function bundle(entry: string, options: BuildOptions): Promise<string> {
  return (await bundleFiles({ entryPoints: [entry], ...options }))[0]?.code as string;
}
