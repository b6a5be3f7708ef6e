// The page in the language of its user. Each text is written in English, and looked up in the language's page.json.
//
// There, `backticks` mark code, and a {name} stands for any words. Those are kept as they are, but for a {reason}.

import { byId, element } from "./dom.js";

const WORDINGS = new Map(Object.entries(JSON.parse(byId("wordings").textContent)));
const ATTRIBUTES = ["aria-label", "placeholder"];
const HOLE = /\{(\w+)\}/g;

let texts = new Map();
let patterns = [];

export function worded(english) {
  if (texts.has(english)) return texts.get(english);
  for (const [pattern, text] of patterns) {
    const found = pattern.exec(english)?.groups;
    if (found) return text.replace(HOLE, (_, name) => (name === "reason" ? worded(found[name]) : found[name]));
  }
  return english;
}

// A label follows the language from then on. It is never for what a user has said or typed.
export function label(target, english) {
  // A screen reader would read out a status again each time that it was set.
  if (target.dataset.english !== english) {
    target.dataset.english = english;
    fill(target);
  }
  return target;
}

export const labelled = (tag, className, english) => label(element(tag, className), english);

export function speak(code) {
  if (!WORDINGS.has(code)) return;
  const wording = WORDINGS.get(code);
  texts = new Map(Object.entries({ ...wording.texts, ...wording.reasons }));
  const withHoles = [...texts].filter(([english]) => english.match(HOLE)).sort(([a], [b]) => b.length - a.length);
  patterns = withHoles.map(([english, text]) => [patternOf(english), text]);
  document.documentElement.lang = code;
  document.body.style.fontFamily = wording.font;
  for (const target of document.querySelectorAll("[data-english]")) fill(target);
  for (const [target, name, english] of attributes) target.setAttribute(name, worded(english));
}

function patternOf(english) {
  const escaped = english.replace(/[$()*+.?[\\\]^|]/g, "\\$&");
  return new RegExp(`^${escaped.replace(HOLE, "(?<$1>.*?)")}$`, "s");
}

function fill(target) {
  const { english } = target.dataset;
  const pieces = "marked" in target.dataset ? worded(english).split("`") : [worded(english)];
  target.replaceChildren(...pieces.map((piece, index) => (index % 2 ? element("code", "", piece) : piece)));
}

function adopt(target) {
  const nodes = [...target.childNodes];
  if (!nodes.some((node) => node instanceof Text && node.data.trim())) return;
  const written = nodes.map((node) => (node instanceof Text ? node.data : `\`${node.textContent}\``)).join("");
  target.dataset.english = written.replace(/\s+/g, " ").trim();
  if (target.childElementCount) target.dataset.marked = "";
}

// This runs before any call, so all that it finds is the page's own.
for (const target of document.querySelectorAll("body :not(code, noscript)")) adopt(target);
const attributes = ATTRIBUTES.flatMap((name) =>
  [...document.querySelectorAll(`[${name}]`)].map((target) => [target, name, target.getAttribute(name)]),
);
const preferred = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
speak(preferred.find((code) => WORDINGS.has(code)) ?? document.documentElement.lang);
document.body.classList.add("worded");
