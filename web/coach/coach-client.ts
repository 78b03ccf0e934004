// The coach in a browser: one worker for the page, started at the first request.
import * as binary from "asset:coach.wasm";
import * as script from "asset:coach-worker.js";
import { isLoadFailure, type LoadFailure, loadFailure } from "../engine/errors.ts";
import { trustedUrl } from "../engine/trusted.ts";
import { retryMs } from "../engine/waiting.ts";
import { type Ask, Coach } from "./coach.ts";
import { download, forget, progressListeners } from "./downloads.ts";
import { fileOf, lackingIn } from "./networks.ts";
import type { MakingDo } from "./types.ts";

/**
 * A worker cannot be interrupted, only ended. That is done to abort a hint that may think for
 * longer than this, since starting a new worker is then quicker than waiting.
 */
const patienceMs = 200;

class CoachWorker {
  #worker: Worker | undefined;

  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  async start(): Promise<void> {
    const [{ url, file }, wasm] = await Promise.all([download(script), download(binary)]);
    const bytes = await wasm.file.arrayBuffer();
    // A worker's script must be of the page's origin. A blob is, but a strict policy forbids blobs.
    const isOwn = url.startsWith(`${window.origin}/`);
    try {
      this.#worker = new Worker(trustedUrl(isOwn ? url : URL.createObjectURL(file)));
    } catch (error) {
      throw loadFailure("bad", `The coach's worker was refused: ${(error as Error).message}`);
    }
    await this.send({ binary: bytes }).catch((error) => {
      this.stop();
      for (const asset of [script, binary]) forget(asset);
      throw error;
    });
  }

  /** Ends the worker if `signal` aborts before the answer. */
  send(message: object, signal?: AbortSignal): Promise<never> {
    const worker = this.#worker as Worker;
    const { port1, port2 } = new MessageChannel();
    const stop = () => this.stop();
    signal?.addEventListener("abort", stop);
    const answer = new Promise<never>((resolve, reject) => {
      const fail = (reason: string, why?: LoadFailure["loadFailure"]) => {
        const message = `The coach failed: ${reason}`;
        reject(why ? loadFailure(why, message) : new Error(message));
      };
      // The worker catches its own faults, so this is a script that did not come or cannot be run.
      worker.onerror = ({ message }) => fail(message ?? "its worker was refused", "bad");
      port1.onmessage = ({ data }) =>
        "failure" in data ? fail(data.failure, data.why) : resolve(data.answer);
      worker.postMessage(message, [port2]);
    });
    return until(signal, answer).finally(() => {
      signal?.removeEventListener("abort", stop);
      port1.close();
    });
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** The work's result, unless `signal` aborts first. */
function until<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

const coachWorker = new CoachWorker();
let queue: Promise<unknown> = Promise.resolve();

/** One request at a time, so that ending the worker loses no other. */
function put(topic: string, request: object & { timeMs?: number }, signal?: AbortSignal) {
  const answer = queue.then(async () => {
    // Without a worker there is no review left to end, so none is started for that.
    if (topic === "endReview" && !coachWorker.isRunning) return undefined as never;
    signal?.throwIfAborted();
    if (!coachWorker.isRunning) await coachWorker.start();
    signal?.throwIfAborted();
    const isLong = (request.timeMs ?? 0) > patienceMs;
    return coachWorker.send({ topic, request }, isLong ? signal : undefined);
  });
  queue = answer.catch(() => {});
  return answer;
}

/** The files all come at once, and other requests are answered meanwhile. */
async function learn(networks: number[]): Promise<void> {
  const coming = networks.map(
    (network) => [network, download(fileOf(network), { showsProgress: true })] as const,
  );
  for (const [network, arrival] of coming) {
    const file = await (await arrival).file.arrayBuffer();
    await put("learn", { network, file } as object).catch((error) => {
      forget(fileOf(network));
      throw error;
    });
  }
}

/** After a download has failed, requests that come at every move do without it for a while. */
let retryAt = 0;
addEventListener("online", () => {
  retryAt = 0;
});

async function answerTo(topic: string, request: MakingDo, signal?: AbortSignal): Promise<never> {
  const without = { ...request, isOffline: true };
  const answer = await put(
    topic,
    request.makesDo && Date.now() < retryAt ? without : request,
    signal,
  );
  if (lackingIn(answer).length === 0) return answer;
  try {
    await learn(lackingIn(answer));
  } catch (error) {
    if (!isLoadFailure(error) || error.loadFailure !== "offline") throw error;
    retryAt = Date.now() + retryMs;
    // The coach knows which requests it can answer without them.
    const makeshift = await put(topic, without, signal);
    if (lackingIn(makeshift).length > 0) throw error;
    return makeshift;
  }
  return answerTo(topic, request, signal);
}

const ask: Ask = (topic, request, { signal, onDownload } = {}) => {
  const listener = (share: number) => onDownload?.(share);
  progressListeners.add(listener);
  return until(signal, answerTo(topic, request as object, signal)).finally(() =>
    progressListeners.delete(listener),
  );
};

export const coach = new Coach(ask);
