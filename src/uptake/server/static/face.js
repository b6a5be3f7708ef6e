// Draws the agent's face. A pose is a few numbers, each 0 at rest, and the drawing eases towards their sum.

import { byId } from "./dom.js";

// By VRM's names, in which left and right are the face's own.
const POSES = {
  mouth: {
    aa: { open: 1, wide: 0.15 },
    ih: { open: 0.4, wide: 0.35 },
    ou: { open: 0.5, wide: -0.6, round: 1 },
    ee: { open: 0.3, wide: 0.7 },
    oh: { open: 0.9, wide: -0.3, round: 1 },
  },
  expression: {
    happy: { smile: 1, squint: 1, blush: 1, browLift: 0.3 },
    sad: { smile: -1.5, browSlant: 1, eyeSize: -0.1, blush: -0.5 },
    surprised: { smile: -0.6, browLift: 1, eyeSize: 0.25 },
    relaxed: { smile: 0.4, eyeSize: -0.4, blush: 0.4, browSlant: 0.25 },
  },
  gaze: { lookUp: { down: -1.4 }, lookDown: { down: 1.2 }, lookLeft: { across: 1 }, lookRight: { across: -1 } },
  gesture: {
    nod: { nod: 1 },
    shake: { shake: 1 },
    tilt: { tilt: 1 },
    beat: { hand: 0.6, beat: 1 },
    wave: { hand: 1, wave: 1 },
  },
};
const AT_REST = Object.fromEntries(
  Object.values(POSES)
    .flatMap(Object.values)
    .flatMap(Object.keys)
    .map((name) => [name, 0]),
);
const SWINGS = { nod: 420, shake: 400, beat: 480, wave: 380 }; // Milliseconds, there and back.
const LIPS = ["open", "wide", "round"];
const EASE = { lips: 22, others: 80 }; // Time constants in milliseconds. Any slower, and the lips would lag the voice.
const BLINK = { lasts: 160, soonest: 2000, latest: 6000 };
const EYE = { x: 29, y: -5 };
const MOUTH_Y = 27;

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Face {
  #now = { ...AT_REST };
  #drawnAt = 0;
  #blinkedAt = -Infinity;
  #gesture = { name: "", since: 0 };

  // `onBlink` must see to it that `draw` is called.
  constructor(onBlink) {
    const blinkLater = () => setTimeout(blink, BLINK.soonest + Math.random() * (BLINK.latest - BLINK.soonest));
    const blink = () => {
      blinkLater();
      if (lessMotion.matches) return;
      this.#blinkedAt = performance.now();
      onBlink();
    };
    blinkLater();
  }

  // Returns whether it has more to draw.
  draw(time, pose) {
    const settled = this.#ease(time, wanted(pose));
    const { name } = pose.gesture;
    if (name !== this.#gesture.name) this.#gesture = { name, since: name in SWINGS ? time : this.#gesture.since };
    const phase = 2 * Math.PI * (time - this.#gesture.since);
    const swing = (kind) => (lessMotion.matches ? 0 : this.#now[kind] * Math.sin(phase / SWINGS[kind]));
    const blink = (time - this.#blinkedAt) / BLINK.lasts;

    drawHead(this.#now, swing);
    drawEyes(this.#now, blink < 1 ? Math.sin(Math.PI * Math.max(0, blink)) : 0);
    drawMouth(this.#now);
    drawHand(this.#now, swing);
    return !settled || blink < 1 || (name in SWINGS && !lessMotion.matches);
  }

  #ease(time, target) {
    const elapsed = Math.min(time - this.#drawnAt, 50); // It is not drawn while nothing moves.
    this.#drawnAt = time;
    let settled = true;
    for (const [name, value] of Object.entries(target)) {
      const gap = value - this.#now[name];
      const near = lessMotion.matches || Math.abs(gap) < 0.01;
      const left = near ? 0 : Math.exp(-elapsed / (LIPS.includes(name) ? EASE.lips : EASE.others));
      this.#now[name] = value - gap * left;
      settled &&= near;
    }
    return settled;
  }
}

function wanted(pose) {
  const sum = { ...AT_REST };
  for (const [part, { name, weight }] of Object.entries(pose)) {
    for (const [key, value] of Object.entries(POSES[part][name] ?? {})) sum[key] += value * weight;
  }
  return sum;
}

function set(id, attributes) {
  for (const [name, value] of Object.entries(attributes)) byId(id).setAttribute(name, value);
}

// The features move further than the head, and the eyes further again, which gives a flat drawing its depth.
function drawHead({ across, down, tilt, blush }, swing) {
  const [x, y] = [0.6 * across + swing("shake"), 0.6 * down + swing("nod") + 0.2 * swing("beat")];
  set("head", { transform: `translate(${4 * x} ${5 * y}) rotate(${10 * tilt} 0 60)` });
  set("features", { transform: `translate(${10 * x} ${7 * y})` });
  set("eyes", { transform: `translate(${5 * across} ${4 * down})` });
  set("cheeks", { opacity: 0.45 + 0.4 * blush });
}

function drawEyes({ eyeSize, squint, browLift, browSlant }, shut) {
  const width = 8 * (1 + Math.max(0, eyeSize));
  const upper = 15 * (1 + eyeSize) * (1 - shut) - 3 * shut;
  const lower = (15 + 5 * eyeSize - 12 * squint) * (1 - shut) + 3 * shut;
  const eye = (side) =>
    `M${side * EYE.x - width} ${EYE.y}c0 ${-upper} ${2 * width} ${-upper} ${2 * width} 0` +
    `c0 ${lower} ${-2 * width} ${lower} ${-2 * width} 0`;
  const browY = EYE.y - 24 - 9 * browLift;
  const brow = (side) =>
    `M${side * (EYE.x - 8)} ${browY - 4 * browSlant}` +
    `q${side * 9} ${5 * browSlant - 4} ${side * 18} ${1 + 7 * browSlant}`;
  set("lids", { d: eye(-1) + eye(1) });
  set("glints", { opacity: upper > 8 ? 1 : 0, transform: `translate(0 ${(15 - upper) / 2})` });
  set("brows", { d: brow(-1) + brow(1) });
}

// Two curves between the corners. Closed, they lie on one another.
function drawMouth({ open, wide, round, smile }) {
  const half = 13 * (1 + wide) + 5 * Math.max(0, smile) * (1 - round);
  const curve = (7 + 8 * smile) * (1 - round) * (1 - 0.7 * open);
  const [upper, lower] = [curve - open * (5 + 10 * round), curve + open * (24 - 9 * round)];
  const y = MOUTH_Y + 6 * open * round - 2 * smile;
  const pinch = 0.45 * half * (1 - Math.min(1, 2 * open));
  const lip = (way, depth) => `c${way * pinch} ${depth} ${way * (2 * half - pinch)} ${depth} ${way * 2 * half} 0`;
  set("mouth", { d: `M${-half} ${y}${lip(1, upper)}${lip(-1, lower)}z` });
  set("tongue", { cy: y + 0.75 * lower + 8 - 8 * open });
}

function drawHand({ hand }, swing) {
  const [x, y] = [62 + 32 * hand, 118 - 62 * hand + 7 * swing("beat")];
  const turn = 12 + 26 * swing("wave");
  set("hand", { transform: `translate(${x} ${y}) rotate(${turn} 0 22)`, opacity: Math.min(1, 2.5 * hand) });
}
