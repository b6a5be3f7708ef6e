"""What the tests in a browser share."""

FAKE_DEVICES = "--use-fake-device-for-media-stream"

# Keeps the loudest sample that reached the loudspeaker, and each microphone that was opened.
TAP = """
window.loudest = 0;
window.microphones = [];
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...rest) {
  if (this instanceof MediaStreamAudioSourceNode) microphones.push(this.mediaStream.getAudioTracks()[0]);
  if (target instanceof AudioDestinationNode) {
    const analyser = new AnalyserNode(this.context, { fftSize: 32768 });
    const samples = new Float32Array(analyser.fftSize);
    connect.call(this, analyser);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      loudest = samples.reduce((most, sample) => Math.max(most, sample), loudest);
    }, 200);
  }
  return connect.call(this, target, ...rest);
};
"""

# Takes the socket's place, so that the test can play the server's part, and faster than in real time.
STAND_IN = """
window.sent = [];
window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    window.tell = (record) => this.onmessage({ data: JSON.stringify(record) });
    window.play = (seconds) => this.onmessage({ data: new Int16Array(seconds * 48000).fill(8000).buffer });
    setTimeout(() => (this.onopen(), tell({ type: "started", tools: [], reasoner: true, vision: true })));
  }
  send(message) {
    sent.push(JSON.parse(message).type);
  }
  close() {}
};
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def type_in(page, text):
    page.get_by_label("Type a message").fill(text)
    page.get_by_label("Type a message").press("Enter")
