// Scripts that run in a page before its own, and count what it does.

export function countWakeUps() {
  window.wakeUps = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const original = window[name];
    window[name] = (...args) => ++window.wakeUps && original(...args);
  }
}

export function exposeWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    const memory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
    window.wasmBytes = () => memory.buffer.byteLength;
    return instance;
  };
}

/** Runs in the page: each text on show that is smaller than 12 px. */
export function smallTexts() {
  const roots = [document, document.querySelector("game-2048").shadowRoot];
  return roots
    .flatMap((root) => [...root.querySelectorAll("*")])
    .filter((part) => [...part.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .filter(
      (part) =>
        part.checkVisibility({ opacityProperty: true }) && !part.closest(".unseen, .board, svg"),
    )
    .filter((part) => Number.parseFloat(getComputedStyle(part).fontSize) < 11.99)
    .map((part) => `${part.textContent}: ${getComputedStyle(part).fontSize}`);
}
