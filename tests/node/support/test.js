// Node's runner, with the same assertions as in the browser tests.
import { beforeEach } from "node:test";
import { resetCircumstances } from "./circumstances.js";

export { test } from "node:test";
export { expect } from "@playwright/test";

beforeEach(resetCircumstances);
