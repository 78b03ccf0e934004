// What the game takes from the page and the system around it.
import { viewOf } from "../../ui/dom.ts";
import type { Theme } from "../api/types.ts";

const queries = {
  contrast: "(prefers-contrast: more), (forced-colors: active)",
  dark: "(prefers-color-scheme: dark)",
  still: "(prefers-reduced-motion: reduce)",
};

export interface Surroundings {
  theme: Exclude<Theme, "auto">;
  reducedMotion: boolean;
  /** The first is the most wanted. */
  languages: readonly string[];
}

function wantedLanguages(element: Element | undefined): readonly string[] {
  if (!element) return navigator.languages;
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ? [own] : wantedLanguages((element.getRootNode() as ShadowRoot).host);
}

export type Scheme = "light" | "dark" | undefined;

/** Where the page declares just one. */
function declaredScheme(element: Element): Scheme {
  const { colorScheme } = getComputedStyle(element);
  const meta =
    element.ownerDocument.querySelector<HTMLMetaElement>("meta[name=color-scheme]")?.content;
  const declared = /light|dark/.test(colorScheme) ? colorScheme : (meta ?? "");
  const isDark = /dark/i.test(declared);
  if (isDark === /light/i.test(declared)) return undefined;
  return isDark ? "dark" : "light";
}

export function readSurroundings(element: Element, scheme: Scheme): Surroundings {
  const is = (name: keyof typeof queries) => viewOf(element).matchMedia(queries[name]).matches;
  return {
    theme: is("contrast") ? "contrast" : (scheme ?? (is("dark") ? "dark" : "light")),
    reducedMotion: is("still"),
    languages: wantedLanguages(element),
  };
}

/**
 * `onChange` gets the colour scheme that the page declares. Reading that would force a layout, so it
 * is read when the browser has just made one. The colour of `probe` changes with the scheme.
 */
export function watchSurroundings(
  host: Element,
  probe: Element,
  onChange: (scheme: Scheme) => void,
  signal: AbortSignal,
): void {
  const view = viewOf(host);
  let scheme: Scheme;
  const layouts = new view.ResizeObserver(() => {
    layouts.disconnect();
    scheme = declaredScheme(host);
    onChange(scheme);
  });
  const look = () => {
    layouts.observe(probe);
    onChange(scheme);
  };
  layouts.observe(probe);
  signal.addEventListener("abort", () => layouts.disconnect());

  for (const query of Object.values(queries)) {
    view.matchMedia(query).addEventListener("change", look, { signal });
  }
  probe.addEventListener("transitionend", look, { signal });
  for (const watched of [{ attributeFilter: ["lang"], subtree: true }, { attributes: true }]) {
    const changes = new MutationObserver(look);
    changes.observe(view.document.documentElement, watched);
    signal.addEventListener("abort", () => changes.disconnect());
  }
}

/** Acts when the element is within a screen's length of being seen. */
export function whenNear(host: Element, act: () => void, signal: AbortSignal): void {
  const sightings = new (viewOf(host).IntersectionObserver)(
    (entries) => entries.some((it) => it.isIntersecting) && act(),
    { rootMargin: "100%" },
  );
  sightings.observe(host);
  signal.addEventListener("abort", () => sightings.disconnect());
}
