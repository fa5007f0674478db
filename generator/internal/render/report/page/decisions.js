// Keeps the reviewer's decisions in the browser's storage, and makes an overrides file of them.
import { findings, texts } from "./data.js";
import { element } from "./dom.js";

/** @import { Finding } from "./data.js" */
/** @typedef {"accepted" | "rejected" | "skipped" | "undone" | "none"} Decision "undone" takes back an earlier one. */

/**
 * @typedef {object} Choice
 * @property {Decision} decision
 * @property {number} time When it was made, in milliseconds. Among several files, the latest decision holds.
 * @property {boolean} saved A downloaded file has a decision on the finding, which the next one must replace.
 */

/** @type {Decision[]} */
export const decisionNames = ["none", "accepted", "rejected", "skipped", "undone"];

// Each decision has a key of its own, so that two tabs never overwrite each other's.
const storagePrefix = "azmend.decision.";

/** @type {Map<string, Choice>} */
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

/**
 * @param {string} id
 * @param {Choice} choice
 */
function store(id, choice) {
  decided.set(id, choice);
  const value = `${choice.decision} ${choice.time}${choice.saved ? " saved" : ""}`;
  withStorage((storage) => storage.setItem(storagePrefix + id, value));
}

export function loadDecisions() {
  withStorage((storage) => {
    decided.clear();
    for (const [key, value] of Object.entries(storage)) {
      const [decision, time, saved] = value.split(" ");
      if (!key.startsWith(storagePrefix) || !decisionNames.includes(decision)) continue;
      decided.set(key.slice(storagePrefix.length), { decision, time: Number(time) || Date.now(), saved: Boolean(saved) });
    }
  });
}

/**
 * @param {Finding} finding
 * @param {Decision} decision
 */
export function allows({ id, earlier, status, packed }, decision) {
  if (!earlier) return decision === "accepted" ? status !== "mended" : decision !== "undone";
  // Once a downloaded file has replaced an earlier decision, no further file can bring it back.
  if (decision === "none") return !decided.get(id)?.saved;
  return Boolean(packed.blank) && (decision === "undone" || (decision === "rejected" && earlier === "accepted"));
}

/**
 * Returns what the browser has on a finding, unless the user's files have something later.
 * @param {Finding} finding
 */
function choiceOn(finding) {
  const choice = decided.get(finding.id);
  return choice && choice.time > (finding.packed.since ?? 0) && allows(finding, choice.decision) ? choice : undefined;
}

/** @param {Finding} finding */
export const decisionOf = (finding) => choiceOn(finding)?.decision ?? "none";

/**
 * Returns a time that is later than every decision on a finding, even if the clock has gone back.
 * @param {Finding} finding
 */
const nextTime = ({ id, packed }) => Math.max(Date.now(), (decided.get(id)?.time ?? 0) + 1, (packed.since ?? 0) + 1);

/**
 * @param {Finding} finding
 * @param {Decision} decision
 */
export function decide(finding, decision) {
  store(finding.id, { decision, time: nextTime(finding), saved: choiceOn(finding)?.saved ?? false });
}

/**
 * Returns the entries that state a decision.
 * @param {Finding} finding
 * @param {Decision} decision
 */
export function entriesFor(finding, decision, time = nextTime(finding)) {
  const { blank, settling, cancelling } = finding.packed;
  const entries = (decision === "accepted" ? settling : decision === "rejected" ? cancelling : blank) ?? blank ?? [];
  const ending = [`    decision: ${decision}\n`, `    time: ${new Date(time).toISOString()}\n`];
  return entries.flatMap((lines) => [...texts(lines), ...ending]).map((line) => `  ${line}`).join("");
}

/**
 * Returns what a file must say of a finding, or undefined for nothing.
 * @param {Finding} finding
 * @returns {Decision | undefined}
 */
export function toDownload(finding) {
  const decision = decisionOf(finding);
  if (decision !== "none" && decision !== "skipped") return decision;
  return choiceOn(finding)?.saved ? "undone" : undefined;
}

const filePreamble = `# Decisions on the report of azmend. Keep this file beside your other overrides. Of two decisions on a finding, the later holds.
# A wrong forceNew deletes a resource that could have been updated. While in doubt, write refuse in its place.
# Once you have checked a guess against the service, give its entry your own reason and evidence.
format: 1
overrides:
`;

/** Saves one overrides file. Its name has the time, since the next review's file adds to it and does not replace it. */
export function downloadDecisions() {
  const entries = [];
  for (const finding of findings) {
    const [choice, decision] = [choiceOn(finding), toDownload(finding)];
    if (!choice || !decision) continue;
    entries.push(entriesFor(finding, decision, choice.time));
    store(finding.id, { ...choice, saved: true });
  }
  const href = URL.createObjectURL(new Blob([filePreamble, entries.join("\n")], { type: "application/yaml" }));
  const time = new Date().toISOString().replaceAll(":", "");
  element("a", { href, download: `decisions-${time}.yaml` }).click();
}
