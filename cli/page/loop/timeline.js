// A row for each run of an instruction, with a sign for each cycle. The signs are llvm-mca's.

import { byId, count, element, hint } from "#common/dom.js";
import { scroller } from "#common/table.js";

/** @import {Loop, Row, Wait} from "#loop/data.js" */

/** @typedef {{sign: string, style: string, meaning: string}} Phase */

const PHASES = {
  stalled: { sign: "·", style: "stalled", meaning: "cannot enter yet" },
  dispatched: { sign: "D", style: "event", meaning: "dispatched" },
  waiting: { sign: "=", style: "waiting", meaning: "waits to issue" },
  executing: { sign: "e", style: "executing", meaning: "executes" },
  executed: { sign: "E", style: "executing", meaning: "has executed" },
  done: { sign: "-", style: "done", meaning: "waits to retire" },
  retired: { sign: "R", style: "event", meaning: "retired" },
};
const CYCLES_PER_LABEL = 5;

const tip = byId("tip", HTMLElement);
addEventListener("keydown", (event) => event.key === "Escape" && hideTip());

/** @param {Loop} loop */
export function timeline(loop) {
  const notes = loop.timeline_notes.map((note) => element("p", {}, note));
  if (loop.timeline.length === 0) return notes;
  const end = Math.max(...loop.timeline.map((row) => Math.max(row.executed, row.retired))) + 1;
  const labels = Array.from({ length: Math.ceil(end / CYCLES_PER_LABEL) }, (_, index) =>
    stretch("span", `${index * CYCLES_PER_LABEL}`, CYCLES_PER_LABEL, "label"),
  );
  const head = element(
    "tr",
    {},
    element("th", { scope: "col" }, "[Iteration, instruction]"),
    element("th", { scope: "col", className: "track" }, ...labels),
  );
  const bodies = loop.timeline.map((row) => {
    const name = element("th", { scope: "row", className: "code" }, nameOf(loop, row));
    return element("tbody", {}, element("tr", {}, name));
  });
  loop.timeline.forEach((row, index) => {
    bodies[index].rows[0].append(track(loop, row, bodies));
  });
  const legend = Object.values(PHASES).map(({ sign, style, meaning }) =>
    element("span", {}, element("span", { className: `key code ${style}` }, sign), ` ${meaning}`),
  );
  return [
    ...notes,
    hint("Point at a wait, or move the focus to it, to see what it waits for."),
    element("div", { className: "choices" }, ...legend),
    scroller(element("table", { className: "timeline" }, element("thead", {}, head), ...bodies)),
  ];
}

/**
 * @param {Loop} loop
 * @param {Row} row
 */
function nameOf({ instructions }, { iteration, instruction }) {
  return `[${iteration},${instruction}] ${instructions[instruction].text}`;
}

/**
 * One element for each stretch of cycles in which nothing changes.
 * @param {Loop} loop
 * @param {Row} row
 * @param {HTMLElement[]} bodies
 */
function track(loop, row, bodies) {
  const { dispatched, issued, executed, retired, waits } = row;
  const events = [dispatched, executed, retired].flatMap((cycle) => [cycle, cycle + 1]);
  const changes = [0, issued, ...events, ...waits.flatMap(({ from, until }) => [from, until])];
  const edges = [...new Set(changes)].sort((a, b) => a - b);
  const stretches = edges.slice(0, -1).map((start, index) => {
    const cycles = edges[index + 1] - start;
    const current = waits.filter(({ from, until }) => from <= start && start < until);
    if (start < dispatched && current.length === 0) return stretch("span", "", cycles, "");
    const { sign, style } = phaseAt(row, start);
    if (current.length === 0) return stretch("span", sign.repeat(cycles), cycles, style);

    const button = stretch("button", sign.repeat(cycles), cycles, style);
    button.ariaLabel = current.map((wait) => sentence(loop, wait)).join("\n");
    const producers = current.flatMap((wait) => (wait.row === null ? [] : bodies[wait.row]));
    button.onpointerenter = button.onfocus = () => showTip(button, producers);
    button.onpointerleave = button.onblur = hideTip;
    return button;
  });
  return element("td", { className: "track" }, ...stretches);
}

/**
 * @param {Row} row
 * @param {number} cycle
 * @returns {Phase}
 */
function phaseAt({ dispatched, issued, executed, retired }, cycle) {
  if (cycle < dispatched) return PHASES.stalled;
  if (cycle === dispatched) return PHASES.dispatched;
  if (cycle < issued) return PHASES.waiting;
  if (cycle < executed) return PHASES.executing;
  if (cycle === executed) return PHASES.executed;
  return cycle < retired ? PHASES.done : PHASES.retired;
}

/**
 * @param {Loop} loop
 * @param {Wait} wait
 */
function sentence(loop, { from, until, cause, row }) {
  const producer = row === null ? "" : ` ${nameOf(loop, loop.timeline[row])}`;
  return `From cycle ${from}, it waits ${count(until - from, "cycle")} for ${cause}${producer}`;
}

/**
 * @param {"span" | "button"} tag
 * @param {string} text
 * @param {number} cycles
 * @param {string} className
 */
function stretch(tag, text, cycles, className) {
  const node = element(tag, { className }, text);
  node.style.setProperty("--cycles", `${cycles}`);
  return node;
}

/**
 * @param {HTMLElement} wait
 * @param {HTMLElement[]} producers The rows that it waits for.
 */
function showTip(wait, producers) {
  hideTip();
  for (const producer of producers) producer.classList.add("producer");
  tip.textContent = wait.ariaLabel;
  tip.hidden = false;
  const { left, bottom, top } = wait.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  // Below, if there is room, since the rows that it waits for are above.
  const y = bottom + tip.offsetHeight < clientHeight ? bottom : top - tip.offsetHeight;
  const x = Math.max(0, Math.min(left, clientWidth - tip.offsetWidth));
  tip.style.translate = `${x + scrollX}px ${y + scrollY}px`;
}

function hideTip() {
  tip.hidden = true;
  for (const producer of document.querySelectorAll(".producer")) {
    producer.classList.remove("producer");
  }
}
