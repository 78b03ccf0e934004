import { readFileSync } from "node:fs";

/** The code blocks under a heading of the pages for embedders and hosts. */
export function examples(heading) {
  const pages = ["embedding", "hosting"].map((name) => readFileSync(`docs/${name}.md`, "utf8"));
  const sections = pages.join("").split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
}
