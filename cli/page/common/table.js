// Tables, with their order and their page in the address.

import { address, go } from "#common/address.js";
import { count, element } from "#common/dom.js";

/** Drawing a page at a time keeps the page quick, however many opcodes there are. */
const ROWS_PER_PAGE = 200;

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [group] A heading that it shares with its neighbours.
 * @property {string} [style] The class of its cells.
 * @property {boolean} [perLine] It has a cell for each of a row's lines, and not one for them all.
 * @property {(row: Row, descending: boolean) => number | string | null} [key] What it sorts by.
 *   Null goes last.
 * @property {(row: Row, cell: HTMLElement, line: number) => Node | string} content
 * @property {(cell: HTMLElement) => string} [total] Its cell in a row below the headings.
 */

/**
 * @template Row
 * @typedef {object} Layout
 * @property {Column<Row>[]} columns The first names the row, and stays in view.
 * @property {(row: Row) => number} [lines] How many lines a row has. One by default.
 * @property {(row: Row, body: HTMLElement) => void} [finish] Can add to a row once it is drawn.
 */

/**
 * @template Row
 * @param {Layout<Row>} layout
 * @param {Row[]} rows
 * @param {string} noun
 */
export function sortableTable(layout, rows, noun) {
  const { by, descending } = order();
  const key = layout.columns.find((column) => nameOf(column) === by)?.key;
  const ordered = key ? sorted(rows, (row) => key(row, descending), descending) : rows;
  return paged(ordered, noun, (page) => table(layout, page));
}

/**
 * @template Row
 * @param {Layout<Row>} layout
 * @param {Row[]} rows
 */
export function table(layout, rows) {
  const { columns } = layout;
  const head = element("thead", {}, ...groupHeadings(columns));
  head.append(element("tr", {}, ...columns.map(heading)), ...totals(columns));
  return scroller(element("table", {}, head, ...rows.map((row) => body(layout, row))));
}

/**
 * A frame in which a table scrolls under its headings and its first column.
 * @param {HTMLTableElement} table
 */
export function scroller(table) {
  const frame = element("div", { className: "scroller" }, table);
  // The browser scrolls the focus into view, but does not know that these cover a part of it.
  const observer = new ResizeObserver(() => {
    if (!table.isConnected) return observer.disconnect();
    frame.style.scrollPaddingTop = `${table.tHead?.offsetHeight ?? 0}px`;
    frame.style.setProperty("--first-column", `${table.rows[0]?.cells[0]?.offsetWidth ?? 0}px`);
  });
  observer.observe(table);
  return frame;
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {string} noun
 * @param {(items: Item[]) => HTMLElement} draw
 */
export function paged(items, noun, draw, size = ROWS_PER_PAGE) {
  if (items.length === 0) return element("p", { role: "status" }, "Nothing matches.");
  const pages = Math.ceil(items.length / size);
  const page = Math.min(Math.max(Math.trunc(Number(address().get("page"))) || 1, 1), pages);
  const [start, end] = [(page - 1) * size, Math.min(page * size, items.length)];
  const range = pages > 1 ? `${start + 1}–${end} of ` : "";
  const status = element("span", { role: "status" }, range + count(items.length, noun));
  const pager = element("div", { className: "pager" }, status);
  if (pages > 1) pager.append(turn("Previous", page - 1, pages), turn("Next", page + 1, pages));
  return element("div", {}, pager, draw(items.slice(start, end)));
}

/**
 * @param {string} label
 * @param {number} page
 * @param {number} pages
 */
function turn(label, page, pages) {
  const exists = page >= 1 && page <= pages;
  const onclick = () => exists && go({ page: `${page}` });
  // A button that is really disabled would drop the focus.
  return element("button", { id: label, onclick, ariaDisabled: `${!exists}` }, label);
}

function order() {
  return { by: address().get("sort"), descending: address().get("order") === "descending" };
}

/** @param {{title: string, group?: string}} column */
function nameOf({ title, group }) {
  return group ? `${group}/${title}` : title;
}

/**
 * @template Row
 * @param {Column<Row>} column
 */
function heading(column) {
  const cell = element("th", { scope: "col", className: column.style ?? "" });
  if (!column.key) {
    cell.append(element("span", {}, column.title));
    return cell;
  }
  const [name, { by, descending }] = [nameOf(column), order()];
  if (name === by) cell.ariaSort = descending ? "descending" : "ascending";
  const onclick = () =>
    go({ sort: name, order: name === by && !descending ? "descending" : null, page: null });
  cell.append(element("button", { id: `sort-${name}`, onclick }, column.title));
  return cell;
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

/**
 * @template Row
 * @param {Column<Row>[]} columns
 */
function totals(columns) {
  if (!columns.some((column) => column.total)) return [];
  const cells = columns.map(({ style, total }, index) => {
    const cell = element(index === 0 ? "th" : "td", { className: style ?? "" });
    cell.append(total?.(cell) ?? "");
    return cell;
  });
  return [element("tr", { className: "totals" }, ...cells)];
}

/**
 * Each line is a row of the table, so that its cells cannot drift apart.
 * @template Row
 * @param {Layout<Row>} layout
 * @param {Row} row
 */
function body({ columns, lines, finish }, row) {
  const group = element("tbody");
  const height = lines?.(row) ?? 1;
  for (let line = 0; line < height; line++) {
    const cells = columns.flatMap((column, index) => {
      if (line > 0 && !column.perLine) return [];
      const cell = element(index === 0 ? "th" : "td", { className: column.style ?? "" });
      if (index === 0) cell.scope = "rowgroup";
      if (height > 1 && !column.perLine) cell.rowSpan = height;
      cell.append(column.content(row, cell, line));
      return [cell];
    });
    group.append(element("tr", {}, ...cells));
  }
  finish?.(row, group);
  return group;
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => number | string | null} key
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
