// Draws the totals, the summary by rule and the chart of namespaces.
import { findings, report, statuses } from "./data.js";
import { button, byId, count, element, number, specLink } from "./dom.js";

/** @import { Coverage } from "./data.js" */
/** @import { View } from "./filters.js" */
/** @typedef {(facet: string, value: string) => void} Choose */

const chartSize = 6;
const barParts = /** @type {const} */ (["marked", "confirmed", "inferred"]);

/** @param {Coverage} c */
const missing = (c) => c.confirmed + c.inferred;
/** @param {Coverage} c */
const total = (c) => c.marked + missing(c);
/** @param {Coverage} c */
const share = (c) => `${Math.round((100 * c.marked) / total(c))}%`;

/**
 * @param {Coverage} c
 * @param {number} full The number of properties that fills the track.
 */
function track(c, full) {
  const made = element("span", { className: "track", title: `${c.marked} marked, ${c.confirmed} confirmed missing, ${c.inferred} inferred missing` });
  for (const part of barParts.filter((part) => c[part])) {
    made.appendChild(element("i", { className: part })).style.width = `${(100 * c[part]) / full}%`;
  }
  return made;
}

/** @param {Choose} choose */
function drawChart(choose) {
  const all = report.coverage.filter(total).sort((a, b) => missing(b) - missing(a) || b.marked - a.marked);
  byId("coverage").hidden = all.length === 0;
  if (all.length === 0) return;
  const sum = { namespace: "", marked: 0, confirmed: 0, inferred: 0 };
  for (const c of all) for (const part of barParts) sum[part] += c[part];
  byId("share").replaceChildren(element("strong", {}, `The specs mark ${share(sum)}`),
    ` of ${number(total(sum))} known or likely create-only properties.`, track(sum, total(sum)));

  const longest = Math.max(...all.map(total));
  const bars = all.map((c, i) => element("button",
    { type: "button", className: "bar", name: "namespace", value: c.namespace, hidden: i >= chartSize, onclick: () => choose("namespace", c.namespace) },
    element("span", { className: "name" }, c.namespace), track(c, longest),
    element("span", { className: "share" }, `${number(c.marked)} of ${number(total(c))} marked`)));
  const showAll = `Show all ${all.length} namespaces`;
  const more = button(showAll, () => {
    for (const bar of bars.slice(chartSize)) bar.hidden = !bar.hidden;
    more.textContent = bars[chartSize].hidden ? showAll : `Show the ${chartSize} that lack most`;
  }, { id: "all-namespaces", hidden: all.length <= chartSize });
  byId("chart").replaceChildren(...bars, more);
}

/** @param {Choose} choose */
function drawRules(choose) {
  const shown = Object.keys(statuses).filter((status) => findings.some((finding) => finding.status === status));
  const byRule = Map.groupBy(findings, (finding) => finding.rule);
  const rows = report.rules.filter(({ name }) => byRule.has(name)).map(({ name, doc }) => element("tr", {},
    element("th", { scope: "row" }, button(name, () => choose("rule", name), { name: "rule", value: name, title: doc })),
    ...shown.map((status) => element("td", {}, number(byRule.get(name)?.filter((finding) => finding.status === status).length ?? 0)))));
  byId("by-rule").hidden = rows.length === 0;
  byId("rules").replaceChildren(element("tr", {}, ...["rule", ...shown].map((name) => element("th", { scope: "col" }, name))), ...rows);
  const counts = shown.map((status) => `${number(findings.filter((finding) => finding.status === status).length)} ${status}`);
  byId("totals").textContent = `${count(findings.length, "finding")} in ${count(report.resources, "resource")}${rows.length ? ":" : ""} ${counts.join(", ")}`.trim() + ".";
}

/** @param {Choose} choose Is called with the rule or the namespace that the reader picks. */
export function drawOverview(choose) {
  // On a narrow screen the overview stands above the findings, and so starts folded.
  const wide = matchMedia("(width > 64rem)");
  (wide.onchange = () => byId("overview").toggleAttribute("open", wide.matches))();
  drawRules(choose);
  drawChart(choose);
  const [read, ...skipped] = report.replayed ?? [];
  byId("notes").replaceChildren(element("p", {}, report.notes.join(" ")), element("details", { hidden: !read },
    element("summary", {}, read), ...skipped.map((note) => element("p", {}, note))));
  byId("left-out").hidden = report.leftOut.length === 0;
  byId("left-out-title").textContent = `PUTs that gave no resource (${count(report.leftOut.length, "template")})`;
  byId("left-out").ontoggle = () => byId("puts").replaceChildren(...report.leftOut.map((put) =>
    element("li", {}, element("code", {}, put.template), ` in ${put.versions}: ${put.reason}. `, specLink(put.file, put.line))));
}

/** @param {View} view */
export function markChosen(view) {
  for (const choice of byId("overview").querySelectorAll("button")) {
    if (choice.name) choice.ariaPressed = String(view[choice.name] === choice.value);
  }
}
