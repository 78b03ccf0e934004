import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Runs examples/server.js of the package in that folder, while `use` has its origin. */
export async function withExampleServer(folder, use) {
  const server = spawn("node", [`${folder}/examples/server.js`]);
  try {
    const [address] = await once(createInterface(server.stdout), "line");
    await use(new URL(address).origin);
  } finally {
    server.kill();
  }
}
