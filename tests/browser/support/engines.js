// Firefox and WebKit, which Playwright can drive only in builds of its own, behind one small face.
import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { installed } from "./installed.js";
import { serve } from "./server.js";

export async function firefox(profile) {
  mkdirSync(profile, { recursive: true });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed.firefox,
    userDataDir: profile, // a snap cannot read the system's temporary folder
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    async swipe([x, y], dx) {
      await page.touchscreen.touchStart(x, y);
      await page.touchscreen.touchMove(x + dx, y);
      await page.touchscreen.touchEnd();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const spare = await serve(); // only to learn of a free port
  spare.close();
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "WebKitWebDriver", `--port=${new URL(spare.origin).port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  let path = `${spare.origin}/session`;
  const send = async (command, body, method = body ? "POST" : "GET") => {
    const response = await fetch(path + command, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.message}`);
    return value;
  };
  await expect(() => fetch(`${spare.origin}/status`)).toPass();
  path += `/${(await send("", { capabilities: {} })).sessionId}`;
  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => send("/url", { url }),
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    press: (value) =>
      act("key", [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]),
    // WebKitGTK's driver has no touch, so this is a mouse drag.
    swipe: ([x, y], dx) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", x: x + dx, y },
        { type: "pointerUp", button: 0 },
      ]),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    close: () => send("", undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}
