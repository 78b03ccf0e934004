import { html } from "../dom.ts";
import { ruleSets } from "../element/engine.ts";
import type { GameState } from "../element/types.ts";
import { choices, type Settings } from "./settings.ts";
import type { View } from "./sheet.ts";

export function select<T>(
  name: string,
  values: readonly T[],
  current: T,
  nameOf: (value: T) => string,
  choose: (value: T) => void,
): HTMLSelectElement {
  const options = values.map((value) =>
    html("option", { selected: value === current }, nameOf(value)),
  );
  const list = html(
    "select",
    { name, onchange: () => choose(values[list.selectedIndex] as T) },
    ...options,
  );
  return list;
}

const row = (label: string, control: HTMLElement) => {
  control.id = `setting-${control.getAttribute("name")}`;
  return html("div", { class: "item" }, html("label", { for: control.id }, label), control);
};

export const settingsView: View = {
  title: (messages) => messages.settings,
  content(sheet) {
    const { site } = sheet;
    const { game, messages, settings } = site;
    const { rules, board } = game.state as GameState;
    const setting = <Name extends keyof Settings>(
      name: Name,
      nameOf: (value: Settings[Name]) => string,
      values = choices[name] as readonly unknown[] as Settings[Name][],
    ) =>
      select(name, values, settings[name], nameOf, (value) => {
        site.choose({ [name]: value });
        if (name === "language") sheet.show(settingsView, "[name=language]");
      });
    const toggle = (name: "pad" | "noUndo" | "vibration") => {
      const onchange = () => site.choose({ [name]: box.checked });
      const box = html("input", {
        type: "checkbox",
        role: "switch",
        name,
        checked: settings[name],
        onchange,
      });
      return row(messages[name], box);
    };
    const languages = { auto: messages.asBrowser, en: "English", zh: "简体中文" };
    const sizes = [3, 4, 5, 6, 7, 8];
    const distances = [...choices.swipe].sort((a, b) => a - b);

    return [
      html(
        "div",
        { class: "group" },
        row(
          messages.size,
          select(
            "size",
            sizes,
            board.length,
            (n) => `${n}×${n}`,
            (boardSize) => Object.assign(game, { boardSize }),
          ),
        ),
        row(
          messages.rules,
          select(
            "rules",
            ruleSets,
            rules,
            (name) => messages[name],
            (name) => Object.assign(game, { rules: name }),
          ),
        ),
      ),
      html(
        "p",
        {},
        ...ruleSets.map((name) =>
          html("small", {}, html("b", {}, messages[name]), " ", messages.aboutRules[name]),
        ),
      ),
      html(
        "div",
        { class: "group" },
        row(
          messages.theme,
          setting("theme", (theme) => messages.themes[theme]),
        ),
        row(
          messages.languageSetting,
          setting("language", (language) => languages[language]),
        ),
        row(
          messages.animation,
          setting("speed", (speed) => messages.speeds[speed], ["off", "fast", "normal", "slow"]),
        ),
        row(
          messages.swipeDistance,
          setting("swipe", (pixels) => `${pixels} px`, distances),
        ),
        toggle("pad"),
        toggle("noUndo"),
        "vibrate" in navigator && toggle("vibration"),
      ),
    ];
  },
};
