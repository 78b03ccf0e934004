import { constants, filled, formatted, type Message, numberText, type Values } from "./format.ts";
import { chooseLanguage, type Language, localeOf, partsOf } from "./languages.ts";

export type Table = Record<string, Message>;

/** Each fetches some tables of one language. English has none, since it is in the scripts. */
export type Loaders = Partial<Record<Language, () => Promise<{ table: Table }>>>;

type All<Union> = (Union extends unknown ? (it: Union) => void : never) extends (
  it: infer Each,
) => void
  ? Each
  : never;

/** Gives a text by its key, and asks for just the values that the English one has places for. */
export type Words<Keys> = <Key extends keyof Keys & string>(
  key: Key,
  ...values: keyof All<Keys[Key]> extends never ? [] : [All<Keys[Key]>]
) => string;

/** The values that are tiles. */
const tileValues = ["tile", "goal", "from", "two", "four"];

/** A shorter wait for a language is better than a flash of English. */
const patienceMs = 700;

/** Gives texts in the chosen language, which it fetches. It fires `change` when they have changed. */
export class Translator extends EventTarget {
  language: Language = "en";
  /** That of the game's own texts, such as en-GB. */
  locale = "en";
  /** A host's own words come before those of any language. They are in the language that was asked for. */
  overrides: Record<string, unknown> = {};
  #askedLocale = "en";
  /** What the game is called, in every text. */
  gameName = constants.game;
  /** What a tile is called, in every text. */
  nameOf: (tile: number) => string = String;
  /** Beside a host's words, the latest text of each key that the game has given in its own. */
  readonly ownTexts = new Map<string, string>();
  /** Those of the first screen, and then any that have been asked for since. */
  readonly #wanted: Loaders[];
  readonly #rest: Loaders;
  /** All that has come of the language. */
  #table: Table = {};
  #isBlank = false;

  constructor(first: Loaders = {}, rest: Loaders = {}) {
    super();
    [this.#wanted, this.#rest] = [[first], rest];
  }

  get hasOverrides(): boolean {
    return Object.keys(this.overrides).length > 0;
  }

  /** The locale of most that is on the screen. */
  get mainLocale(): string {
    return this.hasOverrides ? this.#askedLocale : this.locale;
  }

  readonly number = (number: number, options?: Intl.NumberFormatOptions): string =>
    numberText(number, this.mainLocale, options);

  readonly list = (items: unknown[]): string => items.join((this.#table.comma as string) ?? ", ");

  /** Gives the texts of these tables of English. `Keys` is their generated type. */
  wordsOf<Keys>(...tables: Table[]): Words<Keys> {
    const english: Table = Object.assign({}, ...tables);
    return ((key: string, given: Values = {}) => {
      const values: Values = { ...constants, game: this.gameName, ...given };
      for (const name of tileValues)
        if (typeof values[name] === "number") values[name] = this.nameOf(values[name]);
      const hosts = this.overrides[key];
      if (typeof hosts === "string") return filled(hosts, values, this.#askedLocale);
      if (this.#isBlank) return "";
      const message = this.#table[key];
      const locale = message || this.language === "en" ? this.locale : "en";
      const text = formatted(message ?? english[key] ?? "", values, locale);
      if (this.hasOverrides) this.ownTexts.set(key, text);
      return text;
    }) as Words<Keys>;
  }

  /** Takes up the first of these languages that the game has. Returns whether that must be loaded. */
  choose(wanted: readonly string[]): boolean {
    const [{ language, locale }, asked] = [chooseLanguage(wanted), partsOf(wanted[0] ?? "")];
    const isOther = language !== this.language;
    [this.language, this.locale] = [language, locale];
    this.#askedLocale = asked.code ? localeOf(asked.code, asked.region) : locale;
    if (isOther) this.#table = {};
    return isOther;
  }

  /** Texts are empty for a moment while the language is on its way, and then English until it comes. */
  async load(): Promise<void> {
    const show = () => {
      this.#isBlank = false;
      this.dispatchEvent(new Event("change"));
    };
    const timer = setTimeout(show, patienceMs);
    this.#isBlank = this.language !== "en";
    await this.#fetch().finally(() => {
      clearTimeout(timer);
      show();
    });
  }

  /** Resolves when the words beyond the first screen are there too. */
  loadRest(): Promise<void> {
    this.#wanted[1] = this.#rest;
    return this.#fetch();
  }

  async #fetch(): Promise<void> {
    const { language } = this;
    const parts = await Promise.all(this.#wanted.map((loaders) => loaders[language]?.()));
    if (language === this.language) Object.assign(this.#table, ...parts.map((it) => it?.table));
  }
}
