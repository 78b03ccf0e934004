import { html } from "lit-html";
import { copy } from "../../ui/clipboard.ts";
import { sideOn } from "../activities/index.ts";
import { linkTo } from "../page/address.ts";
import type { Site } from "../shared/site.ts";
import { group, item } from "../shared/widgets.ts";

/** Opens the system's share sheet, or else copies. Either way the text stays on show, to copy. */
export async function share(site: Site): Promise<void> {
  const { element, sheet, t } = site;
  const { activity, data } = sideOn(site);
  const isResult = activity?.shared !== undefined;
  let text: string | undefined;
  const copyIt = async () => {
    if (await copy(text ?? "")) return sheet.say(t(isResult ? "resultCopied" : "copied"));
    sheet.find<HTMLTextAreaElement>("textarea")?.select();
    sheet.say(t("copyByHand"));
  };
  const canSend = typeof navigator.share === "function";
  const send = () =>
    navigator
      .share(isResult ? { text } : { title: "2048", url: text })
      .catch(({ name }: Error) => (name === "AbortError" ? undefined : copyIt()));
  const content = async () => {
    text ??= (await activity?.shared?.(site, data)) ?? linkTo(element.state?.record ?? "");
    return html`<p><label for="shared">${t(isResult ? "aboutResult" : "aboutLink")}</label></p>
      <textarea id="shared" readonly rows=${isResult ? 7 : 3} .value=${text}></textarea>
      ${group(canSend && item(t("send"), send), item(t("copyIt"), copyIt))}`;
  };
  await sheet.show({ title: () => t("share"), content, showsGames: isResult });
  if (text && sheet.isOpen) await (canSend ? send() : copyIt());
}
