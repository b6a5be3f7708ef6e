// The conversation in words: each line as it is being said, and then for good.

import { appendCapped, byId, element, followingTheEnd, gap } from "./dom.js";
import { labelled } from "./wording.js";

const MOST_LINES = 300;
const NAMES = { user: "You: ", agent: "Agent: " };

export class Captions {
  #unfinished = new Map(); // By speaker: both may be talking at once.

  constructor() {
    byId("captions").replaceChildren();
    byId("unfinished").replaceChildren();
  }

  take(record) {
    switch (record.type) {
      case "user.words":
        return this.#update("user", record.text);
      case "turn.ended":
        return this.#finish("user", record.text);
      case "turn.ignored":
        return this.#finish("user", record.text, `ignored: ${record.reason}`);
      case "agent.word": {
        const said = this.#unfinished.get("agent")?.textContent ?? "";
        return this.#update("agent", said + gap(said, record.word.text) + record.word.text);
      }
      case "agent.said":
        return this.#finish("agent", record.text, record.rest && "cut short");
    }
  }

  end() {
    for (const [who, line] of this.#unfinished) this.#finish(who, line.textContent, "the call ended");
  }

  #update(who, text) {
    if (!text) return;
    followingTheEnd(byId("conversation"), () => {
      if (!this.#unfinished.has(who)) {
        this.#unfinished.set(who, byId("unfinished").appendChild(element("p", `caption ${who}`)));
      }
      this.#unfinished.get(who).textContent = text;
    });
  }

  #finish(who, text, remark) {
    followingTheEnd(byId("conversation"), () => {
      this.#unfinished.get(who)?.remove();
      this.#unfinished.delete(who);
      if (!text) return;
      const line = element("p", `caption ${who}`, labelled("span", "unseen", NAMES[who]), text);
      if (remark) line.append(labelled("small", "", remark));
      appendCapped(byId("captions"), line, MOST_LINES);
    });
  }
}
