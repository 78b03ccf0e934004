import { html } from "../dom.ts";
import { backupText, readBackup } from "../store/backup.ts";
import { merge } from "../store/merge.ts";
import { validSettings } from "./settings.ts";
import type { Sheet, View } from "./sheet.ts";
import type { Site } from "./site.ts";

async function exportFile({ controller, chosen }: Site): Promise<void> {
  const text = await controller.run(({ store }) => backupText(store, chosen));
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", {
    href,
    download: `2048-backup-${new Date().toISOString().slice(0, 10)}.json`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function importFile(sheet: Sheet, file: File): Promise<void> {
  const { site } = sheet;
  sheet.say(site.messages.importing);
  try {
    const count = await site.controller.run(async (session) => {
      const backup = await readBackup(file, session.engine, site.messages);
      site.choose({ ...validSettings(backup.settings), ...site.chosen });
      return merge(backup, session.store, session.engine);
    });
    await site.controller.run(() => {}); // catches up with the store
    sheet.say(site.messages.imported(count));
  } catch (error) {
    sheet.say(site.messages.refused((error as Error).message));
  }
}

export const backupView: View = {
  title: (messages) => messages.backup,
  content(sheet) {
    const { messages } = sheet.site;
    const onchange = () => {
      const [file] = picker.files ?? [];
      if (file) importFile(sheet, file);
      picker.value = ""; // so that the same file can be chosen again
    };
    const picker = html("input", { type: "file", hidden: true, onchange });
    return [
      html("p", {}, messages.aboutBackup),
      html(
        "div",
        { class: "group" },
        html("button", { class: "item", onclick: () => exportFile(sheet.site) }, messages.export),
        html("button", { class: "item", onclick: () => picker.click() }, messages.import),
      ),
      picker,
    ];
  },
};
