// Joins the controls, the sound and the panels to a call.

import { Avatar } from "./avatar.js";
import { Background, onPush } from "./background.js";
import { Camera, cameraProblem } from "./camera.js";
import { Captions } from "./captions.js";
import { Chart } from "./chart.js";
import { byId, isComposing, minutesAndSeconds, onTextSubmitted } from "./dom.js";
import { Ledger } from "./ledger.js";
import { Line, serverHealth } from "./line.js";
import { Microphone, microphoneProblem } from "./microphone.js";
import { clearNotice, explain, showNotice } from "./notices.js";
import { Sight } from "./sight.js";
import { Speaker } from "./speaker.js";
import { label, speak } from "./wording.js";

const PHASES = {
  listening: ["Listening", "user"],
  speaking: ["Speaking", "agent"],
  working: ["Working", "held"],
  waiting: ["Waiting", "held"],
};

const chart = new Chart();
const avatar = new Avatar();
const sight = new Sight(() => line?.send({ type: "view.shown" }));
let panels = [];
let context = null;
let speaker = null;
let line = null;
let microphone = null;
let camera = null;
let asking = null; // Stands for a request for the microphone that the user has yet to answer.
let askingForCamera = null;

// A browser lets sound begin only from a click or a key press, so this comes before any waiting.
function wakeAudio() {
  context ??= new AudioContext();
  speaker ??= new Speaker(context);
  avatar.speaker = speaker;
  context.resume();
}

function dial() {
  clearNotice();
  line = new Line(byId("key").value.trim(), context.sampleRate, {
    onRecord,
    onVoice: (bytes) => speaker.play(bytes),
    onEnd,
  });
  showStatus("Connecting");
  showControls();
}

// Starts a call if there is none. Resolves to whether the message went.
async function send(message) {
  wakeAudio();
  if (!line) dial();
  const dialled = line;
  const started = await dialled.started;
  if (started) dialled.send(message);
  return Boolean(started);
}

function onRecord(record) {
  switch (record.type) {
    case "started": // The last call stays on show until the next has really begun.
      chart.clear();
      panels = [new Captions(), new Ledger(), new Background()];
      break;
    case "clock":
      showClock(record);
      break;
    case "call.language":
      speak(record.language);
      break;
    case "agent.cut":
      if (!record.after_word) fallSilent();
      break;
    case "fault":
      showNotice(`The agent's ${record.stage} failed.`, [record.message]);
      break;
    case "error":
      explain(record.code, record.message);
      break;
  }
  for (const panel of [chart, avatar, sight, ...panels]) panel.take(record);
}

function fallSilent() {
  speaker.flush();
  avatar.cut();
}

function onEnd(code, detail) {
  line = asking = askingForCamera = null;
  for (const panel of [avatar, sight, ...panels.splice(0)]) panel.end?.();
  closeMicrophone();
  closeCamera();
  showStatus("Not in a call");
  if (!code) return fallSilent();
  explain(code, detail);
  if (code.startsWith("key_")) askForKey();
}

async function openMicrophone() {
  if (!byId("key-row").hidden && !byId("key").value.trim() && !line) return onEnd("key_missing");
  wakeAudio();
  clearNotice();
  const request = (asking = {});
  if (!line) showStatus("Waiting for the microphone");
  try {
    const opened = await Microphone.open(context, { onFrame: (frame) => line?.sendAudio(frame), onLost });
    if (asking !== request) return opened.close(); // The call ended meanwhile.
    microphone = opened;
    setMuted(false);
  } catch (error) {
    if (asking !== request) return;
    explain(microphoneProblem(error));
    if (!line) showStatus("Not in a call");
  }
  asking = null;
}

function setMuted(muted) {
  microphone.muted = muted;
  send({ type: "microphone", on: !muted });
  showControls();
}

function onLost() {
  closeMicrophone();
  line?.send({ type: "microphone", on: false });
  explain("microphone_lost");
}

function closeMicrophone() {
  microphone?.close();
  microphone = null;
  showControls();
}

// The call comes first, as only the server can say whether it is of any use to ask for the camera.
async function openCamera() {
  wakeAudio();
  clearNotice();
  if (!line) dial();
  const request = (askingForCamera = {});
  try {
    const started = await line.started;
    if (!started) return;
    if (!started.vision) return explain("vision_not_installed");
    const opened = await Camera.open();
    if (askingForCamera !== request) return opened.close(); // The call ended meanwhile.
    camera = opened;
    camera.film(byId("preview"), { onPicture: (url) => line.sendPicture(url), onLost: onCameraLost });
    sight.showCamera(true);
  } catch (error) {
    if (askingForCamera === request) explain(cameraProblem(error));
  } finally {
    if (askingForCamera === request) askingForCamera = null;
  }
}

function onCameraLost() {
  closeCamera();
  explain("camera_lost");
}

function closeCamera() {
  camera?.close();
  camera = null;
  sight.showCamera(false);
}

function askForKey() {
  byId("key-row").hidden = false;
  byId("key").focus();
}

function showClock({ t, phase, user }) {
  const deaf = phase === "listening" && (!microphone || microphone.muted);
  const [doing, hue] = deaf ? [microphone ? "Muted" : "Microphone off"] : PHASES[phase];
  showStatus(doing, hue, ` · ${minutesAndSeconds(t)}`);
  byId("talk").style.setProperty("--level", Math.sqrt(Math.max(...user)).toFixed(1));
}

function showStatus(doing, hue = "", elapsed = "") {
  label(byId("doing"), doing);
  byId("status").className = hue;
  if (byId("elapsed").textContent !== elapsed) byId("elapsed").textContent = elapsed;
}

// One button opens, mutes and unmutes the microphone, so that the keyboard's focus can stay on it.
function showControls() {
  const [talk, hangUp] = [byId("talk"), byId("hang-up")];
  if (microphone) label(talk, microphone.muted ? "Unmute" : "Mute");
  else label(talk, line ? "Use microphone" : "Start talking");
  talk.style.removeProperty("--level");
  if (!line && document.activeElement === hangUp) talk.focus();
  hangUp.disabled = !line;
}

byId("talk").addEventListener("click", () => {
  if (microphone) setMuted(!microphone.muted);
  else if (!asking) openMicrophone();
});
byId("camera-switch").addEventListener("click", () => {
  if (camera) closeCamera();
  else if (!askingForCamera) openCamera();
});
byId("hang-up").addEventListener("click", () => line.hangUp());
byId("key").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !isComposing(event) && !line) byId("talk").click();
});
onTextSubmitted(byId("typing"), (text) => send({ type: "type", text }));
onPush(send);

if ((await serverHealth())?.needs_key) askForKey();
