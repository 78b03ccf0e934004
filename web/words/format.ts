// Puts values into texts, as a locale writes them.
import format from "icu-minify/format";

/** A text of a catalogue, as tools/words.ts has compiled it. */
export type Message = string | unknown[];
export type Values = Record<string, string | number>;

export const percent = { style: "percent" } as const;

/** To make one takes far longer than to use it. */
function remembered<Options, Made>(Maker: new (locale: string, options?: Options) => Made) {
  const made = new Map<string, Made>();
  return (locale: string, options?: Options): Made => {
    const key = JSON.stringify([locale, options]);
    return made.get(key) ?? (made.set(key, new Maker(locale, options)).get(key) as Made);
  };
}

const pluralRules = remembered(Intl.PluralRules);
const numberFormat = remembered(Intl.NumberFormat);

/** A whole number with commas: 1,000,000. */
export const grouped = (count: number) => `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** The first use of Intl takes 25 ms on a slow phone, so the start's scores do without where they can. */
export function numberText(number: number, locale: string, options?: Intl.NumberFormatOptions) {
  const hasCommas = /^(zh|en(-US|-GB)?$)/.test(locale);
  return hasCommas && !options ? grouped(number) : numberFormat(locale, options).format(number);
}

const formatters = {
  getPluralRules: pluralRules,
  getNumberFormat: (locale: string, options?: Intl.NumberFormatOptions) => ({
    format: (number: number) => numberText(number, locale, options),
  }),
};

export const formatted = (message: Message, values: Values, locale = "en") =>
  format(message as string, locale, values, {
    formatters: formatters as never,
    formats: { number: { percent } },
  }) as string;

const pluralOrder = ["zero", "one", "two", "few", "many"];

/**
 * A host's text has a simpler syntax. `{moves}` stands for that value, and `{moves|ход|хода|ходов}` for
 * the form that fits it. The last form stands for any that are left out.
 */
export function filled(text: string, values: Values, locale: string): string {
  return text.replace(/\{(\w+)((?:\|[^{|}]+){2,})?\}/g, (whole, name: string, choice?: string) => {
    const value = values[name] as number;
    if (!Object.hasOwn(values, name)) return whole;
    if (!choice)
      return name === "score" || name === "limit" ? numberText(value, locale) : `${value}`;
    const [rules, forms] = [pluralRules(locale), choice.slice(1).split("|")];
    const used: string[] = rules.resolvedOptions().pluralCategories;
    const at = pluralOrder.filter((it) => used.includes(it)).indexOf(rules.select(Number(value)));
    return forms[at] ?? (forms.at(-1) as string);
  });
}

/** Joins those that are there. A Chinese stop brings its own space. */
export const sentences = (...parts: unknown[]) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！]) /g, "$1");

/** A headline has no stop, but a voice needs one. */
export const withStop = (headline: string) =>
  headline.replace(/\p{sc=Han}$/u, "$&。").replace(/\p{L}$/u, "$&.");
