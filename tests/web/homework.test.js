import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { markAnswer, markTask, readingsOf } from "../../resources/web/marking.js";
import { attempt, scratch, screens, sentei, senteiJson, visit } from "./browser.js";

const studentName = "=1+1 </script><img src=x onerror=alert(1)> 山田";

/** Writes the page, and gives its questions as the program prints them. */
const setHomework = (file, ...options) => senteiJson("drill", ...options, "--export", file);

async function press(locator, screen) {
  await (screen.hasTouch ? locator.tap() : locator.press("Enter"));
}

/** Answers the task's open part rightly, or else with its first named mistake, whose id it gives. */
async function answer(task, question, isRight, screen) {
  if (question.choices) {
    const choice = question.choices.findIndex(({ correct }) => correct === isRight);
    await press(task.locator(".choice:enabled").nth(choice), screen);
    return question.choices[choice].mistake;
  }
  await task.getByRole("textbox").fill(`${isRight ? question.answer : question.slips[0].value}`);
  await press(screen.hasTouch ? task.locator("form button") : task.getByRole("textbox"), screen);
  return isRight ? null : question.slips[0].mistake;
}

async function saveResult(page, file, screen) {
  await page.locator("#name").fill(studentName);
  const download = page.waitForEvent("download");
  await press(page.locator("#hand-in .main"), screen);
  await (await download).saveAs(scratch(file));
}

test("typed numbers follow the table that the window follows", () => {
  const { question, examples } = JSON.parse(readFileSync(new URL("../inputs/typed_numbers.json", import.meta.url)));
  for (const [typed, readings, outcome] of examples) {
    const read = [...new Set(readingsOf(typed))].sort((one, other) => one - other);
    assert.deepEqual(read, readings, typed);
    const verdict = markAnswer(question, typed) ?? { mistake: "unreadable" };
    assert.equal(verdict.mistake || (verdict.isRight ? "right" : "wrong"), outcome, typed);
  }
});

test("a slip is not carried past an exact answer that left it behind", () => {
  const part = (value, slips = []) => ({ marks: 1, answer: value, tolerance: 0.1, slips });
  const sequel = (place, value) => ({ part: place, earlier_part: 0, mistake: "doubled", answer: value, tolerance: 0.1 });
  const parts = [part(1, [{ value: 2, mistake: "doubled" }]), part(10), part(100)];
  const lastFollows = (secondAfterSlip, answers) =>
    markTask({ parts, sequels: [sequel(1, secondAfterSlip), sequel(2, 200)] }, answers)[2].isRight;
  assert.ok(lastFollows(20, ["2", "20", "200"]));
  assert.ok(lastFollows(20, ["2", "", "200"]));
  assert.ok(!lastFollows(20, ["2", "10", "200"]));
  assert.ok(!lastFollows(20, ["3", "20", "200"]));
  // The slip hardly moves the second part, so its exact answer shows nothing.
  assert.ok(lastFollows(10.15, ["2", "10", "200"]));
});

const { questions } = setHomework("questions.html", "--topic", "pruning,splitting,shrinkage", "--count", "12");

for (const [size, screen] of Object.entries(screens)) {
  test(`a homework survives a reload, and its result gives the right report (${size})`, async () => {
    const mistakes = [];
    await visit("questions.html", screen, async (page) => {
      assert.ok(await page.getByText("not a secure exam").isVisible());
      assert.ok((await page.locator("math").count()) > 0 && (await page.locator("svg").count()) > 0);
      // Every third is wrong, and the last is left.
      for (const [place, question] of questions.slice(0, -1).entries()) {
        const task = page.locator(`#task-${place + 1}`);
        mistakes.push(await answer(task, question, place % 3 > 0, screen));
        assert.equal(await page.locator(":focus").textContent(), place % 3 > 0 ? "✓ Right" : "✗ Not right");
        assert.equal(await task.locator(".mistake").count(), place % 3 > 0 ? 0 : 1);
      }
      await press(page.locator("#hand-in .main"), screen);
      assert.equal(await page.locator("#status").textContent(), "Type your name first.");
      await page.locator("#name").fill(studentName);
      await page.reload();
      assert.equal(await page.locator("#name").inputValue(), studentName);
      assert.equal(await page.locator("#score").textContent(), "7 of 12 marks");
      assert.equal(await page.locator("#open").textContent(), "Not answered yet: 12");
      await saveResult(page, "result.txt", screen);
      await press(page.getByRole("button", { name: "Copy as text" }), screen);
      const copied = await page.locator("#result").inputValue();
      writeFileSync(scratch("pasted.txt"), `\ufeff  ${copied.replace("\n", " \r\n")}`);
    });
    const report = senteiJson("report", "result.txt", "questions.html", "pasted.txt", "--export", "marks.csv");
    assert.deepEqual(report.students.map(({ name, marks }) => [name, marks]), [[studentName, 7]]);
    assert.deepEqual(report.students[0].answers.map(({ mistake }) => mistake), [...mistakes, null]);
    assert.deepEqual(report.mistakes.map(({ id }) => id).sort(), [...new Set(mistakes.filter(Boolean))].sort());
    assert.match(report.skipped[0].reason, /result.txt repeats pasted.txt/);
    assert.ok(readFileSync(scratch("marks.csv"), "utf8").includes(`"'${studentName}","pasted.txt",7,12,0,1,1,0`));
  });

  test(`a named slip is followed through, in the page and in the report (${size})`, async () => {
    const options = ["--problems", "--topic", "least-squares", "--count", "1"];
    const [{ parts }] = setHomework("problem.html", ...options, "--lang", "ja").problems;
    setHomework("english.html", ...options);
    let score;
    let sequel;
    await visit("problem.html", screen, async (page) => {
      const key = JSON.parse(Buffer.from(await page.locator("#key").textContent(), "base64"));
      sequel = key.tasks[0].sequels.find(({ part, earlier_part, mistake, answer: value }) => {
        const isApart = Math.abs(value - parts[part].answer) > 3 * parts[part].tolerance;
        return isApart && parts[earlier_part].slips?.[0].mistake === mistake;
      });
      const task = page.locator("#task-1");
      for (const [place, part] of parts.entries()) {
        assert.equal(await task.locator(".part").count(), place + 1);
        const asked = place === sequel.part ? { answer: sequel.answer } : part;
        await answer(task, asked, place !== sequel.earlier_part, screen);
      }
      assert.equal(await task.locator(".outcome.right").count(), parts.length - 1);
      score = await page.locator("#score").textContent();
      await saveResult(page, "parts.txt", screen);
    });
    const [student] = senteiJson("report", "english.html", "parts.txt").students;
    const full = parts.reduce((sum, { marks }) => sum + marks, 0);
    assert.equal(student.marks, full - parts[sequel.earlier_part].marks);
    assert.ok(student.answers[sequel.part].follow_through);
    assert.equal(score, `${full} 点中 ${student.marks} 点`);
    assert.match(attempt("report", "questions.html", "parts.txt").stderr, /parts.txt is the result of another homework/);
  });
}

test("an unreadable number is asked for again, and starting again erases everything", async () => {
  const place = questions.findIndex(({ choices }) => !choices) + 1;
  await visit("questions.html", screens.phone, async (page) => {
    const task = page.locator(`#task-${place}`);
    await answer(task, { answer: "<b>three" }, true, screens.phone);
    assert.match(await task.getByRole("alert").textContent(), /cannot be read/);
    await page.reload();
    assert.equal(await task.getByRole("textbox").inputValue(), "<b>three");
    await task.getByRole("button", { name: "I don’t know" }).tap();
    assert.equal(await task.locator(".outcome").textContent(), "✗ Not answered");
    await page.getByText("Start again").tap();
    await page.getByText("Erase my name").tap();
    await page.reload();
    assert.equal(await task.getByRole("textbox").inputValue(), "");
  });
});

test("what a page cannot hold is refused", () => {
  const refusal = (...options) => attempt("drill", ...options, "--export", "refused.html").stderr;
  assert.match(refusal("--count", "201"), /at most 200/);
  assert.match(refusal("--versions", "2"), /one version/);
  sentei("drill", "--problems", "--topic", "shrinkage", "--count", "8", "--export", "numbers.html");
});
