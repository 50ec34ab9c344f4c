// A student's name and answers, which the browser keeps between visits.
import { markTask } from "./marking.js";

/** @typedef {{id: string, tasks: import("./marking.js").TaskKey[]}} HomeworkKey */

export class AnswerBook {
  name = "";
  /** @type {string[][]} For each task, the answers to its parts so far. One that was given up is empty. */
  answers = [];
  /** @type {string[]} For each task, what is typed for its next part. */
  drafts = [];
  isKept = true;

  /** @param {HomeworkKey} key */
  constructor(key) {
    this.key = key;
    this.place = `sentei-homework-${key.id}`;
    this.clear();
    this.recall();
    this.keep();
  }

  clear() {
    this.name = "";
    this.answers = this.key.tasks.map(() => []);
    this.drafts = this.key.tasks.map(() => "");
  }

  /** Takes what was kept, also by another tab. */
  recall() {
    try {
      const { name, answers, drafts } = JSON.parse(localStorage.getItem(this.place) ?? "");
      this.answers = this.key.tasks.map(({ parts }, task) => answers[task].slice(0, parts.length).map(String));
      this.drafts = this.key.tasks.map((_, task) => String(drafts[task]));
      this.name = String(name);
    } catch {
      // Nothing readable was kept.
    }
  }

  keep() {
    try {
      localStorage.setItem(this.place, JSON.stringify({ name: this.name, answers: this.answers, drafts: this.drafts }));
    } catch {
      this.isKept = false;
    }
  }

  /**
   * Answers the task's next part.
   * @param {number} task
   * @param {string} given
   */
  answer(task, given) {
    this.answers[task].push(given);
    this.drafts[task] = "";
    this.keep();
  }

  /** @param {number} task */
  verdicts(task) {
    return markTask(this.key.tasks[task], this.answers[task]);
  }

  /** The marks earned, and the full marks. */
  score() {
    const parts = this.key.tasks.flatMap((task) => task.parts);
    const verdicts = this.key.tasks.flatMap((_, task) => this.verdicts(task));
    const earning = parts.filter((_, place) => verdicts[place]?.isRight);
    return [earning, parts].map((some) => some.reduce((sum, part) => sum + part.marks, 0));
  }

  /** As app/drills/homework/result_file.cpp writes it. */
  resultText() {
    const answers = this.key.tasks.map(({ parts }, task) => parts.map((_, part) => this.answers[task][part] ?? ""));
    const json = JSON.stringify({ answers, format: 1, homework: this.key.id, name: this.name.trim() });
    return `${json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
  }
}
