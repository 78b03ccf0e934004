import { installed } from "./installed.js";

/** Has the last word about browsers that were not there. Under CI they fail the run. */
export default class {
  onEnd() {
    const missing = Object.keys(installed).filter((name) => !installed[name]);
    if (missing.length === 0) return undefined;
    const rule = "!".repeat(80);
    console.log(
      `${rule}\nSKIPPED: all tests in ${missing.join(" and ")}, for want of it.\n${rule}`,
    );
    return process.env.CI === "true" ? { status: "failed" } : undefined;
  }
}
