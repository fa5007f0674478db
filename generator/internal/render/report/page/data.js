// The report's data, which html.go writes. A number in a packed finding is a position in the list of strings.

/**
 * @typedef {object} PackedFinding
 * @property {string} id
 * @property {number} [cause]
 * @property {number} status
 * @property {number} rule
 * @property {number} confidence
 * @property {number} type
 * @property {number} path
 * @property {number} summary
 * @property {number} versions
 * @property {number[]} [evidence]
 * @property {number[]} [links]
 * @property {number} file
 * @property {number} line
 * @property {number[]} [excerpt] Lines that start with their op.
 * @property {number[]} [numbers] The line numbers of the excerpt.
 * @property {number} [advice]
 * @property {number} [override]
 * @property {number[][]} [blank] The lines of entries that only review the finding, up to the decision and its time.
 * @property {number[][]} [settling] Those of entries that also have the override which it calls for.
 * @property {number[][]} [cancelling] Those of entries that also take back the catalog's claim.
 * @property {number} [earlier] The decision that the user's files have.
 * @property {number} [since] When the last decision in those files was made.
 */

/** @typedef {{namespace: string, marked: number, confirmed: number, inferred: number}} Coverage */
/** @typedef {{template: string, versions: string, reason: string, file: string, line: number}} LeftOut */

/**
 * @typedef {object} Report
 * @property {number} resources
 * @property {string[]} notes
 * @property {string[]} [replayed] What recordings were read, and then what was skipped in them.
 * @property {string} linkBase
 * @property {{name: string, doc: string}[]} rules
 * @property {Coverage[]} coverage
 * @property {string[]} strings
 * @property {PackedFinding[]} findings
 * @property {LeftOut[]} leftOut
 */

/** @type {Report} */
export const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {number} [ref] */
export const text = (ref) => report.strings[ref ?? 0];

/** @param {number[]} [refs] */
export const texts = (refs) => (refs ?? []).map(text);

/**
 * Unpacks what lists and filters need. The rest stays packed until the finding is opened.
 * @param {PackedFinding} packed
 */
const unpack = (packed) => ({
  packed,
  id: packed.id,
  cause: text(packed.cause) || packed.id,
  status: text(packed.status),
  rule: text(packed.rule),
  confidence: text(packed.confidence),
  namespace: text(packed.type).split("/")[0],
  type: text(packed.type),
  path: text(packed.path),
  summary: text(packed.summary),
  earlier: text(packed.earlier),
});

/** @typedef {ReturnType<typeof unpack>} Finding */

/** The findings in the report's order, in which those that share a cause stand together. */
export const findings = report.findings.map(unpack);

/** @type {Record<string, string>} The statuses in their order, each with its heading. */
export const statuses = {
  contradicted: "Contradicted by recorded traffic",
  undecided: "Undecided, the most urgent first",
  decided: "Your earlier decisions, the latest first",
  mended: "Mended by an override",
};
