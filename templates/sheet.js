// Keeps a draft in the browser and saves answers.txt. Answers are copied as typed: nothing here reads them.
const form = document.getElementById("answers");
const notice = document.getElementById("notice");
const { title, student, code } = form.dataset;
const parts = [...form.querySelectorAll("[data-part]")];
const field = (part) => form.elements.namedItem(part.querySelector("input").name);
// One entry an answer, so that two open tabs cannot overwrite each other's work.
const draftKey = (part) => JSON.stringify(["mle-grader", title, student, code, part.querySelector("input").name]);
let hasDraft = true;
let isUnsaved = false;

function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    hasDraft = false;
    notice.textContent = notice.dataset.noDraft;
  }
}

function showProgress() {
  const progress = document.getElementById("progress");
  const done = parts.filter((part) => field(part).value.trim()).length;
  progress.textContent = progress.dataset.text.replace("{done}", done).replace("{total}", parts.length);
}

function restoreDraft() {
  withStorage((storage) => {
    for (const part of parts) field(part).value = storage.getItem(draftKey(part)) ?? field(part).value;
  });
  showProgress();
}

function answersFile() {
  const lines = ["[sheet]", `student = ${student}`, `code = ${code}`];
  for (const section of form.querySelectorAll("[data-exercise]")) {
    lines.push("", `[${section.dataset.exercise}]`);
    for (const part of section.querySelectorAll("[data-part]")) {
      // Pasted text can hold Unicode's other line breaks, which would end the answer early.
      lines.push(`${part.dataset.part} = ${field(part).value.replace(/[\s\x1c-\x1e\x85]+/g, " ").trim()}`);
    }
  }
  return lines.join("\n") + "\n";
}

form.addEventListener("input", (event) => {
  const part = event.target.closest("[data-part]");
  isUnsaved = true;
  if (notice.textContent === notice.dataset.saved) notice.textContent = notice.dataset.changed;
  withStorage((storage) => storage.setItem(draftKey(part), field(part).value));
  showProgress();
});
form.addEventListener("submit", (event) => event.preventDefault());

document.getElementById("save").addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([answersFile()], { type: "text/plain;charset=utf-8" }));
  link.download = "answers.txt";
  link.click();
  isUnsaved = false;
  notice.textContent = notice.dataset.saved;
});

addEventListener("storage", restoreDraft);
addEventListener("beforeunload", (event) => {
  if (isUnsaved && !hasDraft) event.preventDefault();
});
restoreDraft();
