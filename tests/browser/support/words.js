// Two made-up languages.
import { english, sayIn, speakerOf } from "../../support/words.js";

export { say, sayIn, sayInChinese } from "../../support/words.js";

/** Changes the words of a compiled message, and leaves its places for values. */
function reworded(message, change) {
  if (!Array.isArray(message)) return typeof message === "string" ? change(message) : message;
  return message.map((node) => {
    if (!Array.isArray(node)) return reworded(node, change);
    const [name, kind, branches] = node;
    if (kind !== 1 && kind !== 2) return node;
    const changed = Object.entries(branches).map(([key, it]) => [key, reworded(it, change)]);
    return [name, kind, Object.fromEntries(changed)];
  });
}

const hebrew = "אבגדהוזחטיכלמנסעפצקרשתאבגד";

/** In the long one each word grows by two fifths, and by more for the space after it. */
const madeUp = {
  long: (text) =>
    text.replace(/\p{L}+/gu, (word) => word.padEnd(Math.round(1.4 * word.length + 0.4), "ëñ")),
  rtl: (text) => text.replace(/[a-z]/gi, (letter) => hebrew[Number.parseInt(letter, 36) - 10]),
};

/** A made-up language takes the place of Chinese. */
export const codeOf = (language) => (language in madeUp ? "zh" : language);

/** Lets a page that is not open yet speak "long", "rtl" or a real language, and resolves to its `say`. */
export async function speak(page, language) {
  const prefer = (code) => Object.defineProperty(navigator, "languages", { value: [code] });
  await page.addInitScript(prefer, codeOf(language));
  if (!(language in madeUp)) return sayIn(language);
  const entries = Object.entries(english).map(([key, it]) => [key, reworded(it, madeUp[language])]);
  const table = {
    ...Object.fromEntries(entries),
    textDirection: language === "rtl" ? "rtl" : "ltr",
  };
  const body = `export const table = ${JSON.stringify(table)};`;
  await page.route(/words-zh-/, (route) =>
    route.fulfill({ body, contentType: "text/javascript; charset=utf-8" }),
  );
  return speakerOf(table, "zh");
}
