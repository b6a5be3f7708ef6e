// Decides which stretch of the timeline is in view, and has it painted when that or the timeline changes.

import { byId, minutesAndSeconds } from "./dom.js";
import { gutterFor, Painter } from "./painter.js";
import { Timeline } from "./timeline.js";
import { worded } from "./wording.js";

const LEAD = 80; // Pixels kept clear ahead of the latest sound.
const GLIDE = 120; // The time constant of the view's movement, in milliseconds.
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Chart {
  #canvas = byId("chart");
  #slider = byId("look-back");
  #timeline = new Timeline();
  #colours = readColours();
  #start = 0;
  #chosenStart = null; // While the user looks back.
  #paintedAt = 0;
  #due = false;

  constructor() {
    new ResizeObserver(() => this.#repaint()).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#colours = readColours();
      this.#repaint();
    });
    this.#slider.addEventListener("input", () => {
      const { value, max } = this.#slider;
      this.#chosenStart = value === max ? null : Number(value);
      this.#repaint();
    });
  }

  clear() {
    this.#timeline = new Timeline();
    this.#start = 0;
    this.#chosenStart = null;
    this.#repaint();
  }

  take(record) {
    this.#timeline.take(record);
    this.#repaint();
  }

  #repaint() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame((time) => {
      this.#due = false;
      this.#paint(time);
    });
  }

  #paint(time) {
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    const pen = canvas.getContext("2d");
    const gutter = gutterFor(pen);
    const scale = width < 600 ? 56 : 80;
    const { earliest, lastActive } = this.#timeline;
    // The view follows the talk and not the clock, so that the last exchange stays in sight through a silence.
    const latest = Math.max(earliest, lastActive - (width - gutter - LEAD) / scale);
    const wanted = Math.max(earliest, this.#chosenStart ?? latest);
    const arrived = lessMotion.matches || Math.abs(wanted - this.#start) * scale < 0.5;
    const share = arrived ? 1 : 1 - Math.exp((this.#paintedAt - time) / GLIDE);
    this.#start += (wanted - this.#start) * share;
    this.#paintedAt = time;
    this.#placeSlider(earliest, latest, wanted);

    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    new Painter(pen, this.#colours, this.#timeline, { width, height, gutter, scale, start: this.#start }).paint();
    if (!arrived) this.#repaint();
  }

  #placeSlider(earliest, latest, wanted) {
    const [min, max, value] = [Math.floor(earliest), Math.ceil(latest), Math.ceil(wanted)];
    Object.assign(this.#slider, { min, max, value, disabled: min === max });
    this.#slider.ariaValueText = worded(this.#chosenStart === null ? "latest" : `from ${minutesAndSeconds(wanted)}`);
  }
}

// A canvas cannot resolve light-dark(), so the colours are taken from elements that have.
function readColours() {
  const chart = getComputedStyle(byId("chart"));
  const quiet = getComputedStyle(document.querySelector(".quiet")).color;
  const colours = { ink: chart.color, line: chart.borderTopColor, quiet };
  for (const key of document.querySelectorAll(".legend li")) colours[key.className] = getComputedStyle(key).color;
  return colours;
}
