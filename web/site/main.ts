import "../element/index.ts";
import type { Game2048 } from "../element/index.ts";
import { html, icon, setAttribute, setLabel } from "../ui/dom.ts";
import { lazy } from "../ui/from-engine.ts";
import { bulbIcon, chartIcon, menuIcon } from "../ui/icons.ts";
import { followAddress } from "./page/address.ts";
import { keepGames, keepOffline } from "./page/keeping.ts";
import { Page } from "./page/page.ts";
import { loadSettings, settingsKey } from "./page/settings.ts";
import type { Feature } from "./page/site.ts";
import { offerLastGame, showStrip } from "./page/strip.ts";
import { ignoreSecondTaps } from "./page/taps.ts";

const element = document.querySelector("game-2048") as Game2048;
const page = new Page(element);
const { game, t } = page;
followAddress(element, game);
showStrip(page);
offerLastGame(page);
ignoreSecondTaps();

const loadSite = lazy(async () => (await import("./extras.ts")).siteFor(page));
const go = (feature: Feature) =>
  loadSite().then(
    (site) => site.go(feature),
    () => page.askForReload(),
  );

/** Puts a button beside the scores, for whichever feature it stands for just now. */
function addTool(look: () => [picture: string, feature: "hint" | "review" | "menu"]): void {
  const button = html(
    "button",
    { slot: "tools", class: "tool", onclick: () => go(look()[1]) },
    icon(""),
  );
  const render = () => {
    const [picture, feature] = look();
    setAttribute(button.querySelector("path") as Element, "d", picture);
    setLabel(button, t(feature));
  };
  render();
  game.onChange(render);
  page.onSettings(render);
  element.append(button);
}

// After the last move there is nothing to hint at, but much to look back on.
addTool(() => (element.state?.over ? [chartIcon, "review"] : [bulbIcon, "hint"]));
addTool(() => [menuIcon, "menu"]);

game.onChange(({ cause, started }) => {
  if (cause === "move" && page.chosen.vibration) navigator.vibrate?.(8);
  const side = (started || cause === "load") && game.side();
  if (side && !side.played && (side.name === "link" || side.name === "replay"))
    go("replayControls");
});

// The page is the game, so its keys need no focus.
window.addEventListener("keydown", (event) => {
  if (!document.querySelector("dialog[open]")) page.handleKey(event);
});

window.addEventListener("storage", ({ key }) => {
  if (key === settingsKey) page.apply(loadSettings());
});

keepGames(page, () => go("backup"));
keepOffline(page).catch(() => {});
