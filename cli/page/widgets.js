// The parts that views are made of. Text only ever becomes text nodes.

/** Drawing a page at a time keeps the page quick, however many opcodes there are. */
const ROWS_PER_PAGE = 200;
/** A longer diagram merges the cycles in which nothing changes. */
const MOST_CYCLES_DRAWN = 20;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...children);
  return node;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {string} noun
 * @param {(items: Item[]) => HTMLElement} draw
 */
export function paged(items, noun, draw, size = ROWS_PER_PAGE) {
  const frame = element("div");
  /** @param {number} start */
  function turnTo(start) {
    const end = Math.min(start + size, items.length);
    const range = items.length > size ? `${start + 1}–${end} of ` : "";
    const pager = element("div", { className: "pager" });
    pager.append(element("span", { role: "status" }, range + count(items.length, noun)));
    frame.replaceChildren(
      pager,
      items.length > 0 ? draw(items.slice(start, end)) : "Nothing matches.",
    );
    if (items.length > size) {
      pager.append(turn("Previous", start - size), turn("Next", end));
      frame.append(
        element("div", { className: "pager" }, turn("Previous", start - size), turn("Next", end)),
      );
    }
  }
  /**
   * @param {string} label
   * @param {number} start
   */
  function turn(label, start) {
    const onclick = () => {
      turnTo(start);
      frame.scrollIntoView({ block: "nearest" });
      [...frame.querySelectorAll("button")].find((it) => it.textContent === label)?.focus();
    };
    return element("button", { onclick, disabled: start < 0 || start >= items.length }, label);
  }
  turnTo(0);
  return frame;
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [group] A heading that it shares with its neighbours.
 * @property {string} [style] The class of its cells.
 * @property {(row: Row) => number | string | null} key What it sorts by. Null goes last.
 * @property {(row: Row, cell: HTMLElement) => Node | string} content
 */

/** @typedef {{by: string, descending: boolean}} Order */

/**
 * @template Row
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {string} noun
 * @param {Order} order Is updated, so that it outlasts the table.
 */
export function sortableTable(columns, rows, noun, order) {
  const frame = element("div");
  /** @param {Column<Row>} column */
  const id = (column) => `${column.group ?? ""}/${column.title}`;

  /** @param {Column<Row>} column */
  function heading(column) {
    const isActive = id(column) === order.by;
    const onclick = () => {
      Object.assign(order, { by: id(column), descending: isActive && !order.descending });
      draw();
      /** @type {HTMLElement | null} */ (frame.querySelector("th[aria-sort] button"))?.focus();
    };
    const direction = order.descending ? "descending" : "ascending";
    const properties = {
      scope: "col",
      className: column.style ?? "",
      ariaSort: isActive ? direction : null,
    };
    return element("th", properties, element("button", { onclick }, column.title));
  }

  /** @param {Row} row */
  function line(row) {
    const cells = columns.map((column) => {
      const cell = element("td", { className: column.style ?? "" });
      cell.append(column.content(row, cell));
      return cell;
    });
    return element("tr", {}, ...cells);
  }

  function draw() {
    const column = columns.find((it) => id(it) === order.by);
    const table = (/** @type {Row[]} */ page) => {
      const head = element(
        "thead",
        {},
        ...groupHeadings(columns),
        element("tr", {}, ...columns.map(heading)),
      );
      return element("table", {}, head, element("tbody", {}, ...page.map(line)));
    };
    frame.replaceChildren(
      paged(column ? sorted(rows, column.key, order.descending) : rows, noun, table),
    );
  }
  draw();
  return frame;
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>["key"]} key
 * @param {boolean} descending
 */
function sorted(rows, key, descending) {
  const keyed = rows.map((row) => ({ row, key: key(row) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (Number(a > b) - Number(a < b)) * (descending ? -1 : 1);
  });
  return keyed.map(({ row }) => row);
}

/** @param {{group?: string}[]} columns */
function groupHeadings(columns) {
  const groups = [...new Set(columns.map((column) => column.group))];
  const cells = groups.map((group) => {
    const colSpan = columns.filter((column) => column.group === group).length;
    return element("th", { colSpan, className: group ? "first" : "" }, group ?? "");
  });
  return groups.length > 1 ? [element("tr", {}, ...cells)] : [];
}

/** @typedef {{name: string, start: number, end: number, reserved: boolean}} Booking */

/**
 * A row for each unit, and a column for each cycle.
 * @param {Booking[]} bookings
 */
export function reservationDiagram(bookings) {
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
  const rows = [...new Set(bookings.map((booking) => booking.name))].map((name) => {
    const cells = starts.map((cycle) => {
      const holders = bookings.filter(
        (it) => it.name === name && it.start <= cycle && cycle < it.end,
      );
      if (holders.length === 0) return element("td");
      const state = holders.every((it) => it.reserved) ? "reserved" : "held";
      return element(
        "td",
        { className: state, title: state },
        holders.length > 1 ? `${holders.length}` : "",
      );
    });
    return element("tr", {}, element("th", { scope: "row", className: "code" }, name), ...cells);
  });
  const head = element(
    "thead",
    {},
    element("tr", {}, element("td", { className: "faint" }, "cycle"), ...headings),
  );
  return element("table", { className: "diagram" }, head, element("tbody", {}, ...rows));
}
