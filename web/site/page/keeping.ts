// What the page does so that it, and the player's games, are still there next time.
import { html, setText } from "../../ui/dom.ts";
import type { Page } from "./page.ts";
import { isFramed, isSet, set } from "./storage.ts";
import { tierOf, tiers } from "./tiers.ts";

/** A best score that would be missed. */
const worthKeeping = 1000;

/** An app on an iPhone's Home Screen does not match the query, and has a flag of its own. */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** How long Safari, and so every browser on an iPhone, keeps games. Nothing if there is no limit. */
export async function safariKeeps(): Promise<"aWeek" | "untilQuit" | undefined> {
  if (!navigator.vendor.startsWith("Apple") || isInstalled()) return undefined;
  // Only a frame from another site is kept from the usual storage.
  const hasUsualStorage = !isFramed() || (await document.hasStorageAccess().catch(() => false));
  return hasUsualStorage ? "aWeek" : "untilQuit";
}

/** The first move does not wait for this, and a failure leaves a game that plays online. */
export async function keepOffline({ element }: Page): Promise<void> {
  // A guest in a frame installs nothing, the single file has nothing to install, and a browser
  // inside an app may have no service workers.
  if (isFramed() || !document.querySelector("[rel=manifest]") || !navigator.serviceWorker) return;
  await element.ready;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const { serviceWorker } = navigator;
  const refill = async () =>
    (await serviceWorker.ready).active?.postMessage({
      tier: tiers.map(({ flag }) => isSet(flag)).lastIndexOf(true) + 1,
    });
  // The coach may be used before the service worker is there to see it.
  new PerformanceObserver((entries) => {
    const used = tiers[Math.max(...entries.getEntries().map(({ name }) => tierOf(name))) - 1];
    if (!used) return;
    set(used.flag);
    refill();
  }).observe({ type: "resource", buffered: true });
  window.addEventListener("online", refill);
  refill();
  await serviceWorker.register("service-worker.js");
}

export async function keepGames(page: Page): Promise<void> {
  const { element, voice, t } = page;
  const openBackup = () => page.go("backup");
  // The element shows this beside its warning that progress is not being kept.
  const exporter = html("button", { slot: "not-kept", class: "link", onclick: openBackup });
  page.whileShown(() => setText(exporter, t("exportGames")));
  element.append(exporter);

  // Firefox would ask the player. Other browsers decide in silence.
  if (!navigator.userAgent.includes("Firefox")) {
    const persist = () => navigator.storage?.persist?.().catch(() => {});
    element.addEventListener("game-change", persist, { once: true });
  }

  const keeps = await safariKeeps();
  if (!keeps || isSet("toldOfSafari")) return;
  const told = new AbortController();
  page.onChange(({ cause }) => {
    const { state } = element;
    if (cause !== "move" || !state || state.over || state.bestScore < worthKeeping) return;
    told.abort();
    set("toldOfSafari");
    const action = { label: () => t("keepThem"), run: openBackup };
    voice.notify({
      text: () => t(keeps === "untilQuit" ? "safariInFrame" : "safari"),
      action,
      lasting: true,
    });
  }, told.signal);
}
