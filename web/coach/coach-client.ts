// The coach in a browser: one worker for the page, started at the first question.
import * as binary from "asset:coach.wasm";
import * as script from "asset:coach-worker.js";
import { type Ask, Coach } from "./coach.ts";
import { type Asset, download, forget, isCutOff, progressListeners } from "./downloads.ts";
import { fileOf, networksFor } from "./networks.ts";

/** A worker cannot be interrupted. Waiting for one that thinks longer costs more than a new one. */
const patienceMs = 200;

const bytesOf = async (asset: Asset) => (await download(asset)).file.arrayBuffer();

class CoachWorker {
  #worker: Worker | undefined;
  readonly #learnt = new Set<number>();

  /** Fetches what it lacks. If a network fails, the worker runs all the same. */
  async prepare(wanted: number[]): Promise<void> {
    const missing = wanted.filter((network) => !this.#learnt.has(network));
    for (const network of missing) download(fileOf(network)); // They all come at once.
    if (!this.#worker) await this.#start();
    for (const network of missing) {
      const question = { network, file: await bytesOf(fileOf(network)) };
      await this.send({ topic: "learn", question }).catch((error) => {
        forget(fileOf(network));
        throw error;
      });
      this.#learnt.add(network);
    }
  }

  get isRunning(): boolean {
    return this.#worker !== undefined;
  }

  async #start(): Promise<void> {
    const [{ url, file }, bytes] = await Promise.all([download(script), bytesOf(binary)]);
    // A worker's script must be of the page's origin. A blob is, but a strict policy forbids blobs.
    const isOwn = url.startsWith(`${window.origin}/`);
    this.#worker = new Worker(isOwn ? url : URL.createObjectURL(file));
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
      const fail = (reason: string) => reject(new Error(`The coach failed: ${reason}`));
      worker.onerror = ({ message }) => fail(message ?? "its worker was refused");
      port1.onmessage = ({ data }) => (data.failure ? fail(data.failure) : resolve(data.answer));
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
    this.#learnt.clear();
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

/** One question at a time, so that ending the worker loses no other. */
const ask: Ask = (topic, question, { signal, onDownload } = {}) => {
  const isLong = ((question as { timeMs?: number }).timeMs ?? 0) > patienceMs;
  const answer = queue.then(async () => {
    signal?.throwIfAborted();
    const failure = await coachWorker
      .prepare(networksFor(topic, question))
      .catch((error: Error) => error);
    // A weaker hint is better than none. Grades and autoplay would mislead.
    if (failure && !(topic === "hint" && coachWorker.isRunning && isCutOff(failure))) throw failure;
    signal?.throwIfAborted();
    const result = await coachWorker.send({ topic, question }, isLong ? signal : undefined);
    return failure ? Object.assign(result, { isMakeshift: true }) : result;
  });
  queue = answer.catch(() => {});
  // It also hears of the downloads of earlier questions, since it has to wait for those.
  const listener = (share: number) => onDownload?.(share);
  progressListeners.add(listener);
  return until(signal, answer).finally(() => progressListeners.delete(listener));
};

export const coach = new Coach(ask);
