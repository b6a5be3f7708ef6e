// The microphone, as frames of 16-bit samples at the audio context's rate.

// Without echo cancellation, the agent would hear itself through the loudspeaker and take it for the user.
// Gain control changes the level within a turn, and the gate would take what follows for a farther voice.
const WANTED = { audio: { channelCount: 1, echoCancellation: true, autoGainControl: false } };

const PROBLEMS = {
  NotAllowedError: "microphone_refused",
  SecurityError: "microphone_refused",
  NotFoundError: "microphone_missing",
};

// The code of the notice for an error from `Microphone.open`.
export function microphoneProblem(error) {
  return isSecureContext ? (PROBLEMS[error.name] ?? "microphone_failed") : "insecure_origin";
}

export class Microphone {
  #track;
  #source;
  #capture;

  static async open(context, handlers) {
    // The worklet comes first, so that no word is lost while it loads.
    await context.audioWorklet.addModule(new URL("capture.worklet.js", import.meta.url));
    const stream = await navigator.mediaDevices.getUserMedia(WANTED);
    try {
      return new Microphone(context, stream, handlers);
    } catch (error) {
      for (const track of stream.getTracks()) track.stop();
      throw error;
    }
  }

  constructor(context, stream, { onFrame, onLost }) {
    [this.#track] = stream.getAudioTracks();
    this.#track.onended = onLost;
    const mono = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" };
    this.#capture = new AudioWorkletNode(context, "capture", mono);
    this.#capture.port.onmessage = ({ data }) => this.muted || onFrame(data);
    this.#source = context.createMediaStreamSource(stream);
    this.#source.connect(this.#capture);
  }

  get muted() {
    return !this.#track.enabled;
  }

  set muted(muted) {
    this.#track.enabled = !muted;
  }

  close() {
    this.#track.stop();
    this.#source.disconnect();
    this.#capture.port.onmessage = null;
    this.#capture.port.postMessage("stop");
  }
}
