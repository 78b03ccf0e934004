import { version } from "../../../package.json";
import type { GameState } from "../../element/index.ts";
import { boardSizes } from "../../engine/arguments.ts";
import { ruleSets } from "../../engine/boundary.ts";
import { html } from "../../ui/dom.ts";
import { field, group, select } from "../../ui/widgets.ts";
import { languages } from "../../ui/words.ts";
import { choices, type Settings } from "../page/settings.ts";
import type { Site } from "../shared/site.ts";

function contentOf({ element, page, t }: Site) {
  const { rules, board } = element.state as GameState;
  const setting = <Name extends keyof Settings>(
    name: Name,
    nameOf: (value: Settings[Name]) => string,
    values = choices[name] as readonly unknown[] as Settings[Name][],
  ) => select(name, values, page.settings[name], nameOf, (value) => page.choose({ [name]: value }));
  const toggle = (name: "pad" | "noUndo" | "vibration" | "sound") => {
    const checked = page.settings[name];
    const onchange = () => page.choose({ [name]: !checked });
    return field(
      t(name),
      html("input", { type: "checkbox", role: "switch", name, checked, onchange }),
    );
  };
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const distances = [...choices.swipe].sort((a, b) => a - b);
  const chooseSize = (boardSize: number) => Object.assign(element, { boardSize });
  const chooseRules = (name: string) => Object.assign(element, { rules: name });

  return [
    group(
      field(
        t("size"),
        select("size", boardSizes(), board.length, (n) => `${n}×${n}`, chooseSize),
      ),
      field(t("rules"), select("rules", ruleSets, rules, t, chooseRules)),
    ),
    html(
      "p",
      {},
      ...ruleSets.map((name) => html("small", {}, html("b", {}, t(name)), " ", t(`${name}About`))),
    ),
    group(
      field(t("theme"), setting("theme", t)),
      field(
        t("language"),
        setting("language", (code) => (code === "auto" ? t("asBrowser") : languages[code].name)),
      ),
      field(t("animation"), setting("speed", t, ["off", "fast", "normal", "slow"])),
      isStill && html("small", { class: "item" }, t("reducedMotion")),
      toggle("sound"),
      field(
        t("swipeDistance"),
        setting("swipe", (pixels) => `${pixels} px`, distances),
      ),
      toggle("pad"),
      toggle("noUndo"),
      "vibrate" in navigator && toggle("vibration"),
    ),
    html("p", {}, html("small", {}, t("version", { version }))),
  ];
}

export const settings = (site: Site) =>
  site.sheet.show({ title: () => site.t("settings"), content: () => contentOf(site) });

/** A tone tells that it is on. */
export async function switchSound({ page }: Site): Promise<void> {
  const sounds = await page.handle.addOn("sounds");
  const sound = !page.settings.sound;
  page.choose({ sound });
  sounds?.update({ sound });
  sounds?.playTune([5, 8]);
}
