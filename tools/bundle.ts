// Bundles web/ with esbuild, giving meaning to the imports that web/modules.d.ts declares.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";

export const target = ["chrome111", "firefox113", "safari16.4"];

export async function minifyCss(path: string): Promise<string> {
  return (await transform(readFileSync(path), { loader: "css", minify: true, target })).code.trim();
}

/** What an `asset:` import stands for. */
export async function assetContent(name: string): Promise<Uint8Array | string> {
  return readFileSync(`build/wasm/${name}`);
}

/** Gives the code of an `asset:` module. */
export type AssetCode = (name: string) => string;

/** Packs built files into scripts, which no bundler or file:// page can lose track of. */
export const inlined: AssetCode = (name) => `export default async () => {
  const text = atob((await import("base64:${name}")).default);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(bytes);
}`;

function imports(assetCode: AssetCode): Plugin {
  return {
    name: "imports",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^glue:/ }, ({ path }) => ({
        path: resolve(`build/wasm/${path.slice(5)}.cjs`),
      }));
      onResolve({ filter: /^asset:/ }, ({ path }) => ({ path: path.slice(6), namespace: "asset" }));
      onResolve({ filter: /^base64:/ }, ({ path }) => ({
        path: path.slice(7),
        namespace: "base64",
      }));
      onLoad({ filter: /./, namespace: "base64" }, async ({ path }) => ({
        contents: await assetContent(path),
        loader: "base64",
      }));
      onLoad({ filter: /./, namespace: "asset" }, ({ path }) => ({ contents: assetCode(path) }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyCss(path),
        loader: "text",
      }));
    },
  };
}

/** Returns the code of each output file by its name. The entry point's comes first. */
export async function bundle(entry: string, assetCode: AssetCode, options: BuildOptions = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target,
    outdir: "/",
    plugins: [imports(assetCode)],
    ...options,
    write: false,
  });
  return outputFiles.map(({ path, text }) => ({ name: path.slice(1), code: text }));
}

/** One classic script that stands alone. */
export async function bundleScript(
  entry: string,
  options: BuildOptions = {},
  assetCode: AssetCode = () => "",
) {
  const [script] = await bundle(entry, assetCode, { format: "iife", ...options });
  return script?.code as string;
}
