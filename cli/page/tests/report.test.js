// What the views of `schedgen report` show.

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

const CORES = write("report cores.td -o");
const SYNTAX = write("report syntax.td -o");
const PAGE = write("report page.td -o");

testPage("lists each case of each opcode", `${CORES}#search=xor|madd`, async (page) => {
  assert.match(await page.innerText("#summary"), /^Big, derived from Little.* 10 modelled/);
  assert.deepEqual((await rows(page)).slice(1), [
    ["XOR", "0", "1", "0.25", "op1 == op2", ""],
    ["1", "1", "0.50", "otherwise", "P01"],
  ]);
  await press(page, "MADD");
  assert.match(await page.innerText(".details"), /Read 2 advances by 2 after WriteMul/);
  await press(page, "MADD");
  assert.equal(await page.locator(".details").count(), 0);
});

testPage("puts each figure on the line of its condition", `${PAGE}#search=STM`, async (page) => {
  const top = async (/** @type {string} */ name) =>
    (await page.getByRole("cell", { name, exact: true }).boundingBox())?.y;
  assert.equal(await top("64"), await top("IsLong"));
  assert.equal(await top("64"), await top("OldHalf[8]"));
  assert.notEqual(await top("64"), await top("otherwise"));
});

testPage("sorts by number, with unknown figures last", CORES, async (page) => {
  await press(page, "Latency");
  assert.equal(await names(page), "XOR ADD SHL STORE SUB LOAD MADD MUL ADDm DIV FENCE");
  await press(page, "Latency");
  assert.equal(await names(page), "DIV ADDm LOAD MADD MUL ADD SHL STORE SUB XOR FENCE");
  assert.equal(await page.innerText("th[aria-sort=descending]"), "Latency");
  await page.fill("#search", "add");
  assert.equal(await names(page), "ADDm MADD ADD");
});

testPage("sorts a variant by its extreme case", `${PAGE}#sort=Latency`, async (page) => {
  assert.match(await names(page), /^SHIFT STM ADD/);
  await press(page, "Latency");
  assert.match(await names(page), /^STM ADD/);
});

testPage("searches and filters", CORES, async (page) => {
  await page.fill("#search", "^s(hl|ub)");
  assert.equal(await names(page), "SHL SUB");
  await page.fill("#search", "^s(");
  assert.match(await page.innerText("#view"), /Nothing matches/);
  await page.fill("#search", "");
  await page.selectOption("#unit", "LSU");
  assert.equal(await names(page), "ADDm LOAD STORE");
  await page.selectOption("#cpu", "little");
  await page.selectOption("#status", "unsupported");
  assert.equal(await names(page), "DIV");
});

testPage("finds opcodes by assembly, the best first", SYNTAX, async (page) => {
  const expected = {
    imulq: "IMUL64ri IMUL64rm IMUL64rr",
    "imulq %rdi, %rax": "IMUL64rr",
    "imulq $3, %rax": "IMUL64ri",
    "imulq 8(%rdi), %rax": "IMUL64rm",
    "IMUL rax, qword ptr [rdi + 8]": "IMUL64rm",
    jne: "JCC",
    jmp: "JMP",
    "vpaddd ymm": "VPADDDYrr",
    "vpaddd xmm0, xmm1": "VPADDDrr",
    lea: "LEA64r LEAVE CLEANUPRET",
    twice: "SHL64ri",
    sal: "SHL64ri",
  };
  for (const [search, opcodes] of Object.entries(expected)) {
    await page.fill("#search", search);
    assert.equal(await names(page), opcodes, search);
  }
  assert.equal((await rows(page))[0][1], "shlq Imm, GR64");
  await press(page, "SHL64ri");
  assert.match(await page.innerText(".details"), /shl GR64, Imm\s+twice GR64/);
});

testPage("shows a figure beside the syntax at 400 px", `${SYNTAX}#search=imulq`, async (page) => {
  await assertFitsNarrowWindow(page);
  assert(await isUncovered(page.getByRole("button", { name: "Latency" })));
});

testPage("says that an opcode is unsupported", `${CORES}#cpu=little&search=DIV`, async (page) => {
  assert.deepEqual(await rows(page), [["DIV", "–", "–", "–", "Unsupported"]]);
  await page.selectOption("#status", "modelled");
  assert.match(await page.innerText(".notice"), /The filters hide 1 matching opcode/);
  await press(page, "Clear the filters");
  assert.equal(await names(page), "DIV");
});

testPage("totals the heat map", `${CORES}#view=heat-map&search=^(ADD|SUB|MUL)$`, async (page) => {
  assert.deepEqual(await page.locator("th.unit").allInnerTexts(), ["P0", "P1"]);
  assert.deepEqual(await rows(page), [
    ["ADD, SUB", "2", "0.5", "0.5"],
    ["MUL", "1", "", "1"],
  ]);
  assert.deepEqual(await page.locator(".totals > *").allInnerTexts(), ["Total", "3", "1", "2"]);
  assert.match(await page.innerText("#view"), /Busiest: P1, with 2 cycles.*counts each opcode/s);
});

testPage("draws reservation diagrams, and finds one by its title", CORES, async (page) => {
  assert.equal(await page.getByRole("link", { name: "Itineraries" }).count(), 0);
  await page.selectOption("#cpu", "classic");
  await openTab(page, "Itineraries");
  await page.fill("#search", "iiload");
  assert.deepEqual(await rows(page, ".diagram"), [
    ["Pipe0 | Pipe1", "●", "", ""],
    ["Memory", "●", "○", "○"],
  ]);
  await page.fill("#search", "MADD");
  assert.deepEqual(await page.locator(".card h2").allInnerTexts(), ["IIMul"]);
});

testPage("explains its figures and diagrams", `${PAGE}#open=ADD&open=CMP`, async (page) => {
  assert.match(await page.innerText("#view"), /throughput in cycles per instruction/);
  const [add, compare] = await page.locator(".details").allInnerTexts();
  assert.match(add, /resources that it holds.*pipeline stages.*come from the resources/s);
  assert.match(add, /Result op0 is ready in cycle 2\s+Source op1 is read in cycle 1/);
  assert.match(compare, /Source op0 is read in cycle 2/);
});

testPage("lists every part of the machine", `${PAGE}#view=machine`, async (page) => {
  assert.deepEqual((await rows(page))[2], ["OldLoads", "1", "12", "", ""]);
  const text = await page.innerText("#view");
  assert.match(text, /OldRenamer\s+96\s+GPR \(1\)\s+GPR; 2 a cycle/);
  assert.match(text, /Load queue: OldLoads, with 12 entries\s+Itinerary units\s+Pipe/);
});

testPage("compares the chosen CPU, by the name chosen", PAGE, async (page) => {
  await page.selectOption("#cpu", "famous");
  assert.match(await page.innerText("#summary"), /^famous is another name for wide-2/);
  await openTab(page, "Side by side");
  const headings = () => page.locator("th[colspan].first").allInnerTexts();
  assert.deepEqual(await headings(), ["famous", "old"]);
  await page.selectOption("#another", "wide-2");
  await press(page, "Add");
  await page.getByRole("checkbox", { name: "old" }).click();
  assert.deepEqual(await headings(), ["famous", "wide-2"]);
  await page.getByLabel("Only opcodes that differ").check();
  assert.match(await page.innerText("#view"), /Nothing matches/);
});

testPage(
  "marks just the cells that read differently",
  `${PAGE}#view=side-by-side`,
  async (page) => {
    const marks = async (/** @type {string} */ name) => {
      const row = page.locator("tbody", { has: page.locator("th", { hasText: name }) }).first();
      const marked = row.locator(".lower, .higher, .differs");
      return marked.evaluateAll((all) =>
        all.map((cell) => `${cell.className.split(" ").at(-1)} ${cell.textContent}`),
      );
    };
    // Its latencies are 1–2 on both CPUs, from different cases.
    assert.deepEqual(await marks("SHIFT"), ["lower 0.17–0.50"]);
    assert.deepEqual(await marks("STM"), ["differs 8", "differs 0.50"]);
    assert.deepEqual(await marks("VECTOR"), ["differs 3", "differs 1", "differs 0.50"]);
    assert.deepEqual(await marks("IssueWidth"), ["higher 6"]);
    assert.deepEqual(await marks("LoadLatency"), []);
    await page.selectOption("#cpu", "wide");
    assert.deepEqual(await marks("VECTOR"), ["differs –", "differs –", "differs –"]);
  },
);

testPage("keeps the model's text as text", write("report hostile.td -o"), async (page) => {
  assert.equal(await names(page), "</script><b>`[link](x) =1+1");
  await page.fill("#search", "=1+1");
  await press(page, "=1+1");
  await page.reload();
  assert.match(await page.innerText(".details"), /<script>window.hacked/);
  await openTab(page, "Heat map");
  assert.equal(await page.locator("img, b").count(), 0);
  assert.equal(await page.evaluate(() => "hacked" in window), false);
});
