"""What the two ends have settled between them: tools, instructions and the formats of the audio."""

from typing import Any

from pydantic import ValidationError

from uptake.guard.proxy.events import Event, objects, part, text
from uptake.wire.audio import Format
from uptake.wire.messages import Json
from uptake.wire.realtime import BETA_FORMATS

QWEN_INPUT_RATE = 16_000  # What its "pcm16" means. Its output is at the usual rate.
FORMAT_NAMES = BETA_FORMATS | {"pcm": "audio/pcm", "pcm24": "audio/pcm", "pcmu": "audio/pcmu", "pcma": "audio/pcma"}


class Session:
    """The client's word counts from the moment it is sent, as its audio follows at once, unless it is refused."""

    def __init__(self, model: str = "") -> None:
        self._reported: Json = {"model": model}
        self._agreed: Json = {}
        self._proposed: list[tuple[str, Json]] = []  # With the id of the event that proposed each.
        self._for_a_response: dict[str, Json] = {}

    @property
    def tools(self) -> list[Json]:
        declared = {text(tool, "name"): tool for tool in self._get("tools") or [] if _is_a_function(tool)}
        return list((declared | self._for_a_response).values())

    @property
    def out_of_reach(self) -> set[str]:
        """The kinds of tool that the upstream runs by itself."""
        return {text(tool, "type") for tool in self._get("tools") or [] if not _is_a_function(tool)}

    @property
    def instructions(self) -> list[str]:
        return [each for each in (self._get("instructions"), self._get("backend")) if each]

    @property
    def input_format(self) -> Format | None:
        """None for one that cannot be decoded."""
        is_qwen = str(self._get("model")).lower().startswith("qwen")
        return _format(self._get("input"), self._get("input_rate") or (QWEN_INPUT_RATE if is_qwen else None))

    @property
    def output_format(self) -> Format | None:
        return _format(self._get("output"), None)

    def from_client(self, event: Event) -> bool:
        """Whether anything may have changed."""
        if event.kind in ("session.update", "session.start"):
            facts = _facts(part(event.body, "session"))
            self._proposed.append((text(event.body, "event_id"), facts))
            self._for_a_response = {} if "tools" in facts else self._for_a_response
            return True
        tools = objects(event.response, "tools") if event.kind == "response.create" else []
        # They stay, since that response's calls may be ruled on after the next has begun.
        self._for_a_response |= {text(tool, "name"): tool for tool in tools if _is_a_function(tool)}
        return bool(tools)

    def from_upstream(self, event: Event) -> bool:
        if event.kind in ("session.created", "session.started", "session.updated"):
            self._reported |= _facts(part(event.body, "session"))
            if event.kind != "session.created" and self._proposed:
                self._agreed |= self._proposed.pop(0)[1]
            return True
        if event.kind != "error":
            return False
        about_the_session = not event.cause and text(part(event.body, "error"), "param").startswith("session")
        for at, (event_id, _) in enumerate(self._proposed):
            if about_the_session or (event_id and event_id == event.cause):
                del self._proposed[at]
                return True
        return False

    def _get(self, name: str) -> Any:
        layers = [*(facts for _, facts in reversed(self._proposed)), self._agreed, self._reported]
        return next((layer[name] for layer in layers if name in layer), None)


def _facts(session: Json) -> Json:
    audio, backend = part(session, "audio"), part(session, "delegation", "responses")
    facts: Json = {"model": text(session, "model"), "instructions": text(session, "instructions")}
    facts |= {"backend": text(backend, "instructions"), "input_rate": session.get("input_audio_sample_rate")}
    for way in ("input", "output"):
        facts[way] = part(audio, way).get("format") or audio.get("format") or session.get(f"{way}_audio_format")
    facts = {name: value for name, value in facts.items() if value}
    for holder in (session, backend):
        if isinstance(holder.get("tools"), list):
            facts["tools"] = [
                {"type": "function"} | (part(tool, "function") or tool) for tool in objects(holder, "tools")
            ]
    return facts


def _is_a_function(tool: Json) -> bool:
    return text(tool, "type") in ("", "function")


def _format(given: object, usual_rate: object) -> Format | None:
    described = given if isinstance(given, dict) else {"type": given}
    name = str(described.get("type") or "audio/pcm")
    chosen: Json = {"type": FORMAT_NAMES.get(name, name)}
    if chosen["type"] == "audio/pcm" and (rate := described.get("rate") or described.get("sample_rate") or usual_rate):
        chosen["rate"] = rate
    try:
        return Format.model_validate(chosen)
    except ValidationError:
        return None
