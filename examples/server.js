// Serves the game, issues seeds, and accepts one win for each. Usage: node server.js [PORT]
import { randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path/posix";
import { text } from "node:stream/consumers";
import { replay } from "game-2048/engine";

const leastGoal = 32;
const longestClaim = 10_000;
const mostSeeds = 100_000;

/** Those that are issued and not yet used. A real server keeps them in its database. */
const seeds = new Set();

function issueSeed() {
  const [seed, [oldest]] = [randomUUID(), seeds];
  if (seeds.size >= mostSeeds) seeds.delete(oldest);
  seeds.add(seed);
  return seed;
}

/** @param {import("node:http").IncomingMessage} request */
async function claim(request) {
  if (!(Number(request.headers["content-length"]) <= longestClaim))
    throw new Error("That claim is too long.");
  const form = new URLSearchParams(await text(request));
  const { won, goal, rules, board, startBoard, seed, score } = await replay(
    form.get("record") ?? "",
  );
  const isFair = goal >= leastGoal && rules === "classic" && board.length === 4 && !startBoard;
  if (!won || !isFair) throw new Error("That is no win in this game.");
  if (!seeds.delete(seed)) throw new Error("That game was not dealt here, or has been claimed.");
  // Here a real server would keep `form.get("email")`.
  return `Thank you! Your win with ${score} points is checked.`;
}

const dist = new URL("../dist/", import.meta.url);
const files = new Map((await readdir(dist)).map((name) => [name, new URL(name, dist)]));
files.set("campaign.html", new URL("campaign.html", import.meta.url));
const types = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
]);

const server = createServer(async (request, response) => {
  /** @type {(status: number, body: string | Buffer, type?: string) => unknown} */
  const answer = (status, body, type = "text/plain; charset=utf-8") =>
    response.writeHead(status, { "content-type": type }).end(body);
  // Any folder will do, such as the /2048/ of the docs.
  const name = basename(request.url?.split("?")[0] ?? "") || "index.html";
  const file = files.get(name);
  try {
    if (name === "seed" && request.method === "POST") answer(200, issueSeed());
    else if (name === "claim" && request.method === "POST") answer(200, await claim(request));
    else if (file) answer(200, await readFile(file), types.get(extname(name)));
    else answer(404, "There is no such file.");
  } catch (error) {
    answer(422, /** @type {Error} */ (error).message);
  }
});

server.listen(Number(process.argv[2] ?? 0), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  for (const page of ["examples", "campaign"]) console.log(`http://127.0.0.1:${port}/${page}.html`);
});
