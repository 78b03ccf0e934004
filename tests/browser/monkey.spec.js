// A seeded monkey. MONKEY_STEPS and MONKEY_SEED choose another run.

import { dice } from "../support/dice.js";
import { native } from "../support/native.js";
import { isFullSweep, shuffled, sweep } from "../support/sweep.js";
import { createEngine } from "../support/wasm.js";
import { like, say } from "../support/words.js";
import { Player, ways } from "./support/player.js";
import {
  choose,
  closeMenu,
  exportBackup,
  goHome,
  importBackup,
  savedGames,
  sideTitle,
} from "./support/site.js";
import { exposeWasmMemory } from "./support/spies.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "no-preference" });

const steps = Number(process.env.MONKEY_STEPS ?? (isFullSweep ? 1000 : 100));
const { roll, pick } = dice(Number(process.env.MONKEY_SEED ?? 1));

const engine = await createEngine();
const holds = (saved, record) =>
  saved !== null && ["same", "later"].includes(engine.relate(saved, record));
const friend = native("play --moves 20 --effort 1")[0].record;

/** A state with the mark of a hint, and without the record's check, which that mark changes. */
function asIfHinted(state) {
  const fields = state.record.split(".").slice(0, -1);
  return { ...state, assisted: true, record: fields.with(6, fields[6] | 2) };
}

/** Two tabs of the page. The first is never reloaded, so that a leak can show. */
class Monkey {
  turn = 0;
  /** Games in progress that were left behind, and must stay in the storage. */
  leftBehind = new Set();

  constructor(tabs) {
    this.tabs = tabs;
  }

  get game() {
    return this.tabs[this.turn];
  }

  // Arrows go in bursts, made in the page: a real key press costs the test far more than the game.
  arrows = () =>
    this.game.page.evaluate(
      (keys) => {
        for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
      },
      Array.from({ length: 1 + roll(60) }, () =>
        pick(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]),
      ),
    );
  undo = () => this.game.page.keyboard.press(pick(["Control+z", "Control+z", "Control+y"]));
  swipe = () => {
    const [dx, dy] = pick(Object.values(ways));
    const length = 30 + roll(60);
    const end = pick(["touchEnd", "touchEnd", "touchEnd", "touchCancel"]);
    return this.game.swipe(dx * length, dy * length, { end });
  };
  resize = () =>
    this.game.page.setViewportSize({ width: 320 + roll(300), height: 320 + roll(400) });
  theme = () =>
    this.game.page.emulateMedia({
      colorScheme: pick(["light", "dark"]),
      contrast: pick(["more", null, null]),
    });
  loseContext = () => this.game.loseContext();

  async newGame() {
    const { record, over, moveCount } = await this.game.state();
    if (!over && moveCount > 0) this.leftBehind.add(record);
    await this.game.call("newGame", { seed: String(roll(1e9)) });
  }

  async otherKind() {
    await this.game.set({ rules: pick(["classic", "single"]), boardSize: 3 + roll(6) });
    if ((await this.game.state()).moveCount === 0) await this.newGame(); // with a known seed
  }

  async otherTab() {
    const state = await this.game.state();
    this.turn = 1 - this.turn;
    await this.game.page.bringToFront();
    await this.game.set({ rules: state.rules, boardSize: state.board.length });
    await expect.poll(this.game.state).toEqual(state);
  }

  async reload() {
    if (this.turn === 0) await this.otherTab();
    const state = await this.game.state();
    expect(await (await this.game.reload()).state()).toEqual(state);
  }

  /** The next change after an outage has to save all that was missed. */
  async storageOutage() {
    await this.game.page.evaluate(() => {
      window.commit = IDBTransaction.prototype.commit;
      IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
    });
    await this.game.play(5);
    await this.newGame();
    await this.game.play(5);
    await this.game.page.evaluate(() => void Object.assign(IDBTransaction.prototype, { commit }));
    await this.game.call("undo");
  }

  /** Whatever is played in it, my game waits. */
  async sideGame() {
    const { game } = this;
    const { record } = await game.play(1);
    if (roll(2)) await choose(game, pick(["Daily game", say("watch")]));
    else
      await game.page.evaluate((link) => Object.assign(location, { hash: link }) && null, friend);
    await expect(sideTitle(game)).toBeVisible();
    await game.play(roll(20));
    await this.wander();
    await expect.poll(game.state).toMatchObject({ record });
  }

  /** Back and then Forward must find a side game as it was left, and so must a reload. */
  async wander() {
    const { game } = this;
    const place = async () => [
      await sideTitle(game).allTextContents(),
      (await game.state()).record,
    ];
    const here = await place();
    for (let turn = roll(3); turn > 0; turn--) {
      await game.page.goBack();
      await expect.poll(place).not.toEqual(here);
      await game.page.goForward();
      await expect.poll(place).toEqual(here);
      if (this.turn === 1 && roll(2))
        expect((await game.reload()) && (await place())).toEqual(here);
    }
    await goHome(game);
  }

  /** The coach's side games: a round if there are mistakes to fix, or a followed game. */
  async study() {
    const { game } = this;
    const before = await game.play(1);
    await choose(game, say("review"));
    await game.page.locator(".rules").waitFor();
    const learn = game.page.getByRole("dialog").getByRole("button", { name: /^Fix/ });
    const inRound = roll(2) && (await learn.count());
    if (inRound) await learn.press("Enter");
    else {
      await closeMenu(game);
      await choose(game, say("setUp"));
      await game.button(say("followPosition")).press("Enter");
    }
    await expect(game.page.locator(".saying")).toBeAttached();
    for (const key of ["ArrowLeft", "Control+z", "ArrowUp"]) await game.page.keyboard.press(key);
    await expect(game.button(inRound ? say("toReview") : say("myGame"))).toBeVisible();
    await goHome(game);
    // Following begins with a hint for my board, which marks my game unless the keys overtake it.
    const seen = inRound ? (state) => state : asIfHinted;
    await expect.poll(async () => seen(await game.state())).toEqual(seen(before));
  }

  /** An old backup may bring back a longer copy of a game, or a deleted one, but loses nothing. */
  async backUp() {
    this.backup ??= await exportBackup(this.game);
    expect(await importBackup(this.game, this.backup)).toMatch(/^Imported/);
    if (roll(2)) this.backup = undefined;
  }

  async deleteOne() {
    const { game } = this;
    await game.play(1);
    const before = await savedGames(game);
    await choose(game, say("recent"));
    const bins = game.page.getByRole("button", { name: like("^", "delete") });
    await bins.first().waitFor();
    await bins.nth(roll(await bins.count())).click();
    await expect(game.page.locator(".deleted")).toBeVisible();
    await closeMenu(game);
    const left = (await savedGames(game)).map(({ id }) => id);
    const gone = before.filter(({ id }) => !left.includes(id));
    expect(new Set(gone.map(({ summary }) => summary.seed)).size).toBe(1);
    for (const record of this.leftBehind)
      if (gone.some((it) => holds(it.record, record))) this.leftBehind.delete(record);
    if ((await game.state()).moveCount === 0) await this.newGame(); // with a known seed
  }

  async check() {
    const state = await this.game.state();
    expect(state).toMatchObject(native("replay", state.record)[0]);
    const expected = () =>
      this.game
        .part(".game")
        .evaluate(
          (root, board) =>
            board
              .flat()
              .map((tile) =>
                getComputedStyle(root).getPropertyValue(tile ? `--tile-${tile}` : "--cell"),
              ),
          state.board,
        );
    const long = (color) => color.slice(1).replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3");
    await this.game.unveil();
    await expect(async () =>
      expect(await this.game.colors()).toEqual((await expected()).map(long)),
    ).toPass({ timeout: 20_000 });
    const saved = (await savedGames(this.game)).map(({ record }) => record);
    expect(saved).toContain(state.record);
    const isLost = (record) => !saved.includes(record) && !saved.some((it) => holds(it, record));
    expect([...this.leftBehind].filter(isLost)).toEqual([]);
    if (state.over) await this.newGame();
  }
}

/** Fifty steps, with every kind of mischief among them. */
const deck = Object.entries({
  arrows: 9,
  swipe: 9,
  undo: 6,
  newGame: 3,
  otherKind: 2,
  check: 3,
  resize: 2,
  theme: 2,
  loseContext: 1,
  otherTab: 3,
  reload: 2,
  storageOutage: 1,
  sideGame: 3,
  study: 1,
  backUp: 1,
  deleteOne: 2,
}).flatMap(([action, count]) => Array(count).fill(action));

test(
  `${steps} random steps keep the state, the picture, every game and the memory`,
  sweep,
  async ({ context }) => {
    test.setTimeout(120_000 + 1000 * steps);
    await context.addInitScript(exposeWasmMemory);
    const tabs = [];
    for (const _ of [0, 1]) tabs.unshift(await new Player(await context.newPage()).open("/"));
    const monkey = new Monkey(tabs);
    await monkey.newGame();
    const devtools = await context.newCDPSession(tabs[0].page);
    const memory = [];

    for (let done = 0; done < steps; done += deck.length) {
      for (const action of [...shuffled(deck, { roll }), "check"]) await monkey[action]();
      await tabs[0].page.requestGC();
      const script = (await devtools.send("Runtime.getHeapUsage")).usedSize;
      memory.push({ script, wasm: await tabs[0].page.evaluate("wasmBytes()") });
    }
    expect(memory.at(-1).script - memory[0].script).toBeLessThan(3e6);
    expect(memory.at(-1).wasm).toBeLessThan(3e6);
  },
);
