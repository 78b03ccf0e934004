import type { Theme } from "../../element/index.ts";
import { setAttribute } from "../../ui/dom.ts";
import { chooseLanguage, languageCodes } from "../../words/languages.ts";
import { ifAllowed } from "./storage.ts";

/** Each setting with its possible values, the default first. */
export const choices = {
  theme: ["auto", "light", "dark", "contrast", "ember"] as Theme[],
  language: ["auto" as const, ...languageCodes],
  speed: ["normal", "off", "fast", "slow"],
  swipe: [50, 10, 20, 30, 40, 70, 100],
  pad: [false, true],
  noUndo: [false, true],
  vibration: [false, true],
  sound: [false, true],
  clock: [false, true],
  coached: [false, true],
  drawChain: [true, false],
} as const;

export type Settings = { -readonly [Name in keyof typeof choices]: (typeof choices)[Name][number] };

export const settingsKey = "game-2048:settings";

/** Keeps the known settings with possible values. */
export function validSettings(given: unknown): Partial<Settings> {
  const isPossible = ([name, value]: [string, unknown]) =>
    Object.hasOwn(choices, name) &&
    (choices[name as keyof Settings] as readonly unknown[]).includes(value);
  return Object.fromEntries(Object.entries(given ?? {}).filter(isPossible));
}

/** Those that the player has chosen. */
export const loadSettings = () =>
  validSettings(ifAllowed(() => JSON.parse(localStorage.getItem(settingsKey) ?? "{}")));

/** Returns whether it could. If not, they hold for this visit. */
export const saveSettings = (chosen: Partial<Settings>) =>
  ifAllowed(() => {
    if (Object.keys(chosen).length > 0) localStorage.setItem(settingsKey, JSON.stringify(chosen));
    else localStorage.removeItem(settingsKey);
    return true;
  }) ?? false;

export function withDefaults(chosen: Partial<Settings>): Settings {
  const defaults = Object.entries(choices).map(([name, [value]]) => [name, value]);
  return { ...Object.fromEntries(defaults), ...chosen };
}

/** The player's choice, else the one in the address. */
export function themeFor({ theme = "auto" }: Partial<Settings>): Theme {
  const given = new URLSearchParams(location.search).get("theme")?.trim().toLowerCase();
  return theme === "auto" ? (choices.theme.find((name) => name === given) ?? theme) : theme;
}

/** The player's choice, else the one in the address, else the browser's. */
export function languageFor({ language = "auto" }: Partial<Settings>) {
  const given = new URLSearchParams(location.search).get("lang") ?? "";
  return chooseLanguage([language, given, ...navigator.languages]);
}

/** On what lies around the game: the page's background, and the browser's own bars. */
export function showTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>("[name=theme-color]")) {
    meta.dataset.media ??= meta.media;
    const chosen = theme === meta.dataset.theme ? "all" : "not all";
    setAttribute(meta, "media", theme === "auto" ? meta.dataset.media : chosen);
  }
}
