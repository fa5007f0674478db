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
 * @property {number[]} [accept] The lines of the override that accepts the finding.
 * @property {number[]} reject The lines of the override that rejects it.
 * @property {boolean} [cancels] Rejecting takes back an entry of the catalog.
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
});

/** @typedef {ReturnType<typeof unpack>} Finding */

/** The findings in the report's order, in which those that share a cause stand together. */
export const findings = report.findings.map(unpack);

/** @type {Record<string, string>} The statuses in their order, each with its heading. */
export const statuses = {
  contradicted: "Contradicted by recorded traffic",
  undecided: "Undecided, the most urgent first",
  mended: "Mended by an override",
};
