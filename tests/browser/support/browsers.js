import { installed } from "./installed.js";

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

/** Launch options for the system's Chromium. */
export const chromium = (...args) => ({
  executablePath: installed.chromium,
  args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
});
