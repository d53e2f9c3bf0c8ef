// The view of several CPUs side by side.

import { address, amend, go } from "#common/address.js";
import { element, hint } from "#common/dom.js";
import { sortableTable, table } from "#common/table.js";
import { boundsOf, FIGURES, legend, rangeOf, scheduleOf, sortKey } from "#report/figures.js";
import { syntaxColumn } from "#report/syntax.js";

/** @import {Column} from "#common/table.js" */
/** @import {Cpu, Opcode, Selection, Sheet} from "#report/data.js" */

/** @typedef {{name: string, sheet: Sheet}} Side */
/** @typedef {{text: string, bounds: {least: number, most: number} | null}} Reading */

const OTHERS_AT_FIRST = 2;

/** @param {Selection} selection */
export function comparisonView({ report, cpu, opcodes }) {
  const others = comparedWith(cpu, report.cpus, report.sheets);
  const sides = [cpu, ...others].map(({ name, sheet }) => ({ name, sheet: report.sheets[sheet] }));
  const onlyDifferences = address().get("only") === "differences";
  const rows = opcodes.filter((opcode) => {
    const schedules = sides.map(({ sheet }) => scheduleOf(sheet, opcode));
    if (!onlyDifferences) return true;
    return FIGURES.some(({ figure }) =>
      schedules.some((own) => rangeOf(own, figure) !== rangeOf(schedules[0], figure)),
    );
  });
  const filter = element("input", { id: "only", type: "checkbox", checked: onlyDifferences });
  filter.onchange = () => go({ only: filter.checked ? "differences" : null, page: null });
  const key = (/** @type {string} */ className, /** @type {string} */ text) =>
    element("span", { className: `key ${className}` }, text);
  return [
    element(
      "div",
      { className: "choices" },
      ...chooser(cpu, others, report.cpus, report.sheets),
      element("label", {}, filter, " Only opcodes that differ"),
    ),
    parameters(sides),
    hint(
      `${legend(sides.map(({ sheet }) => sheet))} A range covers the cases of a variant, `,
      `and – is an opcode that the CPU or its model lacks. Against ${cpu.name}, a figure is `,
      ...[key("lower", "lower"), ", ", key("higher", "higher"), " or "],
      ...[key("differs", "otherwise different"), "."],
    ),
    sortableTable({ columns: opcodeColumns(sides, rows) }, rows, "opcode"),
  ];
}

/**
 * The CPUs that the address names, or else the first few with other models.
 * @param {Cpu} chosen
 * @param {Cpu[]} cpus
 * @param {Sheet[]} sheets
 */
function comparedWith(chosen, cpus, sheets) {
  const others = cpus.filter((cpu) => cpu !== chosen);
  if (address().has("with")) {
    const names = [...new Set(address().getAll("with"))];
    return names.flatMap((name) => others.filter((cpu) => cpu.name === name));
  }
  const modelOf = (/** @type {Cpu} */ cpu) => sheets[cpu.sheet].model;
  const modelled = others.filter((cpu) => sheets[cpu.sheet].kind !== "none" && !cpu.alias_of);
  const byModel = Map.groupBy(modelled, modelOf);
  byModel.delete(modelOf(chosen));
  return [...byModel.values()].slice(0, OTHERS_AT_FIRST).map(([first]) => first);
}

/**
 * @param {Cpu} chosen
 * @param {Cpu[]} others
 * @param {Cpu[]} cpus
 * @param {Sheet[]} sheets
 */
function chooser(chosen, others, cpus, sheets) {
  const names = others.map((cpu) => cpu.name);
  // An empty name tells an empty list from one that was never chosen.
  const choose = (/** @type {string[]} */ list) =>
    go({ with: list.length > 0 ? list : "", page: null });
  const boxes = names.map((name) => {
    const onchange = () => choose(names.filter((other) => other !== name));
    const box = element("input", { id: `with-${name}`, type: "checkbox", checked: true, onchange });
    return element("label", {}, box, ` ${name}`);
  });
  const rest = cpus.filter((cpu) => cpu !== chosen && !others.includes(cpu));
  const menu = element("select", { id: "another", ariaLabel: "Another CPU" });
  menu.append(...rest.map((cpu) => cpuOption(cpu, sheets)));
  const onclick = () => choose([...names, menu.value]);
  const add = element("span", {}, menu, " ", element("button", { id: "add", onclick }, "Add"));
  return ["Compare with", ...boxes, rest.length > 0 ? add : ""];
}

/**
 * @param {Cpu} cpu
 * @param {Sheet[]} sheets
 */
export function cpuOption({ name, sheet }, sheets) {
  return new Option(sheets[sheet].kind === "none" ? `${name} (no model)` : name, name);
}

/**
 * @param {Side[]} sides
 * @param {Opcode[]} opcodes
 * @returns {Column<Opcode>[]}
 */
function opcodeColumns(sides, opcodes) {
  /** @type {Column<Opcode>[]} */
  const figures = sides.flatMap(({ name, sheet }) =>
    FIGURES.map(({ figure, title }) => ({
      title,
      group: name,
      style: figure === "latency" ? "number first" : "number",
      key: (opcode, descending) => sortKey(scheduleOf(sheet, opcode), figure, descending),
      content(opcode, cell) {
        const [base, own] = [sides[0].sheet, sheet].map((side) => {
          const schedule = scheduleOf(side, opcode);
          return { text: rangeOf(schedule, figure), bounds: boundsOf(schedule, figure) };
        });
        const { status } = scheduleOf(sheet, opcode);
        if (status !== "modelled") cell.title = status;
        return marked(own, base, cell);
      },
    })),
  );
  return [
    { title: "Opcode", style: "code", key: ({ name }) => name, content: ({ name }) => name },
    ...figures,
    ...syntaxColumn(opcodes).map((column) => ({ ...column, group: "", style: "code first" })),
  ];
}

/** @param {Side[]} sides */
function parameters(sides) {
  /** @type {(sheet: Sheet, name: string) => Reading} */
  const read = (sheet, name) => {
    const value = sheet.parameters[name];
    const bounds = typeof value === "number" ? { least: value, most: value } : null;
    return { text: `${value ?? "–"}`, bounds };
  };
  const base = sides[0].sheet;
  /** @type {Column<string>[]} */
  const values = sides.map(({ name: title, sheet }) => ({
    title,
    style: "number",
    content: (name, cell) => marked(read(sheet, name), read(base, name), cell),
  }));
  const names = Object.keys(base.parameters);
  const different = names.filter((name) =>
    sides.some(({ sheet }) => sheet.parameters[name] !== base.parameters[name]),
  );
  const frame = element(
    "details",
    { open: address().get("parameters") === "open" },
    element("summary", {}, `Machine parameters: ${different.length} of ${names.length} differ`),
    table({ columns: [{ title: "Parameter", content: (name) => name }, ...values] }, names),
  );
  frame.ontoggle = () => amend({ parameters: frame.open ? "open" : null });
  return frame;
}

/**
 * A cell has a mark exactly when it does not read as the first CPU's does.
 * @param {Reading} own
 * @param {Reading} base
 * @param {HTMLElement} cell
 */
function marked(own, base, cell) {
  if (own.text === base.text) return own.text;
  let mark = "differs";
  if (own.bounds && base.bounds) {
    const shifts = [own.bounds.least - base.bounds.least, own.bounds.most - base.bounds.most];
    const [falls, rises] = [shifts.some((by) => by < 0), shifts.some((by) => by > 0)];
    if (falls !== rises) mark = falls ? "lower" : "higher";
  }
  cell.classList.add(mark);
  return own.text;
}
