// Bundles web/ with esbuild, giving meaning to the imports that web/modules.d.ts declares.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";

export const target = ["chrome111", "firefox114", "safari16.4"];

export async function minifyCss(path: string): Promise<string> {
  return (await transform(readFileSync(path), { loader: "css", minify: true, target })).code.trim();
}

/** Gives the code of an `asset:` module. */
export type AssetCode = (name: string) => string;

function imports(assetCode: AssetCode): Plugin {
  return {
    name: "imports",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^glue:/ }, ({ path }) => ({
        path: resolve(`build/wasm/${path.slice(5)}.cjs`),
      }));
      onResolve({ filter: /^asset:/ }, ({ path }) => ({ path: path.slice(6), namespace: "asset" }));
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
