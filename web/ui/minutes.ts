const minuteMs = 60_000;

/** Calls `tick` as each minute begins, and when the page is seen again, since its timers may have slept. */
export function eachMinute(tick: () => unknown, signal?: AbortSignal): void {
  const wait = () => setTimeout(onMinute, minuteMs - (Date.now() % minuteMs));
  const onMinute = () => {
    if (signal?.aborted) return;
    wait();
    tick();
  };
  wait();
  document.addEventListener("visibilitychange", tick, { signal });
}
