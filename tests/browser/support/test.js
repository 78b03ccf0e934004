import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { serve } from "./server.js";

export { expect };

export const script = '<script type="module" src="/game-2048.js"></script>';
export const hostPage = (body, head = script) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
   <title>Host</title><link rel="icon" href="/icon">${head}<body>${body}`;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.origin),

  /** No test may end with an uncaught error in any page. */
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },

  /** The stand-alone page, open and ready. */
  game: async ({ page }, use) => use(await new Player(page).open("/")),

  /** Opens a host page with this body, and gives its first game. */
  embed: ({ page, site }, use) =>
    use((body = "<game-2048></game-2048>", head = script) => {
      site.pages["/host"] = hostPage(body, head);
      return new Player(page).open("/host");
    }),
});

/** A list that fills with the game's warnings. */
export function warningsOf(page) {
  const warnings = [];
  page.on(
    "console",
    (message) => /^(<game-)?2048/.test(message.text()) && warnings.push(message.text()),
  );
  return warnings;
}
