// One computed frame of a lab, and the controls that choose it.
import { make } from "./dom.js";
import { figureElement, formulaElement } from "./figures.js";

/**
 * @typedef {{html: string, formula?: number, isBullet?: boolean}} Passage
 * @typedef {{explanation: Passage, derivation?: {title: string, lines: Passage[]}}} Outcome
 *
 * @typedef {object} Frame
 * @property {string} sentence
 * @property {string} source
 * @property {number[]} figures
 * @property {{id: string, label: string, text: string, note: string}[]} readouts
 * @property {{formula: number, values: string}[]} formulas
 * @property {string[]} [idle] The controls that do nothing here.
 * @property {Outcome} [outcome] What a lesson says, if this frame meets its task.
 *
 * @typedef {object} Control
 * @property {string} id
 * @property {string} label
 * @property {boolean} isSlider
 * @property {string[]} ids Of its positions, for the address.
 * @property {string[]} labels
 * @property {number} opening
 * @property {number} goal
 */

/**
 * @param {import("./figures.js").Gallery} gallery
 * @param {Frame} frame
 */
export function frameElements(gallery, frame) {
  const figures = frame.figures.map((index) =>
    figureElement(gallery, index, frame.sentence || gallery.figures[index].title),
  );
  const readouts = frame.readouts.map(({ id, label, text, note }) =>
    make("div", { id: `readout-${id}`, title: note }, make("dt", {}, label), make("dd", {}, text)),
  );
  const formulas = frame.formulas.map(({ formula, values }) =>
    make("div", {}, formulaElement(gallery, formula), make("p", { className: "quiet" }, values)),
  );
  return [
    make("div", { className: "figures" }, ...figures),
    make("p", { className: "quiet source" }, frame.source),
    make("div", { className: "results" }, make("dl", {}, ...readouts), ...formulas),
  ];
}

/**
 * For a number that the slider lacks, its nearest.
 * @param {Control} control
 * @param {string | null} value From the address.
 */
export function positionOf({ ids, isSlider, opening }, value) {
  const distances = ids.map((id) => Math.abs(Number(id) - Number.parseFloat(value ?? "")));
  const found = isSlider ? distances.indexOf(Math.min(...distances)) : ids.indexOf(value ?? "");
  return found < 0 ? opening : found;
}

/**
 * @param {Control} control
 * @param {(position: number) => void} choose
 * @returns {{element: HTMLElement, show: (position: number, isIdle: boolean) => void}}
 */
export function controlWidget({ id, label, isSlider, labels }, choose) {
  const input = isSlider
    ? make("input", { type: "range", max: String(labels.length - 1) })
    : make("select", {}, ...labels.map((text, position) => make("option", { value: String(position) }, text)));
  input.id = `control-${id}`;
  input.oninput = () => choose(Number(input.value));
  const value = make("span", { className: "value" });
  return {
    element: make("div", { className: "control" }, make("label", { htmlFor: input.id }, label), input, value),
    show(position, isIdle) {
      input.value = String(position);
      input.disabled = isIdle;
      if (isSlider) {
        value.textContent = labels[position];
        input.setAttribute("aria-valuetext", labels[position]);
      }
    },
  };
}
