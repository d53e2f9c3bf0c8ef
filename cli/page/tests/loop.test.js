// The page of `analyze --html` and `mca --html`.

import assert from "node:assert/strict";
import { assertFitsNarrowWindow, isUncovered, testPage, write } from "#tests/browser.js";

/** @import {Page} from "playwright-core" */

const SQUARES = "MUL a, a, a\nMUL b, c, c\nADD d, c, c";
const ANALYZED = write("analyze cores.td - --cpu big --cpu little --cpu classic --html", SQUARES);
const SIMULATED = write("mca --model cores.td -mcpu big --html", SQUARES);

/**
 * The text of each cell of the table under a heading.
 * @param {Page} page
 * @param {string} name
 */
function tableOf(page, name) {
  return page
    .locator("section", { has: page.getByRole("heading", { name }) })
    .locator("tr")
    .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
}

/**
 * @param {Page} page
 * @param {string} row Such as `[1,0]`.
 */
function waitsOf(page, row) {
  return page
    .locator(".timeline tbody", { has: page.locator("th", { hasText: row }) })
    .getByRole("button");
}

testPage("shows the code, the pressure and the chain of an estimate", ANALYZED, async (page) => {
  assert.match(
    await page.innerText(".facts"),
    /^Cycles per iteration\s+3.00\s+Bottleneck\s+a loop-carried/,
  );
  assert.deepEqual((await tableOf(page, "Code")).slice(1, 3), [
    ["0 MUL a, a, a", "MUL", "3", "1", "1.00", "●"],
    ["1 MUL b, c, c", "MUL", "3", "1", "1.00", ""],
  ]);
  assert.deepEqual((await tableOf(page, "Pressure")).slice(0, 3), [
    ["Instruction", "P1", "P01"],
    ["Total", "2", "1.5"],
    ["0 MUL a, a, a", "●", "●"],
  ]);
  assert.deepEqual((await tableOf(page, "Critical chain"))[1], [
    "0 MUL a, a, a",
    "Passes a to the next iteration after 3 cycles",
  ]);
});

testPage("shows the pressure and the timeline of a simulation", SIMULATED, async (page) => {
  assert.match(await page.innerText(".facts"), /^Cycles per iteration\s+3.03/);
  assert.match(await page.innerText("#view"), /Busiest: P1, with 2 cycles/);
  assert.deepEqual((await tableOf(page, "Timeline")).slice(1, 4), [
    ["[0,0] MUL a, a, a", "DeeeER"],
    ["[0,1] MUL b, c, c", "D=eeeER"],
    ["[0,2] ADD d, c, c", "DeE---R"],
  ]);
  assert.match(
    (await tableOf(page, "Critical chain")).join(),
    /In the next iteration, waits for a/,
  );
});

testPage("says what a wait waits for", SIMULATED, async (page) => {
  const tip = page.getByRole("tooltip");
  await waitsOf(page, "[1,0]").first().hover();
  assert.equal(
    await tip.innerText(),
    "From cycle 1, it waits 3 cycles for a, from [0,0] MUL a, a, a",
  );
  assert.equal(await page.innerText(".producer th"), "[0,0] MUL a, a, a");
  await page.mouse.move(0, 0);
  assert(await tip.isHidden());
  await waitsOf(page, "[0,1]").first().focus();
  assert.match(await tip.innerText(), /1 cycle for a free P1$/);
  await page.keyboard.press("Tab");
  assert.match(await tip.innerText(), /older instructions to retire$/);
  await page.keyboard.press("Escape");
  assert(await tip.isHidden());
});

testPage("has each CPU at an address of its own", `${ANALYZED}#region=2`, async (page) => {
  assert.equal(await page.innerText("h1"), "A loop on little");
  await waitsOf(page, "[0,2]").first().hover();
  assert.match(await page.getByRole("tooltip").innerText(), /earlier instruction to write back/);
  await page.selectOption("#region", { index: 2 });
  assert.match(await page.innerText("#view"), /There is no timeline: .*no per-operand model/);
  await page.goBack();
  await page.locator("h1", { hasText: "little" }).waitFor();
});

testPage("keeps the instruction in view at 400 px", SIMULATED, async (page) => {
  await assertFitsNarrowWindow(page);
  await waitsOf(page, "[9,2]").last().focus();
  await page.locator(".scroller:has(.timeline)").evaluate((frame) => {
    frame.scrollLeft = frame.scrollWidth;
  });
  assert(await isUncovered(page.locator(":focus")));
  assert(await isUncovered(page.getByRole("rowheader", { name: "[9,2]" })));
  await assertFitsNarrowWindow(page);
});

testPage(
  "keeps the model's text as text",
  write("analyze hostile.td hostile.txt --html"),
  async (page) => {
    assert.match(await page.innerText("#view"), /=1\+1/);
    assert.equal(await page.locator("img, b").count(), 0);
    assert.equal(await page.evaluate(() => "hacked" in window), false);
  },
);
