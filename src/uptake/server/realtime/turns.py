"""From Uptake's one flowing timeline to the Realtime API's turns and responses.

A client stops playing at `speech_started`. So while the agent talks, that event waits until the core has decided to
yield, and a backchannel never sends it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from uptake.call import Audio, Output
from uptake.languages.spacing import joined
from uptake.server.history import History
from uptake.server.realtime.items import Emit, Items
from uptake.server.realtime.response import Response
from uptake.server.served import ServedCall
from uptake.timeline import commands, events
from uptake.wire.audio import Transcoder
from uptake.wire.messages import Json, WireError, milliseconds, new_id
from uptake.wire.realtime import RATE, ResponseOptions, Session

UNHEARD = 0.3  # Seconds of waiting audio that may hold a turn, which a response would be about.
CROSSING = 0.5  # Seconds in which a client's reaction to `speech_started` may still be on its way.


@dataclass
class _UserSpeech:
    item_id: str
    start: float
    end: float = 0.0
    announced: bool = False


class Turns:
    def __init__(self, call: ServedCall, emit: Emit, apply: Callable[[Session], Awaitable[None]]) -> None:
        self._call, self._emit, self._apply = call, emit, apply
        self.session = Session()
        self.items, self.history = Items(emit), History(call)
        self._encoder = Transcoder(self.session.output_format, RATE)
        self._user: _UserSpeech | None = None
        self._response: Response | None = None
        self._wanted: ResponseOptions | None = None
        self._composing: asyncio.Task[None] | None = None
        self._line: int | None = None  # The speech that is being played into the response.
        self._line_sounds = False
        self._cut_at: float | None = None  # When the caller last cut a response off, unless one was asked for since.
        self._has_responded = False

    @property
    def hearing_a_turn(self) -> bool:
        return self._user is not None or self._call.backlog > UNHEARD

    @property
    def on_request(self) -> bool:
        detection = self.session.turn_detection
        return detection is None or detection.create_response is False

    async def change(self, session: Session) -> None:
        was_on_request = self.on_request
        await self._apply(session.model_copy(update=self._response.options.overrides if self._response else {}))
        self.session = session
        if session.output_format != self._encoder.format:
            self._encoder = Transcoder(session.output_format, RATE)
        if self.on_request != was_on_request and not self._response:
            self._call.steer("pause" if self.on_request else "proceed")

    def ask(self, options: ResponseOptions) -> None:
        """The response begins once the one in progress is over, if that one could not have known what is new."""
        if self._wanted or (self._response and not self.history.has_news):
            raise WireError("conversation_already_has_active_response", "A response is already in progress.")
        self._wanted, self._cut_at = options, None

    async def cancel(self, response_id: str | None = None) -> None:
        # LiveKit cancels at `speech_started`. After a short turn, the answer to it may have begun by then.
        late = self._cut_at is not None and self._call.now - self._cut_at < CROSSING
        if self._response and (response_id == self._response.id or not (response_id or late)):
            self._call.steer("cancel")
            await self._finish("client_cancelled")
        elif self._wanted and not response_id:
            self._cut_at = None
            await self._begin(self._wanted)
            await self.cancel()
        else:
            raise WireError("response_cancel_not_active", "Cancellation failed: no active response found.")

    async def truncate(self, item_id: str, seconds: float) -> None:
        item, playback = self.items[item_id], self.items.playbacks.get(item_id)
        if playback is None or seconds > playback.seconds + 0.001:
            length = milliseconds(playback.seconds) if playback else 0
            raise WireError("invalid_value", f"That item has {length} ms of the agent's audio.", "audio_end_ms")
        if self._response and self._response.holds(item_id):
            await self.cancel(self._response.id)
        heard = playback.heard_by(seconds)
        for speech, text in heard.items():
            self._call.truncate(speech, text)
        item["content"] = [{"type": "output_audio", "transcript": joined(heard.values())}]

    def committed(self, item_id: str, text: str, seconds: float) -> None:
        self._emit("input_audio_buffer.committed", item_id=item_id, previous_item_id=self.items.last)
        # LiveKit joins a transcript in the item to the one in the event, and would have the words twice.
        part: Json = {"type": "input_audio", "transcript": text if self.session.transcription is None else None}
        self.items.add({"id": item_id, "type": "message", "status": "completed", "role": "user", "content": [part]})
        part["transcript"] = text
        if self.session.transcription is not None:
            place: Json = {"item_id": item_id, "content_index": 0}
            usage = {"type": "duration", "seconds": round(seconds, 2)}
            self._emit("conversation.item.input_audio_transcription.delta", **place, delta=text)
            self._emit("conversation.item.input_audio_transcription.completed", **place, transcript=text, usage=usage)

    async def relay(self, output: Output) -> None:
        match output:
            case Audio():
                await self._frame(output)
            case events.SpeechStarted():
                self._user = self._user or _UserSpeech(new_id("item"), output.start)
            case events.SpeechStopped() if self._user:
                self._user.end = output.end
            case commands.Cut(after_word=False) if self._user:
                await self._announce(self._user)
            case commands.TurnEnded() | commands.TurnIgnored() if self._user:
                await self._turn_over(self._user, output)
            case commands.Say():
                if output.line.kind == "check_in":
                    self._timed_out(milliseconds(output.t))
                self._open()
                self._line, self._line_sounds = output.speech, False
            case events.Speaking() if output.speech == self._line:
                self._line_sounds = True
            case events.Uttered() if output.speech == self._line:
                self._open().words(output.speech, output.word.text)
            case events.Said() if output.speech == self._line:
                self._line = None
                if output.text and not output.words:
                    self._open().words(output.speech, output.text)
            case commands.ToolStarted() if self._call.is_remote(output):
                self._open().call(output, self.history.hand_over(output.call))

    async def _frame(self, frame: Audio) -> None:
        if self._response and self._response.voiced and self._line and self._line_sounds:
            self._response.sound(self._encoder.encode(frame.samples))
        if self._user and not (self._line and self._interruptible):
            await self._announce(self._user)
        composing = self._composing and not self._composing.done()
        if self._response and composing:
            self._response.began = self._call.now
        # An older frame knows nothing of what the response was asked for.
        if self._response and frame.t > self._response.began and frame.phase in ("waiting", "listening"):
            await self._finish()
        if self._wanted and not self._response and not self.hearing_a_turn:
            await self._begin(self._wanted, has_the_move=frame.phase != "listening")

    def _timed_out(self, now_ms: int) -> None:
        detection = self.session.turn_detection
        silent_from = max(0, now_ms - ((detection and detection.idle_timeout_ms) or 0))
        span = {"audio_start_ms": silent_from, "audio_end_ms": now_ms}
        self._emit("input_audio_buffer.timeout_triggered", item_id=new_id("item"), **span)

    @property
    def _interruptible(self) -> bool:
        return not self.session.turn_detection or self.session.turn_detection.interrupt_response is not False

    async def _announce(self, user: _UserSpeech) -> None:
        if not user.announced:
            user.announced = True
            if not self._wanted:
                self.history.leave_unanswered()
            self._emit(
                "input_audio_buffer.speech_started", item_id=user.item_id, audio_start_ms=milliseconds(user.start)
            )
            if self._response and self._interruptible:
                self._cut_at = self._call.now
                await self._finish("turn_detected")

    async def _turn_over(self, user: _UserSpeech, ending: commands.TurnEnded | commands.TurnIgnored) -> None:
        counts = isinstance(ending, commands.TurnEnded)
        if counts:
            await self._announce(user)
        self._user = None
        if user.announced:
            self._emit("input_audio_buffer.speech_stopped", item_id=user.item_id, audio_end_ms=milliseconds(user.end))
        if counts:
            self.committed(user.item_id, ending.text, user.end - user.start)
            if not self._response and (self._wanted or not self.on_request):
                await self._begin(self._wanted or ResponseOptions())

    def _open(self, options: ResponseOptions | None = None) -> Response:
        if self._response is None:
            options = options or ResponseOptions()
            voiced = "audio" in self.session.model_copy(update=options.overrides).output_modalities
            self._response = Response(self._emit, self.items, options, voiced, self._call.now)
        return self._response

    async def _begin(self, options: ResponseOptions, *, has_the_move: bool = True) -> None:
        opening = "" if self._has_responded else self.history.take_opening()
        self._wanted, self._has_responded = None, True
        response = self._open(options)
        if options.overrides:
            await self._apply(self.session.model_copy(update=options.overrides))
        if not self.history.answer() and not has_the_move:
            # LiveKit puts the session's instructions first, and what those quote is not to be said now.
            asked = (options.instructions or "").removeprefix(f"{self.session.instructions}\n")
            self._composing = asyncio.create_task(self._call.speak_unasked(f"{opening}\n{asked}".strip()))
        response.began = self._call.now

    async def _finish(self, cancelled_by: str | None = None) -> None:
        response, self._response, self._line = self._response, None, None
        assert response
        if self._composing:
            self._composing.cancel()
        response.finish(cancelled_by)
        if self.on_request:
            self._call.steer("pause")
        if response.options.overrides:
            await self._apply(self.session)
