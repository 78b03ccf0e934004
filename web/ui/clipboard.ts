/**
 * Resolves to whether it could. Safari copies only within the tap itself, so text that is still on its
 * way must be handed over at once, as a promise.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else {
      const blob = text.then((it) => new Blob([it], { type: "text/plain" }));
      blob.catch(() => {}); // Whoever makes the text tells why there is none.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}
