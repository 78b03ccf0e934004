import type { BackupRefusal } from "../../game/operations.ts";
import { html } from "../../ui/dom.ts";
import { group, item } from "../../ui/widgets.ts";
import { explain } from "../../ui/words.ts";
import { today } from "../page/calendar.ts";
import { forgets, isFramed, isInstalled } from "../page/keeping.ts";
import { validSettings } from "../page/settings.ts";
import type { Site } from "../page/site.ts";

function describe({ t }: Site, refusal: BackupRefusal): string {
  if (refusal.reason === "badRecord") return explain(t, refusal.problem);
  if (refusal.reason === "badField") return t(refusal.reason, refusal);
  return refusal.reason === "tooBig" ? t(refusal.reason, refusal) : t(refusal.reason);
}

async function exportFile({ game, page }: Site): Promise<void> {
  const text = await game.exportBackup(page.chosen);
  const file = new File([text], `2048-backup-${today()}.json`, { type: "application/json" });
  // An installed app has no list of downloads in which to find it.
  if (isInstalled() && navigator.canShare?.({ files: [file] })) {
    const failure = await navigator.share({ files: [file] }).catch((error: Error) => error);
    if (!failure || failure.name === "AbortError") return;
  }
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Leaving the view cancels it, as long as that is still possible. */
async function importFile(site: Site, file: File, leaving: AbortSignal): Promise<void> {
  const { game, page, sheet, t } = site;
  const cancel = new AbortController();
  leaving.addEventListener("abort", () => cancel.abort());
  const progress = html("progress", { "aria-label": t("importing") });
  const onProgress = (share: number) => {
    progress.value = share;
  };
  sheet.say(
    t("importing"),
    progress,
    html("button", { onclick: () => cancel.abort() }, t("cancel")),
  );

  const result = await game
    .importBackup(file, { signal: cancel.signal, onProgress })
    .catch((error) => {
      if (error !== cancel.signal.reason) throw error;
    });
  if (!result) return sheet.say(t("refused", { reason: "" }));
  if ("added" in result) {
    page.choose({ ...validSettings(result.settings), ...page.chosen });
    return sheet.say(t("imported", { count: result.added }));
  }
  const { refusal } = result;
  const [number, reason] = [refusal.game, describe(site, refusal)];
  const isNewer =
    refusal.reason === "newerFile" || ("problem" in refusal && refusal.problem === "newer");
  sheet.say(
    t("refused", { reason: number ? t("inGame", { number, reason }) : reason }),
    isNewer ? html("button", { onclick: () => location.reload() }, t("reload")) : "",
  );
}

function confirmErasing(site: Site): Promise<void> {
  const { game, page, sheet, t } = site;
  const erase = async () => {
    await game.eraseAll();
    sheet.close();
    page.forgetSettings();
    page.voice.notify({ text: () => t("erased") });
  };
  const content = () => [
    html("p", {}, t("aboutErasing")),
    group(
      item(t("export"), () => exportFile(site)),
      item(t("cancel"), () => backup(site)),
    ),
    html("button", { class: "danger", onclick: erase }, t("eraseNow")),
  ];
  return sheet.show({ title: () => t("erase"), content });
}

export function backup(site: Site): Promise<void> {
  const { sheet, t } = site;
  const picker = html("input", { type: "file", hidden: true });
  const content = (leaving: AbortSignal) => {
    picker.onchange = () => {
      const [file] = picker.files ?? [];
      if (file) importFile(site, file, leaving);
      picker.value = ""; // so that the same file can be chosen again
    };
    return [
      html("p", {}, t("aboutBackup")),
      forgets() && html("p", {}, t(isFramed() ? "aboutSafariInFrame" : "aboutSafari")),
      group(
        item(t("export"), () => exportFile(site)),
        item(t("import"), () => picker.click()),
      ),
      group(item(`${t("erase")}…`, () => confirmErasing(site))),
      picker,
    ];
  };
  return sheet.show({ title: () => t("backup"), content });
}
