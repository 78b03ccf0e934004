// Holds each language's catalogue against the English.
import { readdirSync } from "node:fs";
import { entriesOf, readCatalogue, valuesIn } from "../../tools/catalogue.ts";
import { languageCodes } from "../../web/words/languages.ts";
import { expect, test } from "./support/test.js";

const codes = readdirSync("web/words").flatMap((name) => name.match(/.*(?=\.json$)/) ?? []);
const english = entriesOf(readCatalogue("en"));
const [select, plural] = [1, 2];

/** Each select or plural in a message, as its name, its kind and its branches. */
const choicesIn = (message) =>
  (Array.isArray(message) ? message : [])
    .filter((node) => node[1] === select || node[1] === plural)
    .flatMap((node) => [node, ...Object.values(node[2]).flatMap(choicesIn)]);

/** A text may choose by `way` in place of showing `direction`. */
const placeholdersOf = ({ key, message }) => {
  const names = Object.keys(valuesIn(message)).map((it) => (it === "way" ? "direction" : it));
  return `${key}: ${[...new Set(names)].sort()}`;
};

test("each catalogue is a language of the game", () => {
  expect([...codes].sort()).toEqual([...languageCodes].sort());
});

test("each note has its text", () => {
  const catalogue = readCatalogue("en");
  const notes = Object.keys(catalogue).filter((name) => /^@\w/.test(name));
  expect(notes.filter((name) => !catalogue[name.slice(1)])).toEqual([]);
});

test("the English has at most 3,000 words, since each is translated many times", () => {
  const shown = (node) =>
    typeof node === "string"
      ? node
      : node[2]?.other
        ? [node[2].other].flat().map(shown).join("")
        : "0";
  const texts = english.map(({ message }) => [message].flat().map(shown).join(""));
  const words = texts.flatMap((text) => text.split(" ")).filter((it) => /[\p{L}\d]/u.test(it));
  expect(words.length).toBeLessThanOrEqual(3000);
});

for (const code of codes) {
  const entries = () => entriesOf(readCatalogue(code));

  test(`${code}: it has the keys of the English`, () => {
    const keysOf = (all) => all.map(({ part, key }) => `${part}.${key}`).sort();
    expect(keysOf(entries())).toEqual(keysOf(english));
  });

  test(`${code}: it has the placeholders of the English`, () => {
    const known = english.map(placeholdersOf);
    expect(
      entries()
        .map(placeholdersOf)
        .filter((it) => !known.includes(it)),
    ).toEqual([]);
  });

  test(`${code}: each plural has all forms of the language, and counts a number`, () => {
    const forms = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
    const isFaulty = ([name, kind, branches]) =>
      kind === plural &&
      (forms.some((form) => !(form in branches)) || /^(tile|goal|from|two|four)$/.test(name));
    const faulty = entries().filter(({ message }) => choicesIn(message).some(isFaulty));
    expect(faulty.map(({ key }) => key)).toEqual([]);
  });
}
