// What went wrong, and what to do about it.

import { byId, gap } from "./dom.js";
import { label, labelled } from "./wording.js";

const ALLOW =
  "Allow it from the icon beside the address, and in your system's privacy settings if need be, then try again.";
const OR_TYPE = "You can also type below.";
const BY_SOUND = "The call goes on by sound alone.";
const AGAIN = "Press Start talking, or type, for a new call.";

const NOTICES = {
  microphone_refused: ["The microphone was refused.", ALLOW, OR_TYPE],
  microphone_missing: ["No microphone was found.", "Plug one in and try again.", OR_TYPE],
  microphone_failed: [
    "The microphone could not be opened.",
    "Close any other program that is using it, and try again.",
    OR_TYPE,
  ],
  microphone_lost: ["The microphone was disconnected.", "Reconnect it and press Use microphone.", OR_TYPE],
  insecure_origin: [
    "Browsers allow the microphone only on HTTPS or localhost.",
    "Open this page as localhost, through an SSH tunnel if need be, or put the server behind HTTPS.",
    OR_TYPE,
  ],
  camera_refused: ["The camera was refused.", ALLOW, BY_SOUND],
  camera_missing: ["No camera was found.", "Plug one in and try again.", BY_SOUND],
  camera_failed: [
    "The camera could not be opened.",
    "Close any other program that is using it, and try again.",
    BY_SOUND,
  ],
  camera_lost: ["The camera was disconnected.", "Reconnect it and press Turn camera on.", BY_SOUND],
  camera_insecure: [
    "Browsers allow the camera only on HTTPS or localhost.",
    "Open this page as localhost, through an SSH tunnel if need be, or put the server behind HTTPS.",
  ],
  vision_not_installed: [
    "This server cannot see.",
    "Install the extra uptake[vision] there, and start it again.",
    BY_SOUND,
  ],
  key_missing: ["This server needs a key.", "Enter it below, and try again."],
  key_wrong: [
    "The server did not accept the key.",
    "Check it and try again. If it is right and there is a proxy, see --public-url.",
  ],
  key_unsendable: [
    "A browser cannot send this key.",
    "Check it for spaces. If it has signs such as / = or @, give the server a key of letters, digits, - and _.",
  ],
  refused: [
    "The server refused the call.",
    "Without a key it answers only as localhost. A proxy must pass WebSockets on.",
  ],
  unreachable: ["The server cannot be reached.", "Check that uptake serve is running, and try again."],
  server_at_capacity: ["The server has as many calls as it can take.", "Try again when one has ended."],
  server_shutting_down: ["The server is shutting down.", AGAIN],
  connection_lost: ["The connection was lost.", AGAIN],
  expired: ["The call reached its time limit.", AGAIN],
};

export function showNotice(title, advice, hue = "fault") {
  label(byId("notice-title"), title);
  const sentences = advice.map((sentence) => labelled("span", "", sentence));
  const between = gap(sentences[0].textContent, sentences.at(-1).textContent);
  byId("notice-advice").replaceChildren(...sentences.flatMap((sentence) => [between, sentence]).slice(1));
  Object.assign(byId("notice"), { className: `notice ${hue}`, hidden: false });
  byId("notice").scrollIntoView({ block: "nearest" });
}

// `detail` is the server's own account, for a code that has no advice here.
export function explain(code, detail = "") {
  if (code === "agent_hung_up") return showNotice(`The agent hung up: ${detail}.`, [AGAIN], "unknown");
  const [title, ...advice] = NOTICES[code] ?? ["The server reported an error.", detail];
  showNotice(title, advice);
}

export function clearNotice() {
  byId("notice").hidden = true;
}
