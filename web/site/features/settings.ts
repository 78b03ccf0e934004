import { html } from "lit-html";
import { version } from "../../../package.json";
import { languageNames } from "../../words/generated/names.ts";
import { heldLanguages } from "../../words/languages.ts";
import { choices, type Settings, themeFor } from "../page/settings.ts";
import { set } from "../page/storage.ts";
import { hasHadCoach, type Site } from "../shared/site.ts";
import { field, group, link, note, toggle } from "../shared/widgets.ts";

/** Desktops, and Firefox on Android, have the function and do nothing with it. */
const canVibrate = () =>
  "vibrate" in navigator &&
  matchMedia("(pointer: coarse)").matches &&
  !navigator.userAgent.includes("Firefox");

function contentOf(site: Site) {
  const { page, t } = site;
  const choiceOf = <Name extends keyof Settings>(
    name: Name,
    label: string,
    nameOf: (value: Settings[Name]) => string,
    values = choices[name] as readonly unknown[] as Settings[Name][],
  ) => {
    const choose = (value: Settings[Name]) => page.choose({ [name]: value });
    return field({ label, values, chosen: page.settings[name], nameOf, choose });
  };
  const switchOf = (
    name: "pad" | "noUndo" | "vibration" | "sound" | "clock" | "coached" | "drawChain",
  ) => toggle(t(name), page.settings[name], (isOn) => page.choose({ [name]: isOn }));
  const addressed = themeFor({});
  const themeName = (theme: Settings["theme"]) =>
    theme === "auto" && addressed !== "auto" ? t("asAddress", { theme: t(addressed) }) : t(theme);
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const distances = [...choices.swipe].sort((a, b) => a - b);

  return html`${group(
    link(t("kinds"), () => page.open("kinds")),
    switchOf("coached"),
    hasHadCoach(site) && html`<small class="item">${t("aloneNextGame")}</small>`,
    page.settings.coached && switchOf("drawChain"),
    switchOf("sound"),
    switchOf("clock"),
    switchOf("noUndo"),
  )}${group(
    choiceOf("theme", t("theme"), themeName),
    choiceOf(
      "language",
      t("language"),
      (code) => (code === "auto" ? t("asBrowser") : languageNames[code]),
      ["auto", ...heldLanguages],
    ),
    choiceOf("speed", t("animation"), t, ["off", "fast", "normal", "slow"]),
    isStill && html`<small class="item">${t("reducedMotion")}</small>`,
  )}${group(
    choiceOf("swipe", t("swipeDistance"), (pixels) => `${pixels} px`, distances),
    switchOf("pad"),
    canVibrate() && switchOf("vibration"),
  )}${note(t("version", { version }))}`;
}

export const settings = (site: Site) =>
  site.sheet.show({ title: () => site.t("settings"), content: () => contentOf(site) });

export function offerShortSwipes({ page, t }: Site): void {
  const swipe = Math.min(...choices.swipe) as Settings["swipe"];
  const action = { label: () => t("allowShortSwipes"), run: () => page.choose({ swipe }) };
  set("offeredShortSwipes");
  page.voice.notify({ text: () => t("shortSwipes"), action, lasting: true });
}
