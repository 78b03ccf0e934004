// Runs before the first paint.
import { loadSettings } from "./page/settings.ts";

document.documentElement.dataset.theme = loadSettings().theme ?? "auto";

// From a disk or in a sandbox the page has no origin, and may not fetch its own files.
if (window.origin === "null" && document.querySelector("[rel=preload]")) {
  location.replace(`standalone.html${location.search}${location.hash}`);
}
