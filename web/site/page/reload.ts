/** A plain reload would get this version once more, from the service worker that holds it. */
export async function reloadNewest(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => {});
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== "activated" && next.state !== "redundant") {
    await new Promise((changed) => next.addEventListener("statechange", changed, { once: true }));
  }
  location.reload();
}
