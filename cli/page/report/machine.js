// The view of what concerns no opcode.

import { element, hint, section } from "#common/dom.js";
import { sortableTable, table } from "#common/table.js";

/** @import {Column} from "#common/table.js" */
/** @import {RegisterFile, Resource, Selection, Sheet} from "#report/data.js" */

/** @type {Column<Resource>[]} */
const RESOURCE_COLUMNS = [
  { title: "Resource", style: "code", key: ({ name }) => name, content: ({ name }) => name },
  {
    title: "Units",
    style: "number",
    key: ({ units }) => units,
    content: ({ units }) => `${units}`,
  },
  {
    title: "Buffer",
    style: "number",
    key: (resource) => resource.buffer_size,
    content: (resource) => (resource.buffer_size < 0 ? "" : `${resource.buffer_size}`),
  },
  {
    title: "Super",
    style: "code",
    key: (resource) => resource.super,
    content: (resource) => resource.super ?? "",
  },
  {
    title: "Group of",
    style: "code wrap",
    key: ({ members }) => members.length,
    content: ({ members }) => members.join(", "),
  },
];

/** @type {Column<RegisterFile>[]} */
const REGISTER_FILE_COLUMNS = [
  { title: "Register file", style: "code", content: (file) => file.name },
  { title: "Registers", style: "number", content: (file) => `${file.registers || "unlimited"}` },
  {
    title: "Renames (registers taken)",
    style: "code wrap",
    content: (file) => file.costs.map((entry) => `${entry.class} (${entry.cost})`).join(", "),
  },
  { title: "Eliminates moves of", style: "wrap", content: moveElimination },
];

/** @param {Selection} selection */
export function machineView({ sheet }) {
  /** @type {Column<string>[]} */
  const parameters = [
    { title: "Parameter", content: (name) => name },
    { title: "Value", style: "number", content: (name) => `${sheet.parameters[name] ?? "–"}` },
  ];
  const parts = [
    section("Parameters", table({ columns: parameters }, Object.keys(sheet.parameters))),
  ];
  if (sheet.resources.length > 0) {
    const legend = hint(
      "Buffer is the entries of a resource's own scheduler. Without a figure it uses the shared " +
        "one. With 0 a busy unit stalls dispatch, and with 1 it issues in order.",
    );
    const resources = sortableTable({ columns: RESOURCE_COLUMNS }, sheet.resources, "resource");
    parts.push(section("Resources", legend, resources));
  }
  if (sheet.register_files.length > 0) {
    const files = table({ columns: REGISTER_FILE_COLUMNS }, sheet.register_files);
    parts.push(section("Register files", files));
  }
  if (sheet.load_queue || sheet.store_queue) {
    const queues = [
      queue(sheet, "Load", sheet.load_queue),
      queue(sheet, "Store", sheet.store_queue),
    ];
    parts.push(section("Queues", ...queues));
  }
  if (sheet.functional_units.length > 0) {
    const units = element("p", { className: "code" }, sheet.functional_units.join(", "));
    parts.push(section("Itinerary units", units));
  }
  return parts;
}

/** @param {RegisterFile} file */
function moveElimination({ costs, max_moves_eliminated_per_cycle, zero_move_elimination_only }) {
  const classes = costs.filter((entry) => entry.move_elimination).map((entry) => entry.class);
  if (classes.length === 0) return "–";
  const rate = max_moves_eliminated_per_cycle ? `; ${max_moves_eliminated_per_cycle} a cycle` : "";
  return classes.join(", ") + rate + (zero_move_elimination_only ? "; of zero only" : "");
}

/**
 * @param {Sheet} sheet
 * @param {string} kind
 * @param {string | null} name
 */
function queue({ resources }, kind, name) {
  if (name === null) return "";
  const size = resources.find((resource) => resource.name === name)?.buffer_size ?? 0;
  return element("p", {}, `${kind} queue: ${name}, with ${size > 0 ? size : "unlimited"} entries`);
}
