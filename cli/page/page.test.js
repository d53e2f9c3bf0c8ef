// Opens pages that `schedgen report` wrote in headless Chromium.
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

const INPUTS = fileURLToPath(new URL("../tests/commands/inputs/", import.meta.url));
const MANY_OPCODES = `include "schedgen.td"
  def Core : Cpu<"core">;
  let SchedModel = Core in {
    def ALU : ProcResource<2>;
    foreach n = 1...50 in def W#n : SchedWriteRes<[ALU]> { let Latency = n; }
  }
  foreach n = 1...50 in foreach m = 1...500 in def OP#m#_#n : Op<[!cast<SchedWrite>("W"#n)]>;`;

const candidates = (process.env.PATH ?? "").split(delimiter).map((it) => join(it, "chromium"));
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

/**
 * Runs `check` on the page for a model. The page must raise no error and load nothing else.
 * @param {string} name
 * @param {string} file
 * @param {(page: Page) => Promise<void>} check
 * @param {string} [input]
 */
function testPage(name, file, check, input = "") {
  test(name, async () => {
    const output = join(folder, "page.html");
    const [program, ...first] = process.env.SCHEDGEN
      ? [process.env.SCHEDGEN]
      : "cargo run -q -p schedgen --".split(" ");
    execFileSync(program, [...first, "report", file, "-o", output], { cwd: INPUTS, input });
    const page = await browser.newPage({ offline: true });
    /** @type {string[]} */
    const events = [];
    page.on("pageerror", (error) => events.push(error.message));
    page.on("console", (message) => events.push(message.text()));
    page.on("request", (request) => events.push(request.url()));
    await page.goto(pathToFileURL(output).href);
    await check(page);
    assert.deepEqual(events, [pathToFileURL(output).href]);
    await page.close();
  });
}

/**
 * @param {Page} page
 * @param {string} name
 */
function press(page, name) {
  return page
    .locator("button", { hasText: new RegExp(`^${name}$`) })
    .first()
    .click();
}

/**
 * The text of each cell of the view's main table.
 * @param {Page} page
 */
function rows(page) {
  return page
    .locator("#view div > table > tbody > tr")
    .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
}

/** @param {Page} page */
async function names(page) {
  return (await rows(page)).map((row) => row[0]).join(" ");
}

testPage("lists each case of each opcode", "cores.td", async (page) => {
  assert.match(
    await page.locator("#summary").innerText(),
    /^Big, derived from Little.* 10 modelled/,
  );
  assert.deepEqual((await rows(page)).at(-1), [
    "XOR",
    "0\n1",
    "1\n1",
    "0.25\n0.50",
    "\nP01",
    "op1 == op2\notherwise",
  ]);
  await press(page, "MADD");
  assert.match(await page.locator(".details").innerText(), /Read 2 advances by 2 after WriteMul/);
  await press(page, "MADD");
  assert.equal(await page.locator(".details").count(), 0);
});

testPage("sorts by number, with unknown figures last", "cores.td", async (page) => {
  await page.selectOption("#status", "any");
  await press(page, "Latency");
  assert.equal(await names(page), "ADD SHL STORE SUB XOR LOAD MADD MUL ADDm DIV FENCE");
  await press(page, "Latency");
  assert.equal(await names(page), "DIV ADDm LOAD MADD MUL ADD SHL STORE SUB XOR FENCE");
  assert.equal(await page.locator("th[aria-sort=descending]").innerText(), "Latency");
  await page.fill("#search", "add");
  assert.equal(await names(page), "ADDm MADD ADD");
});

testPage("searches and filters", "cores.td", async (page) => {
  await page.fill("#search", "^s(hl|ub)");
  assert.equal(await names(page), "SHL SUB");
  await page.fill("#search", "^s(");
  assert.match(await page.locator("#view").innerText(), /Nothing matches/);
  await page.fill("#search", "");
  await page.selectOption("#unit", "LSU");
  assert.equal(await names(page), "ADDm LOAD STORE");
  await page.selectOption("#cpu", "little");
  await page.selectOption("#status", "unsupported");
  assert.equal(await names(page), "DIV");
});

testPage("spreads a group over its members in the heat map", "cores.td", async (page) => {
  await press(page, "Heat map");
  await page.fill("#search", "^(ADD|SUB|MUL)$");
  assert.deepEqual(await page.locator("th.unit").allInnerTexts(), ["P0", "P1"]);
  assert.deepEqual(await rows(page), [
    ["2", "0.5", "0.5", "ADD, SUB"],
    ["1", "", "1", "MUL"],
  ]);
});

testPage("draws reservation diagrams", "cores.td", async (page) => {
  assert(await page.locator("nav button", { hasText: "Itineraries" }).isHidden());
  await page.selectOption("#cpu", "classic");
  await press(page, "Itineraries");
  const diagram = page.locator(".card", { hasText: "IILoad" }).locator("tbody tr");
  const cells = await diagram.evaluateAll((all) =>
    all.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.title)),
  );
  assert.deepEqual(cells, [
    ["held", "", ""],
    ["held", "reserved", "reserved"],
  ]);
});

testPage("lists the machine's resources", "cores.td", async (page) => {
  await press(page, "Machine");
  assert.deepEqual((await rows(page))[4], ["P01", "2", "", "", "P0, P1"]);
});

testPage("puts CPUs side by side", "cores.td", async (page) => {
  await press(page, "Side by side");
  await page.getByLabel("classic").last().uncheck();
  await page.getByLabel("Only opcodes that differ").check();
  assert.equal(await names(page), "ADDm DIV LOAD MADD MUL SHL XOR");
  await page.fill("#search", "^MUL");
  assert.deepEqual(await rows(page), [["MUL", "3", "1", "1.00", "4", "1", "1.00"]]);
  assert.deepEqual(await page.locator(".higher").allInnerTexts(), ["4"]);
});

testPage("keeps the model's text as text", "hostile.td", async (page) => {
  assert.equal(await names(page), "</script><b>`[link](x) =1+1");
  await press(page, "=1\\+1");
  assert.match(await page.locator(".details").innerText(), /<script>window.hacked/);
  await press(page, "Heat map");
  assert.equal(await page.locator("img, b").count(), 0);
  assert.equal(await page.evaluate(() => "hacked" in window), false);
});

testPage(
  "sorts and searches all of 25,000 opcodes, but draws one page",
  "-",
  async (page) => {
    assert.equal(await page.getByRole("status").innerText(), "1–200 of 25,000 opcodes");
    await press(page, "Latency");
    await press(page, "Latency");
    assert.deepEqual(
      (await rows(page)).map((row) => row[1]),
      Array(200).fill("50"),
    );
    await press(page, "Next");
    await press(page, "Next");
    assert.equal((await rows(page)).at(-1)?.[1], "49");
    await page.fill("#search", "^OP499_7$");
    assert.equal(await names(page), "OP499_7");
  },
  MANY_OPCODES,
);
