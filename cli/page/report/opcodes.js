// The view of each opcode's cases, and the details that open below one.

import { address, amend } from "#common/address.js";
import { element, hint, someOf } from "#common/dom.js";
import { sortableTable } from "#common/table.js";
import { reservationDiagram } from "#report/diagram.js";
import { FIGURES, legend, ofCase, scheduleOf, sortKey } from "#report/figures.js";
import { operandCycles, STAGE_LEGEND, stageDiagram } from "#report/itineraries.js";
import { otherForms, syntaxColumn } from "#report/syntax.js";

/** @import {Column} from "#common/table.js" */
/** @import {Case, Condition, Opcode, Schedule, Selection} from "#report/data.js" */

const ABSENCES = { unsupported: "Unsupported", missing: "Missing from the model" };

/** @param {Selection} selection */
export function opcodeView({ sheet, opcodes }) {
  const of = (/** @type {Opcode} */ opcode) => scheduleOf(sheet, opcode);
  /** @type {Column<Opcode>[]} */
  const figures = FIGURES.map(({ figure, title }) => ({
    title,
    style: "number",
    perLine: true,
    key: (opcode, descending) => sortKey(of(opcode), figure, descending),
    content: (opcode, _, line) => ofCase(of(opcode), of(opcode).cases[line], figure),
  }));
  /**
   * @param {string} title
   * @param {(schedule: Schedule, line: number) => string} text
   * @returns {Column<Opcode>}
   */
  const words = (title, text) => ({
    title,
    style: "code wrap",
    perLine: true,
    key: (opcode) => text(of(opcode), 0) || null,
    content: (opcode, _, line) => text(of(opcode), line),
  });
  /** @type {Column<Opcode>[]} */
  const columns = [
    {
      title: "Opcode",
      key: (opcode) => opcode.name,
      content: (opcode, cell) => expander(opcode, of(opcode), cell),
    },
    ...syntaxColumn(opcodes),
    ...figures,
    ...(opcodes.some((opcode) => condition(of(opcode), 0)) ? [words("When", condition)] : []),
    words("Resources", resources),
  ];
  const open = address().getAll("open");
  return [
    hint(`${legend([sheet])} Choose an opcode for its details.`),
    sortableTable(
      {
        columns,
        lines: (opcode) => of(opcode).cases.length,
        finish(opcode, body) {
          if (open.includes(opcode.name)) toggleDetails(opcode, of(opcode), body);
        },
      },
      opcodes,
      "opcode",
    ),
  ];
}

/**
 * @param {Schedule} schedule
 * @param {number} line
 */
function resources({ cases, summaries }, line) {
  const { status } = cases[line];
  return status === "modelled" ? summaries[line] : ABSENCES[status];
}

/**
 * @param {Schedule} schedule
 * @param {number} line
 */
function condition({ cases }, line) {
  return cases[line].when?.label ?? (cases.length > 1 ? "otherwise" : "");
}

/**
 * @param {Opcode} opcode
 * @param {Schedule} schedule
 * @param {HTMLElement} cell
 */
function expander(opcode, schedule, cell) {
  const onclick = () => {
    const body = cell.closest("tbody");
    const isOpen = body !== null && toggleDetails(opcode, schedule, body);
    const others = address()
      .getAll("open")
      .filter((name) => name !== opcode.name);
    amend({ open: isOpen ? [...others, opcode.name] : others });
  };
  return element("button", { className: "code", ariaExpanded: "false", onclick }, opcode.name);
}

/**
 * Gives whether they are open now.
 * @param {Opcode} opcode
 * @param {Schedule} schedule
 * @param {HTMLElement} body
 */
function toggleDetails(opcode, schedule, body) {
  const shown = body.querySelector(".details");
  body.querySelector("button")?.setAttribute("aria-expanded", `${!shown}`);
  if (shown) {
    shown.parentElement?.remove();
    return false;
  }
  const content = element("div", {}, ...details(opcode, schedule));
  const colSpan = body.children[0].children.length;
  body.append(element("tr", {}, element("td", { className: "details", colSpan }, content)));
  return true;
}

/**
 * @param {Opcode} opcode
 * @param {Schedule} schedule
 */
function details(opcode, { cases, itinerary, adjustments, idioms }) {
  /** @type {HTMLElement[]} */
  const parts = otherForms(opcode);
  parts.push(...cases.flatMap((one) => caseDetails(one, cases.length > 1)));
  if (itinerary) {
    parts.push(
      element("h2", {}, `Itinerary ${itinerary.class}`),
      stageDiagram(itinerary, `The itinerary's pipeline stages. ${STAGE_LEGEND}`),
      ...operandCycles(itinerary, [opcode]),
    );
    if (cases.some((one) => one.resources.length > 0)) {
      parts.push(
        hint(
          "This CPU is described twice: by resources and by itineraries. " +
            "The figures in the table come from the resources.",
        ),
      );
    }
  }
  for (const { cycles, operand, when } of adjustments) {
    const subject = operand === null ? "Latency" : `Latency of op${operand}`;
    parts.push(element("p", {}, `${subject} ${cycles > 0 ? "+" : ""}${cycles} ${clause(when)}`));
  }
  for (const { kind, when } of idioms) {
    parts.push(element("p", {}, `Idiom: ${kind.replace("_", " ")} ${clause(when)}`));
  }
  return parts.length > 0 ? parts : [hint("It holds no resource.")];
}

/**
 * @param {Case} one
 * @param {boolean} isOneOfSeveral
 */
function caseDetails({ when, status, results, read_advances, flags, resources }, isOneOfSeveral) {
  const facts = status === "modelled" ? [] : [ABSENCES[status]];
  if (results.length > 1) {
    facts.push(`Latency by result: ${results.map((result) => result.latency ?? "?").join(", ")}`);
  }
  const advances = Map.groupBy(read_advances, ({ read, cycles }) => {
    return `Read ${read} advances by ${cycles}`;
  });
  for (const [advance, entries] of advances) {
    facts.push(`${advance} after ${someOf(entries.map(({ after }) => after ?? "any write"))}`);
  }
  if (flags.length > 0) facts.push(flags.join(", "));

  /** @type {HTMLElement[]} */
  const parts = facts.map((fact) => element("p", {}, fact));
  if (isOneOfSeveral || when) {
    parts.unshift(element("h2", { className: "code" }, when ? clause(when) : "otherwise"));
  }
  if (resources.length > 0) {
    const bookings = resources.map(({ name, acquire, release }) => {
      return { name, start: acquire, end: release, reserved: false };
    });
    parts.push(reservationDiagram("The resources that it holds, in cycles from issue.", bookings));
  }
  return parts;
}

/** @param {Condition | null} when */
function clause(when) {
  return when ? `if ${when.text}` : "always";
}
