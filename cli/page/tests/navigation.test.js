// Getting around the report: by address, by keyboard, in a narrow window and without colours.

import assert from "node:assert/strict";
import {
  assertFitsNarrowWindow,
  isUncovered,
  names,
  openTab,
  press,
  rows,
  testPage,
  write,
} from "#tests/browser.js";

/** @import {Page} from "playwright-core" */

const CORES = write("report cores.td -o");
const PAGE = write("report page.td -o");
const MANY = write(
  "report - -o",
  `include "schedgen.td"
  def Core : Cpu<"core">;
  let SchedModel = Core in {
    def ALU : ProcResource<2>;
    foreach n = 1...50 in def W#n : SchedWriteRes<[ALU]> { let Latency = n; }
  }
  foreach n = 1...50 in foreach m = 1...500 in def OP#m#_#n : Op<[!cast<SchedWrite>("W"#n)]>;`,
);
const VIEWS = {
  opcodes: /Choose an opcode/,
  "heat-map": /Busiest: /,
  itineraries: /IIMove/,
  machine: /Register files/,
  "side-by-side": /Compare with/,
};

/** @param {Page} page */
async function latencyOfMul(page) {
  return (await rows(page)).find((row) => row[0] === "MUL")?.[1];
}

testPage("shows the chosen CPU after Back from another page", CORES, async (page) => {
  await page.selectOption("#cpu", "little");
  await page.goto(PAGE);
  await page.goBack();
  assert.deepEqual([await page.inputValue("#cpu"), await latencyOfMul(page)], ["little", "4"]);
});

testPage("undoes each step with Back, and a search in one", CORES, async (page) => {
  await page.selectOption("#cpu", "little");
  await page.locator("#search").pressSequentially("mul");
  await openTab(page, "Machine");
  assert.equal(page.url(), `${CORES}#cpu=little&search=mul&view=machine`);
  await page.goBack();
  await page.getByRole("status").getByText("1 opcode").waitFor();
  await page.goBack();
  await page.getByRole("status").getByText("11 opcodes").waitFor();
  assert.deepEqual([await page.inputValue("#search"), await latencyOfMul(page)], ["", "4"]);
  await page.goBack();
  await page.locator("#summary", { hasText: /^Big/ }).waitFor();
  assert.deepEqual([await page.inputValue("#cpu"), await latencyOfMul(page)], ["big", "3"]);
});

testPage("keeps everything over a reload", CORES, async (page) => {
  await page.selectOption("#cpu", "little");
  await page.selectOption("#unit", "P1");
  await page.selectOption("#status", "modelled");
  await page.fill("#search", "^m|add");
  await press(page, "Latency");
  await press(page, "Latency");
  await press(page, "MADD");
  const before = await page.innerText("body");
  await page.reload();
  assert.equal(await page.innerText("body"), before);
  assert.equal(await names(page), "ADDm MADD MUL ADD");
});

for (const [view, text] of Object.entries(VIEWS)) {
  const address = `${PAGE}#cpu=old&view=${view}&open=STM`;
  testPage(`links to the view ${view}, which fits 400 px`, address, async (page) => {
    assert.match(await page.innerText("#view"), text);
    await assertFitsNarrowWindow(page);
  });
}

testPage("says what a link names in vain", `${CORES}#cpu=huge&view=itineraries`, async (page) => {
  assert.deepEqual(await page.locator(".notice").allInnerTexts(), [
    "This report has no CPU huge.",
    "This report has no view itineraries for big.",
  ]);
});

testPage("keeps the opcode in view at 400 px", `${PAGE}#search=MASKED|STM`, async (page) => {
  await assertFitsNarrowWindow(page);
  const offset = await page.locator(".scroller").evaluate((frame) => {
    frame.scrollLeft = frame.scrollWidth;
    return frame.scrollLeft;
  });
  assert(offset > 0);
  assert(await isUncovered(page.getByRole("button", { name: "STM" })));
  assert(await isUncovered(page.getByRole("cell", { name: "OldHalf[8]" })));
});

testPage("sorts and searches all of 25,000 opcodes, but draws one page", MANY, async (page) => {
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
});

testPage("keeps the focus in sight", `${MANY}#search=_7$`, async (page) => {
  await page.locator("tbody button").nth(80).focus();
  for (let step = 0; step < 40; step++) {
    await page.keyboard.press("Shift+Tab");
    assert(await isUncovered(page.locator(":focus")), `after ${step + 1} steps`);
  }
  await page.focus("#Next");
  for (let step = 0; step < 3; step++) await page.keyboard.press("Enter");
  assert.equal(await page.getByRole("status").innerText(), "401–500 of 500 opcodes");
  assert.equal(await page.innerText(":focus"), "Next");
});

testPage("has signs for print and forced colours", `${PAGE}#open=ADD`, async (page) => {
  await page.emulateMedia({ media: "print", forcedColors: "active" });
  assert.deepEqual(await page.locator(".held").allInnerTexts(), ["●", "●"]);
  await openTab(page, "Side by side");
  const sign = (/** @type {string} */ mark) =>
    page
      .locator(`td.${mark}`)
      .last()
      .evaluate((cell) => getComputedStyle(cell, "::before").content);
  const signs = [await sign("lower"), await sign("higher"), await sign("differs")];
  assert.deepEqual(signs, ['"↓ "', '"↑ "', '"≠ "']);
});

testPage("has a legible placeholder in both themes", CORES, async (page) => {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    const colours = await page
      .locator("#search")
      .evaluate((box) => [
        getComputedStyle(box, "::placeholder").color,
        getComputedStyle(box).backgroundColor,
      ]);
    const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
    assert((lighter + 0.05) / (darker + 0.05) >= 4.5, `${colorScheme}: ${colours}`);
  }
});

/**
 * As WCAG defines it.
 * @param {string} colour
 */
function luminance(colour) {
  const [red, green, blue] = (colour.match(/\d+/g) ?? []).map((digits) => {
    const value = Number(digits) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
