/** Runs in the page: the time from the next such event until `selector` matches `pattern`, and the longest stall. */
export function watch([type, selector, pattern]) {
  window.watched = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${selector} never matched ${pattern}`)), 300_000);
    const onEvent = () => {
      const ticks = [performance.now()];
      const timer = setInterval(() => {
        ticks.push(performance.now());
        if (!document.querySelector(selector)?.textContent.match(pattern)) return;
        clearInterval(timer);
        resolve({
          total: ticks.at(-1) - ticks[0],
          stall: Math.max(...ticks.slice(1).map((tick, at) => tick - ticks[at])),
        });
      });
    };
    addEventListener(type, onEvent, { once: true, capture: true });
  });
}
