// Keeps the agent's face in time with its voice.
//
// A pose arrives just ahead of the frame of sound that it goes with. That frame then waits in the speaker's queue, so
// the pose waits here until the speaker has reached it.

import { Face } from "./face.js";

const LEAD = 0.04; // Seconds that a pose takes to be eased into and to reach the screen.
const REST = {
  "avatar.mouth": { name: "neutral", weight: 1 },
  "avatar.expression": { name: "neutral", weight: 1 },
  "avatar.gaze": { name: "neutral", weight: 1 },
  "avatar.gesture": { name: "none", weight: 1 },
};

export class Avatar {
  speaker = null;

  #face = new Face(() => this.#wake());
  #pose = { ...REST };
  #waiting = [];
  #awake = false;

  constructor() {
    this.#wake();
  }

  take(record) {
    if (!(record.type in REST)) return;
    this.#waiting.push({ ...record, at: this.speaker.nextStart - LEAD });
    this.#catchUp(); // A hidden tab gets no animation frames.
    this.#wake();
  }

  // The sound that was queued will never be heard. Mouth and gesture go with it; a look need not wait for it.
  cut() {
    for (const pose of this.#waiting.splice(0)) this.#pose[pose.type] = pose;
    for (const part of ["avatar.mouth", "avatar.gesture"]) this.#pose[part] = REST[part];
    this.#wake();
  }

  end() {
    if (this.speaker) for (const [type, pose] of Object.entries(REST)) this.take({ type, ...pose });
  }

  #catchUp() {
    while (this.#waiting.length && this.speaker.hasReached(this.#waiting[0].at)) {
      const pose = this.#waiting.shift();
      this.#pose[pose.type] = pose;
    }
  }

  #wake() {
    if (this.#awake) return;
    this.#awake = true;
    requestAnimationFrame((time) => {
      this.#awake = false;
      this.#catchUp();
      const sounding = this.speaker?.sounding;
      const moving = this.#face.draw(time, {
        mouth: (sounding ? this.#pose : REST)["avatar.mouth"], // When the network stalls, so do voice and mouth.
        expression: this.#pose["avatar.expression"],
        gaze: this.#pose["avatar.gaze"],
        gesture: this.#pose["avatar.gesture"],
      });
      if (moving || sounding || this.#waiting.length) this.#wake();
    });
  }
}
