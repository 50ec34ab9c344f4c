// Marks answers from a homework's key, by the rules of app/drills/marking.cpp and app/drills/homework/homework.cpp.
// tests/inputs/typed_numbers.json holds both to the same examples.

/**
 * @typedef {{value: number, mistake: string}} Slip
 * @typedef {{marks: number, choices?: {mistake: string}[], answer: number, tolerance: number, slips: Slip[]}} PartKey
 * @typedef {{part: number, earlier_part: number, mistake: string, answer: number, tolerance: number}} Sequel
 * @typedef {{parts: PartKey[], sequels: Sequel[]}} TaskKey
 * @typedef {{isRight: boolean, mistake: string, follows?: boolean}} Verdict
 */

export const longestAnswer = 60;

const wholePart = String.raw`\d*|[1-9]\d{0,2}(?:(?: \d{3})+|(?:'\d{3})+)`;
const commaGroups = String.raw`[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+(?:,\d{3})+`;
const unsignedPatterns = {
  ".": new RegExp(String.raw`^(${wholePart}|${commaGroups})(?:\.(\d*))?(e[+-]?\d+)?$`, "i"),
  ",": new RegExp(String.raw`^(${wholePart})(?:,(\d*))?(e[+-]?\d+)?$`, "i"),
};

/**
 * NaN if it is no number with this decimal mark.
 * @param {string} text
 * @param {"." | ","} mark
 */
function numberIn(text, mark) {
  const plain = text
    .trim()
    .replace(/[−–‐‑▲△]/g, "-")
    .replace(/[\p{Sc}円]/gu, "$")
    .replaceAll("’", "'")
    .replaceAll("∞", "inf");
  const [, sign = "", rest = ""] = /^([+-]?) *(.*)$/.exec(plain) ?? [];
  const money = /^[$\\] *(.*)$/.exec(rest) ?? /^(.*?) *\$$/.exec(rest);
  const [, laterSign = "", amount = ""] = (money && !sign ? /^([+-]?) *(.*)$/ : /^()(.*)$/).exec(money?.[1] ?? rest) ?? [];
  const digits = money ? amount : amount.replace(/ *%$/, "");
  const [, whole = "", fraction = "", exponent = ""] = unsignedPatterns[mark].exec(digits) ?? [];
  const size = /^inf(inity)?$/i.test(digits) ? Infinity : Number(`${whole.replace(/\D/g, "")}.${fraction}${exponent}`);
  return (sign + laterSign === "-" ? -size : size) / (digits === amount ? 1 : 100);
}

/**
 * The numbers that the text could mean.
 * @param {string} typed
 */
export function readingsOf(typed) {
  const [above, below = "1", ...more] = typed.normalize("NFKC").split(/[/⁄]/);
  if (typed.length > longestAnswer || more.length > 0) {
    return [];
  }
  /** @type {("." | ",")[]} */
  const marks = [".", ","];
  return marks.map((mark) => numberIn(above, mark) / numberIn(below, mark)).filter(Number.isFinite);
}

/**
 * @param {string} typed
 * @param {number} value
 * @param {number} tolerance
 */
function readsAs(typed, value, tolerance) {
  return readingsOf(typed).some((reading) => Math.abs(reading - value) <= tolerance * (1 + 1e-9));
}

/** @param {number} choice */
export const letterOf = (choice) => String.fromCharCode("A".charCodeAt(0) + choice);

/**
 * @param {PartKey} part
 * @param {string} given
 * @returns {Verdict | null} Null if it is blank or unreadable.
 */
export function markAnswer(part, given) {
  if (part.choices) {
    const chosen = part.choices.find((_, choice) => letterOf(choice) === given);
    return chosen ? { isRight: !chosen.mistake, mistake: chosen.mistake } : null;
  }
  if (readingsOf(given).length === 0) {
    return null;
  }
  if (readsAs(given, part.answer, part.tolerance)) {
    return { isRight: true, mistake: "" };
  }
  const slip = part.slips.find(({ value }) => readsAs(given, value, Math.max(part.tolerance, 0.005 * Math.abs(value))));
  return { isRight: false, mistake: slip?.mistake ?? "" };
}

/**
 * Whether the sequel's slip was made, and was not left behind by an exact answer since.
 * @param {TaskKey} task
 * @param {TaskKey["sequels"][number]} sequel
 * @param {(Verdict | null)[]} verdicts
 */
function isSlipCarried(task, sequel, verdicts) {
  const isLeftBehind = task.sequels.some((other) => {
    const part = task.parts[other.part];
    const verdict = verdicts[other.part];
    const isSameSlip = other.earlier_part === sequel.earlier_part && other.mistake === sequel.mistake;
    const isToldApart = part.choices || Math.abs(other.answer - part.answer) > other.tolerance + part.tolerance;
    return isSameSlip && isToldApart && verdict?.isRight && !verdict.follows;
  });
  return verdicts[sequel.earlier_part]?.mistake === sequel.mistake && !isLeftBehind;
}

/**
 * A verdict for each part.
 * @param {TaskKey} task
 * @param {string[]} answers
 */
export function markTask(task, answers) {
  /** @type {(Verdict | null)[]} */
  const verdicts = [];
  for (const [place, part] of task.parts.entries()) {
    const given = answers[place] ?? "";
    const verdict = markAnswer(part, given);
    const follows = task.sequels.some(
      (sequel) =>
        sequel.part === place &&
        isSlipCarried(task, sequel, verdicts) &&
        (part.choices ? letterOf(sequel.answer) === given : readsAs(given, sequel.answer, sequel.tolerance)),
    );
    verdicts.push(verdict && !verdict.isRight && follows ? { isRight: true, mistake: "", follows } : verdict);
  }
  return verdicts;
}
