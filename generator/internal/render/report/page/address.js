// Keeps the view in the address's fragment, so that it can be linked to and Back returns to it.
import { findings } from "./data.js";
import { facets, matching } from "./filters.js";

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
  // A fingerprint, which is how an id starts, names the first finding that has it.
  if (key === "open") return (findings.find(({ id }) => id === lower) ?? findings.find(({ id }) => id.startsWith(`${lower}-`)))?.id;
  return key === "q" ? value : undefined;
}

/** Returns the view that the address names, and a sentence for each part of it that cannot be shown. */
export function readAddress() {
  /** @type {View} */
  const view = {};
  const problems = [];
  for (const [typed, value] of new URLSearchParams(location.hash.slice(1))) {
    const key = typed.toLowerCase();
    const known = spelled(key, value);
    if (known !== undefined) view[key] = known;
    else if (key === "open") problems.push(`This report has no finding “${value}”. An override may have settled it.`);
    else problems.push(`This report has nothing for “${value ? `${typed}=${value}` : typed}”, so that part of the address is ignored.`);
  }
  if (view.open && !matching(view).some(({ id }) => id === view.open)) {
    return { view: { open: view.open }, problems: [...problems, "The address's filters would hide its finding, so they are ignored."] };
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
