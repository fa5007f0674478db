// Draws what an open finding shows: its evidence, the spec's lines, and the overrides that would decide it.
import { report, text, texts } from "./data.js";
import { allows, entriesFor } from "./decisions.js";
import { button, element, link, specLink } from "./dom.js";

/** @import { Finding, PackedFinding } from "./data.js" */
/** @import { Decision } from "./decisions.js" */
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

/** @param {Finding} finding */
function effectOfAccepting(finding) {
  if (!finding.packed.settling) return "This records that you agree, so that later reports do not ask again. It changes no plan.";
  const entries = entriesFor(finding, "accepted");
  if (/^ +(forceNew:|update: none)$/m.test(entries)) return "A change then deletes the resource and creates it again, so check the finding against the service first.";
  if (/^ +updatable:$/m.test(entries)) return "Every change at and inside the path is then an update, whatever conditions the catalog has for it.";
  return "This changes plans.";
}

/** @param {Finding} finding */
function effectOfRejecting({ packed, status, earlier }) {
  if (earlier) return "The override that you accepted then no longer holds, and later reports do not ask again.";
  if (packed.cancelling) return "This takes back that one fact of the catalog, and so changes plans.";
  return `This takes that one finding out of the report, and changes no plan.${status === "mended" ? " The override stays in force." : ""}`;
}

/** @type {[Decision, string, (finding: Finding) => string][]} */
const effects = [
  ["accepted", "To accept", effectOfAccepting],
  ["rejected", "To reject", effectOfRejecting],
  ["undone", "To take back", () => "Your entry then no longer holds, and the next report asks again."],
];

/** @param {Finding} finding */
function earlierDecision({ earlier, packed }) {
  if (!packed.since) return earlier && "Your dismiss leaves it out. To take that back, remove it from the file.";
  return earlier && `You ${earlier} it on ${new Date(packed.since).toISOString().slice(0, 10)}.`;
}

/** @param {Finding} finding */
export function details(finding) {
  const { packed } = finding;
  /** @type {[string, ...Child[]][]} */
  const facts = [
    ["Decision", earlierDecision(finding)],
    ["Evidence", ...texts(packed.evidence), ...texts(packed.links).map((address) => link(address))],
    ["Rule", report.rules.find(({ name }) => name === finding.rule)?.doc],
    ["Versions", text(packed.versions)],
    ["Override", Boolean(packed.override) && element("code", {}, text(packed.override))],
    ["Spec", Boolean(packed.file) && specLink(text(packed.file), packed.line), packed.excerpt && excerpt(packed)],
    ["Upstream", text(packed.advice)],
  ];
  for (const [decision, name, effect] of effects) {
    if (allows(finding, decision)) facts.push([name, effect(finding), copyable(entriesFor(finding, decision))]);
  }
  return element("dl", {}, ...facts.flatMap(([name, ...values]) =>
    (values.some(Boolean) ? [element("dt", {}, name), ...values.filter(Boolean).map((value) => element("dd", {}, value))] : [])));
}
