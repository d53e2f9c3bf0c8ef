// Reads the data, and redraws the view whenever a control changes.

import {
  comparisonView,
  cpuNames,
  heatMapView,
  itineraryView,
  machineView,
  opcodeView,
  scheduleOf,
} from "./views.js";
import { count, element } from "./widgets.js";

/** @import {Report, Sheet} from "./data.js" */
/** @import {Selection} from "./views.js" */

/**
 * @typedef {object} Tab
 * @property {string} title
 * @property {(selection: Selection) => HTMLElement[]} draw
 * @property {(sheet: Sheet) => boolean} [applies]
 * @property {boolean} [spansCpus]
 */

const KINDS = {
  none: "no writes or itineraries",
  per_operand: "per-operand",
  itineraries: "itineraries",
  both: "per-operand and itineraries",
};
const CPUS_COMPARED_AT_FIRST = 3;

/** @type {Report} */
const report = JSON.parse(byId("data", HTMLElement).textContent ?? "");
const allOpcodes = report.opcodes.map((name, index) => ({ name, index }));
const modelled = report.sheets.filter((sheet) => sheet.kind !== "none");
const compared = new Set(modelled.slice(0, CPUS_COMPARED_AT_FIRST));
const controls = {
  cpu: byId("cpu", HTMLSelectElement),
  search: byId("search", HTMLInputElement),
  unit: byId("unit", HTMLSelectElement),
  status: byId("status", HTMLSelectElement),
};

/** @type {Tab[]} */
const TABS = [
  { title: "Opcodes", draw: opcodeView },
  { title: "Heat map", draw: heatMapView, applies: (sheet) => sheet.units.length > 0 },
  {
    title: "Itineraries",
    draw: itineraryView,
    applies: (sheet) => sheet.schedules.some((it) => it.itinerary),
  },
  { title: "Machine", draw: machineView },
  { title: "Side by side", draw: sideBySide, applies: () => modelled.length > 1, spansCpus: true },
];
const tabs = TABS.map((tab) => ({
  ...tab,
  button: element("button", {}, tab.title),
  order: { by: "", descending: false },
}));
let current = tabs[0];
const onlyDifferences = element("input", { type: "checkbox" });

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page lacks #${id}`);
}

function chosenSheet() {
  return report.sheets[Number(controls.cpu.value)];
}

/**
 * Text that is not a regular expression, perhaps because it is half typed, stands for itself.
 * @param {string} text
 */
function searchPattern(text) {
  try {
    return new RegExp(text, "i");
  } catch {
    return new RegExp(text.replace(/\W/g, "\\$&"), "i");
  }
}

/** @param {Selection} selection */
function sideBySide({ opcodes, order }) {
  const tables = element("div");
  const redraw = () =>
    tables.replaceChildren(
      ...comparisonView([...compared], opcodes, onlyDifferences.checked, order),
    );
  const choices = modelled.map((sheet) => {
    const box = element("input", { type: "checkbox", checked: compared.has(sheet) });
    box.onchange = () => {
      if (!compared.delete(sheet)) compared.add(sheet);
      redraw();
    };
    const label = element("label", {}, box, ` ${cpuNames(sheet)}`);
    label.title = `${sheet.model}: ${sheet.cpus.join(", ")}`;
    return label;
  });
  onlyDifferences.onchange = redraw;
  redraw();
  const filter = element("label", {}, onlyDifferences, " Only opcodes that differ");
  return [
    element("div", { className: "choices" }, ...choices),
    element("div", { className: "choices" }, filter),
    tables,
  ];
}

function drawView() {
  const sheet = chosenSheet();
  if (current.applies?.(sheet) === false) current = tabs[0];
  for (const tab of tabs) {
    tab.button.hidden = tab.applies?.(sheet) === false;
    tab.button.ariaCurrent = `${tab === current}`;
  }
  for (const part of document.querySelectorAll("[data-per-cpu]")) {
    part.toggleAttribute("hidden", current.spansCpus === true);
  }
  const pattern = searchPattern(controls.search.value.trim());
  const [status, unit] = [controls.status.value, controls.unit.value];
  const opcodes = allOpcodes.filter((opcode) => {
    if (!pattern.test(opcode.name)) return false;
    const schedule = scheduleOf(sheet, opcode);
    const usesUnit = !unit || schedule.loads.some((load) => unit in load);
    return current.spansCpus || (usesUnit && (!status || schedule.status === status));
  });
  byId("view", HTMLElement).replaceChildren(
    ...current.draw({ sheet, opcodes, order: current.order }),
  );
}

function drawCpu() {
  const { model, bases, kind, units, coverage } = chosenSheet();
  const lineage = [model, ...bases].join(", derived from ");
  const counts = Object.entries(coverage).map(
    ([status, number]) => `${number.toLocaleString("en")} ${status}`,
  );
  byId("summary", HTMLElement).textContent =
    `${lineage} (${KINDS[kind]}). ${count(allOpcodes.length, "opcode")}: ${counts.join(", ")}.`;
  controls.unit.replaceChildren(
    new Option("any unit", ""),
    ...units.map((name, unit) => new Option(name, `${unit}`)),
  );
  drawView();
}

function start() {
  document.title = `${report.title}: scheduling models`;
  byId("title", HTMLElement).textContent = report.title;
  const options = report.sheets.flatMap(({ cpus, kind }, sheet) =>
    cpus.map((name) => new Option(kind === "none" ? `${name} (no model)` : name, `${sheet}`)),
  );
  controls.cpu.append(
    ...options.sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true })),
  );
  controls.cpu.value = `${Math.max(0, report.sheets.indexOf(modelled[0]))}`;
  for (const tab of tabs) {
    tab.button.onclick = () => {
      current = tab;
      drawView();
    };
    byId("tabs", HTMLElement).append(tab.button);
  }
  for (const control of Object.values(controls)) {
    control.oninput = control === controls.cpu ? drawCpu : drawView;
  }
  drawCpu();
}

start();
