"""All that passes between the two ends and bears on a ruling, told to the guard."""

import binascii
import json
import logging
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from uptake.errors import UptakeError, one_line
from uptake.guard.proxy.events import ITEM_CREATE, Event, objects, part, text
from uptake.guard.proxy.session import Session
from uptake.media.audio import Samples
from uptake.wire.audio import LAWS, Format, Transcoder
from uptake.wire.messages import Json

if TYPE_CHECKING:
    from uptake.guard.call import GuardedCall
    from uptake.guard.rulings import Ruling

log = logging.getLogger("uptake")

RATE = 24_000
AUDIO_IN = ("input_audio_buffer.append", "session.input_audio.append")
AUDIO_OUT = ("response.output_audio.delta", "response.audio.delta", "session.output_audio.delta")
CONTEXT = ("session.commentary.append", "session.thinking.append", "session.instructions.append")
AGENT_WORDS = re.compile(
    r"(?:response\.(?:output_)?(?:audio_transcript|text)|session\.output_transcript)\.(delta|done)"
)
FAILURE = re.compile(r"\W*(an? (\w+ )?)?(error|exception|failed|failure)\b", re.IGNORECASE)


class Decoder:
    """Of one direction's audio, whose format may change and whose pieces may end within a sample."""

    def __init__(self) -> None:
        self._transcoder: Transcoder | None = Transcoder(Format(), RATE)
        self._odd = b""

    def use(self, chosen: Format | None) -> None:
        if chosen != (self._transcoder and self._transcoder.format):
            self._transcoder, self._odd = Transcoder(chosen, RATE) if chosen else None, b""

    def __call__(self, encoded: str) -> Samples:
        try:
            data = self._odd + binascii.a2b_base64(encoded)
        except ValueError:
            data = self._odd
        if self._transcoder is None:
            return np.zeros(0, np.float32)
        whole = len(data) if self._transcoder.format.type in LAWS else len(data) // 2 * 2
        self._odd = data[whole:]
        return self._transcoder.decode(data[:whole])


class Overhearing:
    def __init__(self, call: "GuardedCall", model: str = "", heard: Callable[[Samples], None] | None = None) -> None:
        self._call, self._heard, self._session = call, heard, Session(model)
        self._caller, self._agent = Decoder(), Decoder()
        self._muted = self._deaf = False
        self._tools: list[Json] = []
        self._known: set[str] = set()
        self._warned: set[str] = set()
        self._streamed: set[str] = set()  # Items whose words came in pieces.
        self._running: dict[str, Ruling] = {}
        self._settle()

    def allowed(self, call_id: str, ruling: "Ruling") -> None:
        self._running[call_id] = ruling

    def never_ran(self, call_id: str) -> None:
        """It was given up as it was being allowed."""
        if ruling := self._running.pop(call_id, None):
            self._call.returned(ruling, error="it never reached the client")

    def from_client(self, event: Event) -> None:
        if event.kind in AUDIO_IN:
            self._hear(text(event.body, "audio"))
        elif event.kind == "input_audio_buffer.commit":
            self._call.end_turn()
        elif event.kind in ITEM_CREATE.values():
            self._item(event.item)
        elif event.kind in CONTEXT:
            self._know(text(event.body, "content"))
        elif event.kind in ("session.input_audio.mute", "session.input_audio.unmute"):
            self._muted = event.kind.endswith(".mute")
        elif event.kind == "response.create":
            self._know(text(event.response, "instructions"))
            for item in objects(event.response, "input"):
                self._item(item, is_news=event.response.get("conversation") != "none")
        elif event.kind == "session.start":
            for item in objects(part(event.body, "session"), "input"):
                self._item(item, is_news=False)
        if self._session.from_client(event):
            self._settle()

    def from_upstream(self, event: Event) -> None:
        # A backend's text is for the voice model, and not for the user.
        if (words := AGENT_WORDS.fullmatch(event.kind)) and not event.nested:
            self._agent_said(event.fields, whole=words[1] == "done")
        elif event.kind == "response.output_item.done" and event.item.get("type") == "mcp_call":
            self._know(text(event.item, "output"))
        elif self._session.from_upstream(event):
            self._settle()

    def agent_audio(self, event: Event) -> Samples | None:
        return self._agent(text(event.body, "delta")) if event.kind in AUDIO_OUT else None

    def _hear(self, encoded: str) -> None:
        if self._session.input_format is None and not self._deaf:
            self._deaf = True
            self._call.missed()
        if len(samples := self._caller(encoded)):
            samples = np.zeros_like(samples) if self._muted else samples
            if self._heard:
                self._heard(samples)
            self._call.hear(samples)

    def _item(self, item: Json, *, is_news: bool = True) -> None:
        if item.get("type") == "function_call_output":
            self._output(text(item, "call_id"), item.get("output"))
            return
        content = objects(item, "content")
        words = text(item, "content") or " ".join(text(each, "text") or text(each, "transcript") for each in content)
        if item.get("role") != "user" or not is_news:
            self._know(words)
        elif sounds := [audio for each in content if (audio := text(each, "audio"))]:
            for audio in sounds:
                self._hear(audio)
            self._type(" ".join(text(each, "text") for each in content))
        else:
            self._type(words)

    def _output(self, call_id: str, output: Any) -> None:
        if (ruling := self._running.pop(call_id, None)) is None:
            self._know(output if isinstance(output, str) else json.dumps(output))
            return
        result = _parsed(output)
        self._call.returned(ruling, error=str(output)) if _is_a_failure(result) else self._call.returned(ruling, result)

    def _agent_said(self, fields: Json, *, whole: bool) -> None:
        item = text(fields, "item_id")
        if not whole:
            self._streamed.add(item)
            self._call.said(text(fields, "delta"))
            return
        unsaid = "" if item in self._streamed else text(fields, "transcript") or text(fields, "text")
        self._streamed.discard(item)
        self._call.said(f"{unsaid} ")

    def _type(self, words: str) -> None:
        if words.strip():
            self._call.type(words)

    def _know(self, words: str) -> None:
        if words.strip() and words not in self._known:
            self._known.add(words)
            self._call.know(words)

    def _settle(self) -> None:
        session = self._session
        self._caller.use(session.input_format)
        self._agent.use(session.output_format)
        if session.input_format is None:
            self._warn("The guard cannot decode this call's audio format, so it hears nothing of the caller")
        if session.out_of_reach:
            self._warn(
                "This call has hosted or MCP tools. The upstream runs those itself, and the guard cannot stop them"
            )
        for instructions in session.instructions:
            self._know(instructions)
        if session.tools != self._tools:
            self._tools = session.tools
            try:
                self._call.declare(self._tools)
            except UptakeError as error:
                self._warn(f"The guard cannot read this call's tools: {one_line(error)}")

    def _warn(self, problem: str) -> None:
        if problem not in self._warned:
            self._warned.add(problem)
            log.warning("%s", problem)


def _parsed(output: Any) -> Any:
    try:
        return json.loads(output) if isinstance(output, str) else output
    except (ValueError, RecursionError):
        return output


def _is_a_failure(result: Any) -> bool:
    """The protocols have no field for it, so these are the ways in which apps say so."""
    if not isinstance(result, dict):
        return isinstance(result, str) and bool(FAILURE.match(result))
    denied = any(result.get(key) is False for key in ("ok", "success"))
    return denied or bool(result.get("error") or result.get("isError") or FAILURE.match(text(result, "status")))
