// The coach in a browser: one worker for the page, started at the first question.
import loadBinary from "asset:coach.wasm";
import loadWorker from "asset:coach-worker.js";
import load3x3 from "asset:network-3x3.bin";
import load4x4 from "asset:network-4x4.bin";
import loadEndgame from "asset:network-endgame.bin";
import { networks } from "../engine/boundary.ts";
import { lazy } from "../engine/waiting.ts";
import { type Ask, Coach } from "./coach.ts";
import type { Position } from "./types.ts";

const loaders = { "3x3": load3x3, "4x4": load4x4, endgame: loadEndgame };
/** A worker cannot be interrupted. Waiting for one that thinks longer costs more than a new one. */
const patienceMs = 200;

async function download(
  load: () => Promise<Response>,
): Promise<{ url: string; bytes: ArrayBuffer }> {
  const response = await load();
  if (response.status === 404) throw new DOMException(`${response.url} is gone`, "NotFoundError");
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return { url: response.url, bytes: await response.arrayBuffer() };
}

const loadProgram = lazy(async () => {
  const [script, binary] = await Promise.all([download(loadWorker), download(loadBinary)]);
  // A worker's script must be of the page's origin. A blob is, but a strict policy forbids blobs.
  const own = script.url.startsWith(`${window.origin}/`);
  const blob = new Blob([script.bytes], { type: "text/javascript" });
  return { url: own ? script.url : URL.createObjectURL(blob), binary: binary.bytes };
});

/** The networks that have proved whole, for a later worker. */
const files: ArrayBuffer[] = [];

class CoachWorker {
  #worker: Worker | undefined;
  readonly #learnt = new Set<number>();

  /** Fetches what it lacks for boards of that size. */
  async prepare(size: number): Promise<void> {
    const missing = [...networks.entries()]
      .filter(([network, [, forSize]]) => forSize === size && !this.#learnt.has(network))
      .map(async ([network, [name]]) => ({
        network,
        file: files[network] ?? (await download(loaders[name])).bytes,
      }));
    const [{ url, binary }, ...lessons] = await Promise.all([loadProgram(), ...missing]);
    if (!this.#worker) {
      this.#worker = new Worker(url);
      await this.send({ binary }).catch((error) => {
        this.stop();
        throw error;
      });
    }
    for (const question of lessons) {
      await this.send({ topic: "learn", question });
      this.#learnt.add(question.network);
      files[question.network] = question.file;
    }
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
const ask: Ask = (topic, question, signal) => {
  const [{ cells = [], timeMs = 0 } = {}] = [question].flat() as Partial<
    Position & { timeMs: number }
  >[];
  const answer = queue.then(async () => {
    signal?.throwIfAborted();
    await coachWorker.prepare(Math.sqrt(cells.length));
    signal?.throwIfAborted();
    return coachWorker.send({ topic, question }, timeMs > patienceMs ? signal : undefined);
  });
  queue = answer.catch(() => {});
  return until(signal, answer);
};

export const coach = new Coach(ask);
