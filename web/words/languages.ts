import { leftOut } from "./left-out.ts";

/** Each has its catalogue in this folder, under its code. Settings lists them in this order. */
// biome-ignore format: one line for each would only make it longer
export const languageCodes = [
  "en", "id", "de", "es", "fr", "pl", "pt", "vi", "tr", "ru", "ar", "hi", "ko", "ja", "zh", "zh-Hant",
] as const;

export type Language = (typeof languageCodes)[number];

/** Those that this build has. */
export const heldLanguages = languageCodes.filter((code) => !leftOut.includes(code));

/** A tag's parts, however it is spelt. The language is empty if it is no tag. */
export function partsOf(tag: string): { code: string; script?: string; region?: string } {
  const [, code = "", script, region] =
    /^\s*([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?![a-z\d])/i.exec(tag) ?? [];
  return { code: code.toLowerCase(), script: script?.toLowerCase(), region: region?.toUpperCase() };
}

export const localeOf = (tag: string, region?: string) => (region ? `${tag}-${region}` : tag);

/** Taiwan, Hong Kong and Macao write Traditional Chinese, and can read Simplified where there is none. */
function languageOf(tag: string): Language | undefined {
  const { code, script, region = "" } = partsOf(tag);
  const isTraditional = /hant|TW|HK|MO/.test(script ?? region);
  const held = (wanted: string) => heldLanguages.find((it) => it === wanted);
  return (isTraditional && held(`${code}-Hant`)) || held(code);
}

/**
 * The first of the wanted languages that the game has, or else English. Its locale has the region that
 * was wanted with it, so "ug-CN, zh-CN" gives zh and zh-Hans-CN.
 */
export function chooseLanguage(wanted: readonly string[]): { language: Language; locale: string } {
  const language = wanted.map(languageOf).find(Boolean) ?? "en";
  const tags = wanted.filter((tag) => languageOf(tag) === language);
  const region = tags.map((tag) => partsOf(tag).region).find(Boolean);
  return { language, locale: localeOf(language === "zh" ? "zh-Hans" : language, region) };
}
