// Builds the stand-alone page, and wires its parts.

import { tellParent } from "../element/api/parent.ts";
import { isRefusal, unlessFault } from "../engine/errors.ts";
import { lazy } from "../engine/waiting.ts";
import { html, icon, setAttribute, setLabel, setText } from "../ui/dom.ts";
import { bulbIcon, menuIcon } from "../ui/icons.ts";
import { badParameter } from "./page/address.ts";
import { keepGames, keepOffline } from "./page/keeping.ts";
import { type Feature, Page } from "./page/page.ts";
import { loadSettings, settingsKey } from "./page/settings.ts";
import { showShortcuts } from "./page/shortcuts.ts";
import { offerDisplacedGame, showStrip } from "./page/strip.ts";
import { ignoreSecondTaps } from "./page/taps.ts";

const loadFeatures = lazy(async () => (await import("./menu.ts")).featuresOf(page));
const page: Page = new Page(loadFeatures);
const { element, game, t } = page;

/** Beside the scores it is an icon. Among the next steps it has its name. */
function addButton(
  feature: Feature,
  word: "hint" | "menu" | "review" | "shareResult",
  picture = "",
) {
  const place = picture ? { slot: "tools", class: "tool" } : { slot: "next", class: "step" };
  const onclick = () => page.go(feature);
  const button = html("button", { ...place, onclick }, picture && icon(picture));
  page.whileShown(() => (picture ? setLabel : setText)(button, t(word)));
  return element.appendChild(button);
}

const hint = addButton("hint", "hint", bulbIcon);
addButton("menu", "menu", menuIcon);
addButton("review", "review");
addButton("share", "shareResult");
showShortcuts(page);
showStrip(page);
offerDisplacedGame(page);
ignoreSecondTaps();

page.onChange(({ cause, started }, { side, waits, counts, timeline }) => {
  setAttribute(hint, "aria-disabled", timeline.over || waits);
  if (cause === "move" && page.chosen.vibration) navigator.vibrate?.(8);
  if (started && badParameter(page.asked)) page.go("explainAddress");
  // The result can do without its remark, so a failure to fetch that must not hide it.
  if ((cause || started) && timeline.over && counts)
    loadFeatures()
      .then((features) => features.start("remark"))
      .catch(unlessFault);
  if (side && (started || cause === "load")) page.go("controls");
});

game.listen({
  error: (error) => isRefusal(error) && error.refusal === "badPosition" && page.go("explainBoard"),
});

// The page is the game, so its keys need no focus.
window.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && !event.defaultPrevented) page.history.goBack();
  else page.handle.handleKey(event);
});
// A game from elsewhere can be dropped or pasted anywhere, except into a field.
const openFrom = (event: Event, data: DataTransfer | null) => {
  const given = data?.files[0] ?? data?.getData("text").trim();
  if (!given || ((event.target as Element).closest?.("textarea") && !data?.files[0])) return;
  event.preventDefault();
  page.go("openGame", { given });
};
window.addEventListener("dragover", (event) => event.preventDefault());
window.addEventListener("drop", (event) => openFrom(event, event.dataTransfer));
window.addEventListener("paste", (event) => openFrom(event, event.clipboardData));
window.addEventListener("storage", ({ key }) => key === settingsKey && page.apply(loadSettings()));

// An empty board would cost a layout of its own, and hold up a wasm that has already arrived. So it
// is only shown to a player who has to wait.
const show = () => element.classList.remove("starting");
const waiting = setTimeout(show, 400);
element.classList.add("starting");
document.querySelector("main")?.append(element);
element.ready
  .catch(() => {})
  .then(() => {
    clearTimeout(waiting);
    show();
  });

tellParent(element);
keepGames(page);
keepOffline(page).catch(() => {});
