// Makes lib/, which the npm package exports: the element, its types and its manifest.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { create, ts } from "@custom-elements-manifest/analyzer";
import { bundleFiles, inlined } from "./bundle.ts";
import { Output } from "./output.ts";

const output = new Output();
const entry = "game-2048.js";
const options = { splitting: true, entryNames: "game-2048", plugins: [inlined()] };
for (const { name, code } of await bundleFiles("web/element/index.ts", options))
  output.add(name, code);

const emit =
  "tsc --noEmit false --declaration --emitDeclarationOnly --stripInternal --noCheck --rootDir . --outDir build/types";
execFileSync("npx", emit.split(" "), { stdio: "inherit" });
for (const name of ["index", "game-2048", "types", "react"]) {
  const path = `${name === "react" ? "" : "build/types/"}web/element/${name}.d.ts`;
  output.add(`${name}.d.ts`, readFileSync(path, "utf8").replaceAll('.ts"', '.js"'));
}

// The declarations hold just the public surface, with its comments.
const declarations = output.files.get("game-2048.d.ts") as string;
const source = ts.createSourceFile(
  `lib/${entry}`,
  declarations,
  ts.ScriptTarget.Latest,
  true,
  ts.ScriptKind.TS,
);
output.add("custom-elements.json", JSON.stringify(create({ modules: [source] }), null, 1));
output.writeTo("lib");
