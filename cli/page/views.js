// The views. Each draws the opcodes that pass the filters.

import { element, paged, reservationDiagram, sortableTable } from "./widgets.js";

/** @import {Case, Condition, Itinerary, Schedule, Sheet} from "./data.js" */
/** @import {Column, Order} from "./widgets.js" */

/** @typedef {{name: string, index: number}} Opcode */
/** @typedef {{sheet: Sheet, opcodes: Opcode[], order: Order}} Selection */
/** @typedef {"latency" | "micro_ops" | "throughput"} Figure */

/** @type {[Figure, string][]} */
const FIGURES = [
  ["latency", "Latency"],
  ["micro_ops", "Micro-ops"],
  ["throughput", "Throughput"],
];
const CARDS_PER_PAGE = 48;
/** The load at which a cell of the heat map has its full colour. */
const HOTTEST_CYCLES = 8;

/**
 * @param {Sheet} sheet
 * @param {Opcode} opcode
 */
export function scheduleOf(sheet, opcode) {
  return sheet.schedules[sheet.schedule_of[opcode.index]];
}

/** @param {Selection} selection */
export function opcodeView({ sheet, opcodes, order }) {
  const of = (/** @type {Opcode} */ opcode) => scheduleOf(sheet, opcode);
  const resources = (/** @type {Schedule} */ it) =>
    it.cases
      .map((one, index) => (one.status === "modelled" ? it.summaries[index] : `(${one.status})`))
      .join("\n");
  const conditions = (/** @type {Schedule} */ it) =>
    it.cases.map((one) => one.when?.label ?? (it.cases.length > 1 ? "otherwise" : "")).join("\n");
  /** @type {Column<Opcode>[]} */
  const columns = [
    {
      title: "Opcode",
      key: (it) => it.name,
      content: (it, cell) => expander(it.name, of(it), cell),
    },
    ...FIGURES.map(([figure, title]) => ({
      title,
      style: "number",
      key: (/** @type {Opcode} */ it) => usual(of(it))[figure],
      content: (/** @type {Opcode} */ it) =>
        of(it)
          .cases.map((one) => shown(one, figure) + mark(of(it), figure))
          .join("\n"),
    })),
    {
      title: "Resources",
      style: "code",
      key: (it) => resources(of(it)) || null,
      content: (it) => resources(of(it)),
    },
  ];
  if (opcodes.some((it) => conditions(of(it)))) {
    columns.push({
      title: "When",
      style: "code",
      key: (it) => conditions(of(it)) || null,
      content: (it) => conditions(of(it)),
    });
  }
  const adjusted = sheet.schedules.some((it) => it.adjustments.length > 0)
    ? " A latency with * has adjustments."
    : "";
  return [
    hint(`Throughput is in cycles per instruction. Choose an opcode for its details.${adjusted}`),
    sortableTable(columns, opcodes, "opcode", order),
  ];
}

/** @param {Selection} selection */
export function heatMapView({ sheet, opcodes, order }) {
  /** @type {Map<string, {load: Record<number, number>, names: string[]}>} */
  const patterns = new Map();
  for (const [schedule, names] of groupBy(opcodes, (it) => scheduleOf(sheet, it))) {
    schedule.loads.forEach((load, index) => {
      const key = JSON.stringify(load);
      const when = schedule.cases[index].when;
      const added = when ? names.map((name) => `${name} if ${when.label}`) : names;
      if (key !== "{}")
        patterns.set(key, { load, names: (patterns.get(key)?.names ?? []).concat(added) });
    });
  }
  const rows = [...patterns.values()].sort((a, b) => b.names.length - a.names.length);
  /** @typedef {(typeof rows)[number]} Row */
  /** @type {Column<Row>[]} */
  const units = sheet.units.map((title, unit) => ({
    title,
    style: "unit",
    key: (row) => row.load[unit] ?? null,
    content(row, cell) {
      const cycles = row.load[unit];
      if (!cycles) return "";
      const heat = Math.min(1, Math.log1p(3 * cycles) / Math.log1p(3 * HOTTEST_CYCLES));
      cell.style.setProperty("--heat", `${Math.round(100 * heat)}%`);
      return `${Math.round(100 * cycles) / 100}`;
    },
  }));
  /** @type {Column<Row>[]} */
  const columns = [
    {
      title: "Count",
      style: "number",
      key: (row) => row.names.length,
      content: (row) => `${row.names.length}`,
    },
    ...units.filter((_, unit) => rows.some((row) => unit in row.load)),
    {
      title: "Opcodes",
      style: "code first wrap",
      key: (row) => row.names[0],
      content: (row) => someOf(row.names),
    },
  ];
  return [
    hint("Cycles per unit, with each use spread evenly over the units that can serve it."),
    sortableTable(columns, rows, "pattern", order),
  ];
}

/** @param {Selection} selection */
export function itineraryView({ sheet, opcodes }) {
  const described = opcodes.filter((it) => scheduleOf(sheet, it).itinerary);
  const classes = groupBy(described, (it) => scheduleOf(sheet, it).itinerary?.class ?? "");
  const itineraries = new Map(
    sheet.schedules.map(({ itinerary }) => [itinerary?.class, itinerary]),
  );
  const card = (/** @type {string} */ name) => {
    const itinerary = itineraries.get(name);
    const users = element("p", { className: "code faint" }, someOf(classes.get(name) ?? []));
    const title = element("h2", {}, name);
    return element(
      "section",
      { className: "card" },
      title,
      users,
      ...(itinerary ? stages(itinerary) : []),
    );
  };
  const cards = (/** @type {string[]} */ names) =>
    element("div", { className: "cards" }, ...names.map(card));
  return [
    hint("A stage takes any one of the units on its row. A hatched one only reserves it."),
    paged([...classes.keys()].sort(), "diagram", cards, CARDS_PER_PAGE),
  ];
}

/** @param {Selection} selection */
export function machineView({ sheet, order }) {
  /** @type {Column<Sheet["resources"][number]>[]} */
  const columns = [
    { title: "Resource", style: "code", key: (it) => it.name, content: (it) => it.name },
    { title: "Units", style: "number", key: (it) => it.units, content: (it) => `${it.units}` },
    {
      title: "Buffer",
      style: "number",
      key: (it) => it.buffer_size,
      content: (it) => `${it.buffer_size < 0 ? "" : it.buffer_size}`,
    },
    { title: "Super", style: "code", key: (it) => it.super, content: (it) => it.super ?? "" },
    {
      title: "Group of",
      style: "code",
      key: (it) => it.members.length,
      content: (it) => it.members.join(", "),
    },
  ];
  const resources =
    sheet.resources.length > 0 ? [sortableTable(columns, sheet.resources, "resource", order)] : [];
  return [parameters([sheet]), ...resources];
}

/**
 * @param {Sheet[]} sheets
 * @param {Opcode[]} opcodes
 * @param {boolean} onlyDifferences
 * @param {Order} order
 */
export function comparisonView(sheets, opcodes, onlyDifferences, order) {
  const rows = opcodes.filter((opcode) => {
    const schedules = sheets.map((sheet) => scheduleOf(sheet, opcode));
    if (schedules.every((it) => it.status !== "modelled")) return false;
    const differs = (/** @type {Figure} */ figure) =>
      schedules.some((it) => range(it, figure) !== range(schedules[0], figure));
    return !onlyDifferences || FIGURES.some(([figure]) => differs(figure));
  });
  /** @type {Column<Opcode>[]} */
  const figures = sheets.flatMap((sheet) =>
    FIGURES.map(([figure, title]) => ({
      title,
      group: cpuNames(sheet),
      style: figure === "latency" ? "number first" : "number",
      key: (opcode) => usual(scheduleOf(sheet, opcode))[figure],
      content(opcode, cell) {
        const [base, own] = [sheets[0], sheet].map((it) => usual(scheduleOf(it, opcode))[figure]);
        if (base !== null && own !== null && base !== own)
          cell.classList.add(own < base ? "lower" : "higher");
        return range(scheduleOf(sheet, opcode), figure);
      },
    })),
  );
  /** @type {Column<Opcode>} */
  const name = { title: "Opcode", style: "code", key: (it) => it.name, content: (it) => it.name };
  return [
    element("details", {}, element("summary", {}, "Machine parameters"), parameters(sheets)),
    hint(
      "A range covers the cases of a variant. Green is lower than on the first CPU, and orange is higher.",
    ),
    sortableTable([name, ...figures], rows, "opcode", order),
  ];
}

/** @param {Sheet} sheet */
export function cpuNames({ model, cpus }) {
  return cpus.length > 1 ? `${model} (${cpus[0]} +${cpus.length - 1})` : cpus[0];
}

/** @param {Sheet[]} sheets */
function parameters(sheets) {
  const rows = Object.keys(sheets[0]?.parameters ?? {}).map((name) => {
    const values = sheets.map((it) =>
      element("td", { className: "number" }, `${it.parameters[name] ?? "–"}`),
    );
    return element("tr", {}, element("td", {}, name), ...values);
  });
  const headings = ["Parameter", ...sheets.map(cpuNames)].map((title) => element("th", {}, title));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows),
  );
}

/**
 * A button that opens and closes a row of details below its own.
 * @param {string} name
 * @param {Schedule} schedule
 * @param {HTMLElement} cell
 */
function expander(name, schedule, cell) {
  const button = element("button", { className: "code", ariaExpanded: "false" }, name);
  button.onclick = () => {
    const row = cell.closest("tr");
    const isOpen = button.ariaExpanded === "true";
    button.ariaExpanded = `${!isOpen}`;
    if (isOpen) row?.nextElementSibling?.remove();
    else
      row?.after(
        element(
          "tr",
          {},
          element("td", { className: "details", colSpan: row.cells.length }, ...details(schedule)),
        ),
      );
  };
  return button;
}

/** @param {Schedule} schedule */
function details({ cases, itinerary, adjustments, idioms }) {
  const clause = (/** @type {Condition | null} */ when) => (when ? `if ${when.text}` : "always");
  const perCase = cases.flatMap(({ when, status, results, read_advances, flags, resources }) => {
    const facts = [
      status === "modelled" ? "" : status,
      results.length > 1
        ? `Latency by result: ${results.map((it) => it.latency ?? "?").join(", ")}`
        : "",
      ...[
        ...groupBy(
          read_advances.map((it) => ({ ...it, name: it.after ?? "any write" })),
          (it) => `Read ${it.read} advances by ${it.cycles}`,
        ),
      ].map(([advance, writes]) => `${advance} after ${someOf(writes)}`),
      flags.join(", "),
    ];
    const bookings = resources.map((it) => ({
      name: it.name,
      start: it.acquire,
      end: it.release,
      reserved: false,
    }));
    return [
      ...(cases.length > 1 || when
        ? [element("h2", { className: "code" }, when ? clause(when) : "otherwise")]
        : []),
      ...facts.filter(Boolean).map((fact) => element("p", {}, fact)),
      ...(bookings.length > 0 ? [reservationDiagram(bookings)] : []),
    ];
  });
  const extras = [
    ...adjustments.map(({ cycles, operand, when }) => {
      return `Latency ${operand === null ? "" : `of op${operand} `}${cycles > 0 ? "+" : ""}${cycles} ${clause(when)}`;
    }),
    ...idioms.map(({ kind, when }) => `Idiom: ${kind.replace("_", " ")} ${clause(when)}`),
  ];
  const pipeline = itinerary ? [element("h2", {}, itinerary.class), ...stages(itinerary)] : [];
  return [...perCase, ...pipeline, ...extras.map((extra) => element("p", {}, extra))];
}

/** @param {Itinerary} itinerary */
function stages({ stages, operands }) {
  const bookings = stages.map(({ units, start, cycles, reserved }) => {
    return { name: units.join(" | "), start, end: start + cycles, reserved };
  });
  const cycles = operands.map(({ cycle, bypass }) => (bypass ? `${cycle} via ${bypass}` : cycle));
  return [
    bookings.length > 0 ? reservationDiagram(bookings) : hint("No stages."),
    cycles.length > 0 ? element("p", {}, `Operand cycles: ${cycles.join(", ")}`) : "",
  ];
}

/**
 * The case that sorts and compares an opcode: the last that is modelled, so usually the default.
 * @param {Schedule} schedule
 */
function usual({ cases }) {
  return cases.findLast((it) => it.status === "modelled") ?? cases[0];
}

/**
 * @param {Case} one
 * @param {Figure} figure
 */
function shown(one, figure) {
  const value = one[figure];
  if (value === null) return one.status === "modelled" ? "?" : "–";
  return figure === "throughput" ? value.toFixed(2) : `${value}`;
}

/**
 * @param {Schedule} schedule
 * @param {Figure} figure
 */
function mark(schedule, figure) {
  return figure === "latency" && schedule.adjustments.length > 0 ? "*" : "";
}

/**
 * @param {Schedule} schedule
 * @param {Figure} figure
 */
function range(schedule, figure) {
  const known = schedule.cases.filter((it) => it[figure] !== null);
  known.sort((a, b) => Number(a[figure]) - Number(b[figure]));
  const [least, most] = [known[0], known.at(-1)].map((it) => shown(it ?? usual(schedule), figure));
  return (least === most ? least : `${least}–${most}`) + mark(schedule, figure);
}

/**
 * The names of the items that have each key.
 * @template {{name: string}} Item
 * @template Key
 * @param {Item[]} items
 * @param {(item: Item) => Key} key
 */
function groupBy(items, key) {
  /** @type {Map<Key, string[]>} */
  const groups = new Map();
  for (const item of items) {
    const names = groups.get(key(item)) ?? [];
    names.push(item.name);
    groups.set(key(item), names);
  }
  return groups;
}

/** @param {string[]} names */
function someOf(names) {
  return names.slice(0, 3).join(", ") + (names.length > 3 ? ` and ${names.length - 3} more` : "");
}

/** @param {string} text */
function hint(text) {
  return element("p", { className: "faint" }, text);
}
