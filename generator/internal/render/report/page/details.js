// Draws what an open finding shows: its evidence, the spec's lines, and the overrides that would decide it.
import { report, text, texts } from "./data.js";
import { entriesFor } from "./decisions.js";
import { button, element, link, specLink } from "./dom.js";

/** @import { Finding, PackedFinding } from "./data.js" */
/** @import { Child } from "./dom.js" */

/** @param {PackedFinding} packed */
function excerpt(packed) {
  return element("pre", { className: "excerpt" }, ...texts(packed.excerpt).map((line, i) =>
    element(line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span", {},
      element("b", {}, String(packed.numbers?.[i] || "")), line[0] === "." ? "   …" : line)));
}

/** @param {string} yaml */
function copyable(yaml) {
  const code = element("pre", {}, yaml);
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(yaml);
      copy.textContent = "Copied";
    } catch {
      // A page that is not served securely has no clipboard.
      getSelection()?.selectAllChildren(code);
      copy.textContent = "Selected";
    }
  }, { ariaLive: "polite", onblur: () => (copy.textContent = "Copy") });
  return element("div", { className: "copyable" }, code, copy);
}

/**
 * Says why a finding cannot be accepted.
 * @param {Finding} finding
 */
export function whyNoDraft(finding) {
  return finding.status === "mended" ? "An override says so already." : "No override can be drafted for it. Write your own, or mend the spec.";
}

/** @param {Finding} finding */
function effectOfAccepting(finding) {
  if (!finding.packed.accept) return whyNoDraft(finding);
  const entries = entriesFor(finding, "accepted");
  if (/^ +(forceNew:|update: none)$/m.test(entries)) return "A change then deletes the resource and creates it again, so check the finding against the service first.";
  if (/^ +updatable:$/m.test(entries)) return "Every change at and inside the path is then an update, whatever conditions the catalog has for it.";
  return "This changes plans.";
}

/** @param {Finding} finding */
function effectOfRejecting({ packed, status }) {
  if (packed.cancels) return "This takes back that one fact of the catalog, and so changes plans.";
  return `This takes the finding out of the report, and changes no plan.${status === "mended" ? " The override stays in force." : ""}`;
}

/** @param {Finding} finding */
export function details(finding) {
  const { packed } = finding;
  /** @type {[string, ...Child[]][]} */
  const facts = [
    ["Evidence", ...texts(packed.evidence), ...texts(packed.links).map((address) => link(address))],
    ["Rule", report.rules.find(({ name }) => name === finding.rule)?.doc],
    ["Versions", text(packed.versions)],
    ["Override", Boolean(packed.override) && element("code", {}, text(packed.override))],
    ["Spec", Boolean(packed.file) && specLink(text(packed.file), packed.line), packed.excerpt && excerpt(packed)],
    ["Upstream", text(packed.advice)],
    ["To accept", effectOfAccepting(finding), packed.accept && copyable(entriesFor(finding, "accepted"))],
    ["To reject", effectOfRejecting(finding), copyable(entriesFor(finding, "rejected"))],
  ];
  return element("dl", {}, ...facts.flatMap(([name, ...values]) =>
    (values.some(Boolean) ? [element("dt", {}, name), ...values.filter(Boolean).map((value) => element("dd", {}, value))] : [])));
}
