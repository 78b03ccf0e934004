import { defineConfig } from "@playwright/test";
import { chromium, phone } from "./support/browsers.js";
import { installed } from "./support/installed.js";

/** These follow the main ways of a player and of an embedder, and keep `make test` within five minutes. */
const quick =
  /\/(api|attributes|backup|builder|coached|course|daily|elsewhere|embeds|engines|first-visit|hosting|input|learn|own|play|review|welcome)\.spec/;

const others = { testMatch: installed.chromium ? "*.spec.js" : [], testIgnore: quick };

export default defineConfig({
  outputDir: "../../build/test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [["dot"], ["./support/missing-reporter.js"]],
  projects: [
    { name: "quick", testMatch: installed.chromium ? quick : "engines.spec.js" },
    { name: "samples", ...others, grep: /@sample/ },
    { name: "thorough", ...others, grepInvert: /@sample/ },
  ],
  // Screenshots and frames are slow without a GPU, so only tests about sharpness ask for all of a
  // phone's pixels, and only those about motion for its frames.
  use: {
    ...phone,
    deviceScaleFactor: 1,
    serviceWorkers: "block",
    reducedMotion: "reduce",
    launchOptions: chromium(),
  },
});
