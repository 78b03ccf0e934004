import { html, nothing } from "lit-html";
import { refusalText } from "../../element/words/explanations.ts";
import { isReadRefusal, type ReadRefusal, unlessFault } from "../../engine/errors.ts";
import { type Exported, eraseAll, exportBackup, importBackup } from "../../game/backups.ts";
import { owedSettings } from "../../game/owing.ts";
import type { BackupRefusal } from "../../store/backup.ts";
import { today } from "../../store/days.ts";
import { copy } from "../../ui/clipboard.ts";
import { sentences } from "../../words/format.ts";
import { validSettings } from "../page/settings.ts";
import { forgetTraces, isFramed, set } from "../page/storage.ts";
import { isInstalled } from "../shared/installed.ts";
import { reloadButton } from "../shared/sheet.ts";
import { fileName, notDeletedText, type Site } from "../shared/site.ts";
import {
  button,
  type Content,
  filePicker,
  group,
  item,
  link,
  progress,
  toggle,
} from "../shared/widgets.ts";

/** How long Safari, and so every browser on an iPhone, keeps games. Nothing if there is no limit. */
async function safariKeeps(): Promise<"aWeek" | "untilQuit" | undefined> {
  if (!navigator.vendor.startsWith("Apple") || isInstalled()) return undefined;
  // Only a frame from another site is kept from the usual storage.
  const hasUsualStorage = !isFramed() || (await document.hasStorageAccess().catch(() => false));
  return hasUsualStorage ? "aWeek" : "untilQuit";
}

export async function warnOfSafari({ page, t }: Site): Promise<void> {
  const keeps = await safariKeeps();
  if (!keeps) return;
  set("toldOfSafari");
  page.voice.notify({
    text: () => t(keeps === "untilQuit" ? "safariInFrame" : "safari"),
    action: { label: () => t("keepThem"), run: () => page.open("backup") },
    lasting: true,
  });
}

function describe({ t }: Site, refusal: BackupRefusal): string {
  if (refusal.reason === "badRecord") return refusalText(t, refusal.problem);
  if (refusal.reason === "tooManyBrackets") return t(refusal.reason, refusal);
  if (refusal.reason === "badField") return t(refusal.reason, refusal);
  return refusal.reason === "tooBig" ? t(refusal.reason, refusal) : t(refusal.reason);
}

/** Rejects if there can be no whole backup, and has then said so. */
async function backupOf({ game, page, sheet, t }: Site): Promise<Exported> {
  sheet.say(t("exporting"), progress(t("exporting")));
  const notExported = (refusal: ReadRefusal) => [
    t("notExported", { reason: t(refusal) }),
    ...(refusal === "cutOff" ? [reloadButton(page)] : []),
  ];
  try {
    return await exportBackup(game, page.chosen);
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
  const name = `${fileName}-${backup.rescued === undefined ? "backup" : "one-visit"}-${today()}`;
  sheet.say(sentences(rescueText(site, backup), t("ifNoFile")));
  // An installed app has no list of downloads, and a browser inside a phone's app may ignore them.
  const prefersSharing = isInstalled() || matchMedia("(pointer: coarse)").matches;
  if (prefersSharing && (await shared(backup.text, name))) return;
  const href = URL.createObjectURL(new Blob([backup.text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** For a browser that can neither save nor open a file. */
function asText(site: Site): Promise<void> {
  const { sheet, t } = site;
  const field = () => sheet.find<HTMLTextAreaElement>("textarea");
  const copyBackup = async () => {
    const making = backupOf(site);
    const copying = copy(making.then(({ text }) => text));
    const backup = await making.catch(unlessFault);
    if (!backup) return;
    const isCopied = await copying;
    const shown = field();
    if (shown && !isCopied) Object.assign(shown, { value: backup.text }).select();
    sheet.say(sentences(rescueText(site, backup), t(isCopied ? "backupCopied" : "copyByHand")));
  };
  const content = () =>
    html`${group(item(t("copyBackup"), copyBackup))}
      <p><label for="backup">${t("aboutPasting")}</label></p>
      <textarea id="backup" rows="4" spellcheck="false"></textarea>
      ${group(item(t("importText"), () => importFile(site, new Blob([field()?.value ?? ""]))))}`;
  return sheet.show({ title: () => t("asText"), content, take: importerOf(site) });
}

const importerOf = (site: Site) => (given: string | Blob) => importFile(site, new Blob([given]));

/** Imported settings stay in the database for as long as localStorage has no room for them. */
export async function takeOwedSettings({ game, page }: Site): Promise<void> {
  const store = await game.store();
  const [memo] = (await store.memos(owedSettings).catch(unlessFault)) ?? [];
  if (memo && page.choose({ ...validSettings(memo[1]), ...page.chosen }))
    store.keepMemos([[owedSettings, undefined]]);
}

/** Only its button cancels it. If the player has turned to something else, a notice tells the end. */
async function importFile(site: Site, file: Blob): Promise<void> {
  const { game, page, sheet, t } = site;
  const cancel = new AbortController();
  const stop = button(t("cancel"), () => cancel.abort());
  const onProgress = (share?: number) =>
    sheet.say(t("importing"), progress(t("importing"), share), stop);
  onProgress();

  const settingsOf = (given: unknown) => ({ ...validSettings(given), ...page.chosen });
  const result = await importBackup(game, file, {
    signal: cancel.signal,
    onProgress,
    settingsOf,
  }).catch((error) => {
    if (error !== cancel.signal.reason) throw error;
  });
  const tell = (text: string, ...more: Content[]) =>
    sheet.isOpen ? sheet.say(text, ...more) : page.voice.notify({ text: () => text });
  if (!result) return tell(t("refused", { reason: "" }));
  if ("added" in result) {
    await takeOwedSettings(site);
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
  const shown = new AbortController();
  const erase = async () => {
    sheet.say(t("erasing"), progress(t("erasing")));
    try {
      await eraseAll(game, shown.signal);
    } catch (error) {
      return shown.signal.aborted ? undefined : sheet.say(notDeletedText(site, error));
    }
    sheet.close();
    page.choose();
    forgetTraces();
    page.voice.notify({ text: () => t("erased") });
  };
  // It takes taps in two places, so a finger that only taps again cannot erase anything.
  let isSure = false;
  const setSure = (isOn: boolean) => {
    isSure = isOn;
    sheet.refresh();
  };
  const content = () =>
    html`<p>${t("aboutErasing")}</p>
      ${group(
        item(t("cancel"), () => sheet.goBack()),
        item(t("export"), () => exportFile(site)),
        toggle(t("sure"), isSure, setSure),
      )}
      <button class="danger" aria-disabled=${!isSure}
        @click=${() => isSure && erase()}>${t("eraseNow")}</button>`;
  const open = (signal: AbortSignal) => signal.addEventListener("abort", () => shown.abort());
  return sheet.show({ title: () => t("erase"), content, open });
}

export async function backup(site: Site): Promise<void> {
  const { sheet, t } = site;
  const keeps = await safariKeeps();
  const about = keeps === "untilQuit" ? "aboutSafariInFrame" : "aboutSafari";
  const take = importerOf(site);
  const content = () =>
    html`<p>${t("aboutBackup")}</p>${keeps ? html`<p>${t(about)}</p>` : nothing}
      ${group(
        item(t("export"), () => exportFile(site)),
        filePicker(t("import"), take),
        link(t("asText"), () => asText(site)),
      )}
      ${group(link(t("erase"), () => confirmErasing(site)))}`;
  return sheet.show({ title: () => t("backup"), content, take });
}
