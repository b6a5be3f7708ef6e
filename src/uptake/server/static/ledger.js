// The agent's tools, and each call to one with the reason for every step that it took.

import { appendCapped, byId, element, followingTheEnd, shortened } from "./dom.js";
import { STEPS } from "./steps.js";
import { labelled } from "./wording.js";

const MOST_CALLS = 100;
const LONGEST_TEXT = 300; // The trace has the whole of it.
const UNSEEN = { word: "unknown", hue: "unknown" };

export class Ledger {
  constructor() {
    byId("calls").replaceChildren();
  }

  take(record) {
    if (record.type === "started") byId("tools").replaceChildren(...record.tools.map(toolChip));
    const step = STEPS[record.type];
    if (!step) return;
    const why =
      record.type === "tool.finished"
        ? element("span", "", shortened(spaced(record.result), LONGEST_TEXT))
        : reason(record.reason);
    followingTheEnd(byId("ledger"), () => addStep(cardOf(record), step, why));
  }

  // The server settles these after the line has closed, so the page cannot say how.
  end() {
    followingTheEnd(byId("ledger"), () => {
      for (const card of byId("calls").querySelectorAll(".open")) {
        addStep(card, UNSEEN, reason("the line closed first; the server's trace has the outcome"));
      }
    });
  }
}

function toolChip({ name, description, effect }) {
  const chip = element("li", "", element("code", "", name), " ", labelled("span", "", effect));
  return Object.assign(chip, { title: description });
}

function cardOf(record) {
  const id = `tool-${record.call}`;
  if (!byId(id)) {
    appendCapped(byId("calls"), Object.assign(element("li", "call", signature(record)), { id }), MOST_CALLS);
  }
  // A call that waited for another gets the rest of its arguments later.
  byId(id).firstChild.replaceWith(signature(record));
  return byId(id);
}

// Each argument is an element, so that a long call wraps between them and not inside a date.
function signature(record) {
  const given = Object.entries(record.arguments).flatMap(([name, value], index, all) => {
    const text = `${name}=${shortened(spaced(value), LONGEST_TEXT)}`;
    return index + 1 < all.length ? [element("span", "", `${text},`), " "] : [element("span", "", `${text})`)];
  });
  return element("code", "", `${record.name}(`, ...(given.length ? given : [")"]));
}

// JSON on one line, with spaces at which to wrap.
function spaced(value) {
  return JSON.stringify(value, null, 1).replace(/,\n */g, ", ").replace(/\n */g, "");
}

function reason(english) {
  return labelled("span", "", shortened(english, LONGEST_TEXT));
}

function addStep(card, { word, hue, lasts }, why) {
  card.className = `call ${hue}${lasts ? " open" : ""}`;
  card.append(element("p", `step ${hue}`, labelled("b", "", word), " ", why));
}
