// The oldest browsers that docs/embedding.md promises cannot be run here. The bundler's target checks
// syntax, and the type checker's library checks JavaScript's own functions. This checks for the rest
// that is known to fail in them.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/test.js";

const missing = {
  "ARIA properties, which Firefox has from 119": [/\.ts$/, /\.aria[A-Z]/],
  ":has(), which Firefox has from 121": [/\.(ts|css)$/, /:has\(/],
  "container units in ::before or ::after, which Safari measures rightly from 17.2": [
    /\.css$/,
    /::(before|after) \{[^}]*\dcq/,
  ],
  "@container in the page, from which iOS hides the element's containers": [
    /^site.*\.css$/,
    /@container/,
  ],
  "container units in the page's first screen, for the same reason": [/^site.page\.css$/, /\dcq/],
  "AbortSignal.any, which Safari has from 17.4": [/\.ts$/, /AbortSignal\.any/],
  "light-dark(), which Safari has from 17.5": [/\.css$/, /light-dark\(/],
};

for (const [feature, [where, pattern]] of Object.entries(missing)) {
  test(`web/ does without ${feature}`, () => {
    const files = readdirSync("web", { recursive: true }).filter((name) => where.test(name));
    expect(files).not.toEqual([]);
    expect(files.filter((name) => pattern.test(readFileSync(`web/${name}`, "utf8")))).toEqual([]);
  });
}
