export type Fillings = Record<string, string | number>;

/** `{moves}` stands for that value, and `{moves|move|moves}` for the word that fits that number. */
export function filled(text: string, values: Fillings, language = "en"): string {
  const fill = (whole: string, name: string, one?: string, other?: string) => {
    if (!Object.hasOwn(values, name)) return whole;
    if (!other) return String(values[name]);
    const form = new Intl.PluralRules(language).select(Number(values[name]));
    return form === "one" ? (one as string) : other;
  };
  return text.replace(/\{(\w+)(?:\|([^{|}]+)\|([^{}]+))?\}/g, fill);
}
