// Draws one page of the results. A page has a fixed number of causes, so no address costs more to draw than another.
import { statuses } from "./data.js";
import { button, byId, element, number } from "./dom.js";
import { findingRow, groupRow } from "./rows.js";

/** @import { Finding } from "./data.js" */
/** @import { View } from "./filters.js" */
/** @import { Actions } from "./rows.js" */

const pageSize = 50;

/** @type {Set<string>} The causes that the reader has unfolded. */
const unfolded = new Set();

/**
 * Draws the page that has the view's open finding, or else the view's page.
 * @param {Finding[]} results
 * @param {View} view
 * @param {Actions & {turn: (page: number) => void}} actions
 * @returns {number} The page that was drawn.
 */
export function drawList(results, view, actions) {
  const groups = [...Map.groupBy(results, ({ cause }) => cause).values()];
  const current = groups.findIndex((group) => group.some(({ id }) => id === view.open));
  const pages = Math.max(1, Math.ceil(groups.length / pageSize));
  const page = current >= 0 ? Math.floor(current / pageSize) + 1 : Math.min(Number(view.page || 1), pages);

  /** @param {Finding[]} group */
  const draw = (group) => {
    const rows = () => group.map((finding) => findingRow(finding, finding.id === view.open, actions));
    if (group.length === 1) return rows()[0];
    const { cause } = group[0];
    const open = group.find(({ id }) => id === view.open);
    if (open) unfolded.add(cause);
    return groupRow(group, unfolded.has(cause) ? rows() : undefined, actions, () => {
      if (!unfolded.delete(cause)) unfolded.add(cause);
      if (open) actions.toggle(open);
      else drawList(results, view, actions);
      focusRow(`cause-${cause}`);
    });
  };
  const shown = Map.groupBy(groups.slice((page - 1) * pageSize, page * pageSize), (group) => group[0].status);
  byId("findings").replaceChildren(...[...shown].flatMap(([status, same]) => [element("h3", {}, statuses[status]), ...same.map(draw)]));

  byId("pages").hidden = pages === 1;
  byId("pages").replaceChildren(
    button("Previous", () => actions.turn(page - 1), { id: "previous", disabled: page === 1 }), `Page ${number(page)} of ${number(pages)}`,
    button("Next", () => actions.turn(page + 1), { id: "next", disabled: page === pages }));
  return page;
}

/**
 * Reports whether the reader can see which finding a row is: its title is in the window, or it fills half of it.
 * @param {Element} row
 */
export function inSight(row) {
  const top = Math.max(byId("toolbar").getBoundingClientRect().bottom, 0);
  /** @param {Element} part */
  const seen = (part, box = part.getBoundingClientRect()) => Math.min(box.bottom, innerHeight) - Math.max(box.top, top);
  const title = /** @type {Element} */ (row.firstElementChild);
  return seen(title) >= title.clientHeight / 2 || seen(row) >= (innerHeight - top) / 2;
}

/**
 * Moves the focus to a row, and scrolls only as far as it takes to show it.
 * @param {string} id
 */
export function focusRow(id) {
  const row = document.getElementById(id);
  row?.querySelector("summary")?.focus({ preventScroll: true });
  const fits = row && row.offsetHeight < innerHeight - byId("toolbar").offsetHeight;
  row?.scrollIntoView({ block: fits ? "nearest" : "start" });
}
