/** Runs in the page: the time from the next such event until `selector` shows `text`, and the longest stall. */
export function watch([type, selector, text]) {
  window.watched = new Promise((resolve) => {
    const onEvent = () => {
      const ticks = [performance.now()];
      const timer = setInterval(() => {
        ticks.push(performance.now());
        if (!document.querySelector(selector)?.textContent.includes(text)) return;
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
