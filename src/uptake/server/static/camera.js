// The user's camera, as JPEG data URIs.

const WANTED = { video: { width: 640, height: 480, facingMode: "user" } };
const PERIOD = 1000 / 12; // Milliseconds.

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
  #encoder = new Worker(new URL("jpeg.worker.js", import.meta.url));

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
      const picture = await this.#take(preview);
      if (picture && this.#isLive) await onPicture(picture);
      due = Math.max(due + PERIOD, performance.now());
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
    }
  }

  close() {
    this.#track.stop();
    this.#encoder.terminate();
  }

  get #isLive() {
    return this.#track.readyState === "live";
  }

  // Resolves to null while the video has no picture.
  async #take(video) {
    const bitmap = await createImageBitmap(video).catch(() => null);
    if (!bitmap) return null;
    this.#encoder.postMessage(bitmap, [bitmap]);
    return new Promise((resolve) => (this.#encoder.onmessage = ({ data }) => resolve(data)));
  }
}
