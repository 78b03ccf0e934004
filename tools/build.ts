// Makes dist/ from web/, shell.html and the compiled wasm.
import { readFileSync, rmSync } from "node:fs";
import { bundle, minifyCss } from "./bundle.ts";
import { write, writeHashed } from "./output.ts";

rmSync("dist", { recursive: true, force: true });
const names: Record<string, string> = {
  "game.wasm": writeHashed("game.wasm", readFileSync("build/wasm/game.wasm")),
  "page.css": writeHashed("page.css", await minifyCss("web/site/page.css")),
};
const linked = (name: string) =>
  `export default () => fetch(new URL("./${names[name]}", import.meta.url))`;

for (const { name, code } of await bundle("web/element/index.ts", linked, {
  entryNames: "game-2048",
}))
  write(name, code);
for (const { name, code } of await bundle("web/site/main.ts", linked))
  names[name] = writeHashed(name, code);
write(
  "index.html",
  readFileSync("shell.html", "utf8").replace(/\{([\w.]+)\}/g, (_, name) => names[name] as string),
);
