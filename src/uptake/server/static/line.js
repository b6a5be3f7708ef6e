// One call's socket, from dialling to the reason why it ended.

const KEY_PROTOCOL = "openai-insecure-api-key.";
const PROTOCOL_TOKEN = /^[\w!#$%&'*+.^`|~-]*$/; // All that a WebSocket subprotocol may hold.
const PATIENCE = 30_000; // Milliseconds. A live call sends its clock ten times a second.
const MOST_WAITING = 250; // Frames: five seconds said before the socket opens.
const MOST_UNSENT = 500_000; // Bytes. Beyond this the network has stalled, and speech would come too late.
const BEHIND = 8000; // Bytes: about four frames of sound.

export async function serverHealth() {
  try {
    return await (await fetch("health", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) })).json();
  } catch {
    return null;
  }
}

export class Line {
  #socket;
  #handlers;
  #settle;
  #watchdog;
  #waiting = [];
  #pictureDone = null;
  #opened = false;
  #answered = false;
  #over = false;

  // Resolves to the server's "started" record, or to null if the call never began.
  started = new Promise((resolve) => (this.#settle = resolve));

  // `handlers` has onRecord(record), onVoice(bytes) and onEnd(code, detail). A hang-up of ours has no code.
  constructor(key, rate, handlers) {
    this.#handlers = handlers;
    if (!PROTOCOL_TOKEN.test(key)) {
      queueMicrotask(() => this.#end("key_unsendable"));
      return;
    }
    const url = new URL("page", location.href).href.replace(/^http/, "ws");
    this.#socket = new WebSocket(url, key ? ["uptake", KEY_PROTOCOL + key] : ["uptake"]);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      this.#opened = true;
      this.send({ type: "start", rate, language: document.documentElement.lang });
      for (const frame of this.#waiting.splice(0)) this.sendAudio(frame);
    };
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = async () => this.#end(this.#opened ? "connection_lost" : await whyRefused(key));
    this.#watch();
  }

  // Only once `started` has resolved.
  send(message) {
    if (this.#isOpen) this.#socket.send(JSON.stringify(message));
  }

  sendAudio(frame) {
    if (!this.#opened && this.#waiting.length < MOST_WAITING) this.#waiting.push(frame);
    else if (this.#isOpen && this.#socket.bufferedAmount < MOST_UNSENT) this.#socket.send(frame);
  }

  // Resolves once the server has done with it. A picture would hold up any sound that waits, so it is dropped then.
  async sendPicture(url) {
    if (!this.#isOpen || this.#pictureDone || this.#socket.bufferedAmount > BEHIND) return;
    this.send({ type: "picture", image_url: url });
    await new Promise((resolve) => (this.#pictureDone = resolve));
    this.#pictureDone = null;
  }

  hangUp() {
    this.#end();
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #receive(data) {
    this.#watch();
    if (typeof data !== "string") return this.#handlers.onVoice(data);
    const record = JSON.parse(data);
    if (record.type === "error" && !this.#answered) return this.#end(record.code, record.message);
    if (record.type === "picture.done") return this.#pictureDone?.();
    if (record.type === "closed") return this.#end(record.reason);
    if (record.type === "agent.hung_up") return this.#end("agent_hung_up", record.reason);
    if (record.type === "started") {
      this.#answered = true;
      this.#settle(record);
    }
    this.#handlers.onRecord(record);
  }

  // A socket can take minutes to notice by itself that the network has gone.
  #watch() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#end(this.#opened ? "connection_lost" : "unreachable"), PATIENCE);
  }

  #end(code, detail) {
    if (this.#over) return;
    this.#over = true;
    clearTimeout(this.#watchdog);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#settle(null);
    this.#pictureDone?.();
    this.#handlers.onEnd(code, detail);
  }
}

// A browser hides the status of a refused handshake, so the cause has to be worked out.
async function whyRefused(key) {
  const health = await serverHealth();
  if (!health) return "unreachable";
  if (!health.needs_key) return "refused";
  return key ? "key_wrong" : "key_missing";
}
