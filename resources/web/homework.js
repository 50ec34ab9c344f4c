// A homework that marks itself (app/drills/worksheets/homework_page.cpp).
import { AnswerBook } from "./answer_book.js";
import { button, make, pageData, showPage, written } from "./dom.js";
import { figureElement } from "./figures.js";
import { handInSection } from "./hand_in.js";
import { letterOf, longestAnswer, markAnswer } from "./marking.js";

/**
 * Prompts, choices, hints, answers, solutions, tables and mistakes are HTML.
 * @typedef {{table?: string, drawing: number, description: string}} FigureView
 * @typedef {{label: string, marks: string, prompt: string, figures: FigureView[], choices: string[], hints: string[],
 *   solution: string, answer?: string, within: string}} PartView
 * @typedef {{title: string, topic: string, isProblem: boolean, prompt: string, figures: FigureView[],
 *   parts: PartView[]}} TaskView
 * @type {{words: Record<string, string>, tasks: TaskView[], mistakes: Record<string, {name: string, why: string}>,
 *   gallery: import("./figures.js").Gallery}}
 */
const { words, tasks, mistakes, gallery } = await pageData();

const keyBytes = Uint8Array.from(atob(document.getElementById("key")?.textContent ?? ""), (byte) => byte.charCodeAt(0));
const book = new AnswerBook(JSON.parse(new TextDecoder().decode(keyBytes)));
const sections = tasks.map((_, task) => make("section", { id: `task-${task + 1}`, className: "task" }));
const handIn = handInSection(book, words, showTasks);

/** @param {FigureView[]} figures */
function exhibits(figures) {
  const shown = figures.map(({ table, drawing, description }) =>
    table ? written(table, "table") : figureElement(gallery, drawing, description),
  );
  return make("div", { className: "exhibits" }, ...shown);
}

/**
 * @param {number} task
 * @param {string} given
 */
function submit(task, given) {
  book.answer(task, given);
  showTask(task);
  handIn.renew();
  // A screen reader then says the verdict, and Tab goes on to what is next.
  document.getElementById(`verdict-${task + 1}-${book.answers[task].length}`)?.focus();
}

/**
 * @param {number} task
 * @param {number} part
 */
function choiceButtons(task, part) {
  const given = book.answers[task][part];
  return tasks[task].parts[part].choices.map((html, choice) => {
    const letter = letterOf(choice);
    const element = button(make("b", {}, letter), () => submit(task, letter), "choice");
    element.append(written(html));
    element.disabled = given !== undefined;
    const isRight = markAnswer(book.key.tasks[task].parts[part], letter)?.isRight;
    if (element.disabled && (isRight || letter === given)) {
      const earns = isRight || book.verdicts(task)[part]?.isRight;
      element.classList.add(earns ? "right" : "wrong");
      element.append(earns ? "✓" : "✗");
    }
    return element;
  });
}

/**
 * @param {number} task
 * @param {number} part
 */
function numberForm(task, part) {
  // The keypad for decimals has no minus on an iPhone, and no slash.
  const field = make("input", { type: "text", maxLength: longestAnswer, autocomplete: "off", spellcheck: false });
  Object.assign(field, { value: book.drafts[task], placeholder: words.yourAnswer, ariaLabel: words.yourAnswer });
  const complaint = make("p", { className: "wrong", role: "alert" });
  field.oninput = () => {
    book.drafts[task] = field.value;
    book.keep();
    complaint.textContent = "";
  };
  const row = make("div", { className: "actions" }, field, make("button", { className: "main" }, words.check));
  const form = make("form", {}, row, make("p", { className: "quiet" }, tasks[task].parts[part].within), complaint);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (markAnswer(book.key.tasks[task].parts[part], field.value)) {
      submit(task, field.value);
    } else {
      complaint.textContent = words.unreadable;
      field.select();
    }
  };
  return form;
}

/**
 * @param {number} task
 * @param {string[]} hints
 */
function helpElements(task, hints) {
  const shown = make("div", { ariaLive: "polite" });
  const hint = button(words.hint, () => {
    shown.append(written(hints[shown.children.length], "card"));
    hint.disabled = shown.children.length === hints.length;
  });
  hint.hidden = hints.length === 0;
  return [shown, make("div", { className: "actions help" }, hint, button(words.giveUp, () => submit(task, "")))];
}

/**
 * @param {number} task
 * @param {number} part
 */
function feedback(task, part) {
  const { answer, solution } = tasks[task].parts[part];
  const given = book.answers[task][part];
  const verdict = book.verdicts(task)[part];
  const ifRight = verdict?.follows ? words.follows : words.right;
  const ifWrong = verdict ? words.wrong : words.blank;
  const outcome = make("p", { id: `verdict-${task + 1}-${part + 1}`, tabIndex: -1 }, verdict?.isRight ? ifRight : ifWrong);
  outcome.className = `outcome ${verdict?.isRight ? "right" : "wrong"}`;
  const card = make("div", { className: "card" }, outcome);
  if (answer) {
    card.append(make("p", {}, given && words.typed.replace("%1", () => given)), written(answer));
  }
  const mistake = mistakes[verdict?.mistake ?? ""];
  if (mistake) {
    card.append(written(mistake.name, "heading mistake"), written(mistake.why));
  }
  card.append(make("p", { className: "heading" }, words.solution), written(solution));
  return card;
}

/**
 * @param {number} task
 * @param {number} part
 */
function partElement(task, part) {
  const view = tasks[task].parts[part];
  const element = make("div", { className: "part" });
  if (tasks[task].isProblem) {
    element.append(make("h3", {}, view.label, " ", make("span", { className: "quiet" }, view.marks)));
  }
  element.append(written(view.prompt, "passage"), exhibits(view.figures), ...choiceButtons(task, part));
  if (part < book.answers[task].length) {
    element.append(feedback(task, part));
  } else {
    element.append(view.choices.length > 0 ? "" : numberForm(task, part), ...helpElements(task, view.hints));
  }
  return element;
}

/**
 * A part comes only after the one before it, whose answer its working would give away.
 * @param {number} task
 */
function showTask(task) {
  const { title, topic, prompt, figures, parts } = tasks[task];
  const reached = parts.slice(0, book.answers[task].length + 1).map((_, part) => partElement(task, part));
  const left = parts.length - reached.length;
  sections[task].replaceChildren(
    make("h2", {}, title, " ", make("span", { className: "quiet" }, topic)),
    written(prompt, "passage"),
    exhibits(figures),
    ...reached,
    make("p", { className: "quiet" }, left > 0 ? words.partsLeft.replace("%1", `${left}`) : ""),
  );
}

function showTasks() {
  tasks.forEach((_, task) => showTask(task));
  handIn.renew();
}

addEventListener("storage", ({ key }) => {
  if (key === book.place) {
    book.recall();
    showTasks();
  }
});
showTasks();
const notes = [words.practice, tasks.some((task) => task.isProblem) ? words.following : "", book.isKept ? words.kept : ""];
showPage(
  make(
    "div",
    { className: "narrow homework" },
    make("h1", {}, words.title),
    make("p", { className: "passage" }, words.how),
    make("p", { className: "wrong" }, book.isKept ? "" : words.notKept),
    ...notes.map((note) => make("p", { className: "quiet" }, note)),
    ...sections,
    handIn.element,
  ),
);
