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

/** Where the page declares just one. */
function declaredScheme(element: Element): "light" | "dark" | undefined {
  const { colorScheme } = getComputedStyle(element);
  const meta = document.querySelector<HTMLMetaElement>("meta[name=color-scheme]")?.content;
  const declared = /light|dark/.test(colorScheme) ? colorScheme : (meta ?? "");
  const isDark = /dark/i.test(declared);
  if (isDark === /light/i.test(declared)) return undefined;
  return isDark ? "dark" : "light";
}

export function readSurroundings(element: Element): Surroundings {
  const is = (name: keyof typeof queries) => matchMedia(queries[name]).matches;
  return {
    theme: is("contrast")
      ? "contrast"
      : (declaredScheme(element) ?? (is("dark") ? "dark" : "light")),
    reducedMotion: is("still"),
    language: inheritedLanguage(element),
  };
}

/** The colour of `probe` changes with the colour scheme that it inherits. */
export function watchSurroundings(probe: Element, onChange: () => void, signal: AbortSignal): void {
  for (const query of Object.values(queries)) {
    matchMedia(query).addEventListener("change", onChange, { signal });
  }
  probe.addEventListener("transitionend", onChange, { signal });
  for (const watched of [{ attributeFilter: ["lang"], subtree: true }, { attributes: true }]) {
    const changes = new MutationObserver(onChange);
    changes.observe(document.documentElement, watched);
    signal.addEventListener("abort", () => changes.disconnect());
  }
}
