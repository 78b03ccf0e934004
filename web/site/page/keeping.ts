// What the page does so that it, and the player's games, are still there next time.
import { trustedUrl } from "../../engine/trusted.ts";
import { afterPaint, html, setText } from "../../ui/dom.ts";
import type { Page } from "./page.ts";
import { ifAllowed, isFramed, isSet, set } from "./storage.ts";
import { tierOf, tiers } from "./tiers.ts";

/** A best score that would be missed. */
const worthKeeping = 1000;
const settledMs = 200;

/** The first move does not wait for this, and a failure leaves a game that plays online. */
export async function keepOffline(page: Page): Promise<void> {
  // A guest in a frame installs nothing, the single file has nothing to install, and a browser
  // inside an app may have no service workers.
  if (isFramed() || !document.querySelector("[rel=manifest]") || !navigator.serviceWorker) return;
  await page.element.ready;
  await afterPaint();
  const { serviceWorker } = navigator;
  const refill = async () =>
    (await serviceWorker.ready).active?.postMessage({
      tier: tiers.map(({ flag }) => isSet(flag)).lastIndexOf(true) + 1,
      language: page.translator.language,
    });
  // The coach may be used before the service worker is there to see it.
  new PerformanceObserver((entries) => {
    const used = tiers[Math.max(...entries.getEntries().map(({ name }) => tierOf(name))) - 1];
    if (!used) return;
    set(used.flag);
    refill();
  }).observe({ type: "resource", buffered: true });
  window.addEventListener("online", refill);
  page.whileShown(refill);
  // From the cache, the other screens cost no download. They come once the first frames are drawn.
  const settleIn = () =>
    setTimeout(() => page.features.fetchQuietly().then((it) => it?.settleIn()), settledMs);
  if (serviceWorker.controller) settleIn();
  else serviceWorker.addEventListener("controllerchange", settleIn, { once: true });
  await serviceWorker.register(trustedUrl("service-worker.js"));
}

export function keepGames(page: Page): void {
  const { element, t } = page;
  const openBackup = () => page.open("backup");
  // The element shows this beside its warning that progress is not being kept.
  const exporter = html("button", { slot: "not-kept", class: "plain", onclick: openBackup });
  page.whileShown(() => setText(exporter, t("exportGames")));
  element.append(exporter);

  if (
    ifAllowed(() => localStorage.bestScore ?? localStorage.gameState) &&
    !isSet("offeredOriginal")
  )
    page.features.use((it) => it.offerOriginalsSave());

  // Firefox would ask the player. Other browsers decide in silence.
  if (!navigator.userAgent.includes("Firefox")) {
    const persist = () => navigator.storage?.persist?.().catch(() => {});
    element.addEventListener("game-change", persist, { once: true });
  }

  if (!navigator.vendor.startsWith("Apple") || isSet("toldOfSafari")) return;
  const told = new AbortController();
  page.onChange(({ cause }, { timeline, bestScore }) => {
    if (cause !== "move" || timeline.over || bestScore < worthKeeping) return;
    told.abort();
    page.features.fetchQuietly().then((it) => it?.warnOfSafari());
  }, told.signal);
}
