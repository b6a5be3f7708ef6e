"""A Live client's events, and the call's in return."""

import asyncio
import re
import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from starlette.websockets import WebSocket

from uptake.agent import Agent
from uptake.background.tools import StandIn, Tool
from uptake.call import LONGEST_TEXT, Audio, Output
from uptake.core.agenda import FILLERS
from uptake.languages.spacing import gap
from uptake.planning.delegation import DELEGATE, DELEGATION
from uptake.server.connection import Connection, cause_id, error_body
from uptake.server.history import History, is_an_opening
from uptake.server.host import Host
from uptake.server.live.backend import BackendStream
from uptake.timeline import commands, events
from uptake.wire import live
from uptake.wire.audio import Format, Transcoder
from uptake.wire.items import Item, MessageItem
from uptake.wire.messages import Json, WireError, choose, milliseconds, new_id, new_session_id, to_base64

USAGE_EVERY = 15  # Seconds.
# LiveKit's client asks for a reply with commentary that opens so. It is no more to be read out than "Say hello".
_ASKS = re.compile("Immediately follow the instruction below|Reply to the caller now")


class LiveConnection(Connection):
    protocol = "live"

    def __init__(self, socket: WebSocket, host: Host) -> None:
        super().__init__(socket, host)
        self._delegations: dict[str, str] = {}  # The ledger's name for each.
        self._composing: asyncio.Task[None] | None = None
        self._last_delta = {"input": "", "output": ""}
        self._turn_start: float | None = None
        self._close_request: live.ClientEvent | None = None
        self._muted = self._filler = self._handing_over = False

    async def receive(self, message: Json) -> None:
        event = choose(message, "type", live.CLIENT_EVENTS)
        if isinstance(event, live.Start):
            return await self._start(event)
        call = self.call
        match event:
            case live.Append():
                samples = self._codec.decode(event.audio)
                call.feed(samples * 0 if self._muted else samples)
            case live.Context():
                self._push(event)
            case live.Update():
                await self._update(event)
            case live.ClientEvent(type="session.close"):
                self._close_request = event
                self.end("close_requested")
            case live.ClientEvent(type="session.input_audio.mute" | "session.input_audio.unmute"):
                self._muted = event.type.endswith(".mute")
                call.steer("mute" if self._muted else "unmute")
                self._emit(f"{event.type}d", event)
            case _ if self._delegation.type != "responses":
                raise WireError("invalid_event", f"{event.type} needs responses delegation.", "type")
            case live.ItemCreate():
                if isinstance(event.item, MessageItem) and any(part.audio for part in event.item.content):
                    raise WireError("invalid_value", "Send audio with session.input_audio.append.", "item.content")
                _refuse_images([event.item], "item.content")
                self._history.add(new_id("item"), event.item)
            case _:
                self._backend.finish()
                self._backend.begin(call.now, self._model, goes_on=self._history.has_results)
                self._history.answer()
        return None

    async def relay(self, output: Output) -> None:
        match output:
            case Audio():
                self._frame(output)
            case events.SpeechStarted():
                self._turn_start = output.start if self._turn_start is None else self._turn_start
            case commands.TurnEnded() | commands.TurnIgnored():
                if self._turn_start is not None and output.text:
                    self._transcript("input", output.text, self._turn_start, getattr(output, "end", output.t))
                if self._turn_start is not None and isinstance(output, commands.TurnEnded):
                    self._history.leave_unanswered()
                    self.call.steer("proceed")
                self._turn_start = None
            case events.Uttered():
                self._transcript("output", output.word.text, output.word.start, output.word.end)
            case commands.Say():
                self._filler = output.line.kind in FILLERS
            case events.Speaking() if self._backend.open and not self._filler:
                self._backend.say(output.text)
                self._backend.finish()
            case commands.ToolStarted(name=name) if name == DELEGATE:
                self._delegations[delegation := new_id("dlg")] = output.call
                created = {"id": delegation, "type": "delegation", "target": "client"}
                self._emit("session.delegation.created", offset_ms=milliseconds(output.t), delegation=created)
            case commands.ToolStarted() if self.call.is_remote(output):
                if not self._backend.open:
                    self._backend.begin(output.t, self._model, goes_on=False)
                self._backend.call(output, self._history.hand_over(output.call))
                self._handing_over = True

    def refuse(self, error: WireError, cause: Json) -> None:
        echo: Json = {"client_event_id": cause_id(cause)}
        self._emit("error", error=error_body(error) | echo, **echo)

    async def closing(self, reason: str) -> None:
        if self._composing:
            self._composing.cancel()
        if self.started:
            usage = {"seconds": self.call.now}
            self._emit("session.closed", self._close_request, session=self._described(), usage=usage, reason=reason)

    def _emit(self, kind: str, cause: live.ClientEvent | None = None, **fields: Any) -> None:
        echo = {"client_event_id": cause.event_id} if cause and cause.event_id else {}
        self.send({"type": kind, "event_id": new_id("event"), **echo, **fields})

    async def _start(self, event: live.Start) -> None:
        session = event.session
        chosen, delegation = (
            (session.audio and session.audio.format) or Format(),
            session.delegation or live.Delegation(),
        )
        _refuse_images(session.input or [], "session.input")
        if any(len(item.text) > LONGEST_TEXT for item in session.input or []):
            raise WireError("invalid_value", f"A message may have {LONGEST_TEXT} characters.", "session.input")
        await self.start(self._agent(session, delegation), chosen.rate)
        self._session, self._delegation, self._codec = session, delegation, Transcoder(chosen, chosen.rate)
        self._identity = {
            "id": new_session_id("live"),
            "expires_at": int(time.time()) + int(self.host.longest_call),
            "status": "active",
        }
        self._history, self._backend = History(self.call), BackendStream(self._emit)
        for item in session.input or []:
            self._history.add(new_id("item"), item)
        self._history.leave_unanswered()
        self._emit("session.started", event, session=self._described())
        has_voice = session.audio and session.audio.output and session.audio.output.voice
        self._warn(event, ["audio.output.voice"] * bool(has_voice))

    async def _update(self, event: live.Update) -> None:
        if change := event.session.delegation:
            if change.type != self._delegation.type:
                raise WireError("invalid_value", "The type of delegation cannot change.", "session.delegation.type")
            old, new = self._delegation.model_dump(), change.model_dump(exclude_unset=True)
            backend = (old["responses"] or {}) | (new.get("responses") or {})
            delegation = live.Delegation.model_validate(old | new | {"responses": backend or None})
            await self.call.configure(self._agent(self._session, delegation))
            self._delegation = delegation
        self._emit("session.updated", event, session=self._described())
        self._warn(event, [])

    def _warn(self, cause: live.ClientEvent, ignored: list[str]) -> None:
        if ignored := ignored + (self._delegation.responses.without_effect if self._delegation.responses else []):
            self._emit("info", cause, code="no_effect", message=f"Uptake has no use for {', '.join(ignored)}.")

    def _agent(self, session: live.Session, delegation: live.Delegation) -> Agent:
        if (delegation.type == "responses") != bool(delegation.responses):
            problem = "`responses` belongs with the type responses, which needs it."
            raise WireError("invalid_value", problem, "session.delegation.responses")
        backend = delegation.responses or live.Backend()
        agent = self.host.agent_for(
            f"{session.instructions or ''}\n{backend.instructions or ''}".strip(),
            [] if backend.tool_choice == "none" else backend.tools or [],
            session.speech_eagerness,
            acknowledge_after=(delegation.acknowledgement_delay_ms or 0) / 1000,
        )
        return agent if delegation.responses else replace(agent, tools=[*agent.tools, Tool(DELEGATION, StandIn())])

    @property
    def _model(self) -> str:
        return self._delegation.responses.model if self._delegation.responses else "uptake"

    def _described(self) -> Json:
        effective = {
            "type": True,
            "acknowledgement_delay_ms": True,
            "responses": {"model", "instructions", "tools", "tool_choice"},
        }
        return self._identity | {
            "model": self._session.model,
            "instructions": self._session.instructions,
            "speech_eagerness": self._session.speech_eagerness or "medium",
            "audio": {
                "format": self._codec.format.model_dump(),
                "output": {"voice": self.host.voice(self.call.language)},
            },
            "delegation": self._delegation.model_dump(include=effective, exclude_none=True),  # type: ignore[arg-type]
        }

    def _push(self, event: live.Context) -> None:
        channel, delegation = event.type.split(".")[1], event.delegation_id
        if delegation and delegation not in self._delegations:
            problem = (
                "It must be null in responses mode." if self._delegation.responses else "There is no such delegation."
            )
            raise WireError("invalid_value", problem, "delegation_id")
        if delegation and channel != "instructions" and self._delegations[delegation] in self.at_the_app:
            self.call.returned(self._delegations[delegation], event.content, quiet=True)
        if channel == "commentary" and not delegation and (is_an_opening(event.content) or _ASKS.match(event.content)):
            self._composing = asyncio.create_task(self.call.speak_unasked(event.content))
        else:
            getattr(self.call, channel)(event.content)
        self._emit(f"{event.type}ed", event, **dict.fromkeys(("start_ms", "end_ms"), milliseconds(self.call.now)))

    def _frame(self, frame: Audio) -> None:
        # Calls that start on one frame belong to one response.
        if self._handing_over or (frame.t > self._backend.began and frame.phase in ("waiting", "listening")):
            self._handing_over = False
            self._backend.finish()
        if self.is_due(frame):
            self.send({"type": "session.output_audio.delta", "delta": to_base64(self._codec.encode(frame.samples))})
        if frame.t and frame.t % USAGE_EVERY == 0:
            self._emit("session.usage.updated", usage={"seconds": frame.t})

    def _transcript(self, side: str, text: str, start: float, end: float) -> None:
        delta = self._last_delta[side] = gap(self._last_delta[side], text) + text
        self._emit(
            f"session.{side}_transcript.delta", delta=delta, start_ms=milliseconds(start), end_ms=milliseconds(end)
        )


def _refuse_images(items: Iterable[Item], param: str) -> None:
    if any(isinstance(item, MessageItem) and item.images for item in items):
        raise WireError("invalid_value", "A Live session takes no images; /v1/realtime does.", param)
