/** Keeps the screen on until `signal` aborts, where the browser allows it. */
export function stayAwake(signal: AbortSignal): void {
  const hold = async () => {
    const lock = await navigator.wakeLock?.request().catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // A page that is hidden loses its lock.
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
