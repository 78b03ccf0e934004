import axe from "axe-core";

/** The ids of the rules of accessibility that the page breaks just now. */
export async function violationsIn(page) {
  await page.evaluate(`${axe.source}; null`);
  return page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
}
