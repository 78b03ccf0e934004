import "../element/index.ts";
import type { Game2048 } from "../element/index.ts";
import { html, icon, setAttribute, setLabel } from "../ui/dom.ts";
import { lazy } from "../ui/from-engine.ts";
import { bulbIcon, chartIcon, menuIcon, shareIcon } from "../ui/icons.ts";
import { followAddress } from "./page/address.ts";
import { keepGames, keepOffline } from "./page/keeping.ts";
import { Page } from "./page/page.ts";
import { tellParent } from "./page/parent.ts";
import { loadSettings, settingsKey } from "./page/settings.ts";
import type { Feature } from "./page/site.ts";
import { showOnceReady } from "./page/start.ts";
import { offerLastGame, showStrip } from "./page/strip.ts";
import { ignoreSecondTaps } from "./page/taps.ts";

const element = document.querySelector("game-2048") as Game2048;
showOnceReady(element);
const page = new Page(element);
const { game, t } = page;
followAddress(element, game);
showStrip(page);
offerLastGame(page);
ignoreSecondTaps();
tellParent(element);

const loadSite = lazy(async () => (await import("./extras.ts")).siteFor(page));
const go = (feature: Feature) =>
  loadSite().then(
    (site) => site.go(feature),
    () => page.askForReload(),
  );

/** Beside the scores it is an icon. Among the next steps it also has its name, where there is room. */
function addButton(
  slot: "tools" | "next",
  picture: string,
  word: "hint" | "menu" | "review" | "shareResult",
  feature: Feature,
): HTMLElement {
  const name = html("span");
  const button = html(
    "button",
    { slot, class: slot === "tools" ? "tool" : "step", onclick: () => go(feature) },
    icon(picture),
    slot === "next" && name,
  );
  const label = () => {
    name.textContent = t(word);
    setLabel(button, name.textContent);
  };
  label();
  page.onSettings(label);
  element.append(button);
  return button;
}

const hint = addButton("tools", bulbIcon, "hint", "hint");
addButton("tools", menuIcon, "menu", "menu");
addButton("next", chartIcon, "review", "review");
addButton("next", shareIcon, "shareResult", "share");
game.onChange(() =>
  setAttribute(hint, "aria-disabled", Boolean(element.state?.over || game.side()?.waits)),
);

game.onChange(({ cause, started }) => {
  if (cause === "move" && page.chosen.vibration) navigator.vibrate?.(8);
  const side = (started || cause === "load") && game.side();
  if (!side) return;
  if (side.name === "lesson" || side.name === "follow") go(side.name);
  if (!side.played && (side.name === "link" || side.name === "replay")) go("replayControls");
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
