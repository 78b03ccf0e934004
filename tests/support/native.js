import { execFileSync } from "node:child_process";

/** Runs the native tool, and returns its lines of JSON. */
export function native(args, input) {
  const output = execFileSync("build/2048", args.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: "pipe",
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const longGame = (moves) => native(`sample --moves ${moves}`)[0];
