// Serves dist/ and prints where. Usage: serve.ts HOST PORT
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import sirv from "sirv";
import { renderUnicodeCompact } from "uqr";

const [host = "127.0.0.1", firstPort = "2048"] = process.argv.slice(2);
const everywhere = host === "0.0.0.0";
const ownHost = everywhere ? "127.0.0.1" : host;
let port = Number(firstPort);

const addressOf = (name: string) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function announce(): void {
  const lan = everywhere ? lanAddresses() : [];
  if (lan[0]) console.log(`\n${renderUnicodeCompact(addressOf(lan[0]), { border: 2 })}`);
  if (!everywhere) console.log("\nFor a phone on the same network: make run HOST=0.0.0.0");
  for (const address of lan) console.log(`On a phone: ${addressOf(address)}`);
  console.log(`Play at ${addressOf(ownHost)}`);
}

function tryNextPort(reason: string): void {
  console.log(`Port ${port} ${reason}; trying ${++port}.`);
  server.listen(port, host);
}

const server = createServer(
  sirv(process.env.SITE ?? "dist", { dev: true, brotli: true, gzip: true }),
);
server.on("listening", async () => {
  // Node's fetch refuses the same ports as browsers do, such as 2049.
  const refusal = await fetch(addressOf(ownHost), { method: "HEAD" }).catch(({ cause }) => cause);
  if (refusal?.message === "bad port") server.close(() => tryNextPort("is refused by browsers"));
  else announce();
});
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE") {
    tryNextPort("is taken");
  } else {
    console.error(`Cannot serve on ${host}:${port}: ${error.message}`);
    process.exit(1);
  }
});
server.listen(port, host);
