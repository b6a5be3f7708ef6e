// What the chart draws: the last ten minutes of the call. Times are seconds on the server's clock.

import { shortened } from "./dom.js";
import { STEPS } from "./steps.js";
import { worded } from "./wording.js";

export const FRAMES_A_SECOND = 50;
const KEPT = 600; // Seconds.
const KEPT_FRAMES = KEPT * FRAMES_A_SECOND;

export class Timeline {
  now = 0;
  lastActive = 0; // When somebody last spoke, or a tool was last at work.
  words = { user: [], agent: [], background: [] };
  calls = new Map();

  #levels = { user: new Float32Array(KEPT_FRAMES), agent: new Float32Array(KEPT_FRAMES) }; // Rings.
  #openWords = 0; // How many of the user's last words the recogniser may yet revise.
  #userSpeaking = false;

  get earliest() {
    return Math.max(0, this.now - KEPT);
  }

  level(who, frame) {
    return this.#levels[who][frame % KEPT_FRAMES];
  }

  take(record) {
    if (record.type === "clock") return this.#tick(record);
    if (record.type in STEPS) return this.#step(record);
    switch (record.type) {
      case "user.started":
      case "user.stopped":
        this.#userSpeaking = record.type === "user.started";
        break;
      case "user.words":
        return this.#revise(record.words);
      case "user.typed":
        this.#openWords = 0;
        return this.#add("user", `“${shortened(record.text, 60)}”`, record.t);
      case "turn.ended":
      case "turn.ignored":
        this.#openWords = 0;
        break;
      case "agent.word":
        return this.#add("agent", record.word.text, record.word.start);
      case "background.pushed":
        return this.#add("background", `${worded(record.channel)}: ${shortened(record.text, 40)}`, record.t);
    }
  }

  #tick({ t, phase, user, agent }) {
    const first = Math.round(t * FRAMES_A_SECOND);
    for (const [who, peaks] of Object.entries({ user, agent })) {
      peaks.forEach((peak, index) => (this.#levels[who][(first + index) % KEPT_FRAMES] = peak));
    }
    this.now = (first + user.length) / FRAMES_A_SECOND;
    // The agent listens while its body moves, so the phase does not show that.
    const running = [...this.calls.values()].some(({ steps }) => steps.at(-1).word === "started");
    if (this.#userSpeaking || running || phase !== "listening") this.lastActive = this.now;
    for (const words of Object.values(this.words)) while (words[0]?.start < this.earliest) words.shift();
    for (const [id, { steps }] of this.calls) {
      if (!steps.at(-1).lasts && steps.at(-1).t < this.earliest) this.calls.delete(id);
    }
  }

  #add(lane, text, start) {
    this.words[lane].push({ text, start });
    this.lastActive = Math.max(this.lastActive, start);
  }

  #revise(words) {
    if (!words.length) return;
    this.words.user.length = Math.max(0, this.words.user.length - this.#openWords);
    for (const { text, start } of words) this.#add("user", text.trim(), start);
    this.#openWords = words.length;
  }

  #step(record) {
    if (!this.calls.has(record.call)) {
      const values = Object.values(record.arguments).map((v) => (typeof v === "string" ? v : JSON.stringify(v)));
      this.calls.set(record.call, { text: `${record.name}(${shortened(values.join(", "), 30)})`, steps: [] });
    }
    this.calls.get(record.call).steps.push({ ...STEPS[record.type], t: record.t });
    this.lastActive = Math.max(this.lastActive, record.t);
  }
}
