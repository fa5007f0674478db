// Keeps the reviewer's decisions in the browser's storage, and makes an overrides file of them.
import { findings, texts } from "./data.js";
import { element } from "./dom.js";

/** @import { Finding } from "./data.js" */
/** @typedef {"accepted" | "rejected" | "skipped" | "none"} Decision */

/** @type {Decision[]} */
export const decisionNames = ["none", "accepted", "rejected", "skipped"];

// Each decision has a key of its own, so that two tabs never overwrite each other's.
const storagePrefix = "azmend.decision.";

/** @type {Map<string, Decision>} */
const decided = new Map();
let stored = true;

/** Reports whether the decisions will outlive a reload. */
export const decisionsAreStored = () => stored;

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    stored = false; // The storage is full or forbidden. The page says so, and works without it.
  }
}

export function loadDecisions() {
  withStorage((storage) => {
    decided.clear();
    for (const [key, value] of Object.entries(storage)) {
      if (key.startsWith(storagePrefix) && decisionNames.includes(value)) decided.set(key.slice(storagePrefix.length), value);
    }
  });
}

/**
 * @param {Finding} finding
 * @param {Decision} decision
 */
export const allows = (finding, decision) => decision !== "accepted" || Boolean(finding.packed.accept);

/** @param {Finding} finding */
export function decisionOf(finding) {
  const decision = decided.get(finding.id) ?? "none";
  return allows(finding, decision) ? decision : "none";
}

/**
 * @param {Finding} finding
 * @param {Decision} decision
 */
export function decide(finding, decision) {
  decided.set(finding.id, decision);
  const key = storagePrefix + finding.id;
  withStorage((storage) => (decision === "none" ? storage.removeItem(key) : storage.setItem(key, decision)));
}

/**
 * Returns the entries that state a decision, or "" when it needs none.
 * @param {Finding} finding
 * @param {Decision} decision
 */
export function entriesFor({ packed }, decision) {
  return texts(decision === "accepted" ? packed.accept : decision === "rejected" ? packed.reject : []).join("");
}

const filePreamble = `# Decisions on the report of azmend. Keep this file beside your other overrides, and give each entry a reason of your own.
# A wrong forceNew deletes a resource that could have been updated. While in doubt, write refuse in its place.
format: 1
overrides:
`;

/** Saves one overrides file. Its name has the time, since the next review's file adds to it and does not replace it. */
export function downloadDecisions() {
  const entries = new Set(findings.map((finding) => entriesFor(finding, decisionOf(finding))).filter(Boolean));
  const href = URL.createObjectURL(new Blob([filePreamble, [...entries].join("\n")], { type: "application/yaml" }));
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  element("a", { href, download: `decisions-${time}.yaml` }).click();
}
