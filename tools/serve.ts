// Serves dist/ and prints where. Usage: serve.ts HOST PORT
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import sirv from "sirv";
import { renderUnicodeCompact } from "uqr";

const [host = "127.0.0.1", firstPort = "2048"] = process.argv.slice(2);
let port = Number(firstPort);

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function announce(): void {
  const everywhere = host === "0.0.0.0";
  const lan = everywhere ? lanAddresses() : [];
  if (lan[0]) console.log(`\n${renderUnicodeCompact(`http://${lan[0]}:${port}/`, { border: 2 })}`);
  if (!everywhere) console.log("\nFor a phone on the same network: make run HOST=0.0.0.0");
  for (const address of lan) console.log(`On a phone: http://${address}:${port}/`);
  console.log(`Play at http://${everywhere ? "127.0.0.1" : host}:${port}/`);
}

const server = createServer(sirv("dist", { dev: true, brotli: true, gzip: true }));
server.on("listening", announce);
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE") {
    console.log(`Port ${port} is taken; trying ${++port}.`);
    server.listen(port, host);
  } else {
    console.error(`Cannot serve on ${host}:${port}: ${error.message}`);
    process.exit(1);
  }
});
server.listen(port, host);
