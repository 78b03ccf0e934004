import axe from "axe-core";

/** The rules of accessibility that the page breaks just now, each with its first place. */
export async function violationsIn(page) {
  await page.evaluate(`${axe.source}; null`);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}
