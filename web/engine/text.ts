// Turns a player's file into text.

/** A long file is decoded in parts, since at once that would hold up the page. */
const partBytes = 1_000_000;

/** A decoder drops its own byte-order mark, but does not choose by it. */
const encodingsByMark: Record<string, string> = {
  "239,187": "utf-8",
  "255,254": "utf-16le",
  "254,255": "utf-16be",
};

/** The file's text in parts, or nothing if it is no text in the encoding that it is to have. */
export async function textOf(file: Blob, unmarked = "utf-8"): Promise<string[] | undefined> {
  const bytesIn = async (from: number, length: number) =>
    new Uint8Array(await file.slice(from, from + length).arrayBuffer());
  const encoding = encodingsByMark[(await bytesIn(0, 2)).join()] ?? unmarked;
  const decoder = new TextDecoder(encoding, { fatal: true });
  const parts = [];
  for (let at = 0; at < file.size; at += partBytes) {
    const bytes = await bytesIn(at, partBytes);
    try {
      parts.push(decoder.decode(bytes, { stream: at + partBytes < file.size }));
    } catch {
      return undefined;
    }
  }
  // No text has a zero in it. UTF-16 without its mark has many, and is valid UTF-8 all the same.
  return parts.some((part) => part.includes("\0")) ? undefined : parts;
}
