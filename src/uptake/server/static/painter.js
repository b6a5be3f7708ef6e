// Paints a stretch of a timeline on a canvas: a ruler, both voices with their words, tool calls, and pushes.

import { minutesAndSeconds } from "./dom.js";
import { FRAMES_A_SECOND } from "./timeline.js";
import { worded } from "./wording.js";

const FONT = "13px system-ui, sans-serif";
const SMALL = "11px system-ui, sans-serif";
const BOLD = "600 12px system-ui, sans-serif";
const CODE = "12px ui-monospace, monospace";

// In pixels. The last lane ends at the canvas's height in page.css.
const LANES = {
  user: { name: "You", top: 20, height: 84 },
  agent: { name: "Agent", top: 104, height: 84 },
  calls: { name: "Tools", top: 188, height: 102 },
  background: { name: "Pushed", top: 290, height: 26 },
};
const NARROWEST_GUTTER = 50;
const WAVE_HEIGHT = 42;
const WORD_ROW = 16;
const CALL_ROW = 32;
const CALL_ROWS = 3;
const BAR = 11;
const MOST_DRIFT = 70; // How far a word may be pushed from its time before it moves to another row.

// The width that the lanes' names need.
export function gutterFor(pen) {
  pen.font = SMALL;
  return Math.max(NARROWEST_GUTTER, ...Object.values(LANES).map(({ name }) => pen.measureText(worded(name)).width + 6));
}

export class Painter {
  // `view` has the `width`, `height` and `gutter`, the `start` in seconds, and the `scale` in pixels a second.
  constructor(pen, colours, timeline, view) {
    Object.assign(this, { pen, colours, timeline }, view);
  }

  paint() {
    const { pen, width, height } = this;
    pen.clearRect(0, 0, width, height);
    pen.textBaseline = "middle";
    for (const { name, top } of Object.values(LANES)) {
      this.#box(0, top, width, 1, "line");
      this.#text(worded(name), 0, top + 14, SMALL, "quiet");
    }
    pen.save();
    pen.beginPath();
    pen.rect(this.gutter, 0, width, height);
    pen.clip();
    this.#ruler();
    for (const who of ["user", "agent"]) {
      this.#wave(who);
      this.#words(who, LANES[who].top + WAVE_HEIGHT + 14, 2, who);
    }
    this.#calls();
    this.#words("background", LANES.background.top + 14, 1, "quiet");
    if (this.timeline.now) this.#box(this.#x(this.timeline.now), LANES.user.top, 1.5, height, "quiet");
    pen.restore();
  }

  #x(t) {
    return this.gutter + (t - this.start) * this.scale;
  }

  #box(x, y, width, height, hue) {
    this.pen.fillStyle = this.colours[hue];
    this.pen.fillRect(x, y, width, height);
  }

  // Returns where the text ends.
  #text(text, x, y, font, hue) {
    Object.assign(this.pen, { font, fillStyle: this.colours[hue] });
    this.pen.fillText(text, x, y);
    return x + this.pen.measureText(text).width;
  }

  #measure(text, font) {
    this.pen.font = font;
    return this.pen.measureText(text).width;
  }

  #ruler() {
    for (let second = Math.floor(this.start); this.#x(second) < this.width; second++) {
      const x = Math.round(this.#x(second));
      this.#text(minutesAndSeconds(second), x + 4, 10, SMALL, "quiet");
      this.pen.globalAlpha = 0.5;
      this.#box(x, 4, 1, this.height, "line");
      this.pen.globalAlpha = 1;
    }
  }

  #wave(who) {
    const { timeline } = this;
    const middle = LANES[who].top + 4 + WAVE_HEIGHT / 2;
    const each = Math.ceil((3 * FRAMES_A_SECOND) / this.scale); // Frames to a stroke.
    const first = Math.floor((this.start * FRAMES_A_SECOND) / each) * each;
    for (let frame = first; frame + each <= timeline.now * FRAMES_A_SECOND; frame += each) {
      const x = this.#x(frame / FRAMES_A_SECOND);
      if (x > this.width) break;
      let peak = 0;
      for (let index = 0; index < each; index++) peak = Math.max(peak, timeline.level(who, frame + index));
      const height = Math.max(1, Math.min(1, peak) ** 0.7 * WAVE_HEIGHT); // The curve lets a soft voice show.
      this.#box(x, middle - height / 2, 2, height, who);
    }
  }

  // Words run on like a sentence. Those out of view are placed too, so that none jumps as the view moves.
  #words(lane, top, rows, hue) {
    const ends = Array(rows).fill(-Infinity);
    let row = 0;
    for (const word of this.timeline.words[lane]) {
      const wanted = this.#x(word.start);
      if (wanted > this.width) break;
      if (ends.every((end) => end < wanted)) row = 0;
      else if (ends[row] > wanted + MOST_DRIFT) row = ends.indexOf(Math.min(...ends));
      const x = Math.max(wanted, ends[row]);
      ends[row] = x + (word.width ??= this.#measure(`${word.text} `, FONT));
      if (ends[row] > this.gutter) this.#text(word.text, x, top + row * WORD_ROW, FONT, hue);
    }
  }

  #calls() {
    const ends = Array(CALL_ROWS).fill(-Infinity);
    for (const call of this.timeline.calls.values()) {
      const last = call.steps.at(-1);
      const left = this.#x(call.steps[0].t);
      const right = this.#x(last.lasts ? this.timeline.now : last.t);
      const free = ends.findIndex((end) => end < left);
      const row = free < 0 ? ends.indexOf(Math.min(...ends)) : free;
      call.width ??= this.#measure(call.text, CODE);
      ends[row] = Math.max(left + call.width, right + 70 * call.steps.length) + 12;
      if (ends[row] > this.gutter && left < this.width) this.#call(call, left, right, LANES.calls.top + row * CALL_ROW);
    }
  }

  #call({ text, steps, width }, left, right, top) {
    // The name stays in view for as long as some of the bar does.
    const inView = Math.max(Math.min(left, this.width - width), Math.min(this.gutter, right));
    this.#text(text, inView, top + 12, CODE, "ink");
    const y = top + 21;
    this.#box(left, y + BAR / 2, right - left, 1, "quiet"); // Joins a finished call to its undoing.
    steps.forEach(({ t, hue, lasts }, index) => {
      const x = this.#x(t);
      const length = (steps[index + 1] ? this.#x(steps[index + 1].t) : right) - x;
      if (hue === "held") this.#hatch(x, y, length);
      else this.#box(x, y, lasts ? Math.max(4, length) : 4, BAR, hue);
    });
    let x = right + 10;
    steps.forEach(({ word, hue }, index) => {
      if (index) x = this.#text(" → ", x, y + BAR / 2, BOLD, "quiet");
      x = this.#text(worded(word), x, y + BAR / 2, BOLD, hue);
    });
  }

  // Stripes, so that a held call differs from a running one by more than its colour.
  #hatch(x, y, length) {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, Math.max(4, length), BAR);
    pen.clip();
    pen.beginPath();
    const from = x < 0 ? x % 8 : x;
    for (let at = from - BAR; at < Math.min(x + length + BAR, this.width); at += 8) {
      pen.moveTo(at - 2, y + BAR + 2);
      pen.lineTo(at + BAR + 2, y - 2);
    }
    Object.assign(pen, { strokeStyle: this.colours.held, lineWidth: 3 }).stroke();
    pen.restore();
  }
}
