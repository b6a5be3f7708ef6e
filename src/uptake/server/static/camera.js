// The user's camera, as JPEG data URIs.

const WANTED = { video: { width: 640, height: 480, facingMode: "user" } };
const PERIOD = 1000 / 12; // Milliseconds.
const LONGEST_SIDE = 640;
const QUALITY = 0.7;

const PROBLEMS = {
  NotAllowedError: "camera_refused",
  SecurityError: "camera_refused",
  NotFoundError: "camera_missing",
};

// The code of the notice for an error from `Camera.open`.
export function cameraProblem(error) {
  return isSecureContext ? (PROBLEMS[error.name] ?? "camera_failed") : "camera_insecure";
}

export class Camera {
  #stream;
  #track;
  #canvas = document.createElement("canvas");

  static async open() {
    return new Camera(await navigator.mediaDevices.getUserMedia(WANTED));
  }

  constructor(stream) {
    this.#stream = stream;
    [this.#track] = stream.getVideoTracks();
  }

  // No picture is taken until `onPicture` has done with the last, so a slow line gets fewer, and never older ones.
  async film(preview, { onPicture, onLost }) {
    this.#track.onended = onLost;
    preview.srcObject = this.#stream;
    let due = performance.now();
    while (this.#isLive) {
      const picture = preview.readyState >= preview.HAVE_CURRENT_DATA && (await this.#take(preview));
      if (picture && this.#isLive) await onPicture(picture);
      due = Math.max(due + PERIOD, performance.now());
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    }
  }

  close() {
    this.#track.stop();
  }

  get #isLive() {
    return this.#track.readyState === "live";
  }

  // By way of a blob, because toDataURL would hold up the thread that also passes on the sound.
  async #take(video) {
    const canvas = this.#canvas;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext("2d").drawImage(video, 0, 0, width, height);
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
    return blob && asDataUri(blob);
  }
}

function asDataUri(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result)));
}
