// Writes the files of dist/.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export function write(name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(`dist/${name}`), { recursive: true });
  writeFileSync(`dist/${name}`, content);
  return name;
}

export const hashOf = (content: string | Uint8Array) =>
  createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();

/** Under a name that changes with the content, so that it can be cached for ever. */
export function writeHashed(name: string, content: string | Uint8Array): string {
  return write(name.replace(".", `-${hashOf(content)}.`), content);
}
