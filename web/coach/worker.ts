// The first message brings the wasm and the network. Each later one is a list of questions, with a
// port for their answers.
import { createJudge, type Question } from "./wasm.ts";

let coach: ReturnType<typeof createJudge> | undefined;

self.onmessage = async ({ data, ports: [port] }: MessageEvent) => {
  try {
    coach ??= createJudge(data.binary, data.network);
    const { judge } = await coach;
    port?.postMessage((data.questions as Question[]).map(judge));
  } catch (error) {
    port?.postMessage(String(error));
  }
};
