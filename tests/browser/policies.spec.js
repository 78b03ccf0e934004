// Under a Content Security Policy the game works, or names the policy.
import { readFileSync } from "node:fs";
import { like, say } from "../support/words.js";
import { examples } from "./support/docs.js";
import { expectCoached, expectPlayable, Player } from "./support/player.js";
import { choose, closeMenu } from "./support/site.js";
import { expect, hostPage, inMakeTest, script, test } from "./support/test.js";

const [forElement, forSite, trustedTypes] = examples("A strict policy").map((it) => it.trim());

/** Any violation of the policy fails the test. */
async function obey(page, site, policy) {
  site.headers = { "content-security-policy": policy };
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
      reportError(new Error(`${violatedDirective} ${blockedURI}`)),
    ),
  );
}

test(
  "the element and its coach work under the documented policy",
  inMakeTest,
  async ({ embed, page, site }) => {
    await obey(page, site, `${forElement}; ${trustedTypes}`);
    const game = await embed();
    await expectPlayable(game);
    await expectCoached(game);
  },
);

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  for (const name of ["the documented policy", "policy.txt"]) {
    test(`all pages of the site work under ${name}, also offline`, async ({ page, site }) => {
      const policy = name === "policy.txt" ? readFileSync("dist/policy.txt", "utf8") : forSite;
      await obey(page, site, `${policy.trim()}; ${trustedTypes}`);
      const game = new Player(page);
      for (const address of ["standalone.html", "frame.html", "frame-standalone.html", ""]) {
        await expectPlayable(await game.open(`/${address}`));
        await expectCoached(game);
      }
      for (const seed of "abc") await game.call("newGame", { seed }).then(() => game.play());
      await choose(game, say("statistics"));
      await expect(page.locator(".chart i").first()).toBeVisible();
      await closeMenu(game);
      await choose(game, say("learn"));
      await page.locator(".road").waitFor();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.goto("/builder.html");
      await expect(page.locator("output")).toHaveText(like("solvableBy"));
      site.close();
      await expectPlayable(await game.open("/"));
    });
  }
});

test("without 'wasm-unsafe-eval' the element and the site name it", async ({ page, site }) => {
  site.headers = { "content-security-policy": "script-src 'self' 'unsafe-inline'" };
  site.pages["/host"] = hostPage("<game-2048></game-2048>");
  for (const address of ["/host", "/"]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(
      say("forbidden", { directive: "script-src 'wasm-unsafe-eval'" }),
    );
  }
});

for (const [policy, directive] of [
  ["script-src 'nonce-abc' 'wasm-unsafe-eval'", "worker-src"],
  ["require-trusted-types-for 'script'; trusted-types other", "trusted-types"],
]) {
  test(`under ${policy} the game plays, and says why it has no coach`, async ({
    embed,
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/worker was refused/);
    site.headers = { "content-security-policy": policy };
    const game = await embed(
      "<game-2048 coached></game-2048>",
      script.replace(" ", ' nonce="abc" '),
    );
    await expectPlayable(game);
    await expect(page.getByRole("alert")).toContainText(say("forbidden", { directive }));
    await expect(game.part(".best dt")).toHaveText(say("best"));
  });
}

test("a policy that stops the page's scripts leaves a page that says so", async ({
  page,
  site,
}) => {
  site.headers = { "content-security-policy": forElement };
  await page.goto("/");
  await expect(page.getByText("Content Security Policy")).toBeVisible();
});
