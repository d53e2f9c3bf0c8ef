// The page for a loop: its code, the pressure on each unit, its chains and its timeline.

import { address, follow, go } from "#common/address.js";
import {
  byId,
  count,
  element,
  hint,
  pageData,
  rounded,
  section,
  setHeat,
  showView,
  someOf,
} from "#common/dom.js";
import { table } from "#common/table.js";
import { timeline } from "#loop/timeline.js";

/** @import {Column} from "#common/table.js" */
/** @import {Chain, Loop, Loops} from "#loop/data.js" */

/** @type {Loops} */
const { loops, left_out } = pageData();
const menu = byId("region", HTMLSelectElement);

function draw() {
  const chosen = Number(address().get("region")) - 1;
  menu.selectedIndex = chosen in loops ? chosen : 0;
  const loop = loops[menu.selectedIndex];
  document.title = nameOf(loop);
  byId("title", HTMLElement).textContent = nameOf(loop);
  const omission = `This page leaves out the ${count(left_out, "region")} after the first ${loops.length}.`;
  const facts = loop.facts.map(({ name, value }) =>
    element("div", {}, element("dt", { className: "faint" }, name), element("dd", {}, value)),
  );
  showView([
    left_out > 0 ? element("p", { className: "notice" }, omission) : "",
    ...loop.notes.map((note) => hint(`Note: ${note}.`)),
    element("dl", { className: "facts" }, ...facts),
    section("Code", ...code(loop)),
    section("Pressure on each unit", ...pressure(loop)),
    ...loop.chains.map((one) => section(one.title, ...chain(loop, one))),
    section("Timeline", ...timeline(loop)),
  ]);
}

/** @param {Loop} loop */
function nameOf({ region, cpu }) {
  return `${region || "A loop"} on ${cpu}`;
}

/**
 * @param {Loop} loop
 * @param {number} index
 */
function labelled({ instructions }, index) {
  const number = element("span", { className: "faint" }, `${index} `);
  return element("span", {}, number, instructions[index].text);
}

/** @param {Loop} loop */
function code(loop) {
  const { instructions, chains } = loop;
  const critical = new Set(chains[0]?.links.map((link) => link.instruction));
  /** @type {Column<number>[]} */
  const columns = [
    { title: "Instruction", style: "code", content: (index) => labelled(loop, index) },
    { title: "Opcode", style: "code", content: (index) => instructions[index].opcode },
    {
      title: "Latency",
      style: "number",
      content: (index) => `${instructions[index].latency}`,
    },
    {
      title: "Micro-ops",
      style: "number",
      content: (index) => `${instructions[index].micro_ops}`,
    },
    {
      title: "Throughput",
      style: "number",
      content: (index) => instructions[index].throughput.toFixed(2),
    },
  ];
  if (critical.size > 0) {
    columns.push({ title: chains[0].title, content: (index) => (critical.has(index) ? "●" : "") });
  }
  if (instructions.some(({ notes }) => notes.length > 0)) {
    columns.push({
      title: "Notes",
      style: "wrap",
      content: (index) => instructions[index].notes.join("; "),
    });
  }
  return [
    hint("Latency is in cycles, and throughput in cycles per instruction, so lower is faster."),
    table({ columns }, [...instructions.keys()]),
  ];
}

/** @param {Loop} loop */
function pressure(loop) {
  const units = loop.units.filter((unit) => unit.cycles > 0);
  if (units.length === 0) return [hint("No instruction holds a unit.")];
  const most = Math.max(...units.map((unit) => unit.cycles));
  const busiest = units.filter((unit) => rounded(unit.cycles) === rounded(most));
  /** @type {(cell: HTMLElement, cycles: number | null | undefined) => string} */
  const heated = (cell, cycles) => {
    setHeat(cell, (cycles ?? 0) / most);
    if (cycles === null) return "●";
    return cycles ? rounded(cycles) : "";
  };
  /** @type {Column<number>[]} */
  const columns = [
    {
      title: "Instruction",
      style: "code",
      content: (index) => labelled(loop, index),
      total: () => "Total",
    },
  ];
  for (const unit of units) {
    columns.push({
      title: unit.name,
      style: "unit",
      content: (index, cell) => heated(cell, unit.shares[index]),
      total(cell) {
        cell.classList.toggle("busiest", busiest.includes(unit));
        return heated(cell, unit.cycles);
      },
    });
  }
  const hasMarks = units.some((unit) => Object.values(unit.shares).includes(null));
  const marks = hasMarks
    ? " ● marks the instructions that add to a total. A group's total includes the work of its members."
    : "";
  const names = someOf(busiest.map((unit) => unit.name));
  return [
    element("p", {}, `Busiest: ${names}, with ${count(most, "cycle")}.`),
    hint(`Cycles in an iteration, on one unit of each kind. Idle units are left out.${marks}`),
    table({ columns }, [...loop.instructions.keys()]),
  ];
}

/**
 * @param {Loop} loop
 * @param {Chain} chain
 */
function chain(loop, { summary, links }) {
  /** @type {Column<Chain["links"][number]>[]} */
  const columns = [
    { title: "Instruction", style: "code", content: (link) => labelled(loop, link.instruction) },
    { title: "Link", style: "wrap", content: (link) => link.text },
  ];
  return [element("p", {}, summary), links.length > 0 ? table({ columns }, links) : ""];
}

menu.append(...loops.map((loop, index) => new Option(`${index + 1}. ${nameOf(loop)}`)));
menu.parentElement?.toggleAttribute("hidden", loops.length === 1);
menu.oninput = () => go({ region: `${menu.selectedIndex + 1}` });
follow(draw);
