// The coach in a browser: one worker for the page, started at the first question.
import loadBinary from "asset:coach.wasm";
import loadWorker from "asset:coach-worker.js";
import loadNetwork from "asset:network.bin";
import { lazy } from "../engine/lazy.ts";
import { type Ask, Coach } from "./coach.ts";

function send(worker: Worker, message: object, transfer: Transferable[] = []): Promise<never> {
  const { port1, port2 } = new MessageChannel();
  return new Promise<never>((resolve, reject) => {
    const fail = (reason: string) => reject(new Error(`The coach failed: ${reason}`));
    worker.onerror = ({ message }) => fail(message ?? "its worker was refused");
    port1.onmessage = ({ data }) => (data.failure ? fail(data.failure) : resolve(data.answer));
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

const start = lazy(async () => {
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
    await send(worker, { binary: binary.bytes, network: network.bytes }, [network.bytes]);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
});

/** An answer that comes after the abort is dropped. */
const ask: Ask = (topic, question, signal) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    start()
      .then((worker) => {
        signal?.throwIfAborted();
        return send(worker, { topic, question });
      })
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });

export const coach = new Coach(ask);
