"""From what is heard and typed to lines, each the user's or another's. The floor and the gate are the core's."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rapidfuzz.fuzz import partial_ratio

from uptake.core.dropouts import Dropouts
from uptake.core.floor import LOST, Floor
from uptake.core.gate import Expecting, Gate, Utterance, Verdict
from uptake.core.settings import Settings
from uptake.guard.minutes import Line
from uptake.languages.phrases import plain_words
from uptake.languages.spacing import joined
from uptake.media.audio import Samples
from uptake.timeline import events
from uptake.timeline.commands import Command, TurnEnded
from uptake.timeline.events import Event
from uptake.timeline.values import Cues, GatePolicy, Plan, Word

LINES_KEPT, SOUNDS_KEPT = 1000, 4
PIECES_APART = 0.5  # Seconds.
LONGEST_LINE = 4000  # Characters of the agent's.
ECHO_LIKENESS, SHORTEST_ECHO = 88, 5  # Per cent, and words. A user may well repeat fewer of the agent's.
SECONDS_A_WORD = 0.45  # For how long the agent may still be saying what it has written.


class Listener:
    def __init__(
        self, gate: GatePolicy, owner: str | None, settings: Settings, sound: Callable[[float, float], Samples]
    ) -> None:
        self._floor, self._gate, self._settings, self._sound = (
            Floor(settings),
            Gate(gate, owner, settings),
            settings,
            sound,
        )
        self._lines: deque[Line] = deque(maxlen=LINES_KEPT)
        self._words: tuple[Word, ...] = ()
        self._unread = 0  # Typed messages whose cues are on their way.
        self._typed_at, self._dropouts = 0.0, Dropouts()
        self._last_cues, self._spoke_until = Cues(), float("-inf")
        self.revision = 0  # Of all that users and others have said.

    @property
    def settled(self) -> bool:
        """Nobody is known to be speaking to the agent, and every word so far is in the lines."""
        return not self._unread and (not self._floor.open or self._floor.paused_at is not None)

    @property
    def open(self) -> bool:
        return self._floor.open

    @property
    def speaking(self) -> bool:
        return self._floor.speaking_since is not None

    def silence(self, now: float) -> float:
        if self.speaking:
            return 0.0
        since = max(self._spoke_until, self._floor.stopped_at or self._spoke_until)
        return now - since - self._dropouts.within(since, now, self._settings.dropout_patience)

    @property
    def window(self) -> float:
        """The silence after which no correction is expected."""
        cues, settings = self._floor.utterance.cues if self._floor.words else self._last_cues, self._settings
        unsure = cues.hesitant or cues.characters or cues.finished < settings.surely_finished
        return settings.hesitant_window if unsure else settings.correction_window

    def lines(self, now: float) -> tuple[Line, ...]:
        open_turn = self._spoken(self._weigh(self._floor.utterance, now), self._words) if self._floor.words else []
        return self._joined(open_turn)

    def _joined(self, more: Sequence[Line] = ()) -> tuple[Line, ...]:
        lines: list[Line] = []
        for line in sorted([*self._lines, *more], key=lambda line: line.start):
            if lines and lines[-1].by == line.by == "agent":
                before = lines.pop()
                line = replace(before, text=(before.text + line.text)[-LONGEST_LINE:], end=line.end)
            elif (
                lines
                and lines[-1].muses
                and line.by == "user"
                and line.start - lines[-1].end < self._settings.unfinished_pause
            ):
                lines[-1] = replace(
                    lines[-1], by="user", muses=False
                )  # It led up to a request, which may use its values.
            lines.append(line)
        return tuple(lines)

    def said(self, piece: str, now: float) -> None:
        """Pieces that are apart in time are joined only when it is known that nobody spoke between them."""
        last = self._lines[-1] if self._lines else None
        if last and last.by == "agent" and last.start > self._typed_at and now - last.start < PIECES_APART:
            self._lines[-1] = replace(last, text=(last.text + piece)[-LONGEST_LINE:], end=now)
        elif piece.strip() or (last and last.by == "agent"):
            self._lines.append(Line("agent", piece[-LONGEST_LINE:], now, now))

    def missed(self, now: float) -> None:
        self._lines.append(Line("user", "", now, now, lost=True))
        self.revision += 1

    def expect_a_message(self, at: float) -> None:
        self._unread, self._typed_at = self._unread + 1, at

    def typed(self, event: events.Typed, cues: Cues, now: float) -> Iterator[Command]:
        """Once its cues have been read."""
        self._unread -= 1
        verdict = self._weigh(Utterance(event.text, cues, by=event.by, quoted=event.quoted), now)
        line = self._line(verdict, event.text, event.t, event.t)
        yield from self._keep([replace(line, quoted=event.quoted)], verdict, now)
        if line.by == "user":
            yield TurnEnded(t=now, text=event.text, revision=self.revision, end=event.t, reason="typed")

    def step(self, event: Event) -> Iterator[Command]:
        match event:
            case events.Dropout():
                self._dropouts.take(event)
            case events.SpeechStarted():
                self._floor.speech_started(event)
            case events.SpeechStopped():
                self._floor.speech_stopped(event)
            case events.Sounded():
                self._floor.sounded(event.voice)
            case events.Heard():
                self._floor.heard(event, answer_expected=True)
                self._words, self.revision = event.words, self.revision + 1
            case events.Overheard():
                verdict = self._weigh(Utterance(event.text, event.cues, event.voice), event.t)
                yield from self._keep(self._spoken(verdict, event.words), verdict, event.t)
            case events.Fault(stage="hearing"):
                self._floor.hearing_failed()
        yield from self._close_turn(event.t)

    def _close_turn(self, now: float) -> Iterator[Command]:
        floor = self._floor
        if (stopped := floor.stopped_at) is None or now - stopped < self._settings.finished_pause:
            return
        verdict, began = self._weigh(floor.utterance, now), floor.began
        if (closed := floor.close(now, Plan(), "" if verdict.passes else verdict.reason)) is None:
            return
        words, self._words = self._words, ()
        yield closed
        if closed.reason == LOST:
            self._lines.append(Line("user", "", began, stopped, lost=True))
            self.revision += 1
        elif closed.text:
            yield from self._keep(self._spoken(verdict, words, began, stopped), verdict, now, news=False)

    def _keep(self, lines: list[Line], verdict: Verdict, now: float, *, news: bool = True) -> Iterator[Command]:
        self.revision += news
        if not lines:
            return
        self._lines += lines
        for at in [at for at, line in enumerate(self._lines) if line.sound is not None][:-SOUNDS_KEPT]:
            self._lines[at] = replace(self._lines[at], sound=None)
        if verdict.passes:
            self._last_cues, self._spoke_until = verdict.utterance.cues, max(self._spoke_until, lines[0].end)
        yield from self._gate.heard(verdict, now)

    def _weigh(self, utterance: Utterance, now: float) -> Verdict:
        last = next((line for line in reversed(self._joined()) if line.by != "other"), None)
        mends = utterance.cues.repairs or utterance.cues.hesitant
        expecting: Expecting = "value" if last and last.by == "agent" and last.asks else "nothing"
        asked = self._last_cues.framing is None or self._last_cues.framing.request >= self._settings.surely_meant
        if mends and (asked or self._last_cues.repairs) and now - self._spoke_until < self._settings.consent_wait:
            expecting = "halt" if utterance.cues.repairs else "reply"
        return self._gate.weigh(utterance, now, expecting)

    def _spoken(
        self, verdict: Verdict, words: tuple[Word, ...], start: float | None = None, end: float | None = None
    ) -> list[Line]:
        """With any sentence that was for someone else as a line of its own. None, if it is the agent's echo."""
        text, framing = verdict.utterance.text, verdict.utterance.cues.framing
        if not words or (self._is_an_echo(text, words[0].start) and not verdict.utterance.cues.repairs):
            return []
        start, end = words[0].start if start is None else start, words[-1].end if end is None else end
        line = replace(self._line(verdict, text, start, end), words=words)
        if line.by == "other":
            return [line]
        line = replace(line, sound=self._sound(start, end))
        if not (framing and framing.meant):
            return [line]
        aside = joined(word for word in text.split() if word not in framing.meant.split()) or text
        return [replace(line, text=framing.meant), Line("other", aside, start, end, unserved="not_addressed")]

    def _line(self, verdict: Verdict, text: str, start: float, end: float) -> Line:
        guest = self._gate.is_a_guest(verdict)
        if verdict.passes and not guest:
            return Line("user", text, start, end)
        theirs = guest or verdict.who.served < verdict.addressed
        framing = verdict.utterance.cues.framing
        muses = not theirs and framing is not None and framing.musing > framing.aside
        return Line("other", text, start, end, unserved="other_voice" if theirs else "not_addressed", muses=muses)

    def _is_an_echo(self, text: str, start: float) -> bool:
        """The guard is not given the agent's sound, so it knows an echo by its words."""
        heard = plain_words(text)
        last = next((line for line in reversed(self._joined()) if line.by == "agent"), None)
        if last is None or len(heard) < SHORTEST_ECHO:
            return False
        said = plain_words(last.text)
        still_saying = last.start - 1 <= start <= last.start + SECONDS_A_WORD * (len(said) - len(heard)) + 1
        return still_saying and partial_ratio(" ".join(heard), " ".join(said)) >= ECHO_LIKENESS
