import "../element/index.ts";
import type { Game2048 } from "../element/index.ts";
import { followAddress } from "./address.ts";
import { pointToLastGame } from "./last-game.ts";
import { loadSettings, settingsKey } from "./settings.ts";
import { Site } from "./site.ts";

const game = document.querySelector("game-2048") as Game2048;
const site = new Site(game);

const bulbIcon =
  "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5";
const chartIcon = "M4 4v16h16M8 8l4 6 3-3 4 5";
// After the last move there is nothing to hint at, but much to look back on.
site.addTool(
  (messages) => (game.state?.over ? [chartIcon, messages.review] : [bulbIcon, messages.hint]),
  () => site.use((extras) => (game.state?.over ? extras.openReview(site) : extras.showHint(site))),
);
site.addTool(
  (messages) => ["M4 7h16M4 12h16M4 17h16", messages.menu],
  () => site.use((extras) => extras.openMenu(site)),
);
site.applySettings();
game.ready.then(
  () => site.showTools(),
  () => {},
);
followAddress(site);
pointToLastGame(site);

// The page is the game, so its keys need no focus.
window.addEventListener("keydown", (event) => {
  if (!document.querySelector("dialog[open]")) site.controller.handleKey(event);
});

window.addEventListener("storage", ({ key }) => {
  if (key !== settingsKey) return;
  site.chosen = loadSettings();
  site.applySettings();
});

game.addEventListener("game-change", ({ detail }) => {
  site.showTools();
  if (detail.cause === "move" && site.chosen.vibration) navigator.vibrate?.(8);
});

// Firefox would ask the player. Other browsers decide in silence.
if (!navigator.userAgent.includes("Firefox")) {
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  game.addEventListener("game-change", persist, { once: true });
}

// A guest in a frame installs nothing, and the single file has nothing to install. Elsewhere the
// first move does not wait for this, and a failure leaves a game that plays online.
if (window.top === window && document.querySelector("[rel=manifest]")) {
  game.ready.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});
}
