// Matches findings against the words of a search.
import { text, texts } from "./data.js";

/** @import { Finding } from "./data.js" */

/** @type {Map<Finding, {names: string[], prose: string}>} */
const searchable = new Map();

/** @param {Finding} finding */
function wordsOf(finding) {
  let words = searchable.get(finding);
  if (!words) {
    const { id, type, path, rule, summary, packed } = finding;
    const names = [path, ...text(packed.versions).split(", ").map((version) => `${type}@${version}`)].map((name) => name.toLowerCase());
    words = { names, prose: [id, rule, summary, text(packed.file), ...texts(packed.evidence), ...names].join(" ").toLowerCase() };
    searchable.set(finding, words);
  }
  return words;
}

/**
 * @param {string} name
 * @param {string[]} pieces
 */
function hasInOrder(name, pieces) {
  let from = 0;
  return pieces.every((piece) => {
    const at = name.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
}

/**
 * Returns a test for the findings that have every word. A word with * is held against the path and TYPE@VERSION alone.
 * @param {string} query
 * @returns {(finding: Finding) => boolean}
 */
export function searchFor(query) {
  const words = (query.toLowerCase().match(/[^\s"'`]+/g) ?? []).map((word) => word.split("*"));
  return (finding) => words.every((pieces) => {
    const { names, prose } = wordsOf(finding);
    return pieces.length === 1 ? prose.includes(pieces[0]) : names.some((name) => hasInOrder(name, pieces));
  });
}
