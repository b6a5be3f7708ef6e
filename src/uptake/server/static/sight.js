// What the agent sees: the user's face and the things in view, in words, and the picture from a camera of its own.

import { byId, shortened } from "./dom.js";
import { label, labelled } from "./wording.js";

const CUES = {
  looking_away: "looking away",
  turned_away: "turned away",
  mouth_moving: "lips moving",
  nod: "nodding",
  shake: "shaking your head",
  smile: "smiling",
  laugh: "laughing",
  puzzled: "puzzled",
  raised_hand: "hand raised",
  fidget: "fidgeting",
};
const TROUBLES = {
  no_face: "No face is in view",
  several_faces: "More than one face is in view",
  dark: "It is too dark to see",
  frozen: "The picture has frozen",
  lost: "No pictures are getting through",
};
const NO_FACE = { cues: [], trouble: "" };
const LONGEST_SCENE = 200; // Characters.

export class Sight {
  #onViewShown;
  #cameraOn = false;
  #face = NO_FACE;
  #things = null;

  // The server sends the agent's next picture only after `onViewShown`.
  constructor(onViewShown) {
    this.#onViewShown = onViewShown;
  }

  take(record) {
    switch (record.type) {
      case "started":
        [this.#face, this.#things] = [NO_FACE, null];
        byId("view").hidden = !record.view;
        byId("view").classList.remove("over");
        byId("view-picture").hidden = true;
        return this.#describe();
      case "user.face":
        this.#face = record;
        return this.#describe();
      case "scene.changed":
        this.#things = record.sighting.things;
        return this.#describe();
      case "view":
        drawView(record.image_url).finally(this.#onViewShown);
    }
  }

  end() {
    byId("view").classList.add("over");
  }

  showCamera(on) {
    this.#cameraOn = on;
    if (this.#face.trouble === "lost") this.#face = NO_FACE; // It had been turned off.
    byId("preview").hidden = !on;
    label(byId("camera-switch"), on ? "Turn camera off" : "Turn camera on");
    this.#describe();
  }

  #describe() {
    const { cues, trouble } = this.#cameraOn ? this.#face : NO_FACE;
    byId("cues").replaceChildren(...cueWords(cues).map((words) => labelled("li", "", words)));
    label(byId("trouble"), trouble && `${TROUBLES[trouble]}, so it is going by sound alone.`);
    const scene = this.#things ? sceneWords(this.#things) : "";
    const ownEyes = !byId("view").hidden;
    label(byId("view-scene"), ownEyes ? scene : "");
    label(byId("scene"), this.#cameraOn && !ownEyes ? scene : "");
  }
}

async function drawView(url) {
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = Object.assign(byId("view-picture"), { width: picture.width, height: picture.height, hidden: false });
  canvas.getContext("bitmaprenderer").transferFromImageBitmap(picture);
}

function cueWords(cues) {
  if (!cues.includes("present")) return [];
  const facing = !cues.includes("looking_away") && !cues.includes("turned_away");
  return [...(facing ? ["eye contact"] : []), ...cues.flatMap((cue) => CUES[cue] ?? [])];
}

function sceneWords(things) {
  return things.length ? `In view: ${shortened(things.join(", "), LONGEST_SCENE)}.` : "It can name nothing in view.";
}
