// The view of the load on each unit.

import { count, element, hint, rounded, setHeat, someOf } from "#common/dom.js";
import { sortableTable } from "#common/table.js";
import { scheduleOf } from "#report/figures.js";

/** @import {Column} from "#common/table.js" */
/** @import {Opcode, Selection, Sheet} from "#report/data.js" */

/** @typedef {{load: Record<number, number>, names: string[]}} Pattern The cases with one load. */

/** The load at which a cell has its full colour. */
const HOTTEST_CYCLES = 8;

/** @param {Selection} selection */
export function heatMapView({ sheet, opcodes }) {
  const rows = patterns(sheet, opcodes);
  const cases = rows.reduce((sum, row) => sum + row.names.length, 0);
  const totals = sheet.units.map((_, unit) =>
    rows.reduce((sum, row) => sum + row.names.length * (row.load[unit] ?? 0), 0),
  );
  const most = Math.max(0, ...totals);
  const isBusiest = (/** @type {number} */ unit) => rounded(totals[unit]) === rounded(most);
  /** @type {Column<Pattern>[]} */
  const units = sheet.units.map((title, unit) => ({
    title,
    style: "unit",
    key: (row) => row.load[unit] ?? null,
    content(row, cell) {
      const cycles = row.load[unit];
      if (!cycles) return "";
      setHeat(cell, Math.log1p(3 * cycles) / Math.log1p(3 * HOTTEST_CYCLES));
      return rounded(cycles);
    },
    total(cell) {
      setHeat(cell, totals[unit] / most);
      cell.classList.toggle("busiest", isBusiest(unit));
      return rounded(totals[unit] < 100 ? totals[unit] : Math.round(totals[unit]));
    },
  }));
  /** @type {Column<Pattern>[]} */
  const columns = [
    {
      title: "Opcodes",
      style: "code wrap names",
      key: (row) => row.names[0],
      content: (row) => someOf(row.names),
      total: () => "Total",
    },
    {
      title: "Count",
      style: "number",
      key: (row) => row.names.length,
      content: (row) => rounded(row.names.length),
      total: () => rounded(cases),
    },
    ...units.filter((_, unit) => totals[unit] > 0),
  ];
  const busiest = someOf(sheet.units.filter((_, unit) => isBusiest(unit)));
  return [
    rows.length > 0 ? element("p", {}, `Busiest: ${busiest}, with ${count(most, "cycle")}.`) : "",
    hint(
      "Cycles per unit, with each use spread evenly over the units that can serve it. " +
        "A total counts each opcode in the table once, and a variant once for each case, " +
        "whatever a program would run.",
    ),
    sortableTable({ columns }, rows, "pattern"),
  ];
}

/**
 * The commonest first.
 * @param {Sheet} sheet
 * @param {Opcode[]} opcodes
 */
function patterns(sheet, opcodes) {
  /** @type {Map<string, Pattern>} */
  const found = new Map();
  for (const [schedule, users] of Map.groupBy(opcodes, (opcode) => scheduleOf(sheet, opcode))) {
    schedule.loads.forEach((load, index) => {
      const key = JSON.stringify(load);
      if (key === "{}") return;
      const { when } = schedule.cases[index];
      const pattern = found.get(key) ?? { load, names: [] };
      for (const { name } of users) pattern.names.push(when ? `${name} if ${when.label}` : name);
      found.set(key, pattern);
    });
  }
  return [...found.values()].sort((a, b) => b.names.length - a.names.length);
}
