import { type Fillings, filled } from "../engine/placeholders.ts";

/** Each but English also needs a file in web/element/words and one in web/site/words. */
export const languages = {
  en: { tag: "en", name: "English" },
  zh: { tag: "zh-Hans", name: "简体中文" },
};
export type Language = keyof typeof languages;
export const languageCodes = Object.keys(languages) as Language[];

/** The game's language for a tag such as zh-CN, if it has one. */
export const languageOf = (tag: string) =>
  languageCodes.find((code) => new RegExp(`^\\s*${code}\\b`, "i").test(tag));

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${string}|${string}` ? never : Name) | Placeholders<Rest>
  : never;

/** The same keys in another language. */
export type Translation<Table> = Record<keyof Table, string>;

/** Gives a text by its key, and asks for just the values that the English one has places for. */
export type Words<Table> = <Key extends keyof Table & string>(
  key: Key,
  ...values: [Placeholders<Table[Key]>] extends [never]
    ? []
    : [Record<Placeholders<Table[Key]>, string | number>]
) => string;

/** A shorter wait for a language is better than a flash of English. */
const patienceMs = 700;

type Texts = Record<string, string>;
type Loaders = Partial<Record<Language, () => Promise<Texts>>>;

/** Gives texts in the chosen language, which it fetches. It fires `change` when they have changed. */
export class Translator extends EventTarget {
  language: Language = "en";
  /** A host's own words, which come before those of any language. */
  overrides: Record<string, unknown> = {};
  /** Resolves when no language is on its way. */
  loaded: Promise<unknown> | undefined;
  readonly #loaders: Loaders;
  /** Of all tables, in that language. There are none for English. */
  #texts: Texts | undefined;

  constructor(loaders: Loaders = {}) {
    super();
    this.#loaders = loaders;
  }

  /** Gives the texts of a table of English words. Its type lets no other key be asked for. */
  wordsOf<Table extends Texts>(english: Table): Words<Table> {
    return ((key: string, values: Fillings = {}) => {
      const own = this.overrides[key];
      const text = typeof own === "string" ? own : (this.#texts ?? english)[key];
      return filled(text ?? "", values, this.language);
    }) as Words<Table>;
  }

  /** Texts are empty for a moment while the language is on its way, and then English until it comes. */
  async load(): Promise<void> {
    const { language } = this;
    let texts: Texts | undefined;
    const use = (found?: Texts) => {
      if (this.language === language) this.#texts = found;
      this.dispatchEvent(new Event("change"));
    };
    this.#texts = {};
    const timer = setTimeout(use, patienceMs);
    try {
      const loading = this.#loaders[language]?.();
      this.loaded = loading?.catch(() => {});
      if (loading) texts = await loading;
    } finally {
      clearTimeout(timer);
      use(texts);
    }
  }
}

/** Joins those that are there. A Chinese stop brings its own space. */
export const sentences = (...parts: unknown[]) =>
  parts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！]) /g, "$1");
