// The page's state is the part of its address after `#`, so links, reloads and Back all work.

import { byId, element } from "#common/dom.js";

/** @typedef {Record<string, string | string[] | null>} Changes Null removes a key. */

let redraw = () => {};

export function address() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @param {Changes} changes */
export function linkTo(changes) {
  const state = address();
  for (const [key, value] of Object.entries(changes)) {
    if (typeof value === "string") {
      state.set(key, value);
      continue;
    }
    state.delete(key);
    for (const item of value ?? []) state.append(key, item);
  }
  return `#${state}`;
}

/**
 * Changes the state in a step that Back undoes.
 * @param {Changes} changes
 */
export function go(changes) {
  history.pushState(null, "", linkTo(changes));
  redraw();
}

/**
 * Changes the state without a step in the history, and without drawing.
 * @param {Changes} changes
 */
export function amend(changes) {
  history.replaceState(null, "", linkTo(changes));
}

/**
 * Draws the page now, and whenever its address changes.
 * @param {() => void} draw
 */
export function follow(draw) {
  redraw = draw;
  addEventListener("hashchange", draw);
  draw();
}

/**
 * Draws a link to each view, and gives the view that the address names, or else the first.
 * @template {{id: string, title: string}} View
 * @param {View[]} views
 */
export function drawTabs(views) {
  const current = views.find((view) => view.id === address().get("view")) ?? views[0];
  const tabs = byId("tabs", HTMLElement);
  const focused = tabs.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const links = views.map(({ id, title }) => {
    const href = linkTo({ view: id, sort: null, order: null, page: null, open: null });
    const ariaCurrent = id === current.id ? "page" : null;
    return element("a", { id: `tab-${id}`, href, ariaCurrent }, title);
  });
  tabs.replaceChildren(...links);
  links.find((link) => link.id === focused)?.focus();
  return current;
}
