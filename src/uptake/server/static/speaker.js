// Plays the agent's voice. It uses no worklet, because an insecure origin has none and must still be able to listen.

const CUSHION = 0.06; // Seconds. Any more, and the agent is slow to fall silent when the user breaks in.
const FADE = 0.005; // The time constant of a cut, which would otherwise click.

export class Speaker {
  #context;
  #volume = null;
  #nextSample = 0; // Counted in samples, so that frames join exactly.

  constructor(context) {
    this.#context = context;
  }

  // When the next frame to be given to `play` will begin, on the audio context's clock.
  get nextStart() {
    const queuedUntil = this.#nextSample / this.#context.sampleRate;
    return queuedUntil <= this.#context.currentTime ? this.#context.currentTime + CUSHION : queuedUntil;
  }

  // Whether that moment has come out of the loudspeaker, which over Bluetooth is much later.
  hasReached(moment) {
    const { state, currentTime, baseLatency, outputLatency = 0 } = this.#context;
    return state !== "running" || moment <= currentTime - baseLatency - outputLatency;
  }

  get sounding() {
    return this.#nextSample > 0 && !this.hasReached(this.#nextSample / this.#context.sampleRate);
  }

  play(bytes) {
    const context = this.#context;
    const rate = context.sampleRate;
    const samples = new Int16Array(bytes);
    const now = context.currentTime * rate;
    if (!samples.length || context.state !== "running") return;
    this.#nextSample = Math.round(this.nextStart * rate);
    // After a burst from the network, pauses are left out until the voice has caught up.
    const late = this.#nextSample - now > 3 * CUSHION * rate;
    if (late && samples.every((sample) => Math.abs(sample) < 100)) return;

    if (!this.#volume) {
      this.#volume = new GainNode(context);
      this.#volume.connect(context.destination);
    }
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#volume);
    source.start(this.#nextSample / rate);
    this.#nextSample += samples.length;
  }

  // All that is queued goes through one volume control, so turning that down and leaving it silences the lot.
  flush() {
    const volume = this.#volume;
    if (!volume) return;
    volume.gain.setTargetAtTime(0, this.#context.currentTime, FADE);
    setTimeout(() => volume.disconnect(), 200);
    this.#volume = null;
    this.#nextSample = 0;
  }
}
