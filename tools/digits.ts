// Cuts the tiles' typeface down to its ten digits, as bytes for a C++ array.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const [font, output] = process.argv.slice(2) as [string, string];
const digits = await subsetFont(readFileSync(font), "0123456789", {
  targetFormat: "sfnt",
  noLayoutClosure: true,
});
writeFileSync(output, digits.join(","));
