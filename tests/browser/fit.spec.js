// The layout fits its text: one sweep of all screens, and the cases that led to it.
import { languageCodes } from "../../web/words/languages.ts";
import { dice } from "../support/dice.js";
import { native } from "../support/native.js";
import { movesOf } from "../support/records.js";
import { isFullSweep, shuffled, sweep } from "../support/sweep.js";
import { findFaults } from "./support/fit.js";
import { Player } from "./support/player.js";
import { closeMenu, fixture, goHome, letCoachLook, sideTitle, stall } from "./support/site.js";
import { expect, hostPage, inMakeTest, script, test } from "./support/test.js";
import { codeOf, say as english, sayInChinese, speak } from "./support/words.js";

const between = (from, to, count) =>
  Array.from({ length: count }, (_, at) => Math.round(from * (to / from) ** (at / (count - 1))));
const allSizes = between(300, 1920, 24).flatMap((width) =>
  between(250, 1200, 18).map((height) => [width, height]),
);
const isPhoneOrMore = ([width, height]) => Math.min(width, height) >= 320 && width + height >= 888;
const smallest = [
  [300, 250],
  [320, 568],
  [568, 320],
];
const usual = { width: 390, height: 844 };

const nearlyOver = "8192 8192 32 64 / 32 64 128 256 / 8 16 32 64 / 32 64 128 256";
// Up pulls the 512 from its corner.
const tidy = "0 0 0 0 / 0 0 32 0 / 4 32 0 0 / 512 128 64 0";
const exception = "64 8 128 8 / 16 4 16 4 / 256 32 8 2 / 1024 64 0 0";

/** A player who finds all by the keys of its words, and so in any language. */
class Visitor extends Player {
  say = english;

  /** It sends no touch, so that a screen is reached even where its button is covered. */
  async press(...keys) {
    for (const key of keys) {
      const sheet = this.page.locator("dialog[open]");
      const place = (await sheet.count()) > 0 ? sheet : this.page;
      const button = place.getByRole("button", { name: this.say(key), exact: true });
      await button.filter({ visible: true }).last().press("Enter");
    }
  }

  sees = (selector) => this.page.locator(selector).first().waitFor();

  async setFont(size) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Page.setFontSizes", { fontSizes: { standard: size } });
  }

  async lookAt([width, height]) {
    await this.page.setViewportSize({ width, height });
    return this.page.evaluate(findFaults);
  }

  async openPage(settings = {}, address = "/") {
    const bests = { "classic-4": { best: 88888, bestUnassisted: 0 } };
    await this.page.addInitScript((values) => Object.assign(localStorage, values), {
      "game-2048": JSON.stringify({ format: "game-2048", version: 1, current: {}, bests }),
      "game-2048:settings": JSON.stringify(settings),
    });
    return this.open(address);
  }

  async lose() {
    await this.call("newGame", { seed: "lost" });
    await this.play();
    await this.sees(".next");
  }

  async playFriendsGame() {
    await this.page.goto("/LICENSE.txt");
    await this.open(`/${fixture("format-1/link.txt").trim()}`);
    await this.sees(".bar input");
  }

  async getWarning() {
    await this.setUp(tidy);
    await letCoachLook(this);
    await this.part(".board").press("ArrowUp");
    await this.sees("[data-tone=wrong]");
  }
}

/** Each walk yields the name of every screen that it comes to. */
const walks = {
  async *play(game) {
    await game.openPage();
    yield "the start";
    await game.setUp("1024 1024");
    await game.call("move", "left");
    yield "a win";
    await game.call("newGame", { seed: "lesson" });
    await game.play(100);
    await game.press("hint");
    await game.sees(".compass");
    yield "a hint";
    await game.press("figures");
    yield "a hint's figures";
    await game.call("newGame");
    yield "a notice";
    await game.lose();
    await game.sees(".afterword button");
    yield "the result";
    await game.page.locator(".afterword button").nth(2).press("Enter");
    await game.sees(".saying");
    yield "a question";
    await game.press("showMe");
    await game.sees(".compass .best");
    yield "its answer";
    await goHome(game);
    await game.page.clock.setSystemTime(Date.now() + 24 * 3_600_000);
    await game.reload();
    await game.sees(".arriving .learn");
    yield "the next day";
    await game.set({ coached: true });
    await game.getWarning();
    yield "a warning";
    await game.setUp(exception);
    await game.call("hint");
    await expect(async () => {
      await game.call("seek", 0);
      await game.part(".board").press("ArrowDown");
      await expect(game.part(".compass .played")).toBeVisible({ timeout: 300 });
    }).toPass();
    yield "an exception";
    await game.call("newGame", { seed: "lesson" });
    await expect(async () => {
      await game.play(1);
      await expect(game.part("[data-tone=lesson]")).toBeVisible({ timeout: 200 });
    }).toPass({ intervals: [0] });
    yield "a lesson";
  },

  async *sideGames(game) {
    await game.openPage({ pad: true, clock: true });
    await game.play(9);
    await game.sees(".clock");
    yield "the direction buttons and the clock";
    await game.press("menu", "tools", "autoplay");
    await game.page.locator(".bar select").selectOption({ index: 0 });
    yield "autoplay";
    await game.press("stop");
    await goHome(game);
    await game.press("menu", "tools", "setUp");
    await game.page.getByRole("textbox").fill(tidy);
    await game.press("followPosition");
    await game.sees(".compass");
    await game.call("move", "down");
    await game.sees(".picker");
    yield "following a game";
  },

  async *friends(game) {
    await game.page.clock.setFixedTime("2027-03-01T12:00");
    await game.openPage({}, "/#daily=2027-03-01&beat=51");
    await game.sees(".prompt");
    yield "the daily";
    await game.play();
    await game.sees(".week");
    yield "the daily's result";
    await game.playFriendsGame();
    yield "a shared game";
    await game.press("sameSeed");
    await game.page.locator(".bar").waitFor({ state: "detached" });
    await game.play();
    await game.sees(".side-by-side + button");
    yield "the result against a friend";
  },

  async *learning(game) {
    await game.open("/");
    yield "a first visit";
    await game.press("learn");
    await game.sees(".road");
    yield "Learn";
    await game.page.locator(".rules button").nth(1).press("Enter");
    await game.sees(".chapter");
    yield "a rule";
    await game.press("back");
    await game.page.locator("button.offer", { hasText: game.say("course") }).press("Enter");
    await game.sees(".chapter");
    yield "the course";
    await game.press("start");
    await game.sees(".prompt");
    yield "a puzzle";
    await game.call("move", "left");
    await game.sees(".bar");
    yield "a solved puzzle";
    await goHome(game);
    await game.press("learn", "allStages");
    await game.page.locator(".road").waitFor({ state: "detached" });
    yield "the stages";
    await game.page.locator(".content button").first().press("Enter");
    await game.sees(".prompt");
    yield "a stage";
    await game.play();
    await game.sees(".bar");
    yield "a stage's result";
  },

  async *sheets(game) {
    await game.openPage();
    await game.lose();
    for (const path of [
      ["menu"],
      ...["share", "recent", "statistics", "instructions", "settings", "tools"].map((it) => [
        "menu",
        it,
      ]),
      ...["calendar", "setUp", "openGame", "backup"].map((it) => ["menu", "tools", it]),
      ["menu", "tools", "backup", "asText"],
      ["menu", "tools", "backup", "erase"],
    ]) {
      await game.press(...path);
      await game.page.getByRole("heading", { name: game.say(path.at(-1)) }).waitFor();
      yield path.at(-1);
      await closeMenu(game);
    }
    await game.part(".chip").press("Enter");
    await game.sees(".rule-set");
    yield "the rules and sizes";
    await closeMenu(game);
    await game.press("menu", "review");
    await game.page.locator(".rest summary").press("Enter");
    yield "the review";
    await game.page.locator(".turning-point").press("Enter");
    await game.sees(".explorer");
    yield "a move of the review";
  },

  async *embed(game, site, lang) {
    site.pages["/host"] = hostPage(
      `<game-2048 lang="${lang}" style="position: fixed; inset: 0; height: 100%"></game-2048>`,
      script,
    );
    await game.open("/host");
    await game.sees(`.new[aria-label="${game.say("newGame")}"]`);
    yield "an embed";
    await game.part(".chip").press("Enter");
    await game.sees(".choices");
    yield "an embed's rules";
    await game.page.keyboard.press("Escape");
    await game.setUp(nearlyOver);
    await game.call("move", "left");
    await game.sees(".next");
    yield "an embed's result";
    await game.set({ coached: true });
    await game.getWarning();
    yield "an embed's warning";
    await game.set({ coached: false, controls: "rules undo new hint restart replay" });
    await game.play(3);
    await game.call("undo");
    await game.sees(".replay input");
    yield "an embed with all controls";
    await game.open("/builder.html");
    yield "the builder";
  },
};

/** These have no card, so their board must grow with the screen. */
const atRest = ["the start", "an embed"];

/** These come and go during play, so on a phone with text at 100% they must leave the board as it is. */
const duringPlay = [
  "a win",
  "a hint",
  "a hint's figures",
  "a warning",
  "an exception",
  "a lesson",
  "an embed's warning",
];

const languages = ["en", "long", "rtl", ...languageCodes.filter((code) => code !== "en")];

for (const [index, [name, walk]] of Object.entries(walks).entries()) {
  // The sample takes each walk in one language.
  for (const language of isFullSweep ? languages : [languages[(index + 1) % 3]]) {
    const tag = [sweep.tag, inMakeTest.tag];
    test(`all fits: ${name}, ${language}`, { tag }, async ({ page, site }) => {
      if (isFullSweep) test.setTimeout(600_000);
      const game = new Visitor(page);
      game.say = await speak(page, language);
      const luck = dice(3 * index + languages.indexOf(language) + 1);
      const some = (sizes, count) => shuffled(sizes, luck).slice(0, count);
      const [faults, sizesSeen] = [[], new Set()];
      let [screens, looks] = [0, 0];
      for await (const screen of walk(game, site, codeOf(language))) {
        screens++;
        for (const font of isFullSweep ? [32, 16] : some([32, 16], 1)) {
          await game.setFont(font);
          // The made-up languages are the hardest, so a real one takes fewer sizes.
          const more = languages.indexOf(language) > 2 ? 2 : atRest.includes(screen) ? 40 : 6;
          const sizes = isFullSweep
            ? [...smallest, [1920, 1200], ...some(allSizes, more)]
            : some([...smallest, ...some(allSizes, 2)], 1);
          const boards = [];
          for (const size of sizes) {
            const { faults: found, parts, side, scrolls, hasGiven } = await game.lookAt(size);
            if (parts < 3) found.push("there is nothing to see");
            if (scrolls && isPhoneOrMore(size)) found.push("the cards scroll");
            if (hasGiven && duringPlay.includes(screen) && font === 16 && isPhoneOrMore(size))
              found.push("the board has moved");
            for (const other of atRest.includes(screen) ? boards : []) {
              const [wider, taller] = size.map((it, at) => it - other.size[at]);
              const growth = side - other.side;
              if (wider * taller >= 0 && growth * Math.sign(wider + taller) < -0.5)
                found.push(`the board is ${side}, but ${other.side} at ${other.size.join("×")}`);
            }
            boards.push({ size, side });
            faults.push(...found.map((it) => `${screen}, ${size.join("×")}, ${font} px: ${it}`));
            sizesSeen.add(`${size}`);
            looks++;
          }
        }
        await game.setFont(16);
        await page.setViewportSize(usual);
      }
      if (isFullSweep)
        console.log(
          `${name}, ${language}: ${screens} screens, ${sizesSeen.size} sizes, ${looks} looks`,
        );
      expect(faults).toEqual([]);
    });
  }
}

const german = {
  undo: "Rückgängig",
  playAgain: "Nochmal spielen",
  showMe: "Zeig es mir",
  insist: "Versuche einen anderen Weg, oder wische noch einmal nach {direction}.",
};

/** Returns the board's side. */
async function expectWhole(game, size) {
  const { faults, scrolls, side } = await game.lookAt(size);
  expect({ faults, scrolls }, size.join("×")).toEqual({ faults: [], scrolls: false });
  return side;
}

async function inArticle(page, site, attributes) {
  site.pages["/host"] = hostPage(
    `<style>body { margin: 16px }</style><game-2048 ${attributes}></game-2048>`,
  );
  return new Visitor(page).open("/host");
}

test("an embed's warning is whole at 360 px, and so are its cards in German", async ({
  page,
  site,
}) => {
  const game = await inArticle(page, site, "coached");
  const size = [360, 740];
  const side = await expectWhole(game, size);
  for (const strings of [null, german]) {
    await game.set({ strings });
    await game.getWarning();
    expect(await expectWhole(game, size)).toBe(side);
  }
  await game.setUp(nearlyOver);
  await game.call("move", "left");
  await game.button(german.playAgain).waitFor();
  await expectWhole(game, size);
  await expect(game.button(german.undo)).toBeVisible();
});

test("at 32 px the direction buttons and the clock leave half for the board, and Menu free", async ({
  page,
}) => {
  const game = await new Visitor(page).openPage({ pad: true, clock: true });
  await game.setFont(32);
  await game.play(9);
  await game.sees(".clock");
  for (const size of [
    [320, 568],
    [568, 320],
    [740, 360],
  ]) {
    expect(await expectWhole(game, size)).toBeGreaterThanOrEqual(Math.min(...size) / 2);
    await page.touchscreen.tap(...(await game.center("[slot=menu] >> visible=true")));
    await expect(page.locator("h2")).toHaveText(english("menu"));
    await closeMenu(game);
  }
});

test("at 32 px Play again is in sight, and Recent games has the width for its words", async ({
  page,
}) => {
  const game = await new Visitor(page).openPage();
  await game.setFont(32);
  await game.lose();
  await game.sees(".afterword button");
  for (const size of [
    [320, 568],
    [390, 844],
  ]) {
    await expectWhole(game, size);
    await expect(game.button(english("playAgain"))).toBeInViewport({ ratio: 1 });
  }
  await game.press("menu", "recent");
  const { width } = await page.locator(".saved .tile + span").boundingBox();
  expect(width).toBeGreaterThan(0.6 * 390);
  await expectWhole(game, [390, 844]);
});

test("a result has all its lines: against a friend, with a slow coach, and after a coached win", async ({
  page,
}) => {
  const arrive = await stall(page, /network-/);
  const game = await new Visitor(page).openPage();
  const expectInSight = async (size, selector) => {
    await game.sees(selector);
    await expectWhole(game, size);
    await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
  };
  await game.lose();
  await game.button(english("playWithCoach")).waitFor();
  arrive();
  await expectInSight([375, 553], ".afterword .focus");

  await game.playFriendsGame();
  await game.press("sameSeed");
  await page.locator(".bar").waitFor({ state: "detached" });
  await game.play();
  await expectInSight([375, 553], ".side-by-side");

  await game.openPage({ coached: true });
  const [{ record }] = native("play --seed won --moves 1100 --effort 1");
  await game.call("newGame", { seed: "won" });
  await game.element.evaluate(
    async (element, moves) => {
      for (const way of moves) await element.move(way);
    },
    await movesOf(record),
  );
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  expect(await game.play()).toMatchObject({ won: true });
  await expectInSight([390, 750], ".afterword .focus");
});

test("the titles are whole: in Chinese beside five digits, and those of side games", async ({
  page,
}) => {
  const game = await new Visitor(page).openPage({}, "/?lang=zh");
  await game.button(sayInChinese("menu")).waitFor();
  await game.setUp("8192 8192");
  await game.call("move", "left");
  await expectWhole(game, [568, 320]);

  await game.playFriendsGame();
  await game.press("sameSeed");
  await expect(sideTitle(game)).toContainText(english("rival"));
  await expectWhole(game, [320, 568]);
  await game.press("menu", "tools", "openGame");
  await page.locator("[type=file]").setInputFiles("tests/fixtures/replays/verse.vrs");
  await expect(sideTitle(game)).toContainText(english("elsewhere"));
  await expect(page.locator("dialog")).toHaveCount(0);
  await expectWhole(game, [320, 568]);
});

test("the board uses a tablet's width, and grows with the screen", async ({ page }) => {
  const game = await new Visitor(page).openPage();
  expect(await expectWhole(game, [1024, 1300])).toBeGreaterThan(0.95 * 1024);
  const smaller = await expectWhole(game, [320, 350]);
  expect(await expectWhole(game, [360, 380])).toBeGreaterThanOrEqual(smaller);
});

test("the board gives way to a card only once the finger is lifted", async ({ page }) => {
  const game = await new Visitor(page).openPage();
  await game.setUp("2 2 4");
  const side = await expectWhole(game, [300, 250]);
  await game.touch("touchStart", await game.center());
  await game.press("hint");
  await game.sees(".compass");
  expect((await game.lookAt([300, 250])).side).toBe(side);
  await game.touch("touchEnd");
  expect(await expectWhole(game, [300, 250])).toBeLessThan(side);
});

test("a host's Hebrew runs from right to left, and the board does not", async ({ page, site }) => {
  const game = await inArticle(page, site, 'dir="rtl" lang="he"');
  await game.set({ strings: { howToPlay: "החליקו כדי להגיע אל {goal}.", new: "חדש" } });
  await expect(game.part(".message")).toHaveCSS("direction", "rtl");
  const leftOf = async (selector) => (await game.part(selector).first().boundingBox()).x;
  expect(await leftOf(".new")).toBeLessThan(await leftOf(".logo"));
  expect(await leftOf("[role=gridcell]")).toBeLessThan(await leftOf("[role=gridcell] + *"));
  await expect(game.part(".pad")).toHaveCSS("direction", "ltr");
  await expectWhole(game, [360, 740]);
});

test("from right to left the chevrons turn round, and the boards and charts do not", async ({
  page,
}) => {
  const game = new Visitor(page);
  game.say = await speak(page, "rtl");
  await game.openPage();
  await game.lose();
  await game.press("menu", "review");
  await page.locator(".turning-point").press("Enter");
  await game.sees(".explorer");
  await expect(page.locator(".caption")).toHaveCSS("direction", "rtl");
  await expect(page.locator(".heading .chevron")).toHaveCSS("scale", "-1 1");
  for (const part of [".small-board", ".compass", ".course input"])
    await expect(page.locator(`.explorer ${part}`)).toHaveCSS("direction", "ltr");
});
