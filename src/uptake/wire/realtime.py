"""OpenAI's Realtime API, in its current and its beta spelling."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from uptake.wire.audio import Format
from uptake.wire.items import Item, ToolChoice, Tools
from uptake.wire.messages import Base64, Identifier, Instructions, Json, Message, WireError, validated

RATE = 24_000

BETA_NAMES = {
    f"response.output_{kind}.{stage}": f"response.{kind}.{stage}"
    for kind in ("audio", "audio_transcript", "text")
    for stage in ("delta", "done")
} | {"conversation.item.added": "conversation.item.created"}
BETA_PARTS = {"output_audio": "audio", "output_text": "text"}
BETA_FORMATS = {"pcm16": "audio/pcm", "g711_ulaw": "audio/pcmu", "g711_alaw": "audio/pcma"}

Modalities = Annotated[list[Literal["text", "audio"]], Field(min_length=1, max_length=2)]
Milliseconds = Annotated[int, Field(ge=0, le=3_600_000)]


class TurnDetection(Message):
    type: Literal["server_vad", "semantic_vad"] = "server_vad"
    create_response: bool | None = True
    interrupt_response: bool | None = True
    silence_duration_ms: Annotated[int, Field(ge=0, le=10_000)] | None = None
    idle_timeout_ms: Milliseconds | None = None
    eagerness: Literal["low", "medium", "high", "auto"] | None = None


class Session(Message):
    """All that takes effect, in one shape for both spellings."""

    model: Identifier = "uptake"
    instructions: Instructions = ""
    output_modalities: Modalities = ["audio"]
    tools: Tools = []
    tool_choice: ToolChoice = "auto"
    input_format: Format = Format()
    output_format: Format = Format()
    turn_detection: TurnDetection | None = TurnDetection()
    transcription: Json | None = None

    @property
    def language(self) -> str | None:
        return _language_in(self.transcription or {})


def _language_in(transcription: Json) -> str | None:
    """Newer models take a list of `languages`, which fixes the call's only if it has just one."""
    listed = transcription.get("languages")
    tag = listed[0] if isinstance(listed, list) and len(listed) == 1 else transcription.get("language")
    return tag.lower().partition("-")[0] if isinstance(tag, str) else None


# Where each field of `Session` is on the wire. Those that are absent here keep their name.
PLACES = {
    "audio.input.format": "input_format",
    "audio.output.format": "output_format",
    "audio.input.turn_detection": "turn_detection",
    "audio.input.transcription": "transcription",
}
BETA_PLACES = {
    "modalities": "output_modalities",
    "input_audio_format": "input_format",
    "output_audio_format": "output_format",
    "turn_detection": "turn_detection",
    "input_audio_transcription": "transcription",
}
_EVERYWHERE = ("model", "instructions", "tools", "tool_choice")
# Nearly every app sends some of these, and some clients hang up on any error. They are named in the reply instead.
NO_EFFECT = frozenset(
    "audio.output.voice audio.output.speed audio.input.noise_reduction voice speed temperature max_output_tokens "
    "max_response_output_tokens input_audio_noise_reduction tracing truncation reasoning parallel_tool_calls".split()
)
_TUNING = ("threshold", "prefix_padding_ms")
_LANGUAGE = ("language", "languages")


def updated(
    session: Session, written: Json, *, beta: bool, languages: Collection[str] = ("en",)
) -> tuple[Session, list[str]]:
    """The session after a `session.update`, and the fields of that which have no effect."""
    places = (BETA_PLACES if beta else PLACES | {"output_modalities": "output_modalities"}) | {
        n: n for n in _EVERYWHERE
    }
    values, ignored = session.model_dump(), []
    for path, value in _leaves(written):
        if path == "type" and value != "realtime":
            raise WireError("invalid_value", "Only sessions of the type 'realtime' are supported.", "session.type")
        if path in NO_EFFECT:
            ignored += [path] if value is not None else []
        elif path in places:
            field = places[path]
            if field == "turn_detection" and isinstance(value, dict):
                ignored += [f"{path}.{name}" for name in _TUNING if value.get(name) is not None]
                value = {name: each for name, each in value.items() if name not in _TUNING}
            if field == "transcription" and isinstance(value, dict):
                heeded = _LANGUAGE if _language_in(value) in languages else ()
                ignored += [f"{path}.{name}" for name, each in value.items() if each is not None and name not in heeded]
                if value.keys().isdisjoint(_LANGUAGE):  # What an update leaves out stays as it is.
                    value = (session.transcription or {}) | value
            if beta and field.endswith("_format") and isinstance(value, str):
                value = {"type": BETA_FORMATS.get(value, value)}
            if value is not None or field in ("turn_detection", "transcription"):
                values[field] = value
        elif path not in ("type", "id", "object", "expires_at") and value not in (None, []):
            hint = "" if beta or path not in BETA_PLACES else " For the beta, send the header OpenAI-Beta: realtime=v1."
            problem = f"session.{path[:80]} is unknown, or not supported by Uptake.{hint}"
            raise WireError("unknown_parameter", problem, f"session.{path[:80]}")
    session = validated(Session, values, "session")
    if any(each.type == "audio/pcm" and each.rate != RATE for each in (session.input_format, session.output_format)):
        raise WireError("invalid_value", f"audio/pcm is {RATE} Hz.", "session.audio")
    return session, ignored


def _leaves(written: Json, above: str = "") -> list[tuple[str, Any]]:
    leaves = []
    for name, value in written.items():
        path = f"{above}{name}"
        is_branch = path in ("audio", "audio.input", "audio.output") and isinstance(value, dict)
        leaves += _leaves(value, f"{path}.") if is_branch else [(path, value)]
    return leaves


def described(session: Session, voice: str, *, beta: bool, language: str | None = "en") -> Json:
    """`language` is None where it follows the caller."""
    shared = session.model_dump(include={"instructions", "tools", "tool_choice"}, exclude_none=True)
    detection = session.turn_detection and session.turn_detection.model_dump(exclude_none=True)
    spoken = "audio" in session.output_modalities
    if beta:
        names = {kind: name for name, kind in BETA_FORMATS.items()}
        return shared | {
            "modalities": ["text", "audio"] if spoken else ["text"],
            "voice": voice,
            "input_audio_format": names[session.input_format.type],
            "output_audio_format": names[session.output_format.type],
            "input_audio_transcription": None if session.transcription is None else {"model": "whisper-1"},
            "turn_detection": detection,
        }
    heard, said = (
        each.model_dump(include={"type", "rate"} if each.type == "audio/pcm" else {"type"})
        for each in (session.input_format, session.output_format)
    )
    recogniser = {"model": "uptake", "language": language} if language else {"model": "uptake"}
    transcription = None if session.transcription is None else recogniser
    return shared | {
        "type": "realtime",
        "model": session.model,
        "output_modalities": ["audio" if spoken else "text"],
        "audio": {
            "input": {"format": heard, "turn_detection": detection, "transcription": transcription},
            "output": {"format": said, "voice": voice, "speed": 1.0},
        },
    }


class ClientEvent(Message):
    type: str
    event_id: Identifier | None = None


class SessionUpdate(ClientEvent):
    session: Json


class Append(ClientEvent):
    audio: Base64


class ItemCreate(ClientEvent):
    item: Item
    previous_item_id: Identifier | None = None


class AboutItem(ClientEvent):
    item_id: Identifier


class Truncate(AboutItem):
    content_index: Literal[0] = 0
    audio_end_ms: Annotated[int, Field(ge=0)]


class ResponseOptions(Message):
    instructions: Instructions | None = None
    output_modalities: Modalities | None = None
    modalities: Modalities | None = None
    tools: Tools | None = None
    tool_choice: ToolChoice | None = None
    metadata: dict[str, str] | None = None
    conversation: Literal["auto"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _without_what_has_no_effect(cls, written: Any) -> Any:
        """As in a session. Of `audio` that is only the voice, since a client would misread another format."""
        if not isinstance(written, dict):
            return written
        return {path: value for path, value in _leaves(written) if value is not None and path not in NO_EFFECT}

    @property
    def overrides(self) -> Json:
        """Of the session, for this response alone."""
        chosen = {name: getattr(self, name) for name in ("instructions", "tools", "tool_choice")}
        chosen["output_modalities"] = self.output_modalities or self.modalities
        return {name: value for name, value in chosen.items() if value is not None}


class ResponseCreate(ClientEvent):
    response: ResponseOptions | None = None


class ResponseCancel(ClientEvent):
    response_id: Identifier | None = None


CLIENT_EVENTS: dict[str, type[ClientEvent]] = {
    "session.update": SessionUpdate,
    "input_audio_buffer.append": Append,
    "input_audio_buffer.commit": ClientEvent,
    "input_audio_buffer.clear": ClientEvent,
    "conversation.item.create": ItemCreate,
    "conversation.item.retrieve": AboutItem,
    "conversation.item.delete": AboutItem,
    "conversation.item.truncate": Truncate,
    "response.create": ResponseCreate,
    "response.cancel": ResponseCancel,
}


def in_beta(event: Json) -> Json | None:
    """None where the beta has no such event."""

    def renamed(value: Any) -> Any:
        if isinstance(value, list):
            return [renamed(each) for each in value]
        if not isinstance(value, dict):
            return value
        inner = {
            name: renamed(each) if name in ("response", "output", "item", "content") else each
            for name, each in value.items()
        }
        if "output_modalities" in inner:
            inner["modalities"] = inner.pop("output_modalities")
        return inner | (
            {"type": (BETA_NAMES | BETA_PARTS).get(value["type"], value["type"])} if "type" in value else {}
        )

    lacking = event["type"] in ("conversation.item.done", "input_audio_buffer.timeout_triggered")
    return None if lacking else dict(renamed(event))
