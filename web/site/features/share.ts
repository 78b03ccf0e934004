// Invites a friend to the game on the board.
import { html } from "lit-html";
import type { SavedGame } from "../../store/format.ts";
import { isOwnWork } from "../../store/results.ts";
import { copy } from "../../ui/clipboard.ts";
import { sentences } from "../../words/format.ts";
import { sideOn } from "../activities/index.ts";
import { isFramed } from "../page/storage.ts";
import type { Invitation } from "../shared/activity.ts";
import { publicAddress } from "../shared/public-address.ts";
import { fileName, type Site } from "../shared/site.ts";
import { group, item } from "../shared/widgets.ts";

function invitationTo({ t }: Site, saved: SavedGame): Invitation {
  const { moves, score, topTile: tile, assists, seed } = saved.summary;
  if (moves === 0) return { lines: [t("shareStart")] };
  const line = sentences(
    t(isOwnWork(saved) ? "shareMine" : "shareOther", { score, tile }),
    assists > 0 && t("hadHelp"),
    seed && t("beatOnSameTiles"),
  );
  return { lines: [line] };
}

function messageOf({ element, t }: Site, { lines, fragment }: Invitation): string {
  // Some messengers cut a link at a long run of letters. A record's reader skips the tildes.
  const ending = `#${fragment ?? element.state?.record.replace(/\w{240}(?=\w)/g, "$&~")}`;
  const { home } = document.documentElement.dataset;
  const address = publicAddress({ href: location.href, home, isFramed: isFramed() });
  const way = address ? [address + ending] : [t("pasteToOpen"), ending];
  return [...lines, ...way].join("\n");
}

/** Opens the system's share sheet, or else copies. Either way the text stays on show, to copy. */
export async function share(site: Site): Promise<void> {
  const { game, board, sheet, t } = site;
  const { activity, data } = sideOn(site);
  const canSend = typeof navigator.share === "function";
  const picture = canSend ? await board.picture() : null;
  const files = picture ? [new File([picture], `${fileName}.png`, { type: picture.type })] : [];
  let message: { text: string; isWhole: boolean } | undefined;

  const copyIt = async () => {
    if (await copy(message?.text ?? "")) return sheet.say(t("copied"));
    sheet.find<HTMLTextAreaElement>("textarea")?.select();
    sheet.say(t("copyByHand"));
  };
  const takesPicture = files.length > 0 && navigator.canShare?.({ files });
  const send = (withPicture = false) =>
    navigator
      .share({ text: message?.text, ...(withPicture && { files }) })
      .catch(({ name }: Error) => (name === "AbortError" ? undefined : copyIt()));
  const content = async () => {
    if (!message) {
      const saved = game.session?.saved as SavedGame;
      const invitation = (await activity?.shared?.(site, data)) ?? invitationTo(site, saved);
      message = { text: messageOf(site, invitation), isWhole: !invitation.fragment };
    }
    // Some apps take a picture and drop the text that came with it, so that is never the first choice.
    return html`<p><label for="shared">${t(message.isWhole ? "aboutLink" : "aboutResult")}</label></p>
      <textarea id="shared" readonly rows="6" .value=${message.text}></textarea>
      ${group(
        canSend && item(t("send"), () => send()),
        takesPicture && item(t("sendPicture"), () => send(true)),
        item(t("copyIt"), copyIt),
      )}`;
  };
  await sheet.show({
    title: () => t("share"),
    content,
    showsGames: activity?.shared !== undefined,
  });
  if (message && sheet.isOpen) await (canSend ? send() : copyIt());
}
