// The end of a homework: the score, what is still open, and the result as a file or as text.
import { button, make } from "./dom.js";

/**
 * @param {import("./answer_book.js").AnswerBook} book
 * @param {Record<string, string>} words
 * @param {() => void} showAll
 * @returns {{element: HTMLElement, renew: () => void}}
 */
export function handInSection(book, words, showAll) {
  const longestName = 100;
  const score = make("p", { id: "score" });
  const open = make("p", { id: "open", className: "wrong" });
  const status = make("p", { id: "status", role: "status" });
  const text = make("textarea", { id: "result", readOnly: true, hidden: true, rows: 4, ariaLabel: words.copy });
  const name = make("input", { id: "name", type: "text", maxLength: longestName, autocomplete: "name" });
  name.oninput = () => {
    book.name = name.value;
    book.keep();
    renew();
  };

  function renew() {
    const [earned, full] = book.score();
    score.textContent = words.score.replace("%1", `${earned}`).replace("%2", `${full}`);
    const links = book.key.tasks.flatMap(({ parts }, task) =>
      book.answers[task].length < parts.length ? [" ", make("a", { href: `#task-${task + 1}` }, `${task + 1}`)] : [],
    );
    open.replaceChildren(...(links.length > 0 ? [words.open, ...links] : []));
    if (name.value !== book.name) {
      name.value = book.name;
    }
    // What was saved or copied is now out of date.
    status.textContent = "";
    text.hidden = true;
  }

  function hasName() {
    if (!book.name.trim()) {
      status.textContent = words.nameNeeded;
      name.focus();
    }
    return Boolean(book.name.trim());
  }

  function save() {
    if (hasName()) {
      const download = `${book.name.trim().replace(/[^\p{L}\p{N}]+/gu, "_").slice(0, 40)}-${book.key.id.slice(0, 6)}.txt`;
      make("a", { download, href: URL.createObjectURL(new Blob([book.resultText()], { type: "text/plain" })) }).click();
      status.textContent = words.saved.replace("%1", download);
    }
  }

  async function copy() {
    if (hasName()) {
      Object.assign(text, { value: book.resultText(), hidden: false });
      text.select();
      try {
        await navigator.clipboard.writeText(text.value);
        status.textContent = words.copied;
      } catch {
        status.textContent = words.copyByHand;
      }
    }
  }

  const again = make("details", {}, make("summary", {}, words.again));
  again.append(
    button(words.erase, () => {
      book.clear();
      book.keep();
      again.open = false;
      showAll();
      scrollTo(0, 0);
    }),
  );
  const element = make(
    "section",
    { id: "hand-in", className: "task" },
    make("h2", {}, words.handIn),
    score,
    open,
    make("label", { className: "actions" }, words.name, name),
    make("div", { className: "actions" }, button(words.save, save, "main"), button(words.copy, copy)),
    status,
    text,
    again,
  );
  return { element, renew };
}
