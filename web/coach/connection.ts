// The page's one worker, started at the first question.
import loadBinary from "asset:coach.wasm";
import loadWorker from "asset:coach-worker.js";
import loadNetwork from "asset:network.bin";
import type { Answer, Question } from "./wasm.ts";

let started: Promise<Worker> | undefined;

function send(worker: Worker, message: object, transfer: Transferable[] = []): Promise<Answer[]> {
  const { port1, port2 } = new MessageChannel();
  return new Promise<Answer[]>((resolve, reject) => {
    const fail = (reason: string) => reject(new Error(`The coach failed: ${reason}`));
    worker.onerror = ({ message }) => fail(message ?? "its worker was refused");
    port1.onmessage = ({ data }) => (Array.isArray(data) ? resolve(data) : fail(data));
    worker.postMessage(message, [port2, ...transfer]);
  }).finally(() => port1.close());
}

async function download(
  load: () => Promise<Response>,
): Promise<{ url: string; bytes: ArrayBuffer }> {
  const response = await load();
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return { url: response.url, bytes: await response.arrayBuffer() };
}

async function start(): Promise<Worker> {
  const [script, binary, network] = await Promise.all([
    download(loadWorker),
    download(loadBinary),
    download(loadNetwork),
  ]);
  // A worker's script must be of the page's origin. A blob is, but a strict policy forbids blobs.
  const own = script.url.startsWith(`${window.origin}/`);
  const blob = new Blob([script.bytes], { type: "text/javascript" });
  const worker = new Worker(own ? script.url : URL.createObjectURL(blob));
  try {
    await send(worker, { binary: binary.bytes, network: network.bytes, questions: [] }, [
      network.bytes,
    ]);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/** Rejects as soon as `signal` aborts. The answers, when they come, are dropped. */
export function ask(questions: Question[], signal?: AbortSignal): Promise<Answer[]> {
  signal?.throwIfAborted();
  started ??= start().catch((error: unknown) => {
    started = undefined; // the next question may find the network back
    throw error;
  });
  const worker = started;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    worker
      .then((ready) => (signal?.aborted ? [] : send(ready, { questions })))
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}
