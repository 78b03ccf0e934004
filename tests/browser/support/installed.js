// Where this machine's browsers are. As a command, it succeeds if the named one is there.
import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

function program(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => resolve(folder, name)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

const chromiums = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

export const installed = {
  chromium: program(...(process.env.CHROMIUM ? [process.env.CHROMIUM] : chromiums)),
  firefox: program("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
  webkit: program("xvfb-run") && program("xauth") && program("WebKitWebDriver"),
};

/** Optional. A browser that `CHROMIUM=` names comes before it. */
export const headlessShell = process.env.CHROMIUM ? undefined : program("chromium-headless-shell");

if (process.argv[1]?.endsWith("installed.js"))
  process.exitCode = { ...installed, headlessShell }[process.argv[2]] ? 0 : 1;
