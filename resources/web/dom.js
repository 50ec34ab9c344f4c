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
 * Only for HTML that Sentei wrote, in which users' text is escaped.
 * @param {string} html
 */
export function written(html, className = "") {
  return make("div", { innerHTML: html, className });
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
