import { expect } from "@playwright/test";
import { rows, ways } from "../../support/boards.js";
import { cellsOf, colorsFor, paperOf } from "./picture.js";

export { rows, ways };

/** Works one <game-2048> as a person or a page's script would. */
export class Player {
  constructor(page, element = page.locator("game-2048").first()) {
    this.page = page;
    this.element = element;
  }

  async open(url) {
    await this.page.goto(url);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.element.evaluate(async (game) => {
      await customElements.whenDefined("game-2048");
      await game.ready;
      game.heard = [];
      for (const type of ["change", "win", "over", "error"]) {
        game.addEventListener(`game-${type}`, ({ detail }) =>
          game.heard.push(type === "change" ? detail.cause : type),
        );
      }
    });
    return this;
  }

  state = () => this.element.evaluate((game) => game.state && { ...game.state });
  heard = () => this.element.evaluate((game) => game.heard);
  moves = async () => (await this.state()).moveIndex;
  call = (method, ...args) =>
    this.element.evaluate((game, [name, values]) => game[name](...values), [method, args]);
  set = (properties) =>
    this.element.evaluate(async (game, values) => {
      Object.assign(game, values);
      await game.seek(-1).catch(() => {}); // waits its turn, and changes nothing
    }, properties);
  setUp = (text, size = 4) => this.call("newGame", { board: rows(text, size), seed: "test" });
  button = (name) => this.page.getByRole("button", { name, exact: true });
  part = (selector) => this.element.locator(selector);

  /** The cards are fitted to a new size in the frame after the one that notices it. */
  async resize(size) {
    await this.page.setViewportSize(size);
    await this.page.evaluate(async () => {
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    });
  }

  /** Plays that many moves by script, or until the game is over. */
  async play(count = Infinity) {
    await this.element.evaluate(async (game, moves) => {
      const order = ["left", "down", "right", "up"];
      const end = game.state.moveIndex + moves;
      for (let turn = 0; game.state.moveIndex < end && !game.state.over; turn++) {
        await game.move(order[turn % 4]);
      }
    }, count);
    return this.state();
  }

  /** In seconds. If set, touches claim this time, however busy the machine is. */
  touchTime;

  /** A real touch event, from the browser's input pipeline. */
  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(([x, y, finger], id) => ({ x, y, id: finger ?? id }));
    await this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: this.touchTime,
    });
  }

  async center(part = ".board") {
    const { x, y, width, height } = await this.part(part).boundingBox();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  async swipe(dx, dy, { from, steps = 1, end = "touchEnd" } = {}) {
    const [x, y] = from ?? (await this.center());
    await this.touch("touchStart", [x, y]);
    for (let step = 1; step <= steps; step++) {
      await this.touch("touchMove", [x + (dx * step) / steps, y + (dy * step) / steps]);
    }
    await this.touch(end);
  }

  async cells() {
    const [box, { board }] = [await this.part(".board").boundingBox(), await this.state()];
    return cellsOf(await this.page.screenshot(), box, board.length, this.page.viewportSize().width);
  }

  colors = async () => (await this.cells()).map(paperOf);

  /** Takes the fading and the label off a lost board, so that its tiles' own colours can be read. */
  unveil = () =>
    this.part("canvas").evaluate(({ style, parentElement }) => {
      style.opacity = 1;
      parentElement.querySelector(".end").style.opacity = 0;
    });

  /** The pixels on screen are those of the state. */
  async expectDrawn() {
    await this.unveil();
    await expect.poll(this.colors).toEqual(colorsFor((await this.state()).board));
  }

  canvasSide = () => this.part("canvas").evaluate(({ width }) => width);

  /** Does what a browser does when the GPU comes back: all canvases are empty, and it says so. */
  loseContext = () =>
    this.part("canvas").evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
}

/** Whatever the way in, a game must take a swipe and draw the result. */
export async function expectPlayable(game) {
  await game.setUp("0 / 0 2 2");
  await game.element.scrollIntoViewIfNeeded();
  await game.swipe(60, 0);
  expect((await game.state()).score).toBe(4);
  await game.expectDrawn();
}

/** And its coach must find its worker, its wasm and its network. */
export async function expectCoached(game) {
  await game.setUp("2 4 8 16");
  expect((await game.call("hint")).direction).toBe("down");
}
