// Runs before the first paint, so that a chosen theme never flashes.
import { loadSettings } from "./settings.ts";

document.documentElement.dataset.theme = loadSettings().theme ?? "auto";

// From a file or in a sandbox the page has no origin, and its modules are refused unless the host
// sends CORS headers. The single file needs none.
window.addEventListener(
  "error",
  ({ target }) => {
    if (window.origin !== "null" || !(target instanceof HTMLScriptElement)) return;
    location.replace(`standalone.html${location.search}${location.hash}`);
  },
  true,
);
