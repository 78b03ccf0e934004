import { refusalText } from "../../element/words/explanations.ts";
import { isReadRefusal, type ReadRefusal, unlessFault } from "../../engine/errors.ts";
import { today } from "../../game/activities/daily.ts";
import {
  type BackupRefusal,
  type Exported,
  eraseAll,
  exportBackup,
  importBackup,
} from "../../game/backups.ts";
import { copy } from "../../ui/clipboard.ts";
import { html } from "../../ui/dom.ts";
import { filePicker, group, item } from "../../ui/widgets.ts";
import { sentences } from "../../ui/words.ts";
import { isInstalled, safariKeeps } from "../page/keeping.ts";
import { validSettings } from "../page/settings.ts";
import { forgetFlags } from "../page/storage.ts";
import { reloadButton } from "../shared/sheet.ts";
import { notDeletedText, type Site } from "../shared/site.ts";
import { addSolved, forgetSolved, solvedPuzzles } from "../shared/solved.ts";

function describe({ t }: Site, refusal: BackupRefusal): string {
  if (refusal.reason === "badRecord") return refusalText(t, refusal.problem);
  if (refusal.reason === "badField") return t(refusal.reason, refusal);
  return refusal.reason === "tooBig" ? t(refusal.reason, refusal) : t(refusal.reason);
}

/** Rejects if there can be no whole backup, and has then said so. */
async function backupOf({ game, page, sheet, t }: Site): Promise<Exported> {
  const course = solvedPuzzles();
  sheet.say(t("exporting"), html("progress", { "aria-label": t("exporting") }));
  const notExported = (refusal: ReadRefusal) => [
    t("notExported", { reason: t(refusal) }),
    ...(refusal === "cutOff" ? [reloadButton(page)] : []),
  ];
  try {
    return await exportBackup(game, {
      settings: page.chosen,
      ...(course.length > 0 && { course }),
    });
  } catch (error) {
    if (isReadRefusal(error)) sheet.say(...notExported(error.refusal));
    throw error;
  }
}

const rescueText = ({ t }: Site, { rescued }: Exported) =>
  rescued !== undefined && t("rescued", { count: rescued });

/**
 * Resolves to whether the system's share sheet took the file, or the player closed it. Chrome offers to
 * share JSON, then refuses it, and the tap is used up. Plain text is taken everywhere.
 */
async function shared(text: string, name: string): Promise<boolean> {
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  if (!navigator.canShare?.({ files })) return false;
  const failure = await navigator.share({ files }).catch((error: Error) => error);
  return !failure || failure.name === "AbortError";
}

async function exportFile(site: Site): Promise<void> {
  const { sheet, t } = site;
  const backup = await backupOf(site).catch(unlessFault);
  if (!backup) return;
  const name = `2048-${backup.rescued === undefined ? "backup" : "one-visit"}-${today()}`;
  sheet.say(sentences(rescueText(site, backup), t("ifNoFile")));
  // An installed app has no list of downloads, and a browser inside a phone's app may ignore them.
  const prefersSharing = isInstalled() || matchMedia("(pointer: coarse)").matches;
  if (prefersSharing && (await shared(backup.text, name))) return;
  const href = URL.createObjectURL(new Blob([backup.text], { type: "application/json" }));
  html("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For a browser that can neither save nor open a file. */
function asText(site: Site): Promise<void> {
  const { sheet, t } = site;
  const field = html("textarea", { id: "backup", name: "backup", rows: 4, spellcheck: "false" });
  const copyBackup = async () => {
    const making = backupOf(site);
    const copying = copy(making.then(({ text }) => text));
    const backup = await making.catch(unlessFault);
    if (!backup) return;
    const isCopied = await copying;
    if (!isCopied) Object.assign(field, { value: backup.text }).select();
    sheet.say(sentences(rescueText(site, backup), t(isCopied ? "backupCopied" : "copyByHand")));
  };
  const content = () => [
    group(item(t("copyBackup"), copyBackup)),
    html("p", {}, html("label", { for: field.id }, t("aboutPasting"))),
    field,
    group(item(t("importText"), () => importFile(site, new Blob([field.value])))),
  ];
  return sheet.show({ title: () => t("asText"), content, back: () => backup(site) });
}

/** Only its button cancels it. If the player has turned to something else, a notice tells the end. */
async function importFile(site: Site, file: Blob): Promise<void> {
  const { game, page, sheet, t } = site;
  const cancel = new AbortController();
  const progress = html("progress", { "aria-label": t("importing") });
  const onProgress = (share: number) => {
    progress.value = share;
  };
  sheet.say(
    t("importing"),
    progress,
    html("button", { onclick: () => cancel.abort() }, t("cancel")),
  );

  const result = await importBackup(game, file, { signal: cancel.signal, onProgress }).catch(
    (error) => {
      if (error !== cancel.signal.reason) throw error;
    },
  );
  const tell = (text: string, ...more: Node[]) =>
    sheet.isOpen ? sheet.say(text, ...more) : page.voice.notify({ text: () => text });
  if (!result) return tell(t("refused", { reason: "" }));
  if ("added" in result) {
    page.choose({ ...validSettings(result.settings), ...page.chosen });
    addSolved(result.course);
    return tell(t("imported", { count: result.added }));
  }
  const { refusal } = result;
  const [number, reason] = [refusal.game, describe(site, refusal)];
  const isNewer =
    refusal.reason === "newerFile" || ("problem" in refusal && refusal.problem === "newer");
  tell(
    t("refused", { reason: number ? t("inGame", { number, reason }) : reason }),
    ...(isNewer ? [reloadButton(page)] : []),
  );
}

function confirmErasing(site: Site): Promise<void> {
  const { game, page, sheet, t } = site;
  const erase = async (shown: AbortSignal) => {
    sheet.say(t("erasing"), html("progress", { "aria-label": t("erasing") }));
    try {
      await eraseAll(game, shown);
    } catch (error) {
      return shown.aborted ? undefined : sheet.say(notDeletedText(site, error));
    }
    sheet.close();
    page.choose();
    forgetSolved();
    forgetFlags();
    page.voice.notify({ text: () => t("erased") });
  };
  const content = (shown: AbortSignal) => [
    html("p", {}, t("aboutErasing")),
    group(
      item(t("export"), () => exportFile(site)),
      item(t("cancel"), () => backup(site)),
    ),
    html("button", { class: "danger", onclick: () => erase(shown) }, t("eraseNow")),
  ];
  return sheet.show({ title: () => t("erase"), content, back: () => backup(site) });
}

export function backup(site: Site): Promise<void> {
  const { sheet, t } = site;
  const picker = filePicker((file) => importFile(site, file));
  const content = async () => {
    const keeps = await safariKeeps();
    return [
      html("p", {}, t("aboutBackup")),
      keeps && html("p", {}, t(keeps === "untilQuit" ? "aboutSafariInFrame" : "aboutSafari")),
      group(
        item(t("export"), () => exportFile(site)),
        picker.row(t("import")),
        item(`${t("asText")}…`, () => asText(site)),
      ),
      group(item(`${t("erase")}…`, () => confirmErasing(site))),
      picker.field,
    ];
  };
  return sheet.show({ title: () => t("backup"), content });
}
