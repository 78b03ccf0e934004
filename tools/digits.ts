// Cuts the tiles' typeface down to its ten digits and a comma, as bytes for a C++ array.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const [font, output] = process.argv.slice(2) as [string, string];
const options = {
  targetFormat: "sfnt" as const,
  noLayoutClosure: true,
  noHinting: true,
  // A browser refuses a font without the tables that are left.
  dropTables: ["GDEF", "GPOS", "GSUB", "STAT", "gasp"],
};
writeFileSync(output, (await subsetFont(readFileSync(font), "0123456789,", options)).join(","));
