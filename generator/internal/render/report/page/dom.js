// Makes elements and words. Text only ever enters the document as a text node.
import { report } from "./data.js";

/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. A child that is a string becomes text, and one that is empty is passed over.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * Returns an element of index.html.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Partial<HTMLButtonElement>} [properties]
 */
export const button = (label, onclick, properties) => element("button", { type: "button", onclick, ...properties }, label);

/**
 * Gives an address that is not http or https as plain text.
 * @param {string} address
 */
export function link(address, label = address) {
  return /^https?:\/\//i.test(address) ? element("a", { href: address, target: "_blank", rel: "noopener" }, label) : label;
}

/**
 * @param {string} file
 * @param {number} line
 */
export function specLink(file, line) {
  const path = file.split("/").map(encodeURIComponent).join("/");
  return element("code", {}, link(report.linkBase && `${report.linkBase}${path}#L${line}`, `${file}:${line}`));
}

export const number = new Intl.NumberFormat("en-US").format;

/**
 * @param {number} n
 * @param {string} thing
 */
export const count = (n, thing) => `${number(n)} ${thing}${n === 1 ? "" : "s"}`;
