// Shows the figures and formulas that Sentei drew (app/export/web/gallery.h).
import { make } from "./dom.js";

/**
 * @typedef {{width: number, height: number, pieces: number[]}} Drawing
 * @typedef {{title: string, hasCaption: boolean, area: number[], narrow: number, wide: number}} Figure
 * @typedef {{pieces: string[], drawings: Drawing[], figures: Figure[], formulas: string[]}} Gallery
 */

export const wideScreen = matchMedia("(min-width: 900px)");

/**
 * @param {Gallery} gallery
 * @param {number} index
 * @param {string} description
 */
export function figureElement(gallery, index, description) {
  const figure = gallery.figures[index];
  const { width, height, pieces } = gallery.drawings[wideScreen.matches ? figure.wide : figure.narrow];
  const shapes = pieces.map((piece) => gallery.pieces[piece]).join("");
  const holder = make("div", {
    className: "drawing",
    innerHTML: `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${shapes}</svg>`,
  });
  holder.style.setProperty("--width", `${width}px`);
  holder.setAttribute("role", "img");
  holder.setAttribute("aria-label", description);
  const caption = make("figcaption", { className: figure.hasCaption && !wideScreen.matches ? "" : "spoken" }, figure.title);
  const element = make("figure", {}, caption, holder);
  const [left, top, across, down] = figure.area.map((share) => `${100 * share}%`);
  Object.assign(element.style, wideScreen.matches ? { left, top, width: across, height: down } : {});
  return element;
}

/**
 * @param {Gallery} gallery
 * @param {number} index
 */
export function formulaElement(gallery, index) {
  const unitsPerEm = 1000;
  const holder = make("div", { className: "formula", innerHTML: gallery.formulas[index] });
  const svg = holder.querySelector("svg");
  svg?.style.setProperty("width", `${svg.viewBox.baseVal.width / unitsPerEm}em`);
  return holder;
}
