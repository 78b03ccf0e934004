// Node's runner, with the same assertions as in the browser tests.
export { test } from "node:test";
export { expect } from "@playwright/test";
