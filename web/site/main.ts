// Builds the stand-alone page, and wires its parts.

import { tellParent } from "../element/api/parent.ts";
import { partsCss } from "../element/panel/panel.ts";
import { isRefusal } from "../engine/errors.ts";
import { lazy } from "../engine/waiting.ts";
import { adoptStyles, html, icon, setLabel } from "../ui/dom.ts";
import { menuIcon, shareIcon } from "../ui/icons.ts";
import { badParameter } from "./page/address.ts";
import { offerDisplacedGame } from "./page/displaced.ts";
import type { Screen } from "./page/features.ts";
import { keepGames, keepOffline } from "./page/keeping.ts";
import { clearOldResults } from "./page/new-day.ts";
import { showNextStep } from "./page/next-step.ts";
import { showOffers } from "./page/offers.ts";
import { Page } from "./page/page.ts";
import { loadSettings, settingsKey } from "./page/settings.ts";
import { showShortcuts } from "./page/shortcuts.ts";
import { ignoreSecondTaps } from "./page/taps.ts";
import { wakeFeatures } from "./page/waking.ts";

const page: Page = new Page(
  lazy(async () => {
    const [{ featuresOf }] = await Promise.all([import("./menu.ts"), page.translator.loadRest()]);
    return featuresOf(page);
  }),
);
const { element, features, game, t } = page;

function addIcon(slot: string, screen: Screen, word: "menu" | "shareResult", picture: string) {
  const look = { slot, class: "tool", onclick: () => page.open(screen) };
  const button = element.appendChild(html("button", look, icon(picture)));
  page.whileShown(() => setLabel(button, t(word)));
}

adoptStyles(document, partsCss);
addIcon("menu", "menu", "menu", menuIcon);
addIcon("share", "share", "shareResult", shareIcon);
showOffers(page, showShortcuts(page));
showNextStep(page);
clearOldResults(page);
offerDisplacedGame(page);
wakeFeatures(page);
ignoreSecondTaps();

page.onChange(({ cause, started }) => {
  if (cause === "move" && page.chosen.vibration) navigator.vibrate?.(8);
  if (started && badParameter(page.asked)) features.use((it) => it.explainAddress());
});

game.listen({
  error: (error) =>
    isRefusal(error) && error.refusal === "badPosition" && features.use((it) => it.explainBoard()),
});

// The page is the game, so its keys need no focus.
window.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && !event.defaultPrevented) page.history.goBack();
  else page.handle.handleKey(event);
});
// A file or a text can be dropped or pasted anywhere. A field takes text by itself.
const openFrom = (event: Event, data: DataTransfer | null) => {
  const given = data?.files[0] ?? data?.getData("text").trim();
  if (!given || ((event.target as Element).closest?.("textarea") && !data?.files[0])) return;
  event.preventDefault();
  features.use((it) => it.receive(given));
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
    // This has the page laid out now, in the time that is left until the next frame.
    element.getBoundingClientRect();
  });

tellParent(element);
keepGames(page);
keepOffline(page).catch(() => {});
