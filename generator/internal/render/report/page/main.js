// Holds the view, and answers the reader's clicks and keys.
import { readAddress, writeAddress } from "./address.js";
import { findings } from "./data.js";
import { allows, decide, decisionOf, decisionsAreStored, downloadDecisions, loadDecisions, toDownload } from "./decisions.js";
import { byId, count, number } from "./dom.js";
import { control, drawFilters, facets, matching } from "./filters.js";
import { drawList, focusRow, inSight } from "./list.js";
import { drawOverview, markChosen } from "./overview.js";
import { choices } from "./rows.js";

/** @import { Finding } from "./data.js" */
/** @import { Decision } from "./decisions.js" */
/** @import { View } from "./filters.js" */

/** @type {View} */
let view = {};
/** @type {Finding[]} The results stay while the reader decides, even those that no longer pass the filters. */
let results = [];
/** Is set while the reader types in the search, all of which is one step of the history. */
let typing = false;
/** @type {Finding[][]} The findings of each decision of this visit, the last one last. */
const made = [];

/** @param {string[]} [problems] */
function drawPage(problems = []) {
  const page = drawList(results, view, { toggle: toggleFinding, decide: decideAll, goOn, turn: (to) => go({ page: String(to) }) });
  view.page = page > 1 ? String(page) : "";
  drawFilters(view);
  markChosen(view);
  const all = count(findings.length, "finding");
  byId("count").textContent = results.length === findings.length ? `${all}.` : `${number(results.length)} of ${all}.`;
  const decisions = Map.groupBy(findings, decisionOf);
  const [accepted, rejected, skipped, undone] = choices.map(({ decision }) => number(decisions.get(decision)?.length ?? 0));
  byId("progress").textContent = `${accepted} accepted, ${rejected} rejected, ${skipped} skipped${undone === "0" ? "" : `, ${undone} taken back`}.`;
  byId("download").toggleAttribute("disabled", !findings.some(toDownload));
  const unsaved = decisionsAreStored() ? [] : ["This browser does not store your decisions. Download them before you leave."];
  byId("notice").textContent = [...problems, ...unsaved].join(" ");
}

/**
 * Shows other results from their start, as a new step of the history.
 * @param {View} changes
 */
function go(changes, typed = false) {
  view = { ...view, open: "", page: "", ...changes };
  results = matching(view);
  drawPage();
  writeAddress(view, typed && typing ? "replaceState" : "pushState");
  typing = typed;
  byId("results").scrollIntoView();
}

/**
 * @param {string} id The finding to open, or "" for none.
 * @param {"pushState" | "replaceState"} [how]
 */
function openFinding(id, how = "pushState") {
  view.open = id;
  typing = false;
  drawPage();
  writeAddress(view, how);
  focusRow(id);
}

/** @param {Finding} finding */
function toggleFinding({ id }) {
  openFinding(id === view.open ? "" : id);
  focusRow(id);
}

/**
 * Opens the next finding that has no decision, if there is one.
 * @param {Finding} after
 */
function goOn(after) {
  const next = results.slice(results.indexOf(after) + 1).find((finding) => decisionOf(finding) === "none");
  openFinding((next ?? after).id);
}

/**
 * @param {Finding[]} chosen
 * @param {Decision} decision
 */
function decideAll(chosen, decision) {
  const row = document.activeElement?.closest("#findings details")?.id ?? "";
  for (const finding of chosen) decide(finding, decision);
  if (decision !== "none") made.push(chosen);
  drawPage();
  document.getElementById(row)?.querySelector("summary")?.focus({ preventScroll: true });
}

/** Undoes the last decision of this visit that still stands, and returns to its finding. */
function undoLast() {
  const last = made.findLast((chosen) => chosen.some(canUndo))?.filter(canUndo);
  if (!last) return;
  decideAll(last, "none");
  if (!results.includes(last[0])) results = matching({ ...view, open: last[0].id });
  openFinding(last[0].id);
}

/** @param {Finding} finding */
const canUndo = (finding) => decisionOf(finding) !== "none" && allows(finding, "none");

/**
 * @param {HTMLElement | null} row
 * @param {Finding[]} current The row's findings.
 * @param {typeof choices[number]} choice
 */
function decideByKey(row, current, { decision, label }) {
  const able = current.filter((finding) => allows(finding, decision));
  if (decision === "none" && !current.some(canUndo)) {
    undoLast();
  } else if (row && !inSight(row)) {
    byId("notice").textContent = "Nothing was decided, since this finding was out of view. Press the key again.";
    focusRow(row.id);
  } else if (row && able.length === 0) {
    byId("notice").textContent = `“${label}” does not apply to a finding that is ${current[0].status}.`;
  } else if (row) {
    decideAll(able, decision);
    if (decision !== "none") goOn(able[able.length - 1]);
  }
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  const target = /** @type {Element} */ (event.target);
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || (target.matches("input") && key !== "enter")) return;
  /** @param {Element | null} row */
  const findingsOf = (row) => results.filter(({ id, cause }) => row?.id === id || row?.id === `cause-${cause}`);
  const row = /** @type {HTMLElement | null} */ (target.closest("#findings details") ?? document.getElementById(view.open));
  const current = findingsOf(row);
  const choice = choices.find((choice) => choice.key === key);
  if (key === "/") {
    control("q").focus();
  } else if (key === "j" || key === "k" || target.matches("input")) {
    // A row that is not open yet opens first. Without any, the page's first does.
    const from = current[0] ?? findingsOf(byId("findings").querySelector("details"))[0];
    const step = from?.id !== view.open || key === "enter" ? 0 : key === "j" ? 1 : -1;
    if (from) openFinding((results[results.indexOf(from) + step] ?? from).id, event.repeat ? "replaceState" : "pushState");
  } else if (choice && !event.repeat && !target.matches("select")) { // In a select, these letters pick an option.
    decideByKey(row, current, choice);
  } else {
    return;
  }
  event.preventDefault();
}

function followAddress() {
  const address = readAddress();
  view = address.view;
  results = matching(view);
  typing = false;
  drawPage(address.problems);
  if (view.open) focusRow(view.open);
  else if (location.hash) byId("results").scrollIntoView();
  else scrollTo(0, 0);
}

history.scrollRestoration = "manual";
loadDecisions();
drawOverview((facet, value) => go({ [facet]: view[facet] === value ? "" : value }));
const filterNames = ["q", ...Object.keys(facets)];
for (const name of filterNames) control(name).oninput = () => go({ [name]: control(name).value }, name === "q");
control("q").onblur = () => (typing = false);
byId("clear").onclick = () => go(Object.fromEntries(filterNames.map((name) => [name, ""])));
byId("download").onclick = () => {
  downloadDecisions();
  drawPage();
};
// The first click of a double click redraws the list, so the second may land on something else.
byId("findings").addEventListener("click", (event) => {
  if (event.detail > 1) {
    event.stopPropagation();
    event.preventDefault();
  }
}, { capture: true });
addEventListener("keydown", answerKey);
addEventListener("hashchange", followAddress);
addEventListener("storage", () => {
  loadDecisions();
  drawPage();
});
followAddress();
