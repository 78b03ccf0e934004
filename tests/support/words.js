// The game's texts by their keys.
import { entriesOf, readCatalogue } from "../../tools/catalogue.ts";
import { constants, formatted } from "../../web/words/format.ts";

const tableOf = (language) =>
  Object.fromEntries(entriesOf(readCatalogue(language)).map((it) => [it.key, it.message]));

export function speakerOf(table, locale) {
  return (key, values = {}) => {
    if (!(key in table)) throw new Error(`There is no text with the key ${key}.`);
    return formatted(table[key], { ...constants, ...values }, locale);
  };
}

export const english = tableOf("en");
export const say = speakerOf(english, "en");
export const sayIn = (language) => speakerOf(tableOf(language), language);
export const sayInChinese = sayIn("zh");

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** The source of a pattern for a text, in which any value that is not given may be anything. */
function sourceOf(message, values, locale) {
  if (!Array.isArray(message)) return message === 0 ? "[\\d,]+" : escaped(message);
  const sources = message.map((node) => {
    if (!Array.isArray(node)) return sourceOf(node);
    const [name, kind, branches] = node;
    if (name in values) return escaped(formatted([node], values, locale));
    if (kind !== 1 && kind !== 2) return ".+?";
    return `(?:${Object.values(branches)
      .map((it) => sourceOf(it, values, locale))
      .join("|")})`;
  });
  return sources.join("");
}

/**
 * Gives a pattern for texts that follow each other. Each is a key, a key with some of its values, or a
 * pattern. "^" and "$" stand for the start and the end.
 */
function matcherOf(table, locale) {
  const partOf = (part) => {
    if (part instanceof RegExp) return part.source;
    const [key, values = {}] = [part].flat();
    if (!(key in table)) throw new Error(`There is no text with the key ${key}.`);
    return sourceOf(table[key], values, locale);
  };
  return (...parts) => {
    const texts = parts.filter((it) => it !== "^" && it !== "$").map(partOf);
    const [start, end] = [parts[0] === "^" ? "^\\s*" : "", parts.at(-1) === "$" ? "\\s*$" : ""];
    return new RegExp(start + texts.join("[^]*") + end);
  };
}

export const like = matcherOf(english, "en");
export const likeInChinese = matcherOf(tableOf("zh"), "zh");
export const either = (...patterns) =>
  new RegExp(`(?:${patterns.map((it) => it.source).join("|")})`);
