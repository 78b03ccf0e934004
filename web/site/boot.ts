// Runs before the first paint, so that a chosen theme never flashes.
import { loadSettings } from "./settings.ts";

document.documentElement.dataset.theme = loadSettings().theme ?? "auto";
