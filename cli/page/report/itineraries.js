// The view of the itinerary classes.

import { element, hint, someOf } from "#common/dom.js";
import { paged } from "#common/table.js";
import { reservationDiagram, SIGNS } from "#report/diagram.js";
import { scheduleOf } from "#report/figures.js";
import { namePattern } from "#report/search.js";

/** @import {Itinerary, Opcode, Selection} from "#report/data.js" */

const CARDS_PER_PAGE = 48;
export const STAGE_LEGEND = `A stage takes any one of the units on its row: ${SIGNS.held} holds it, and ${SIGNS.reserved} only reserves it.`;

/** @param {Selection} selection */
export function itineraryView({ sheet, search, opcodes, unsearched }) {
  const classOf = (/** @type {Opcode} */ opcode) => scheduleOf(sheet, opcode).itinerary?.class;
  const pattern = namePattern(search);
  const titled = [...Map.groupBy(unsearched, classOf)]
    .filter(([title]) => title !== undefined && pattern.test(title))
    .sort(([a = ""], [b = ""]) => (search && a.length - b.length) || a.localeCompare(b, "en"));
  // The classes that the search names come before those of the opcodes that it finds.
  const classes = new Map(titled);
  for (const [title, users] of Map.groupBy(opcodes, classOf)) {
    if (title !== undefined && !classes.has(title)) classes.set(title, users);
  }
  const card = (/** @type {Opcode[]} */ users) => {
    const { itinerary } = scheduleOf(sheet, users[0]);
    if (!itinerary) return "";
    return element(
      "section",
      { className: "card" },
      element("h2", {}, itinerary.class),
      element("p", { className: "code faint" }, someOf(users.map((opcode) => opcode.name))),
      stageDiagram(itinerary, ""),
      ...operandCycles(itinerary, users),
    );
  };
  const cards = (/** @type {Opcode[][]} */ page) =>
    element("div", { className: "cards" }, ...page.map(card));
  return [hint(STAGE_LEGEND), paged([...classes.values()], "diagram", cards, CARDS_PER_PAGE)];
}

/**
 * @param {Itinerary} itinerary
 * @param {string} caption
 */
export function stageDiagram({ stages }, caption) {
  const bookings = stages.map(({ units, start, cycles, reserved }) => {
    return { name: units.join(" | "), start, end: start + cycles, reserved };
  });
  return bookings.length > 0 ? reservationDiagram(caption, bookings) : hint("No stages.");
}

/**
 * An itinerary does not know which operands are results. Each opcode says that, and they may differ.
 * @param {Itinerary} itinerary
 * @param {Opcode[]} users
 */
export function operandCycles({ operands }, users) {
  if (operands.length === 0) return [];
  const groups = Map.groupBy(users, ({ results }) => results && Math.min(results, operands.length));
  return [...groups].map(([results, opcodes]) => {
    const cycles = operands.map(({ cycle, bypass }, index) => {
      let event = `Operand op${index} is read, or ready if it is a result,`;
      if (results !== null) {
        event = index < results ? `Result op${index} is ready` : `Source op${index} is read`;
      }
      return element("li", {}, `${event} in cycle ${cycle}${bypass ? `, via ${bypass}` : ""}`);
    });
    const owners = groups.size > 1 ? hint(`For ${someOf(opcodes.map(({ name }) => name))}:`) : "";
    return element("div", {}, owners, element("ul", {}, ...cycles));
  });
}
