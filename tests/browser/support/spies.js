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
