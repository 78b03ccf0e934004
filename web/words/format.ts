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

/**
 * Its digits are 0 to 9 in every language, as the tiles' are. The first use of Intl takes 25 ms on a
 * slow phone, so the start's scores do without where they can.
 */
export function numberText(number: number, locale: string, options?: Intl.NumberFormatOptions) {
  const isPlain = number < 1000 || /^(zh|ja|ko|en(-US|-GB)?$)/.test(locale);
  if (isPlain && !options) return grouped(number);
  return numberFormat(`${locale}-u-nu-latn`, options).format(number);
}

const formatters = {
  getPluralRules: pluralRules,
  getNumberFormat: (locale: string, options?: Intl.NumberFormatOptions) => ({
    format: (number: number) => numberText(number, locale, options),
  }),
};

/** Any text may use these: the tiles 2 and 4, and the game's name. */
export const constants = { two: 2, four: 4, game: "2048" };

/** A language writes its directions as they stand inside a sentence, so one that begins it gets a capital. */
const beginsWithDirection = (message: Message) =>
  /^(direction|played|best|better|route)$/.test(`${(message[0] as unknown[])?.[0]}`);

export function formatted(message: Message, values: Values, locale = "en"): string {
  const options = { formatters: formatters as never, formats: { number: { percent } } };
  const text = format(message as string, locale, values, options) as string;
  return beginsWithDirection(message) ? text.replace(/./, (first) => first.toUpperCase()) : text;
}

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

/** Joins those that are there. A Chinese or Japanese stop brings its own space. */
export const sentences = (...parts: unknown[]) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** A headline has no stop, but a voice needs one. */
export const withStop = (headline: string) =>
  headline
    .replace(/[ぁ-鿿]$/, "$&。")
    .replace(/[ँ-ॣ]$/, "$&।")
    .replace(/[\p{L}\p{M}\d]$/u, "$&.");
