// Cuts the tiles' typeface down to its ten digits, as bytes for a C++ array.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const [font, output] = process.argv.slice(2) as [string, string];
const options = {
  targetFormat: "sfnt" as const,
  noLayoutClosure: true,
  noHinting: true,
  // Only outlines and widths are read. LICENSE carries the notice that the names would.
  dropTables: ["GPOS", "GSUB", "OS/2", "STAT", "gasp", "name", "post"],
};
writeFileSync(output, (await subsetFont(readFileSync(font), "0123456789", options)).join(","));
