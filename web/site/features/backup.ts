import type { BackupRefusal } from "../../game/operations.ts";
import { html } from "../../ui/dom.ts";
import { group, item } from "../../ui/widgets.ts";
import { explain } from "../../ui/words.ts";
import { today } from "../page/calendar.ts";
import { validSettings } from "../page/settings.ts";
import type { Site } from "../page/site.ts";

function describe({ t }: Site, refusal: BackupRefusal): string {
  if (refusal.reason === "badRecord") return explain(t, refusal.problem);
  if (refusal.reason === "badField") return t(refusal.reason, refusal);
  return refusal.reason === "tooBig" ? t(refusal.reason, refusal) : t(refusal.reason);
}

async function exportFile({ game, page }: Site): Promise<void> {
  const text = await game.exportBackup(page.chosen);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `2048-backup-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function importFile(site: Site, file: File): Promise<void> {
  const { game, page, sheet, t } = site;
  sheet.say(t("importing"));
  const result = await game.importBackup(file);
  if ("added" in result) {
    page.choose({ ...validSettings(result.settings), ...page.chosen });
    return sheet.say(t("imported", { count: result.added }));
  }
  const [number, reason] = [result.refusal.game, describe(site, result.refusal)];
  sheet.say(t("refused", { reason: number ? t("inGame", { number, reason }) : reason }));
}

export function backup(site: Site): Promise<void> {
  const { sheet, t } = site;
  const onchange = () => {
    const [file] = picker.files ?? [];
    if (file) importFile(site, file);
    picker.value = ""; // so that the same file can be chosen again
  };
  const picker = html("input", { type: "file", hidden: true, onchange });
  const content = () => [
    html("p", {}, t("aboutBackup")),
    group(
      item(t("export"), () => exportFile(site)),
      item(t("import"), () => picker.click()),
    ),
    picker,
  ];
  return sheet.show({ title: () => t("backup"), content });
}
