import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";

import { attempt, scratch, screens, sentei, senteiJson, visit } from "./browser.js";

const hostileNames = ["</script>", "<img src=x onerror=alert(1)>", "=1+1"];

async function addressOf(page, key) {
  await page.waitForFunction((name) => new URLSearchParams(location.hash.slice(1)).has(name), key);
  return new URLSearchParams(new URL(page.url()).hash.slice(1));
}

async function assertShows(page, shown) {
  assert.equal(await page.locator(".sentence").textContent(), shown.sentence);
  assert.equal(await page.getByRole("img").first().getAttribute("aria-label"), shown.sentence);
  const readouts = await page.locator("[id^=readout-]").all();
  assert.ok(readouts.length > 1);
  for (const readout of readouts) {
    const exact = shown.readouts[(await readout.getAttribute("id")).slice("readout-".length)];
    const text = await readout.locator("dd").textContent();
    assert.ok(Math.abs(Number(text.replace("−", "-").replaceAll(",", "")) - exact) <= 0.005 * Math.abs(exact), text);
  }
}

sentei("show", "overview", "--export", "overview.html", "--live", "lambda,penalty");

test("41 values of λ and 4 penalties are within 3 MB", async () => {
  assert.ok(statSync(scratch("overview.html")).size <= 3e6);
  await visit("overview.html", screens.desktop, async (page) => {
    assert.equal(await page.locator("#control-lambda").getAttribute("max"), "40");
    assert.equal(await page.locator("#control-penalty option").count(), 4);
  });
});

for (const [size, screen] of Object.entries(screens)) {
  test(`a slider gives the program's own numbers, and a link keeps them (${size})`, async () => {
    let address;
    let shown;
    await visit("overview.html", screen, async (page) => {
      await assertShows(page, senteiJson("show", "overview"));
      const slider = page.locator("#control-lambda");
      const { width, height } = await slider.boundingBox();
      const position = { x: 0.8 * width, y: height / 2 };
      await (screen.hasTouch ? slider.tap({ position }) : slider.click({ position }));
      await slider.press("ArrowLeft");
      await page.locator("#control-penalty").selectOption({ label: "Ridge" });
      await page.waitForURL(/penalty=ridge/);
      address = await addressOf(page, "lambda");
      shown = senteiJson("show", "overview", "--set", "penalty=ridge", "--set", `lambda=${address.get("lambda")}`);
      await assertShows(page, shown);
      const boxes = await Promise.all((await page.locator("figure").all()).map((figure) => figure.boundingBox()));
      assert.equal(boxes[0].x === boxes[1].x, size === "phone");
    });
    await visit(`overview.html#${address}`, screen, (page) => assertShows(page, shown));
  });
}

for (const [id, language, screen] of [["geometry", "en", screens.desktop], ["least-squares", "ja", screens.phone]]) {
  test(`the lesson ${id} can be finished (${language})`, async () => {
    sentei("lessons", id, "--export", `${id}.html`, "--lang", language);
    const lesson = JSON.parse(readFileSync(new URL(`../../resources/lessons/${id}.json`, import.meta.url)));
    await visit(`${id}.html`, screen, async (page) => {
      for (const [index, step] of lesson.steps.entries()) {
        await page.getByText(`${index + 1} / ${lesson.steps.length + 1}`, { exact: true }).waitFor();
        if (step.predict) {
          assert.equal(await page.locator(".sentence, .control, dd:not(:text-is('?'))").count(), 0);
          await page.locator(".choice").nth(step.predict.answer - 1).click();
        }
        if (step.task) {
          assert.equal(await page.locator("#done").count(), 0);
          await page.locator(".solve").click();
          await page.locator("#done").waitFor();
        }
        assert.equal(await page.locator(".wrong").count(), 0);
        assert.doesNotMatch(await page.locator("main").innerText(), /[{}$]/);
        await page.locator("a[rel=next]").click();
      }
      for (const [index, question] of lesson.questions.entries()) {
        await page.locator(".card").nth(index).locator(".choice").nth(question.answer - 1).click();
      }
      assert.equal(await page.locator(".verdict.right").count(), 3);
    });
  });
}

test("a table's and a slide's names stay text, and the notes stay out", async () => {
  const rows = Array.from({ length: 30 }, (_, row) => [row % 7, (row * 5) % 11, (row % 7) + (row % 3)].join());
  writeFileSync(scratch("own.csv"), [hostileNames.join(), ...rows].join("\n"));
  const table = ["--data", "own.csv", "--target", "=1+1"];
  const { stderr } = attempt("show", "pruning", ...table, "--export", "own.html", "--save", "own.sentei");
  assert.match(stderr, /MB[^]*own\.csv.*reveals/);
  await visit("own.html", screens.phone, async (page) => {
    assert.ok((await page.locator(".figures").textContent()).includes(hostileNames[0]));
    assert.match(await page.locator("footer").innerText(), /own\.csv.*reveals/);
    assert.equal(await page.locator("img").count(), 0);
  });

  const deck = JSON.parse(readFileSync(scratch("own.sentei")));
  deck.scenes = hostileNames.map((title) => ({ ...deck.scenes[0], title, notes: "For the teacher only" }));
  writeFileSync(scratch("deck.sentei"), JSON.stringify(deck));
  sentei("show", "deck.sentei", "--export", "deck.html");
  await visit("deck.html", screens.desktop, async (page) => {
    assert.equal(await page.title(), hostileNames[0]);
    for (const title of hostileNames) {
      await page.getByRole("heading", { name: title, exact: true }).waitFor();
      assert.equal(await page.locator("img").count(), 0);
      await page.keyboard.press("ArrowRight");
    }
    const packed = Buffer.from(await page.locator("#data").textContent(), "base64");
    assert.ok(!inflateSync(packed).includes("For the teacher only"));
  });
});

test("too many frames are refused, with what to drop", () => {
  const { status, stderr } = attempt("show", "overview", "--export", "huge.html", "--live", "lambda:90,points:50");
  assert.equal(status, 2);
  assert.match(stderr, /limit is 1000\. Drop lambda/);
  assert.ok(!existsSync(scratch("huge.html")));
});
