// What the game takes from the page and the system around it.
import type { Theme } from "./types.ts";

const queries = {
  contrast: "(prefers-contrast: more), (forced-colors: active)",
  dark: "(prefers-color-scheme: dark)",
  still: "(prefers-reduced-motion: reduce)",
};

export interface Surroundings {
  theme: Exclude<Theme, "auto">;
  reducedMotion: boolean;
  language: string;
}

function inheritedLanguage(element: Element | undefined): string {
  if (!element) return navigator.language;
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own || inheritedLanguage((element.getRootNode() as ShadowRoot).host);
}

export function readSurroundings(element: Element): Surroundings {
  const is = (name: keyof typeof queries) => matchMedia(queries[name]).matches;
  return {
    theme: is("contrast") ? "contrast" : is("dark") ? "dark" : "light",
    reducedMotion: is("still"),
    language: inheritedLanguage(element),
  };
}

export function watchSurroundings(onChange: () => void, signal: AbortSignal): void {
  for (const query of Object.values(queries)) {
    matchMedia(query).addEventListener("change", onChange, { signal });
  }
  const languages = new MutationObserver(onChange);
  languages.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
  signal.addEventListener("abort", () => languages.disconnect());
}
