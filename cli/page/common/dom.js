// Elements and words. Text only ever becomes text nodes.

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
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page lacks #${id}`);
}

/** What the command put in the page. */
export function pageData() {
  return JSON.parse(byId("data", HTMLElement).textContent ?? "");
}

/**
 * Replaces the view. A control that has the same id in the new one keeps the focus, and a table
 * stays scrolled as far to the right.
 * @param {(Node | string)[]} parts
 */
export function showView(parts) {
  const view = byId("view", HTMLElement);
  const focused = view.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const offsets = [...view.querySelectorAll(".scroller")].map((frame) => frame.scrollLeft);
  view.replaceChildren(...parts);
  if (focused === undefined) return;
  view.querySelectorAll(".scroller").forEach((frame, index) => {
    frame.scrollLeft = offsets[index] ?? 0;
  });
  (document.getElementById(focused) ?? view).focus();
}

/**
 * @param {string} title
 * @param {(Node | string)[]} parts
 */
export function section(title, ...parts) {
  return element("section", {}, element("h2", {}, title), ...parts);
}

/** @param {(Node | string)[]} text */
export function hint(...text) {
  return element("p", { className: "faint" }, ...text);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${rounded(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} number */
export function rounded(number) {
  return number.toLocaleString("en", { maximumFractionDigits: 2 });
}

/** @param {string[]} names */
export function someOf(names) {
  const rest = names.length > 3 ? ` and ${rounded(names.length - 3)} more` : "";
  return names.slice(0, 3).join(", ") + rest;
}

/**
 * Colours a cell of a heat map.
 * @param {HTMLElement} cell
 * @param {number} heat From 0 to 1.
 */
export function setHeat(cell, heat) {
  cell.style.setProperty("--heat", `${Math.round(100 * Math.min(1, heat))}%`);
}
