// Building the page's elements. Strings become text nodes, so nothing that is said or typed is ever read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// The oldest go, so that the page is as quick after an hour as at the start.
export function appendCapped(list, child, most) {
  list.append(child);
  while (list.childElementCount > most) list.firstElementChild.remove();
}

// Shows what is new, unless the reader has scrolled up to something older.
export function followingTheEnd(scroller, change) {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  change();
  if (atEnd) scroller.scrollTop = scroller.scrollHeight;
}

export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

const WIDE = /[\p{Script=Han}\u3000-\u30ff\uff01-\uff60]/u;

// What goes between two words, as in languages/spacing.py.
export const gap = (before, after) => (before && !WIDE.test([...before].at(-1) + [...after][0]) ? " " : "");

// The Enter that settles an input method's text is no request to send it. Safari gives it as key 229, after the end.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

// `send` resolves to whether the text went. If it did not, the text is put back for another try.
export function onTextSubmitted(form, send) {
  const field = form.elements.text;
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value.trim();
    field.value = "";
    if (text && !(await send(text))) field.value ||= text;
  });
}
