// Serves dist/, and checks the wins of the bakery's game in examples.html.
// Usage, after `make dist`: node examples/server.js [PORT]
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { replay } from "game-2048/engine";
import sirv from "sirv";

const files = sirv("dist", { dev: true });
const longestRecord = 10_000;

/** @param {string} record */
async function scoreOfWin(record) {
  const { won, goal, rules, board, startBoard, score } = await replay(record);
  const isFair = goal === 64 && rules === "classic" && board.length === 4 && !startBoard;
  if (!won || !isFair) throw new Error("That is no win in this game.");
  return score;
}

const server = createServer(async (request, response) => {
  if (request.url !== "/claim") return files(request, response);
  try {
    if (!(Number(request.headers["content-length"]) <= longestRecord)) throw new Error("Too long.");
    response.end(JSON.stringify({ score: await scoreOfWin(await text(request)) }));
  } catch (error) {
    response.writeHead(422, { "content-type": "text/plain" }).end(String(error));
  }
});

server.listen(Number(process.argv[2] ?? 0), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/examples.html`);
});
