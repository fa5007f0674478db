// Keeps the view in the address's fragment, so that it can be linked to and Back returns to it.
import { findings } from "./data.js";
import { facets } from "./filters.js";

/** @import { View } from "./filters.js" */

/**
 * Returns the value of a key as the report spells it, or undefined if the report has no such thing.
 * @param {string} key
 * @param {string} value
 */
function spelled(key, value) {
  const lower = value.trim().toLowerCase();
  if (Object.hasOwn(facets, key)) return facets[key].values.find((known) => known.toLowerCase() === lower);
  if (key === "page") return /^[1-9]\d*$/.test(lower) ? lower : undefined;
  return key === "q" ? value : undefined;
}

/**
 * Returns the finding that a link leads to, and a sentence if that is no longer the one that it names.
 * An id starts with a fingerprint, which outlives a decision and a mend.
 * @param {string} typed
 * @returns {[string, string]}
 */
function linked(typed) {
  const wanted = typed.trim().toLowerCase();
  const [fingerprint] = wanted.split("-");
  const alike = findings.filter(({ id }) => id.startsWith(`${fingerprint}-`));
  const same = wanted === fingerprint ? alike[0] : alike.find(({ id }) => id === wanted);
  if (same) return [same.id, ""];
  const settled = alike.find(({ status }) => status === "decided" || status === "mended");
  if (settled) return [settled.id, `The link's finding has since been ${settled.earlier || "mended by an override"}.`];
  if (alike.length > 0) return [alike[0].id, "The link's finding is gone. This one has the same rule, type and path."];
  return ["", `The link's finding “${typed}” has since been mended in the specs or by an override, or this report leaves it out.`];
}

/** Returns the view that the address names, and a sentence for each part of it that cannot be shown. */
export function readAddress() {
  /** @type {View} */
  const view = {};
  const problems = [];
  for (const [typed, value] of new URLSearchParams(location.hash.slice(1))) {
    const key = typed.toLowerCase();
    const [known, problem] = key === "open" ? linked(value) : [spelled(key, value), ""];
    if (known !== undefined) view[key] = known;
    else problems.push(`This report has nothing for “${value ? `${typed}=${value}` : typed}”, so that part of the address is ignored.`);
    if (problem) problems.push(problem);
  }
  return { view, problems };
}

/**
 * @param {View} view
 * @param {"pushState" | "replaceState"} how
 */
export function writeAddress(view, how) {
  const fragment = String(new URLSearchParams(Object.entries(view).filter(([, value]) => value)));
  try {
    if (fragment !== location.hash.slice(1)) history[how](null, "", `#${fragment}`);
  } catch {
    // A sandboxed frame has no history, and the page works without.
  }
}
