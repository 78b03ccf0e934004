import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
export const jsonFixture = (name) => JSON.parse(fixture(name));
