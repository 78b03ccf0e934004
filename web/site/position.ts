import { html } from "../dom.ts";
import { showHint } from "./hint.ts";
import { parsePosition } from "./position-text.ts";
import type { View } from "./sheet.ts";

export const positionView: View = {
  title: (messages) => messages.position,
  content(sheet) {
    const { site } = sheet;
    const { game, messages } = site;
    const rows = game.state?.board.map((row) => row.map((tile) => tile || ".").join(" "));
    const field = html(
      "textarea",
      { id: "position", rows: 4, spellcheck: "false", autocapitalize: "off" },
      rows?.join("\n"),
    );
    const start = async (withHint: boolean) => {
      try {
        await game.newGame({ board: parsePosition(field.value, messages) });
      } catch (error) {
        return sheet.say((error as Error).message);
      }
      sheet.close();
      if (withHint) showHint(site);
    };
    return [
      html("p", {}, html("label", { for: field.id }, messages.aboutPosition)),
      field,
      html(
        "div",
        { class: "group" },
        html("button", { class: "item", onclick: () => start(false) }, messages.playPosition),
        html("button", { class: "item", onclick: () => start(true) }, messages.hintForPosition),
      ),
    ];
  },
};
