// Draws the row of a finding, and that of several findings with one cause.
import { text, texts } from "./data.js";
import { allows, decisionOf } from "./decisions.js";
import { details } from "./details.js";
import { button, count, element } from "./dom.js";

/** @import { Finding } from "./data.js" */
/** @import { Decision } from "./decisions.js" */

/**
 * @typedef {object} Actions What the reader can do in a row.
 * @property {(finding: Finding) => void} toggle
 * @property {(chosen: Finding[], decision: Decision) => void} decide
 * @property {(after: Finding) => void} goOn
 */

/** @type {{decision: Decision, label: string, key: string}[]} */
export const choices = [
  { decision: "accepted", label: "Accept", key: "a" },
  { decision: "rejected", label: "Reject", key: "r" },
  { decision: "skipped", label: "Skip", key: "s" },
  { decision: "undone", label: "Take back", key: "t" },
  { decision: "none", label: "Undo", key: "u" },
];

/**
 * A click decides and stays, so that a second one cannot land on another finding.
 * @param {Finding[]} group
 * @param {Actions} actions
 */
function choiceButtons(group, actions) {
  const single = group.length === 1;
  const buttons = choices.map(({ decision, label, key }) => {
    const able = group.filter((finding) => allows(finding, decision));
    return able.length > 0 && button(single ? label : `${label} ${able.length}`, () => actions.decide(able, decision), {
      value: decision, ariaKeyShortcuts: single ? key : null, disabled: able.every((finding) => decisionOf(finding) === decision),
    });
  });
  return element("div", { className: "choices" }, ...buttons, button("Next", () => actions.goOn(group[group.length - 1]), { value: "next" }));
}

/**
 * Names the first of some values, and counts the others.
 * @param {string[]} values
 */
function firstOf(values) {
  const distinct = [...new Set(values)];
  return distinct.length > 1 ? `${distinct[0]} and ${distinct.length - 1} more` : distinct[0];
}

/**
 * Lets a type or a path break between its steps.
 * @param {string} name
 */
const breakable = (name) => name.split(/(?<=[./])/).flatMap((step, i) => [i > 0 && element("wbr"), step]);

/** @param {string} kind */
const badge = (kind, label = kind) => element("span", { className: `badge ${kind}` }, label);

/**
 * @param {Finding[]} group
 * @param {string} lead
 * @param {string | undefined} evidence
 */
function summaryOf(group, lead, evidence) {
  const { confidence, rule, earlier } = group[0];
  const marks = [...Map.groupBy(group, decisionOf)].filter(([decision]) => decision !== "none").map(([decision, same]) =>
    badge(decision, group.length > 1 ? `${same.length} ${decision}` : decision));
  return element("summary", {},
    element("span", { className: "badges" }, confidence && badge(confidence), earlier && badge(earlier, `was ${earlier}`), ...marks),
    element("span", { className: "subject" },
      element("code", { className: "type" }, ...breakable(firstOf(group.map(({ type }) => type)))), " ",
      element("code", {}, ...breakable(firstOf(group.map(({ path }) => path))))),
    element("span", { className: "says" }, element("span", {}, lead), " ", element("small", {}, `${rule} · ${evidence ?? ""}`)));
}

/**
 * @param {Finding} finding
 * @param {boolean} open
 * @param {Actions} actions
 */
export function findingRow(finding, open, actions) {
  const summary = summaryOf([finding], finding.summary, texts(finding.packed.evidence).join(" "));
  summary.onclick = (event) => {
    event.preventDefault();
    actions.toggle(finding);
  };
  return element("details", { className: "finding", id: finding.id, open }, summary, open && choiceButtons([finding], actions), open && details(finding));
}

/**
 * Words what the findings of a group have in common.
 * @param {Finding[]} group
 */
function causeOf(group) {
  const { file, line, evidence } = group[0].packed;
  const shared = evidence?.filter((ref) => group.every(({ packed }) => packed.evidence?.includes(ref)));
  const oneLine = file && group.every(({ packed }) => packed.file === file && packed.line === line);
  return [...(oneLine ? [`All stand at ${text(file).split("/").at(-1)}:${line}.`] : []), ...texts(shared)].join(" ");
}

/**
 * @param {Finding[]} group
 * @param {HTMLElement[] | undefined} rows The rows of its findings, if it is open.
 * @param {Actions} actions
 * @param {() => void} toggle
 */
export function groupRow(group, rows, actions, toggle) {
  const same = group.every(({ summary }) => summary === group[0].summary);
  const summary = summaryOf(group, same ? group[0].summary : "", causeOf(group));
  summary.querySelector(".says")?.prepend(element("strong", {}, `${count(group.length, "finding")}, one cause. `));
  summary.onclick = (event) => {
    event.preventDefault();
    toggle();
  };
  return element("details", { className: "group", id: `cause-${group[0].cause}`, open: Boolean(rows) },
    summary, rows && choiceButtons(group, actions), ...(rows ?? []));
}
