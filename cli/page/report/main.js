// The report: draws what the address says, and turns each control into a change of the address.

import { address, amend, drawTabs, follow, go } from "#common/address.js";
import { byId, count, element, pageData, rounded, showView } from "#common/dom.js";
import { comparisonView, cpuOption } from "#report/comparison.js";
import { scheduleOf } from "#report/figures.js";
import { heatMapView } from "#report/heat-map.js";
import { itineraryView } from "#report/itineraries.js";
import { machineView } from "#report/machine.js";
import { opcodeView } from "#report/opcodes.js";
import { find } from "#report/search.js";

/** @import {Cpu, Opcode, Report, Selection, Sheet} from "#report/data.js" */

/**
 * @typedef {object} View
 * @property {string} id Its name in the address.
 * @property {string} title
 * @property {(selection: Selection) => (Node | string)[]} draw
 * @property {string[]} controls Those that apply, besides the CPU.
 * @property {(sheet: Sheet) => boolean} [applies]
 */

const KINDS = {
  none: "no writes or itineraries",
  per_operand: "per-operand",
  itineraries: "itineraries",
  both: "per-operand and itineraries",
};
const FILTERS = ["search", "unit", "status"];

/** @type {Report} */
const report = pageData();
report.opcodes.forEach((opcode, index) => {
  opcode.index = index;
});
report.cpus.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
const hasModel = (/** @type {Cpu} */ cpu) => report.sheets[cpu.sheet].kind !== "none";
const controls = {
  cpu: byId("cpu", HTMLSelectElement),
  search: byId("search", HTMLInputElement),
  unit: byId("unit", HTMLSelectElement),
  status: byId("status", HTMLSelectElement),
};

/** @type {View[]} */
const VIEWS = [
  { id: "opcodes", title: "Opcodes", draw: opcodeView, controls: FILTERS },
  {
    id: "heat-map",
    title: "Heat map",
    draw: heatMapView,
    controls: FILTERS,
    applies: (sheet) => sheet.units.length > 0,
  },
  {
    id: "itineraries",
    title: "Itineraries",
    draw: itineraryView,
    controls: FILTERS,
    applies: (sheet) => sheet.schedules.some((schedule) => schedule.itinerary),
  },
  { id: "machine", title: "Machine", draw: machineView, controls: [] },
  {
    id: "side-by-side",
    title: "Side by side",
    draw: comparisonView,
    controls: ["search"],
    applies: () => report.cpus.filter(hasModel).length > 1,
  },
];

function draw() {
  const state = address();
  const cpu =
    report.cpus.find(({ name }) => name === state.get("cpu")) ??
    report.cpus.find((cpu) => hasModel(cpu) && !cpu.alias_of) ??
    report.cpus[0];
  const sheet = report.sheets[cpu.sheet];
  const view = drawTabs(VIEWS.filter(({ applies }) => applies?.(sheet) ?? true));
  document.title = `${cpu.name}, ${view.title.toLowerCase()}: ${report.title}`;
  drawControls(cpu, sheet, view);

  const search = controls.search.value.trim();
  const isModelled = (/** @type {Opcode} */ opcode) =>
    scheduleOf(sheet, opcode).status === "modelled";
  const found = find(search, report, isModelled);
  const passes = view.controls.includes("unit") ? filter(sheet) : () => true;
  const opcodes = found.filter(passes);
  const unsearched = report.opcodes.filter(passes);
  showView([
    ...notices(cpu, view, search ? found.length - opcodes.length : 0),
    ...view.draw({ report, cpu, sheet, search, opcodes, unsearched }),
  ]);
}

/**
 * @param {Cpu} cpu
 * @param {Sheet} sheet
 * @param {View} view
 */
function drawControls(cpu, { model, bases, kind, units, coverage }, view) {
  const state = address();
  controls.cpu.value = cpu.name;
  controls.unit.replaceChildren(
    new Option("any unit", ""),
    ...units.map((name) => new Option(name, name)),
  );
  for (const menu of [controls.unit, controls.status]) {
    menu.value = state.get(menu.id) ?? "";
    menu.selectedIndex = Math.max(0, menu.selectedIndex);
  }
  // Setting it while someone types would move the caret.
  if (controls.search.value !== (state.get("search") ?? "")) {
    controls.search.value = state.get("search") ?? "";
  }
  for (const id of FILTERS) {
    byId(id, HTMLElement).parentElement?.toggleAttribute("hidden", !view.controls.includes(id));
  }
  const alias = cpu.alias_of ? `${cpu.name} is another name for ${cpu.alias_of}. ` : "";
  const lineage = [model, ...bases].join(", derived from ");
  const counts = Object.entries(coverage).map(([status, number]) => `${rounded(number)} ${status}`);
  byId("summary", HTMLElement).textContent =
    `${alias}${lineage} (${KINDS[kind]}). ` +
    `${count(report.opcodes.length, "opcode")}: ${counts.join(", ")}.`;
}

/**
 * Whether an opcode has the chosen unit and status.
 * @param {Sheet} sheet
 */
function filter(sheet) {
  const [status, unit] = [controls.status.value, sheet.units.indexOf(controls.unit.value)];
  return (/** @type {Opcode} */ opcode) => {
    const schedule = scheduleOf(sheet, opcode);
    const usesUnit = unit < 0 || schedule.loads.some((load) => unit in load);
    return usesUnit && (!status || schedule.status === status);
  };
}

/**
 * Says where the page shows something other than what was asked for.
 * @param {Cpu} cpu
 * @param {View} view
 * @param {number} hidden How many of the opcodes found do not pass the filters.
 */
function notices(cpu, view, hidden) {
  const state = address();
  const lacks = [];
  for (const name of [...state.getAll("cpu"), ...state.getAll("with")]) {
    if (name && !report.cpus.some((known) => known.name === name)) lacks.push(`CPU ${name}`);
  }
  if (state.has("view") && state.get("view") !== view.id) {
    lacks.push(`view ${state.get("view")} for ${cpu.name}`);
  }
  if (state.get("unit") && !controls.unit.value) {
    lacks.push(`unit ${state.get("unit")} for ${cpu.name}`);
  }
  /** @type {(Node | string)[][]} */
  const lines = lacks.map((what) => [`This report has no ${what}.`]);
  if (hidden > 0) {
    const onclick = () => go({ unit: null, status: null, page: null });
    const button = element("button", { onclick }, "Clear the filters");
    lines.push([`The filters hide ${count(hidden, "matching opcode")}. `, button]);
  }
  return lines.map((line) => element("p", { className: "notice" }, ...line));
}

function start() {
  byId("title", HTMLElement).textContent = report.title;
  controls.cpu.append(...report.cpus.map((cpu) => cpuOption(cpu, report.sheets)));
  controls.cpu.oninput = () => go({ cpu: controls.cpu.value, unit: null, page: null });
  for (const menu of [controls.unit, controls.status]) {
    menu.oninput = () => go({ [menu.id]: menu.value || null, page: null });
  }
  // A whole search is one step for Back, and not one for each letter.
  let typedAddress = "";
  controls.search.oninput = () => {
    const changes = { search: controls.search.value || null, page: null };
    if (location.href === typedAddress) {
      amend(changes);
      draw();
    } else {
      go(changes);
    }
    typedAddress = location.href;
  };
  controls.search.onchange = () => {
    typedAddress = "";
  };
  follow(draw);
}

start();
