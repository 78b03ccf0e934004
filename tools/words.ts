// Makes web/words/generated from the catalogues: the English with its types, and a few scripts for
// each other language, in which English stands in for what is missing.
import { mkdirSync, writeFileSync } from "node:fs";
import { constants } from "../web/words/format.ts";
import { languageCodes } from "../web/words/languages.ts";
import { type Entry, entriesOf, readCatalogue, valuesIn } from "./catalogue.ts";

/** The parts that each script of a language holds. The first screen waits only for the first. */
const scripts = {
  first: ["language", "element", "page"],
  coach: ["coach"],
  screens: ["coach", "screens", "replays"],
  builder: ["screens", "builder"],
};

const folder = "web/words/generated";
const catalogue = readCatalogue("en");
const english = entriesOf(catalogue);
const others = languageCodes.filter((code) => code !== "en");

const write = (name: string, lines: string[]) =>
  writeFileSync(`${folder}/${name}.ts`, ["// Written by tools/words.ts.", ...lines, ""].join("\n"));
const tableOf = (entries: Entry[]) =>
  `Record<string, string | unknown[]> = ${JSON.stringify(Object.fromEntries(entries.map((it) => [it.key, it.message])))}`;

function valuesOf({ part, key, message }: Entry): Record<string, string> {
  const note = catalogue[`@${part}.${key}`];
  const spare = Object.keys((typeof note === "object" && note.placeholders) || {});
  const used = Object.entries(valuesIn(message)).filter(([name]) => !(name in constants));
  return Object.fromEntries([...spare.map((name) => [name, "string"]), ...used]);
}

function declarationOf(part: string): string {
  const entries = english.filter((it) => it.part === part);
  const fields = entries.map((entry) => {
    const values = Object.entries(valuesOf(entry)).map(([name, type]) => `${name}: ${type}`);
    return `  /** ${entry.text} */\n  ${entry.key}: { ${values.join("; ")} };`;
  });
  const type = `${part.replace(/^./, (first) => first.toUpperCase())}Keys`;
  return `export interface ${type} {\n${fields.join("\n")}\n}\nexport const ${part}Words: ${tableOf(entries)};`;
}

/** A value that the game does not give would stop the screen that shows its text. */
function translationOf(language: string): Entry[] {
  const own = new Map(entriesOf(readCatalogue(language)).map((it) => [it.key, it]));
  return english.map((entry) => {
    const { message } = own.get(entry.key) ?? entry;
    const given = { ...constants, ...valuesOf(entry) };
    const unknown = Object.keys(valuesIn(message)).find((name) => !(name in given));
    if (unknown) throw new Error(`${language}: ${entry.key} has no value {${unknown}}.`);
    return { ...entry, message };
  });
}

const repeated = english.find(({ key }, at) => english.findIndex((it) => it.key === key) < at);
if (repeated) throw new Error(`Two parts have the key ${repeated.key}.`);

mkdirSync(folder, { recursive: true });
write("en", [...new Set(english.map(({ part }) => part))].map(declarationOf));
for (const language of others) {
  const entries = translationOf(language);
  for (const [name, parts] of Object.entries(scripts))
    write(`words-${language}-${name}`, [
      `export const table: ${tableOf(entries.filter(({ part }) => parts.includes(part)))};`,
    ]);
}
for (const name of Object.keys(scripts)) {
  const loaders = others.map((code) => `"${code}": () => import("./words-${code}-${name}.ts")`);
  write(`${name}-loaders`, [`export const ${name}Loaders = { ${loaders.join(", ")} };`]);
}
const names = languageCodes.map((code) => [code, readCatalogue(code)["language.ownName"] ?? code]);
write("names", [`export const languageNames = ${JSON.stringify(Object.fromEntries(names))};`]);
