// Fetches the coach's files, which are large enough to need a show of progress.
import { within } from "../engine/waiting.ts";

/** What an `asset:` import gives. */
export interface Asset {
  default(options?: RequestInit): Promise<Response>;
  bytes: number;
}

export interface Download {
  url: string;
  file: Blob;
}

/** A download that brings nothing for this long is given up. */
const stallMs = 15_000;

/** These hear what share of the running downloads has come. */
export const progressListeners = new Set<(share: number) => void>();

/** A file that has come stays here until all have, so that the share never falls. */
const running = new Set<{ asset: Asset; received: number; hasEnded: boolean }>();
const downloads = new Map<Asset, Promise<Download>>();
/** The browser's cache may hold a bad copy of these. */
const doubted = new Set<Asset>();

function tellProgress(): void {
  const all = [...running];
  const received = all.reduce((sum, it) => sum + it.received, 0);
  const total = all.reduce((sum, it) => sum + it.asset.bytes, 0);
  for (const listener of progressListeners) listener(Math.min(received / total, 1));
}

async function fetchWhole(asset: Asset): Promise<Download> {
  const [progress, life] = [{ asset, received: 0, hasEnded: false }, new AbortController()];
  running.add(progress);
  try {
    const cache = doubted.has(asset) ? "reload" : "default";
    const { url, ok, status, body } = await within(
      stallMs,
      asset.default({ signal: life.signal, cache }),
    );
    if (status === 404) throw new DOMException(`${url} is gone`, "NotFoundError");
    if (!ok || !body) throw new Error(`${url} answered ${status}`);
    const [reader, parts] = [body.getReader(), [] as BlobPart[]];
    for (;;) {
      const { value } = await within(stallMs, reader.read());
      if (!value) break;
      parts.push(value);
      progress.received += value.length;
      tellProgress();
    }
    return { url, file: new Blob(parts, { type: "text/javascript" }) };
  } finally {
    life.abort();
    progress.hasEnded = true;
    if ([...running].every(({ hasEnded }) => hasEnded)) running.clear();
  }
}

/** Fetches each file once, unless that fails or it is forgotten. */
export function download(asset: Asset): Promise<Download> {
  const result = downloads.get(asset) ?? fetchWhole(asset);
  downloads.set(asset, result);
  result.catch(() => forget(asset));
  return result;
}

/** For a file that has proved to be damaged. */
export function forget(asset: Asset): void {
  downloads.delete(asset);
  doubted.add(asset);
}

/** Whether a download failed for want of a connection, and not by the host's answer. */
export const isCutOff = ({ name }: Error) => name === "TypeError" || name === "TimeoutError";
