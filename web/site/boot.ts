// Runs before the first paint, and before the rest of the page has arrived.

import { compile } from "../element/board/compile.ts";
import { siteName } from "../ui/site-name.ts";
import { firstLoaders } from "../words/generated/first-loaders.ts";
import type { Loaders } from "../words/translator.ts";
import { languageFor, loadSettings, showTheme, themeFor } from "./page/settings.ts";
import { ifAllowed } from "./page/storage.ts";

/** The single file has none beside it. */
const hasFiles = "version" in document.documentElement.dataset;

// From a disk or in a sandbox the page has no origin, and may not fetch its own files.
const isCutOff = window.origin === "null";
if (isCutOff && hasFiles) {
  location.replace(`standalone.html${location.search}${location.hash}`);
}

// Some hosts serve a folder's page without the slash, from where its files would not be found. Others
// drop ".html". Only asking tells them apart, and the answer is needed before the next tag is read.
if (hasFiles && !/(\/|\.html?)$/.test(location.pathname)) {
  ifAllowed(() => {
    const probe = new XMLHttpRequest();
    probe.open("GET", `${location.pathname}/manifest.json`, false);
    probe.send();
    if (JSON.parse(probe.responseText).name !== siteName) return;
    history.replaceState(null, "", `${location.pathname}/${location.search}${location.hash}`);
  });
}

const settings = loadSettings();

if (hasFiles && !isCutOff) {
  // The page asks for its words again, and tells of a failure then.
  (firstLoaders as Loaders)[languageFor(settings).language]?.().catch(() => {});
  globalThis.game2048Module = compile();
  game2048Module?.catch(() => {}); // The element tells of it, once it is there.
  // The browser takes a while to open its storage, and any question makes it begin.
  ifAllowed(() => indexedDB.databases().catch(() => {}));
}

showTheme(themeFor(settings));
