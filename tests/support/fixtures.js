import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
export const jsonFixture = (name) => JSON.parse(fixture(name));

/** Its release counted a win at a goal of 128. Only the usual goal counts. */
export const formatOneStatistics = jsonFixture("format-1/statistics.json").with(1, 0);
