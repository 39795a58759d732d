// Sends what is typed to the server, which reads and marks it, and shows the reply.
const form = document.getElementById("answers");
const notice = document.getElementById("notice");
const parts = [...form.querySelectorAll("[data-part]")];
const field = (part) => form.elements.namedItem(part.querySelector("input").name);
const draftKey = (part) => JSON.stringify([location.pathname, new URLSearchParams(location.search).get("seed"), part.dataset.part]);

async function post(address, fields) {
  const reply = await fetch(address, { method: "POST", body: new URLSearchParams(fields) }).catch(() => null);
  if (reply?.ok) return reply.text();
  notice.textContent = reply?.status === 422 ? await reply.text() : (reply?.statusText ?? form.dataset.offline);
  return null;
}

async function echo(part) {
  const place = part.querySelector(".echo");
  const answer = field(part).value;
  if (!place) return;
  const html = await post(form.dataset.preview, { part: part.dataset.part, answer });
  // Replies can overtake each other.
  if (html !== null && answer === field(part).value) place.innerHTML = html;
}

form.addEventListener("input", (event) => {
  const part = event.target.closest("[data-part]");
  part.querySelector(".mark").replaceChildren();
  notice.textContent = "";
  sessionStorage.setItem(draftKey(part), field(part).value);
  echo(part);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const sent = parts.map((part) => field(part).value);
  const html = await post(form.dataset.check, new FormData(form));
  if (html === null) return;
  const marks = [...document.createRange().createContextualFragment(html).children];
  parts.forEach((part, index) => {
    if (sent[index] === field(part).value) part.querySelector(".mark").replaceChildren(marks[index]);
  });
  notice.textContent = marks.at(-1).textContent;
});

document.getElementById("reveal").addEventListener("click", async () => {
  const place = document.getElementById("solution");
  place.innerHTML = (await post(form.dataset.solution, new FormData(form))) ?? "";
  place.focus({ preventScroll: true });
  place.scrollIntoView({ behavior: "smooth" });
});

for (const part of parts) {
  field(part).value = sessionStorage.getItem(draftKey(part)) ?? "";
  if (field(part).value) echo(part);
}
