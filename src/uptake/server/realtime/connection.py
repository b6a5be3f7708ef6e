"""A Realtime client's events."""

import copy
import logging
import time
from dataclasses import replace
from typing import Any

from uptake.agent import Agent
from uptake.call import Output
from uptake.languages.language import AUTO
from uptake.languages.spacing import joined
from uptake.media.audio import Samples
from uptake.media.buffer import SampleBuffer
from uptake.server.connection import Connection, cause_id, error_body
from uptake.server.pictures import decoded
from uptake.server.realtime.turns import Turns
from uptake.server.served import LONGEST_BACKLOG
from uptake.wire import realtime
from uptake.wire.audio import Transcoder
from uptake.wire.items import MessageItem, Part
from uptake.wire.messages import Json, WireError, choose, new_id, new_session_id
from uptake.wire.realtime import RATE, Session

log = logging.getLogger("uptake")

SHORTEST_COMMIT = 0.1  # Seconds.


class RealtimeConnection(Connection):
    protocol = "realtime"

    @property
    def _beta(self) -> bool:
        offered = self.socket.scope.get("subprotocols", [])
        return "realtime=v1" in self.socket.headers.get("openai-beta", "") or "openai-beta.realtime-v1" in offered

    async def opened(self) -> None:
        if self.socket.query_params.get("intent") == "transcription":
            raise WireError("invalid_value", "Transcription sessions are not supported.", "intent")
        self._identity = {
            "id": new_session_id("sess"),
            "object": "realtime.session",
            "expires_at": int(time.time() + self.host.longest_call),
        }
        self._uncommitted = SampleBuffer()
        session = Session(model=self.socket.query_params.get("model", "")[:200] or "uptake")
        self._decoder = Transcoder(session.input_format, RATE)
        await self.start(self._agent(session), RATE)
        self._turns = Turns(self.call, self._emit, self._apply)
        self._turns.session = session
        self._emit("session.created", session=self._described())

    async def relay(self, output: Output) -> None:
        await self._turns.relay(output)

    def refuse(self, error: WireError, cause: Json) -> None:
        self._emit("error", error=error_body(error) | {"event_id": cause_id(cause)})

    async def closing(self, reason: str) -> None:
        if reason == "expired":
            why = "The server is shutting down." if self.host.draining else "The caller was silent, or time ran out."
            self.refuse(WireError("session_expired", why), {})

    async def receive(self, message: Json) -> None:
        turns = self._turns
        match event := choose(message, "type", realtime.CLIENT_EVENTS):
            case realtime.SessionUpdate():
                await self._update(event.session)
            case realtime.Append():
                self._append(self._decoder.decode(event.audio))
            case realtime.ItemCreate():
                await self._create_item(event)
            case realtime.Truncate():
                await turns.truncate(event.item_id, event.audio_end_ms / 1000)
                self._emit("conversation.item.truncated", **event.model_dump(exclude={"type", "event_id"}))
            case realtime.AboutItem(type="conversation.item.retrieve"):
                self._emit("conversation.item.retrieved", item=turns.items.retrieve(event.item_id))
            case realtime.AboutItem():
                self._delete_item(event.item_id)
            case realtime.ResponseCreate():
                options = event.response or realtime.ResponseOptions()
                self._agent(turns.session.model_copy(update=options.overrides))  # Faulty tools are refused now.
                turns.ask(options)
            case realtime.ResponseCancel():
                await turns.cancel(event.response_id)
            case realtime.ClientEvent(type="input_audio_buffer.commit"):
                await self._commit()
            case _:
                self._uncommitted.clear()
                self.call.drop_backlog()
                self._emit("input_audio_buffer.cleared")

    def _emit(self, kind: str, **fields: Any) -> None:
        # Items go on changing while an event about them waits to be sent.
        event = {"type": kind, "event_id": new_id("event"), **copy.deepcopy(fields)}
        if spelt := realtime.in_beta(event) if self._beta else event:
            self.send(spelt)

    def _described(self) -> Json:
        session = self._turns.session
        chosen = self.host.language_for(session.language)
        voice, language = self.host.voice(self.call.language), None if chosen == AUTO else chosen
        return self._identity | realtime.described(session, voice, beta=self._beta, language=language)

    def _agent(self, session: Session) -> Agent:
        detection, base = session.turn_detection or realtime.TurnDetection(), self.host.agent.settings
        settings = {
            "interruptible": detection.interrupt_response is not False,
            "check_in_after": (detection.idle_timeout_ms or 0) / 1000,
            "murmur_after": 0,  # A client would take a murmur for the answer.
        }
        if detection.silence_duration_ms is not None:
            pause = detection.silence_duration_ms / 1000
            settings |= {"finished_pause": pause, "unfinished_pause": max(pause, base.unfinished_pause)}
        agent = self.host.agent_for(
            session.instructions, session.tools, detection.eagerness, session.language, **settings
        )
        return agent if session.tool_choice == "auto" else replace(agent, tools=[])

    async def _apply(self, session: Session) -> None:
        await self.call.configure(self._agent(session), voiced="audio" in session.output_modalities)

    async def _update(self, written: Json) -> None:
        codes = [language.code for language in self.host.languages]
        session, ignored = realtime.updated(self._turns.session, written, beta=self._beta, languages=codes)
        await self._turns.change(session)
        if session.input_format != self._decoder.format:
            self._decoder = Transcoder(session.input_format, RATE)
        if ignored:
            log.warning("A Realtime client set %s, which Uptake has no use for", ", ".join(ignored))
        self._emit("session.updated", session=self._described(), **{"uptake_ignored": ignored} if ignored else {})

    def _append(self, samples: Samples) -> None:
        if self._turns.session.turn_detection:
            self.call.feed(samples)
        elif len(self._uncommitted) + len(samples) > LONGEST_BACKLOG * RATE:
            raise WireError("audio_buffer_full", f"At most {LONGEST_BACKLOG} s may wait to be committed.", "audio")
        else:
            self._uncommitted.push(samples)

    async def _commit(self) -> None:
        if self._turns.hearing_a_turn:
            return  # It is committed as it ends, and with no more audio, it will.
        seconds = len(self._uncommitted) / RATE
        if seconds < SHORTEST_COMMIT:
            raise WireError("input_audio_buffer_commit_empty", "The buffer has less than 100 ms of audio to commit.")
        audio, item_id = self._uncommitted.pop(len(self._uncommitted)), new_id("item")
        text = await self.call.transcript(audio)
        self._turns.history.add(item_id, MessageItem(role="user", content=[Part(text=text)]))
        self._turns.committed(item_id, text, seconds)

    async def _create_item(self, event: realtime.ItemCreate) -> None:
        item, item_id = event.item, event.item.id or new_id("item")
        self._turns.items.check_new(item_id, event.previous_item_id)
        picture = None
        if isinstance(item, MessageItem):
            for image in item.images:  # Each is checked, and as from a camera, the last is what is seen.
                picture = await decoded(image, "item.content")
            for part in item.content:
                if part.audio and not part.transcript:
                    part.transcript = await self.call.transcript(
                        Transcoder(self._decoder.format, RATE).decode(part.audio)
                    )
        self._turns.history.add(item_id, item)
        if picture is not None:
            self.call.see(picture, still=True)
        stored = item.model_dump(exclude_none=True, exclude={"content"}) | {"id": item_id, "status": "completed"}
        if isinstance(item, MessageItem):
            stored["role"] = "system" if item.role == "developer" else item.role
            stored["content"] = [_kept(part, stored["role"]) for part in item.content]
        self._turns.items.add(stored, event.previous_item_id)

    def _delete_item(self, item_id: str) -> None:
        item = self._turns.items.remove(item_id)
        if playback := self._turns.items.playbacks.pop(item_id, None):
            for speech in playback.heard_by(0):
                self.call.truncate(speech, "")
        else:
            text = joined(part.get("text") or part.get("transcript", "") for part in item.get("content", []))
            self._turns.history.forget(item_id, item.get("role"), text)
        self._emit("conversation.item.deleted", item_id=item_id)


def _kept(part: Part, role: str) -> Json:
    """Words are kept, and sent back. Sound and pictures are not."""
    side = "output" if role == "assistant" else "input"
    if part.type == "input_image":
        return {"type": part.type}
    if part.transcript is None or role == "system":
        return {"type": f"{side}_text", "text": part.text or ""}
    return {"type": f"{side}_audio", "transcript": part.transcript}
