import { readFileSync } from "node:fs";

/** The code blocks under a heading of docs/embedding.md. */
export function examples(heading) {
  const sections = readFileSync("docs/embedding.md", "utf8").split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
}
