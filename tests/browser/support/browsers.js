import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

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

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  if (!found) throw new Error(`None of ${names.join(", ")} is on PATH. Run make test.`);
  return found;
}

/** Launch options for the system's Chromium. */
export const chromium = (...args) => ({
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
});
