// What the page does so that it, and the player's games, are still there next time.
import { isSet, set } from "./flags.ts";
import type { Page } from "./page.ts";
import { tierOf } from "./tiers.ts";

/** A best score that would be missed. */
const worthKeeping = 1000;

export const isFramed = () => window.top !== window;
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;
/** Safari, and every other browser on an iPhone. */
export const forgets = () => navigator.vendor.startsWith("Apple") && !isInstalled();

/** The first move does not wait for this, and a failure leaves a game that plays online. */
export async function keepOffline({ element }: Page): Promise<void> {
  // A guest in a frame installs nothing, and the single file has nothing to install.
  if (isFramed() || !document.querySelector("[rel=manifest]")) return;
  await element.ready;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const { serviceWorker } = navigator;
  const refill = async () =>
    (await serviceWorker.ready).active?.postMessage({
      tier: isSet("usedNetworks") ? 2 : isSet("usedCoach") ? 1 : 0,
    });
  // The coach may be used before the service worker is there to see it.
  new PerformanceObserver((entries) => {
    const tier = Math.max(...entries.getEntries().map(({ name }) => tierOf(name)));
    if (tier === 0) return;
    set(tier === 2 ? "usedNetworks" : "usedCoach");
    refill();
  }).observe({ type: "resource", buffered: true });
  window.addEventListener("online", refill);
  refill();
  await serviceWorker.register("service-worker.js");
}

export function keepGames({ element, game, voice, t }: Page, openBackup: () => void): void {
  // Firefox would ask the player. Other browsers decide in silence.
  if (!navigator.userAgent.includes("Firefox")) {
    const persist = () => navigator.storage?.persist?.().catch(() => {});
    element.addEventListener("game-change", persist, { once: true });
  }

  if (!forgets() || isSet("toldOfSafari")) return;
  const told = new AbortController();
  game.onChange(({ cause }) => {
    const { state } = element;
    if (cause !== "move" || !state || state.over || state.bestScore < worthKeeping) return;
    told.abort();
    set("toldOfSafari");
    const action = { label: () => t("keepThem"), run: openBackup };
    voice.notify({ text: () => t(isFramed() ? "safariInFrame" : "safari"), action, lasting: true });
  }, told.signal);
}
