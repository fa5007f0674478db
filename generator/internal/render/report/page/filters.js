// Applies the filters, and shows them in their controls.
import { findings, report, statuses } from "./data.js";
import { decisionNames, decisionOf } from "./decisions.js";
import { byId, number } from "./dom.js";
import { searchFor } from "./search.js";

/** @import { Finding } from "./data.js" */
/** @typedef {Record<string, string>} View What the page shows: q, a value for each facet, page and open. All are optional. */

/** @type {Record<string, {values: string[], of: (finding: Finding) => string}>} */
export const facets = {
  namespace: { values: [...new Set([...report.coverage, ...findings].map((item) => item.namespace))].sort(), of: (f) => f.namespace },
  rule: { values: report.rules.map((rule) => rule.name), of: (f) => f.rule },
  confidence: { values: ["confirmed", "recorded", "high", "medium", "low"], of: (f) => f.confidence },
  status: { values: Object.keys(statuses), of: (f) => f.status },
  decision: { values: decisionNames, of: decisionOf },
};

/** @param {string} name */
export const control = (name) => /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(name));

/**
 * Returns the findings that pass a view's filters. The one that is open always does.
 * @param {View} view
 */
export function matching(view, among = findings) {
  const chosen = Object.keys(facets).filter((name) => view[name]);
  const search = searchFor(view.q ?? "");
  return among.filter((finding) =>
    finding.id === view.open || (chosen.every((name) => facets[name].of(finding) === view[name]) && search(finding)));
}

/**
 * Sets the controls to a view. Each option counts the findings that choosing it would show.
 * @param {View} view
 */
export function drawFilters(view) {
  const searched = matching({ q: view.q });
  for (const [name, { values, of }] of Object.entries(facets)) {
    const others = matching({ ...view, q: "", open: "", [name]: "" }, searched);
    const groups = Map.groupBy(others, of);
    const offered = values.filter((value) => groups.has(value) || value === view[name]);
    control(name).replaceChildren(new Option("All", ""),
      ...offered.map((value) => new Option(`${value} (${number(groups.get(value)?.length ?? 0)})`, value)));
    control(name).value = view[name] ?? "";
  }
  if (control("q").value !== (view.q ?? "")) control("q").value = view.q ?? "";
}
