"""A client of OpenAI's Realtime API, and of its clones."""

from base64 import b64decode

from websockets.asyncio.client import ClientConnection

from uptake.bench.play.briefing import Briefing
from uptake.bench.targets.remote.dialects import DIALECTS, dialect_of, turn_detection_in
from uptake.bench.targets.remote.openai import OpenAICall, message_item
from uptake.bench.targets.remote.tools import arguments_in
from uptake.media.audio import Samples, to_pcm
from uptake.wire.client import Endpoint
from uptake.wire.messages import Json, to_base64, to_data_uri

OPENAI_MODEL = "gpt-realtime-2.1"
# In seconds.
FORMALITY = 5.0  # To wait for `session.created` or `session.updated`, since some servers send only one of them.
OWN_RESPONSE = 0.3  # After the caller's turn, for the server to begin a response unasked.


class RealtimeCall(OpenAICall):
    SETTINGS = ("dialect", "turn_detection", "voice")

    def __init__(self, endpoint: Endpoint, briefing: Briefing) -> None:
        super().__init__(endpoint, briefing)
        if self.settings.get("dialect", "ga") not in DIALECTS:
            raise endpoint.error(f"the dialects are {', '.join(DIALECTS)}")
        self._vendor = endpoint.vendor.name if endpoint.vendor else ""
        self._dialect = DIALECTS["ga"]
        self._instructions = briefing.prompt
        self._session: Json | None = None
        self._updated = self._responding = self._caller_speaks = False
        self._turn_ended = -OWN_RESPONSE
        self._names: dict[str, str] = {}  # By call, for servers that give a tool's name only as its item is added.
        self._unconfirmed: set[str] = set()  # Calls whose output the server has not yet said that it has.
        self._has_typed = False
        self._arriving = ""  # The item whose sound is still coming.
        self._cut: set[str] = set()

    async def dial(self) -> ClientConnection:
        address = self.address
        if self._vendor == "openai" and "model" not in address.query:
            address = address.with_query({"model": OPENAI_MODEL})
        return await address.connect({"OpenAI-Beta": "realtime=v1"} if self.settings.get("dialect") == "beta" else {})

    async def begin(self) -> None:
        await self.within(FORMALITY, lambda: self._session is not None)
        created = self._session or {}
        name = self.settings.get("dialect") or dialect_of(created, self._vendor, self.endpoint.query.get("model", ""))
        self._dialect = dialect = DIALECTS[name]
        self.hears = dialect.hears
        detection = self.settings.get("turn_detection") or (None if turn_detection_in(created) else "server_vad")
        voice, effects = self.settings.get("voice"), created.get("model") == "uptake"
        self.send_essential(
            "session.update", session=dialect.session(self._instructions, self.tools, detection, voice, effects)
        )
        await self.expect("session.created", lambda: self._session is not None)
        await self.within(FORMALITY, lambda: self._updated)
        self.begun = True
        self.briefing.on_instructions(self._instruct)
        if dialect.takes_text:
            self.briefing.on_text(self._type)
        if dialect.pictures:
            self.briefing.on_pictures(self.see)

    def send_frame(self, samples: Samples, *, muted: bool) -> None:
        if not muted:
            self.send({"type": "input_audio_buffer.append", "audio": to_base64(to_pcm(samples))})
        if jpeg := self.due_picture(repeat=self._dialect.pictures == "video"):
            self._show(jpeg)
        if not (self._responding or self._caller_speaks) and self.now - self._turn_ended >= OWN_RESPONSE:
            self.ask_for_the_response()

    def take(self, event: Json) -> None:
        item, response = event.get("item") or {}, event.get("response") or {}
        asked_by = event.get("response_id") or response.get("id") or ""
        match event.get("type"):
            case "session.created" | "session.updated" as kind:
                self._session, self._updated = event.get("session") or {}, kind == "session.updated"
            case "response.output_audio.delta" | "response.audio.delta":
                if (item_id := event.get("item_id") or "") not in self._cut:
                    self._arriving = item_id
                    self.play_pcm(b64decode(event["delta"]), item_id)
            case "response.output_audio.done" | "response.audio.done":
                self._arriving = ""
            case "input_audio_buffer.speech_started":
                self._caller_speaks = True
                if (turn_detection_in(self._session or {}) or {}).get("interrupt_response") is not False:
                    self._fall_silent()
            case "input_audio_buffer.speech_stopped" | "input_audio_buffer.committed":
                self._caller_speaks, self._turn_ended = False, self.now
            case "response.created":
                self.response_began()
                self._responding, self._caller_speaks, self._cut = True, False, set()
                self.owes_a_response &= bool(self._unconfirmed or self._has_typed)  # Or else this one has the news.
            case "conversation.item.added" | "conversation.item.created" | "response.output_item.added":
                if item.get("type") == "function_call_output":
                    self._unconfirmed.discard(item.get("call_id", ""))
                elif item.get("call_id") and item.get("name"):
                    self._names[item["call_id"]] = item["name"]
            case "response.function_call_arguments.done":
                name = event.get("name") or self._names.get(event.get("call_id", ""))
                if name and event.get("arguments") and arguments_in(event["arguments"]) is not None:  # Not cut off.
                    self.start_call(event | {"type": "function_call", "name": name}, asked_by)
            case "response.output_item.done":
                self.start_call(item, asked_by)
            case "response.done":
                self._finish(response)

    def returned(self, output: Json, response: str) -> None:
        self.send_essential("conversation.item.create", item=output)
        self._unconfirmed.add(output["call_id"])
        self.owes_a_response |= response not in self.running.values()

    def ask_for_the_response(self) -> None:
        super().ask_for_the_response()
        self._has_typed &= self.owes_a_response

    def _finish(self, response: Json) -> None:
        if response.get("status") == "failed":
            raise self.failure("its response failed", (response.get("status_details") or {}).get("error"))
        self._responding, self._arriving, self._cut = False, "", set()
        for item in response.get("output") or []:
            self.start_call(item, response.get("id") or "")

    def _fall_silent(self) -> None:
        """The server is told how much was heard, so that the model does not count on the rest."""
        unfinished = [item for item in dict.fromkeys([*self.playback.waiting, self._arriving]) if item]
        self.playback.clear()
        self._cut, self._arriving = self._cut | set(unfinished), ""
        for item in unfinished if self._dialect.truncates else []:
            heard = {"item_id": item, "content_index": 0, "audio_end_ms": self.playback.played_ms(item)}
            self.send({"type": "conversation.item.truncate", **heard})

    def _type(self, text: str, by: str | None) -> None:
        self.send_essential("conversation.item.create", item=message_item("user", text, by))
        self.owes_a_response = self._has_typed = True

    def _instruct(self, text: str) -> None:
        if self._dialect.clone:
            self._instructions += f"\n{text}"
            self.send_essential("session.update", session={"instructions": self._instructions})
        else:
            self.send_essential("conversation.item.create", item=message_item("system", text))

    def _show(self, jpeg: bytes) -> None:
        if self._dialect.pictures == "video":
            self.send_essential("input_image_buffer.append", image=to_base64(jpeg))
        else:
            content = [{"type": "input_image", "image_url": to_data_uri(jpeg)}]
            self.send_essential(
                "conversation.item.create", item={"type": "message", "role": "user", "content": content}
            )
