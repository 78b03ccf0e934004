import { headlessShell, installed } from "./installed.js";

export const phone = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
export const desktop = {
  viewport: { width: 1280, height: 800 },
  deviceScaleFactor: 1,
  isMobile: false,
};

/** Launch options for the system's Chromium, with all that a user's has. */
export const wholeChromium = (...args) => ({
  executablePath: installed.chromium,
  args: ["--disable-quic", ...args],
});

/** Its headless shell has no windows to build, and so runs a test in half the time. */
export const chromium = (...args) => ({
  ...wholeChromium(...args),
  executablePath: headlessShell ?? installed.chromium,
});
