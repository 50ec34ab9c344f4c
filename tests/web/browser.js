// What the pages' tests share: the program, a scratch folder, and Chromium at two sizes.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const screens = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true },
};

const folder = mkdtempSync(join(tmpdir(), "sentei-pages-"));
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const scratch = (name) => join(folder, name);

/** Gives the status, stdout and stderr. It runs in the scratch folder, in English unless asked otherwise. */
export const attempt = (...args) =>
  spawnSync(process.env.SENTEI, args.includes("--lang") ? args : [...args, "--lang", "en"], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });

export function sentei(...args) {
  const { status, stdout, stderr } = attempt(...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

export const senteiJson = (...args) => JSON.parse(sentei(...args, "--json"));

/** Fails on an error or a dialog in the page, on a request for anything else, and if it is wider than the screen. */
export async function visit(name, screen, use) {
  const context = await browser.newContext(screen);
  const page = await context.newPage();
  const [file, hash = ""] = name.split("#");
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", (dialog) => {
    faults.push(`dialog: ${dialog.message()}`);
    dialog.dismiss();
  });
  page.on("request", (request) => request.isNavigationRequest() || faults.push(`request: ${request.url()}`));
  try {
    await page.goto(`${pathToFileURL(scratch(file))}#${hash}`);
    await page.locator("h1").waitFor();
    await use(page);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= screen.viewport.width);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
