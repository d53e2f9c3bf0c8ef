// Reservation diagrams: a row for each unit, and a column for each cycle.

import { element } from "#common/dom.js";

/** @typedef {{name: string, start: number, end: number, reserved: boolean}} Booking */

/** A longer diagram merges the cycles in which nothing changes. */
const MOST_CYCLES_DRAWN = 20;
/** Signs outlast the colours, in print and in forced colours. */
export const SIGNS = { held: "●", reserved: "○" };

/**
 * @param {string} caption
 * @param {Booking[]} bookings
 */
export function reservationDiagram(caption, bookings) {
  const length = bookings.reduce((last, booking) => Math.max(last, booking.end), 1);
  const changes = new Set([0, length, ...bookings.flatMap(({ start, end }) => [start, end])]);
  const edges =
    length <= MOST_CYCLES_DRAWN
      ? [...Array(length + 1).keys()]
      : [...changes].sort((a, b) => a - b);
  const starts = edges.slice(0, -1);
  const headings = starts.map((start, index) => {
    const last = edges[index + 1] - 1;
    return element("th", { scope: "col" }, last > start ? `${start}–${last}` : `${start}`);
  });
  const rows = [...Map.groupBy(bookings, (booking) => booking.name)].map(([name, own]) => {
    const cells = starts.map((cycle) =>
      cell(own.filter(({ start, end }) => start <= cycle && cycle < end)),
    );
    return element("tr", {}, element("th", { scope: "row", className: "code" }, name), ...cells);
  });
  const head = element("tr", {}, element("th", { className: "faint" }, "cycle"), ...headings);
  return element(
    "figure",
    { className: "diagram" },
    caption ? element("figcaption", { className: "faint" }, caption) : "",
    element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
  );
}

/** @param {Booking[]} holders */
function cell(holders) {
  if (holders.length === 0) return element("td");
  const state = holders.every((booking) => booking.reserved) ? "reserved" : "held";
  const sign = holders.length > 1 ? `${holders.length}` : SIGNS[state];
  return element("td", { className: state, title: state }, sign);
}
