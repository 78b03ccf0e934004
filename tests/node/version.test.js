import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/test.js";

const read = (path) => readFileSync(path, "utf8");
const { version } = JSON.parse(read("package.json"));

test("every script that is built begins with the version", () => {
  for (const folder of ["dist", "lib"]) {
    const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
    const heads = scripts.map((name) => read(`${folder}/${name}`).split("\n", 1)[0]);
    expect(new Set(heads)).toEqual(new Set([`/*! game-2048 ${version} */`]));
  }
});

test("the lock file and the changelog's newest entry have the package's version", () => {
  expect(JSON.parse(read("package-lock.json")).version).toBe(version);
  expect(read("docs/changelog.md").match(/^## (.*)/m)[1]).toBe(version);
});

test("the offline copy lists its files by name, and not as the bundler finished them", () => {
  const names = read("dist/service-worker.js").match(/(?<=")[\w-]+\.\w+(?=":")/g);
  expect(names).toContain("manifest.json");
  expect(names).toEqual(names.toSorted());
});
