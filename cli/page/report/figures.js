// An opcode's figures, as the views print and order them.

/** @import {Case, Opcode, Schedule, Sheet} from "#report/data.js" */

/** @typedef {"latency" | "micro_ops" | "throughput"} Figure */

/** @type {{figure: Figure, title: string}[]} */
export const FIGURES = [
  { figure: "latency", title: "Latency" },
  { figure: "micro_ops", title: "Micro-ops" },
  { figure: "throughput", title: "Throughput" },
];

/**
 * @param {Sheet} sheet
 * @param {Opcode} opcode
 */
export function scheduleOf(sheet, opcode) {
  return sheet.schedules[sheet.schedule_of[opcode.index]];
}

/** @param {Sheet[]} sheets */
export function legend(sheets) {
  const isAdjusted = sheets.some(({ schedules }) =>
    schedules.some((schedule) => schedule.adjustments.length > 0),
  );
  return (
    "Latency is in cycles, and throughput in cycles per instruction, so lower is faster." +
    (isAdjusted ? " A latency with * has adjustments." : "")
  );
}

/**
 * @param {Schedule} schedule
 * @param {Case} one
 * @param {Figure} figure
 */
export function ofCase(schedule, one, figure) {
  const value = one[figure];
  if (value === null) return one.status === "modelled" ? "?" : "–";
  return printed(value, figure) + star(schedule, figure);
}

/**
 * The least and the most over an opcode's cases, rounded as they are printed.
 * @param {Schedule} schedule
 * @param {Figure} figure
 */
export function boundsOf({ cases }, figure) {
  const values = cases.map((one) => one[figure]).filter((value) => value !== null);
  if (values.length === 0) return null;
  values.sort((a, b) => a - b);
  const at = (/** @type {number} */ index) => Number(printed(values[index], figure));
  return { least: at(0), most: at(values.length - 1) };
}

/**
 * @param {Schedule} schedule
 * @param {Figure} figure
 */
export function rangeOf(schedule, figure) {
  const bounds = boundsOf(schedule, figure);
  if (!bounds) return schedule.status === "modelled" ? "?" : "–";
  const ends = [...new Set([bounds.least, bounds.most])];
  return ends.map((end) => printed(end, figure)).join("–") + star(schedule, figure);
}

/**
 * Someone who sorts looks for the extremes, so an opcode goes by the case that would come first.
 * @param {Schedule} schedule
 * @param {Figure} figure
 * @param {boolean} descending
 */
export function sortKey(schedule, figure, descending) {
  return boundsOf(schedule, figure)?.[descending ? "most" : "least"] ?? null;
}

/**
 * @param {number} value
 * @param {Figure} figure
 */
function printed(value, figure) {
  return figure === "throughput" ? value.toFixed(2) : `${value}`;
}

/**
 * @param {Schedule} schedule
 * @param {Figure} figure
 */
function star(schedule, figure) {
  return figure === "latency" && schedule.adjustments.length > 0 ? "*" : "";
}
