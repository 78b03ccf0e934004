import { languageCodes } from "../../web/words/languages.ts";
import { Player } from "./support/player.js";
import { choose, closeMenu } from "./support/site.js";
import { expect, hostPage, inMakeTest, test } from "./support/test.js";
import { say, sayIn, sayInChinese } from "./support/words.js";

const withStrings = (attributes, strings) =>
  `<game-2048 ${attributes}></game-2048>
   <script>document.querySelector("game-2048").strings = ${JSON.stringify(strings)}</script>`;
const languageOf = (part) => part.evaluate((it) => it.closest("[lang]").lang);
const directionOf = (part) => part.evaluate((it) => getComputedStyle(it).direction);

test("with lang=ru, a host's word has its three forms", async ({ embed }) => {
  const game = await embed(
    withStrings('lang="ru" move-limit="22"', { movesLeft: "{moves} {moves|ход|хода|ходов}" }),
  );
  await expect(game.part(".message")).toContainText("22 хода");
  await game.play(1);
  await expect(game.part(".message")).toHaveText(/21 ход$/);
});

test("with lang=nl, the score is Dutch, and each text has its own language", async ({ embed }) => {
  const game = await embed(
    withStrings('lang="nl"', { undo: "Terug", scoreIs: "Punten: {score}." }),
  );
  await game.setUp("1024 1024");
  await game.call("move", "left");
  await expect(game.part(".score dd")).toHaveText("2.048");
  const languages = async () =>
    Promise.all(
      [".undo span", ".new", ".voice > :first-child", '.voice > :text("Punten")'].map((it) =>
        languageOf(game.part(it)),
      ),
    );
  await expect.poll(languages).toEqual(["nl", "en", "en", "nl"]);
});

test("Hebrew words run from right to left, and neither English ones nor the board do", async ({
  embed,
}) => {
  const game = await embed(withStrings('lang="he" dir="rtl"', { howToPlay: "הגיעו אל {goal}!" }));
  const directions = () =>
    Promise.all([".message", ".new", ".board"].map((it) => directionOf(game.part(it))));
  await expect.poll(directions).toEqual(["rtl", "ltr", "ltr"]);
});

test("the game's English runs from left to right in a Hebrew page", async ({ embed }) => {
  const game = await embed('<game-2048 lang="he" dir="rtl"></game-2048>');
  expect([
    await directionOf(game.part(".message")),
    await languageOf(game.part(".message")),
  ]).toEqual(["ltr", "en"]);
});

test(
  "the page, a frame, an element and the builder agree on the browser's languages",
  inMakeTest,
  async ({ page, site }) => {
    await page.addInitScript(() => {
      Object.defineProperties(navigator, {
        languages: { value: ["ug-CN", "zh-CN"] },
        language: { value: "ug-CN" },
      });
    });
    site.pages["/host"] = hostPage("<game-2048></game-2048>").replace(' lang="en"', "");
    for (const address of ["/", "/frame.html", "/host", "/builder.html"]) {
      const game = await new Player(page).open(address);
      await expect(game.part(".undo"), address).toHaveText(sayInChinese("undo"));
    }
    await expect(page.locator("h2")).toHaveText(sayInChinese("tryAndSend"));
  },
);

test("a Chinese visit asks for its first words before the page's script has run, and for no others", async ({
  page,
  site,
}) => {
  await page.route(/\/\?lang=zh/, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/html",
      body: html.replace(/<script type="module">.*<\/script>/s, ""),
    });
  });
  await page.goto("/?lang=zh");
  await expect
    .poll(() => site.requests.filter((it) => /zh-/.test(it)))
    .toEqual([expect.stringMatching(/zh-first/)]);
});

for (const [locale, week, date] of [
  ["en-US", "SMTWTFS", "March 1, 2027"],
  ["en-GB", "MTWTFSS", "1 March 2027"],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`${locale} has its own week and dates`, async ({ page }) => {
      await page.clock.setFixedTime("2027-03-01T12:00");
      await choose(await new Player(page).open("/"), say("calendar"));
      await expect(page.locator(".calendar small")).toHaveText([...week]);
      await expect(page.locator('.calendar [aria-current="date"]')).toHaveAccessibleName(date);
      await expect(page.locator(".calendar > i")).toHaveCount(week.indexOf("M"));
    });
  });
}

test("Settings names each language in itself, and the page then speaks it", async ({
  game,
  page,
}) => {
  await choose(game, say("settings"));
  for (const code of languageCodes) {
    const t = sayIn(code);
    await page.locator("select", { hasText: "English" }).selectOption(t("ownName"));
    await expect(page.locator("h2")).toHaveText(t("settings"));
    await expect(page.locator("html")).toHaveAttribute("dir", t("textDirection"));
    await expect(page).toHaveTitle(t("title"));
  }
});

test.describe("in Egypt", () => {
  test.use({ locale: "ar-EG" });
  const t = sayIn("ar");

  test("left is the board's left, on its button and in what is spoken", async ({ game }) => {
    await game.setUp("0 0 2 2");
    await game.button(t("left")).press("Enter");
    expect((await game.state()).board[0][0]).toBe(4);
    await expect(game.part(".voice")).toContainText(
      t("moved", { direction: t("left"), way: "left" }),
    );
    await game.expectDrawn();
  });

  test("scores and dates have the digits 0 to 9", async ({ game, page }) => {
    await game.setUp("1024 1024");
    await game.call("move", "left");
    await expect(game.part(".score dd")).toHaveText("2,048");
    for (const key of ["menu", "tools", "calendar"]) await game.button(t(key)).press("Enter");
    await expect(page.locator(".month h3")).toHaveText(/20\d\d/);
  });
});

test.describe("in Taiwan", () => {
  test.use({ locale: "zh-TW", serviceWorkers: "allow" });
  const t = sayIn("zh-Hant");

  test(
    "a visitor fetches and keeps only Traditional Chinese, which works offline",
    inMakeTest,
    async ({ game, page, site }) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const kept = () =>
        page.evaluate(async () => {
          const cache = await caches.open((await caches.keys())[0]);
          return (await cache.keys()).flatMap(({ url }) => url.match(/words-.*(?=-)/) ?? []).sort();
        });
      await expect.poll(kept).toEqual(["words-zh-Hant-first", "words-zh-Hant-screens"]);
      expect(site.requests.filter((it) => /words-(?!zh-Hant)/.test(it))).toEqual([]);
      site.close();
      await (await game.reload()).button(t("learn")).tap();
      await expect(page.locator("h2")).toHaveText(t("learn"));
    },
  );

  test("the single file gives Simplified Chinese, and offers only what it holds", async ({
    page,
  }) => {
    const game = await new Player(page).open("/standalone.html");
    await choose(game, sayInChinese("settings"));
    const names = page.locator("select", { hasText: "English" }).locator("option");
    await expect(names).toHaveText([sayInChinese("asBrowser"), "English", "简体中文"]);
    await closeMenu(game);
  });
});
