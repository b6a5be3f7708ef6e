"""What waits to be said, and what becomes of a line that is cut.

A line is one of three sorts. A filler is worth saying only into silence. A reply belongs to one turn, and lapses with
the next. News is owed to the user, and waits through any number of turns. A cut line goes back to the front with the
words that are left, so that it resumes if the interruption turns out to be noise.
"""

from dataclasses import dataclass
from itertools import takewhile
from math import inf

from uptake.timeline.commands import Cut, Duck, Say
from uptake.timeline.events import Said, Speaking, Uttered
from uptake.timeline.signs import Style
from uptake.timeline.values import Line

FILLERS = {"looking", "acting", "thinking", "waiting", "murmur"}
DOUBTS = {"for_me", "want_it", "from_quote", "from_guest"}  # Each is a read-back and its question in one.
READ_BACKS = {"read_back", "again", "maybe_again", "still"} | DOUBTS
TURN_TAKING = {"noted", "which_is_right", "offer_word", "empathise", "flag", "hand_back", "go_on", "heard_out"}
REPLIES = {"reply", "slower", "ask", "go_ahead", "not_yours", "check_in", "let_go"} | READ_BACKS | TURN_TAKING
# Raised unasked.
MATTERS = {"warn", "wary", "correct", "query", "you_said", "i_said", "offer_word", "empathise", "flag"}
RESULTS = {"result", "partial"}
QUESTIONS = {"ask", "go_ahead", "check_in", "still", "which_is_right"} | DOUBTS
SLOWER = 0.85  # Of its pace, for a line that was not understood.
UNSTOPPABLE = {"notice", "warn", "murmur"}  # Two must be heard whole, and the last is over in a moment.


@dataclass
class _Waiting:
    line: Line
    resumed: bool = False
    near: str = ""  # Where to pick up from, while the sentence is still in the user's ear.


@dataclass
class _Playing:
    speech: int
    line: Line
    alive_at: float  # When the voice last showed that it was at work. Infinite if it does not report its words.
    audible: bool = False
    ducked: bool = False
    cut: bool = False
    for_news: bool = False
    forgotten: bool = False

    @property
    def unstoppable(self) -> bool:
        """The user's voice is no reason to stop a line that was begun over it."""
        return self.line.kind in UNSTOPPABLE or self.line.cuts_in


class Agenda:
    def __init__(self) -> None:
        self._waiting: list[_Waiting] = []
        self._playing: _Playing | None = None
        self._speeches = 0
        self.added = 0  # Lines, so far.
        self.last: Line | None = None
        self.asked = False  # The latest line is a question that the user has not yet answered.
        self.quiet_since = self.playing_since = 0.0
        self.style = Style()

    @property
    def empty(self) -> bool:
        return not self._waiting and not self._playing

    @property
    def playing(self) -> Line | None:
        return self._playing.line if self._playing else None

    @property
    def next(self) -> Line | None:
        return self._waiting[0].line if self._waiting else None

    @property
    def owes_notice(self) -> bool:
        return any(line and line.kind == "notice" for line in (self.playing, self.next))

    @property
    def last_was_filler(self) -> bool:
        return self.last is not None and self.last.kind in FILLERS

    @property
    def mid_answer(self) -> bool:
        """A line that tells something is being said, or was cut short."""
        begun = [self.playing, *(waiting.line for waiting in self._waiting if waiting.resumed)]
        return any(line and line.kind in RESULTS | {"reply", "commentary"} and not line.idle for line in begun)

    @property
    def cuts_in(self) -> bool:
        return bool(self._playing and self._playing.line.cuts_in)

    @property
    def cutting(self) -> bool:
        return bool(self._playing and self._playing.cut)

    @property
    def may_give_way(self) -> bool:
        return bool(self._playing and not self._playing.cut and self._playing.line.kind not in UNSTOPPABLE)

    @property
    def yields_at_once(self) -> bool:
        """Nothing is lost by stopping this line at the user's first sound."""
        return bool(self._playing and (self._playing.line.kind in FILLERS or not self._playing.audible))

    def add(self, line: Line) -> None:
        if line.idle and any(each and each.kind in MATTERS for each in (self.playing, self.next)):
            return
        if line.kind not in FILLERS or not (self._waiting or (self.playing and self.playing.kind != "murmur")):
            kept = [w for w in self._waiting if w.line.kind not in FILLERS]
            ahead = line.kind in ("urgent", "notice")
            place = sum(w.line.kind in ("notice", line.kind) for w in kept) if ahead else len(kept)
            self._waiting, self.added = [*kept[:place], _Waiting(line), *kept[place:]], self.added + 1

    def raise_matter(self, line: Line, now: float) -> list[Cut]:
        """Ahead of the turn's answer, and in place of anything that was said for want of better."""
        kept = [w for w in self._waiting if w.line.kind not in FILLERS and not w.line.idle]
        ahead = {"notice", "warn"} if line.kind == "warn" else {"notice", "urgent"} | MATTERS
        place = len(list(takewhile(lambda waiting: waiting.line.kind in ahead, kept)))
        self._waiting = [*kept[:place], _Waiting(line), *kept[place:]]
        playing = self._playing
        if not playing or playing.cut or playing.unstoppable or not (playing.line.idle or line.kind == "warn"):
            return []
        playing.for_news, playing.forgotten = True, playing.line.idle
        return [Cut(t=now, speech=playing.speech, reason="it has something better to say", after_word=True)]

    def revise(self, correction: Line, now: float) -> list[Cut]:
        """The latest line about the scene is no longer true, whether it waits, is being said, or has just been."""
        kept = [waiting for waiting in self._waiting if not waiting.line.rests_on]
        self._waiting = [_Waiting(correction), *kept]
        playing = self._playing
        if not playing or not playing.line.rests_on:
            return []
        playing.forgotten, playing.for_news = True, True
        return [] if playing.cut else [Cut(t=now, speech=playing.speech, reason="the scene changed", after_word=True)]

    def ask_instead(self, question: Line) -> None:
        """One question at a time. A missing value is asked for again after the answer."""
        self._waiting = [*(w for w in self._waiting if w.line.kind != "ask"), _Waiting(question)]

    def waits_to_tell(self, call: str) -> bool:
        return any(waiting.line.call == call for waiting in self._waiting)

    def forget(self, call: str) -> None:
        """Say nothing more of what was queued about this call."""
        self._waiting = [w for w in self._waiting if w.line.call != call]
        if self._playing and self._playing.line.call == call:
            self._playing.forgotten = True

    def user_took_turn(self, *, told_to_stop: bool = False, keep_all: bool = False) -> None:
        def still_owed(waiting: _Waiting) -> bool:
            line = waiting.line
            if line.kind in FILLERS or (line.kind in REPLIES and not (keep_all and waiting.resumed)):
                return False
            # Whoever talks over the answer to a look-up has heard enough of it. What was done must still be told.
            heard_enough = told_to_stop or (line.kind in RESULTS and line.effect == "read")
            return keep_all or not (waiting.resumed and heard_enough)

        self._waiting = [_Waiting(waiting.line, waiting.resumed) for waiting in self._waiting if still_owed(waiting)]
        self.asked = False

    def abandon(self, now: float, reason: str) -> list[Cut]:
        """Stop, and drop all that belongs to the turn. Only news that was not yet begun is kept."""
        self.user_took_turn(told_to_stop=True)
        if self._playing and self._playing.line.kind != "notice":
            self._playing.forgotten = True
        return self.cut(now, reason)

    def interject(self, line: Line, now: float) -> list[Say]:
        """Ahead of all that waits."""
        if self._playing:
            return []
        self._waiting.insert(0, _Waiting(line))
        return self.start(now)

    def start(self, now: float) -> list[Say]:
        if self._playing or not self._waiting:
            return []
        self._speeches += 1
        first = self._waiting.pop(0)
        style = self.style
        if first.line.kind == "slower":
            style = style.model_copy(update={"pace": SLOWER * style.pace})
        line = self.last = first.line.model_copy(update={"text": first.near or first.line.text, "style": style})
        self._playing, self.playing_since = _Playing(self._speeches, line, now), now
        self.asked = line.kind in QUESTIONS or line.text.endswith(("?", "\uff1f"))
        return [Say(t=now, speech=self._speeches, line=line)]

    def duck(self, now: float, ducked: bool) -> list[Duck]:
        playing = self._playing
        if not playing or playing.cut or playing.ducked == ducked or playing.unstoppable:
            return []
        playing.ducked = ducked
        return [Duck(t=now, speech=playing.speech, ducked=ducked)]

    def cut(self, now: float, reason: str, *, whatever_it_is: bool = False) -> list[Cut]:
        playing = self._playing
        if not playing or playing.cut or (playing.unstoppable and not whatever_it_is):
            return []
        playing.cut = True
        return [Cut(t=now, speech=playing.speech, reason=reason)]

    def make_way(self, now: float) -> list[Cut]:
        """News ends talk that only filled the wait for it, and urgent news ends anything less."""
        playing, news = self._playing, self.next
        if not playing or not news or playing.cut or playing.for_news or playing.unstoppable:
            return []
        if playing.line.kind != "waiting" and not news.kind == "urgent" != playing.line.kind:
            return []
        playing.for_news = True
        return [Cut(t=now, speech=playing.speech, reason="news arrived", after_word=True)]

    def speaking(self, event: Speaking) -> None:
        if self._playing and self._playing.speech == event.speech:
            self._playing.audible, self._playing.alive_at, self.playing_since = True, inf, event.t

    def uttered(self, event: Uttered) -> None:
        if self._playing and self._playing.speech == event.speech:
            self._playing.alive_at = event.t

    def give_up_if_hung(self, now: float, deadline: float) -> list[Cut]:
        """It would hold up every later line, and a tool that waits for them."""
        playing = self._playing
        if not playing or not deadline or now - playing.alive_at < deadline:
            return []
        playing.forgotten = True
        return self.cut(now, f"the voice made no sound for {deadline:g} s", whatever_it_is=True)

    def said(self, event: Said) -> Line | None:
        """Returns the line if the user has now heard all of it."""
        playing = self._playing
        if playing is None or playing.speech != event.speech:
            return None
        self._playing, self.quiet_since = None, event.t
        if not event.rest:
            return playing.line if event.text else None
        if playing.line.kind not in FILLERS and not playing.forgotten:
            urgent = sum(waiting.line.kind == "urgent" != playing.line.kind for waiting in self._waiting)
            rest = playing.line.model_copy(update={"text": event.rest, "cuts_in": False})
            self._waiting.insert(urgent, _Waiting(rest, playing.audible, "" if urgent else event.near))
        return None
