import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { formatted, numberText, sentences, withStop } from "../../web/words/format.ts";
import { elementWords } from "../../web/words/generated/en.ts";
import { chooseLanguage } from "../../web/words/languages.ts";
import { Translator } from "../../web/words/translator.ts";
import { expect, test } from "./support/test.js";

function hostsWords(lang, strings) {
  const translator = Object.assign(new Translator(), { overrides: strings });
  translator.choose([lang]);
  return translator.wordsOf(elementWords);
}

const movesLeftIn = (lang, movesLeft, counts) =>
  counts.map((moves) => hostsWords(lang, { movesLeft })("movesLeft", { moves }));

test("a host's word takes the forms of the host's language", () => {
  const texts = movesLeftIn("ru", "{moves} {moves|ход|хода|ходов}", [21, 22, 25]);
  expect(texts).toEqual(["21 ход", "22 хода", "25 ходов"]);
});

test("the last form stands for those that are left out, and for the only one", () => {
  const text = "{moves|one|more}";
  expect(movesLeftIn("en", text, [0, 1, 2])).toEqual(["more", "one", "more"]);
  expect(movesLeftIn("ru", text, [1, 2, 5])).toEqual(["one", "more", "more"]);
  expect(movesLeftIn("ja", text, [1])).toEqual(["more"]);
});

test("a host's score is written as its locale does, and a tile is not", () => {
  const t = hostsWords("de_DE", { over: "{score} {tile}" });
  expect(t("over", { score: 1336, tile: 2048 })).toBe("1.336 2048");
});

test("a spoken headline gets the stop of its own script", () => {
  const spoken = (...headlines) => sentences(...headlines.map(withStop));
  expect(spoken("Game over", "New best!")).toBe("Game over. New best!");
  expect(spoken("游戏结束", "新纪录！")).toBe("游戏结束。新纪录！");
  expect(["ゲームオーバー", "खेल ख़त्म", "게임 끝"].map(withStop).join("")).toBe(
    "ゲームオーバー。खेल ख़त्म।게임 끝.",
  );
});

test("the language is the first that the game has, with the region that was asked for", () => {
  const wanted = [
    ["ug-CN", "zh-CN"],
    ["auto", "", "EN_gb"],
    ["zh", "en-US", "zh-Hant-TW"],
    ["sv-SE", "pt-BR", "en"],
    ["es-419"],
    ["sv"],
    ["?"],
  ];
  const locales = wanted.map((tags) => chooseLanguage(tags).locale);
  expect(locales).toEqual(["zh-Hans-CN", "en-GB", "zh-Hans", "pt-BR", "es-419", "en", "en"]);
});

test("Taiwan, Hong Kong and Macao get Traditional Chinese, unless they ask for Simplified", () => {
  const tags = ["zh-TW", "zh_hk", "zh-MO", "zh-Hant", "zh-Hant-CN", "zh-Hans-TW", "zh-SG"];
  expect(tags.map((tag) => chooseLanguage([tag]).language).join(" ")).toBe(
    "zh-Hant zh-Hant zh-Hant zh-Hant zh-Hant zh zh",
  );
});

test("numbers have the digits 0 to 9 in every region", () => {
  expect(numberText(1234567, "ar-EG")).toBe("1,234,567");
  expect(numberText(1234567, "hi-IN")).toBe("12,34,567");
});

test("a direction that begins a sentence gets a capital, and a tile's name stays as it is", () => {
  expect(formatted([["direction"], "!"], { direction: "вверх" }, "ru")).toBe("Вверх!");
  expect(formatted([["tile"], "!"], { tile: "iPad" })).toBe("iPad!");
});

/** Generates the words of a copy of the project that has this one file and one line more. */
function withUkrainian(context, catalogue) {
  const folder = mkdtempSync(`${tmpdir()}/game-2048-`);
  context.after(() => rmSync(folder, { recursive: true }));
  for (const part of ["web/words", "tools", "package.json"])
    cpSync(part, `${folder}/${part}`, { recursive: true });
  symlinkSync(resolve("node_modules"), `${folder}/node_modules`);
  const list = "web/words/languages.ts";
  writeFileSync(`${folder}/${list}`, readFileSync(list, "utf8").replace('"en",', '$& "uk",'));
  writeFileSync(`${folder}/web/words/uk.json`, JSON.stringify(catalogue));
  execFileSync("node", ["--import", "tsx", "tools/words.ts"], { cwd: folder, stdio: "pipe" });
  return (name) => import(`${folder}/web/words/${name}.ts`);
}

test("a language is one file and one line, it can inflect, and what it lacks is English", async (context) => {
  const load = withUkrainian(context, {
    "element.movesLeft": "{moves, plural, one {# хід} few {# ходи} other {# ходів}}",
    "element.blocked": "{way, select, up {Угору} other {Туди}} не можна.",
    "element.undo": "",
  });
  const translator = new (await load("translator")).Translator(
    (await load("generated/first-loaders")).firstLoaders,
  );
  translator.choose(["uk-UA"]);
  await translator.load();
  const t = translator.wordsOf({});
  expect([t("movesLeft", { moves: 22 }), t("blocked", { way: "up" }), t("undo")]).toEqual([
    "22 ходи",
    "Угору не можна.",
    elementWords.undo,
  ]);
});

test("a text that cannot be shown stops the build, with its key", (context) => {
  expect(() => withUkrainian(context, { "element.aim": "{gaol}" })).toThrow(
    /aim has no value \{gaol\}/,
  );
  expect(() => withUkrainian(context, { "element.aim": "{goal" })).toThrow(
    /element.aim is not ICU/,
  );
});
