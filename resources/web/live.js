// A lab, a deck or a lesson: steps, each with a grid of frames (app/export/web/live_page.h). It computes nothing.
import { button, make, pageData, showPage, written } from "./dom.js";
import { formulaElement, wideScreen } from "./figures.js";
import { controlWidget, frameElements, positionOf } from "./frame.js";

/**
 * @typedef {import("./frame.js").Frame} Frame
 * @typedef {import("./frame.js").Passage} Passage
 * @typedef {{html: string, choices: string[], answer: number, explanation?: string}} Question
 *
 * @typedef {object} Step
 * @property {string} title
 * @property {string} [subtitle]
 * @property {Passage[]} text
 * @property {{controls: import("./frame.js").Control[], frames: Frame[]}} [live] The last control varies fastest.
 * @property {string} [stacking] Says where the figures are on a phone, since the text places them side by side.
 * @property {Question} [prediction]
 * @property {Frame} [veiled] Shown until the prediction is made.
 * @property {string} [veiledTitle] In place of the titles, which would answer it.
 * @property {{html: string, hint: string}} [task]
 * @property {Question[]} [questions]
 *
 * @typedef {object} LivePage
 * @property {string} title
 * @property {Step[]} steps
 * @property {import("./figures.js").Gallery} gallery
 * @property {Record<string, string>} words
 * @property {string} disclosure
 * @property {string} index
 * @property {string} next
 */

/** @type {LivePage} */
const page = await pageData();
const { gallery, words } = page;

/** @param {Passage} passage */
function passageElement({ html, formula, isBullet }) {
  const element = written(html, isBullet ? "passage bullet" : "passage");
  if (formula !== undefined) {
    element.append(formulaElement(gallery, formula));
  }
  return element;
}

/**
 * @param {Question} question
 * @param {(choice: number) => void} choose
 */
function questionElement({ html, choices }, choose) {
  const buttons = choices.map((choice, index) => button(written(choice), () => choose(index), "choice"));
  return make("section", { className: "card" }, written(html, "passage"), ...buttons);
}

/**
 * @param {Question} question
 * @param {number} choice
 */
function verdictElement({ choices, answer }, choice, right = words.right, wrong = words.wrong) {
  const isRight = choice === answer;
  const opening = make("b", {}, isRight ? right : wrong, " ");
  return make("div", { className: isRight ? "verdict right" : "verdict wrong" }, opening, written(choices[answer]));
}

/** @param {Question} question */
function closingQuestion(question) {
  const element = questionElement(question, (choice) => {
    const explanation = written(question.explanation ?? "", "passage");
    element.replaceChildren(written(question.html, "passage"), verdictElement(question, choice), explanation);
    element.focus();
  });
  element.tabIndex = -1;
  return element;
}

/**
 * @param {Step} step
 * @param {import("./frame.js").Outcome} outcome
 * @param {number} guess
 */
function outcomeElements({ task, prediction }, { explanation, derivation }, guess) {
  /** @type {HTMLElement[]} */
  const elements = task ? [make("p", { className: "verdict right", id: "done" }, words.done)] : [];
  if (prediction) {
    elements.push(verdictElement(prediction, guess, words.predictedRight, words.predictedWrong));
  }
  elements.push(passageElement(explanation));
  if (derivation) {
    const title = make("summary", { innerHTML: derivation.title });
    elements.push(make("details", {}, title, ...derivation.lines.map(passageElement)));
  }
  return elements;
}

/**
 * @param {NonNullable<Step["task"]>} task
 * @param {() => void} solve
 */
function taskElement({ html, hint }, solve) {
  const hints = hint ? [make("details", {}, make("summary", {}, words.hint), written(hint, "passage"))] : [];
  return make("section", { className: "card" }, written(html, "passage"), ...hints, button(words.solve, solve, "solve"));
}

let addressTimer = 0;

/**
 * After a pause, since Safari limits how often the address may change.
 * @param {URLSearchParams} address
 */
function remember(address) {
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => history.replaceState(null, "", `#${address}`), 150);
}

/**
 * The step's lab and its controls, at the address's positions.
 * @param {Step} step
 * @param {NonNullable<Step["live"]>} live
 * @param {URLSearchParams} address
 */
function liveElements(step, { controls, frames }, address) {
  const sentence = make("p", { className: "sentence" });
  const board = make("div", { className: "board" });
  const outcome = make("div", { className: "outcome" });
  outcome.setAttribute("aria-live", "polite");
  let positions = controls.map((control) => positionOf(control, address.get(control.id)));
  const widgets = controls.map((control, index) =>
    controlWidget(control, (position) => move(positions.map((old, other) => (other === index ? position : old)))),
  );
  function draw() {
    const frame = frames[controls.reduce((place, { ids }, index) => place * ids.length + positions[index], 0)];
    sentence.textContent = frame.sentence;
    board.replaceChildren(...frameElements(gallery, frame));
    // A longer sentence would push the figures down and up during a drag.
    sentence.style.minHeight = `${sentence.offsetHeight}px`;
    const guess = Number(address.get("guess")) - 1;
    outcome.replaceChildren(...(frame.outcome ? outcomeElements(step, frame.outcome, guess) : []));
    widgets.forEach(({ show }, index) => show(positions[index], frame.idle?.includes(controls[index].id) ?? false));
    panel.dataset.done = step.task && frame.outcome ? words.done : "";
  }
  /** @param {number[]} next */
  function move(next) {
    positions = next;
    controls.forEach(({ id, ids }, index) => address.set(id, ids[positions[index]]));
    remember(address);
    draw();
  }
  const panel = make("div", { className: "controls" }, ...widgets.map(({ element }) => element));
  const task = step.task ? [taskElement(step.task, () => move(controls.map(({ goal }) => goal)))] : [];
  draw();
  return { task, panel, outcome, lab: [sentence, board] };
}

/** @param {number} number The step's, from 1. */
function navigation(number) {
  const count = page.steps.length;
  const link = (/** @type {string} */ href, /** @type {string} */ text, rel = "") =>
    href ? make("a", { href, rel, className: "button" }, text) : make("span");
  const next = number < count ? link(`#page=${number + 1}`, words.next, "next") : link(page.next, words.nextPage, "next");
  return make(
    "nav",
    {},
    link(number > 1 ? `#page=${number - 1}` : "", words.back, "prev"),
    make("span", { className: "quiet" }, count > 1 ? `${number} / ${count}` : ""),
    next,
  );
}

function showAddress() {
  clearTimeout(addressTimer);
  const address = new URLSearchParams(location.hash.slice(1));
  const asked = Number(address.get("page"));
  const number = page.steps[asked - 1] ? asked : 1;
  const step = page.steps[number - 1];
  const before = make("div", { className: "before" }, ...step.text.map(passageElement));
  const after = make("div", { className: "after" }, ...(step.questions ?? []).map(closingQuestion));
  const lab = make("div", { className: "lab" });
  if (step.stacking) {
    lab.append(make("p", { className: "quiet stacking" }, step.stacking));
  }
  const body = make("div", { className: step.live ? "step" : "narrow" }, before, lab, after);
  if (step.prediction && step.veiled && !address.has("guess")) {
    const predict = (/** @type {number} */ choice) => {
      address.set("guess", String(choice + 1));
      history.replaceState(null, "", `#${address}`);
      showAddress();
      /** @type {HTMLElement | null} */ (document.querySelector(".control :enabled"))?.focus({ preventScroll: true });
    };
    before.append(questionElement(step.prediction, predict));
    lab.append(make("div", { className: "board" }, ...frameElements(gallery, step.veiled)));
  } else if (step.live) {
    const parts = liveElements(step, step.live, address);
    before.append(...parts.task);
    lab.append(...parts.lab);
    after.append(parts.outcome);
    body.append(parts.panel);
  }
  after.append(navigation(number));
  const veiledTitle = address.has("guess") ? undefined : step.veiledTitle;
  const over = page.title === step.title ? (step.subtitle ?? "") : page.title;
  const trail = make("p", { className: "quiet" }, veiledTitle ? "" : over);
  if (page.index) {
    trail.prepend(make("a", { href: page.index }, words.index), trail.textContent ? " › " : "");
  }
  const foot = make("footer", { className: "quiet" }, make("p", {}, page.disclosure), make("p", {}, words.made));
  const heading = make("h1", {}, veiledTitle ?? step.title);
  showPage(make("header", { className: step.live ? "" : "narrow" }, trail, heading), body, foot);
}

addEventListener("hashchange", () => {
  showAddress();
  scrollTo(0, 0);
});
addEventListener("keydown", (event) => {
  const relation = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (relation && event.target === document.body && !event.altKey && !event.metaKey) {
    /** @type {HTMLElement | null} */ (document.querySelector(`a[rel=${relation}][href^="#"]`))?.click();
  }
});
wideScreen.addEventListener("change", showAddress);
showAddress();
