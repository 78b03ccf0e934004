// Builds the site once more, in a copy of the project, so that no other test's files change.
import { execFileSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";

export function copyProject(folder) {
  for (const part of ["web", "tools", "examples", "shell.html", "LICENSE", "package.json"])
    cpSync(part, `${folder}/${part}`, { recursive: true });
  for (const part of ["build", "docs", "node_modules", "src"])
    symlinkSync(resolve(part), `${folder}/${part}`);
}

/** Returns the folder of the site. */
export function buildIn(folder, settings = {}) {
  const env = { ...process.env, SITE: "dist", ...settings };
  execFileSync("node", ["--import", "tsx", "tools/build.ts"], { cwd: folder, env });
  return `${folder}/${env.SITE}`;
}
