// Opens pages that schedgen wrote in headless Chromium.
//
// CHROMIUM names the browser if it is not `chromium` on the path. SCHEDGEN names a built command to
// use in place of `cargo run`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import {Page} from "playwright-core" */

const INPUTS = fileURLToPath(new URL("../../tests/commands/inputs/", import.meta.url));

const candidates = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
assert(executablePath, "install Chromium, or set CHROMIUM to a browser");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});
const folder = mkdtempSync(join(tmpdir(), "schedgen-page-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});
let pagesWritten = 0;

/**
 * Runs the command, and gives the address of the page that it wrote.
 * @param {string} words Its arguments, up to the flag that takes the page's path.
 * @param {string} [input]
 */
export function write(words, input = "") {
  const output = join(folder, `${pagesWritten++}.html`);
  const [program, ...first] = process.env.SCHEDGEN
    ? [process.env.SCHEDGEN]
    : "cargo run -q -p schedgen --".split(" ");
  execFileSync(program, [...first, ...words.split(" "), output], { cwd: INPUTS, input });
  return pathToFileURL(output).href;
}

/**
 * Runs `check` on a page. The page must raise no error and load nothing else.
 * @param {string} name
 * @param {string} address
 * @param {(page: Page) => Promise<void>} check
 */
export function testPage(name, address, check) {
  test(name, async () => {
    const page = await browser.newPage({ offline: true });
    page.setDefaultTimeout(10_000);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    try {
      await page.goto(address);
      await check(page);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).first().click();
}

/**
 * @param {Page} page
 * @param {string} title
 */
export async function openTab(page, title) {
  await page.getByRole("link", { name: title, exact: true }).click();
  await page.locator("nav [aria-current]", { hasText: title }).waitFor();
}

/**
 * The text of each cell in the bodies of some tables: by default, the one that has pages.
 * @param {Page} page
 */
export function rows(page, within = ".pager + .scroller") {
  return page
    .locator(`${within} > table > tbody > tr`)
    .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
}

/**
 * The first column of the table that has pages.
 * @param {Page} page
 */
export async function names(page) {
  const cells = page.locator(".pager + .scroller th[scope=rowgroup]");
  return (await cells.allTextContents()).join(" ");
}

/**
 * Whether an element is in the window, with nothing on top of it.
 * @param {import("playwright-core").Locator} locator
 */
export function isUncovered(locator) {
  return locator.evaluate((node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
}

/**
 * Fails if the page, and not just a table in it, is wider than a window of 400 px.
 * @param {Page} page
 */
export async function assertFitsNarrowWindow(page) {
  await page.setViewportSize({ width: 400, height: 800 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400, page.url());
}
