// What every page is built with.

/**
 * A new element. A string among its children is always text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A browser would break the line between a formula and its comma or full stop.
 * @param {Element} formula
 */
function keepWithPunctuation(formula) {
  const words = formula.nextSibling;
  const marks = words instanceof Text && /^[,.;:?!)”、。，：？）」]+/.exec(words.data);
  if (marks) {
    words.splitText(marks[0].length);
    const both = make("span", { className: "unbroken" });
    formula.before(both);
    both.append(formula, words);
  }
}

/**
 * Only for HTML that Sentei wrote, in which users' text is escaped.
 * @param {string} html
 */
export function written(html, className = "") {
  const element = make("div", { innerHTML: html, className });
  element.querySelectorAll("math").forEach(keepWithPunctuation);
  return element;
}

/**
 * @param {Node | string} label
 * @param {() => void} onclick
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/** @returns {Promise<any>} What Sentei stored in the page. */
export async function pageData() {
  const packed = atob(document.getElementById("data")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length).map((_, place) => packed.charCodeAt(place));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {(Node | string)[]} children */
export function showPage(...children) {
  document.querySelector("main")?.replaceChildren(...children);
}
