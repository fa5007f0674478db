// Holds the view, and answers the reader's clicks and keys.
import { readAddress, writeAddress } from "./address.js";
import { findings } from "./data.js";
import { allows, decide, decisionOf, decisionsAreStored, downloadDecisions, loadDecisions } from "./decisions.js";
import { whyNoDraft } from "./details.js";
import { byId, count, number } from "./dom.js";
import { control, drawFilters, facets, matching } from "./filters.js";
import { drawList, focusRow } from "./list.js";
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

/** @param {string[]} [problems] */
function drawPage(problems = []) {
  const page = drawList(results, view, { toggle: toggleFinding, decide: decideAndGoOn, turn: (to) => go({ page: String(to) }) });
  view.page = page > 1 ? String(page) : "";
  drawFilters(view);
  markChosen(view);
  const all = count(findings.length, "finding");
  byId("count").textContent = results.length === findings.length ? `${all}.` : `${number(results.length)} of ${all}.`;
  const decisions = Map.groupBy(findings, decisionOf);
  const [accepted, rejected, skipped] = choices.map(({ decision }) => decisions.get(decision)?.length ?? 0);
  byId("progress").textContent = `${number(accepted)} accepted, ${number(rejected)} rejected, ${number(skipped)} skipped.`;
  byId("download").toggleAttribute("disabled", accepted + rejected === 0);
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

/** @param {string} id The finding to open, or "" for none. */
function openFinding(id) {
  view.open = id;
  drawPage();
  writeAddress(view, "replaceState");
  focusRow(id);
}

/** @param {Finding} finding */
function toggleFinding({ id }) {
  openFinding(id === view.open ? "" : id);
  focusRow(id);
}

/**
 * @param {Finding[]} chosen
 * @param {Decision} decision
 */
function decideAndGoOn(chosen, decision) {
  const last = chosen[chosen.length - 1];
  if (!allows(last, decision)) {
    byId("notice").textContent = `It cannot be accepted. ${whyNoDraft(last)}`;
    return;
  }
  for (const finding of chosen) decide(finding, decision);
  const next = decision === "none" ? chosen[0] : results.slice(results.indexOf(last)).find((finding) => decisionOf(finding) === "none");
  openFinding((next ?? last).id);
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select") || (target.matches("input") && event.key !== "Enter")) return;
  const key = event.key.toLowerCase();
  const row = target.closest("#findings details")?.id ?? view.open;
  const current = results.filter(({ id, cause }) => row === id || row === `cause-${cause}`);
  const choice = choices.find((choice) => choice.key === key);
  if (key === "/") {
    control("q").focus();
  } else if (key === "j" || key === "k" || target.matches("input")) {
    // A row that is not open yet opens first. Without any, the page's first does.
    const first = byId("findings").querySelector("details")?.id;
    const from = current[0] ?? results.find(({ id, cause }) => first === id || first === `cause-${cause}`);
    const step = from?.id !== view.open || key === "enter" ? 0 : key === "j" ? 1 : -1;
    if (from) openFinding((results[results.indexOf(from) + step] ?? from).id);
  } else if (choice && current.length > 0 && !event.repeat) {
    const able = current.filter((finding) => allows(finding, choice.decision));
    decideAndGoOn(able.length > 0 ? able : current, choice.decision);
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
byId("download").onclick = downloadDecisions;
addEventListener("keydown", answerKey);
addEventListener("hashchange", followAddress);
addEventListener("storage", () => {
  loadDecisions();
  drawPage();
});
followAddress();
