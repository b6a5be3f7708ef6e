"""Who is speaking, when a turn is over, and whether it was a turn at all.

The floor numbers each state of the user's words with a revision. Noise and backchannels are not words in this
sense: they leave the revision as it was, so the work that was planned before them stays valid.
"""

from dataclasses import dataclass
from math import inf

from uptake.core.gate import Utterance
from uptake.core.settings import Settings
from uptake.core.watch import NO_CUES
from uptake.timeline.commands import TurnEnded, TurnIgnored
from uptake.timeline.events import Heard, Onset, Overheard, SpeechStarted, SpeechStopped
from uptake.timeline.signs import Action
from uptake.timeline.values import Cues, Plan, Voice, Word

LOST = "the words could not be made out"
ANOTHER_VOICE = "it was in another voice"


@dataclass
class OpenTurn:
    end: float  # When its speech last stopped, or a message last came.
    start: float
    unacknowledged_since: float
    speaking_since: float | None = None
    speech_end: float = 0.0
    voiced: float = 0.0  # Seconds, up to its last pause.
    breaking_in: float | None = None  # By the sound alone of its latest stretch of speech.
    spoken: str = ""
    doubtful: tuple[str, ...] = ()
    typed: str = ""
    cues: Cues = NO_CUES
    transcribed: bool = True  # The text covers all of its speech.
    counts: bool = False
    paused: bool = False
    lost: bool = False
    taken_over: bool = False
    laughed: bool = False
    mumbled: bool = False
    overheard: str = ""  # Speech that came whole.
    voice: Voice | None = None
    by: str | None = None
    quoted: tuple[str, ...] = ()

    def sounds_below(self, probability: float) -> bool:
        return self.breaking_in is not None and self.breaking_in < probability

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.overheard, self.spoken, self.typed)))


class Floor:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._turn: OpenTurn | None = None
        self._issued = 0
        self._closed_revision = 0
        self.revision = 0
        self.quiet_since = self.last_turn_began = 0.0
        self.speech_began = -inf  # The latest turn that was spoken.
        self.hesitant = False
        self.hears_out = False  # A story is waited for, whoever is to answer it.
        self.talks_on = False  # It was told to, so only "stop" stops it.
        self.seeking = False  # A word that the user may be stuck for is being looked for, or is about to be offered.
        self.thinking = False  # By the look of them.
        self.chosen: Action | None = None  # By a policy, for this moment. With None the rules decide.
        self.last_utterance = self.utterance  # Of the turn that closed last.

    @property
    def open(self) -> bool:
        return self._turn is not None

    @property
    def turn(self) -> OpenTurn | None:
        return self._turn

    @property
    def words(self) -> str:
        """Without any sentence that was said to someone else."""
        turn = self._turn
        if turn is None or not turn.counts:
            return ""
        alone = turn.text in (turn.overheard, turn.spoken, turn.typed)
        return (alone and turn.cues.framing and turn.cues.framing.meant) or turn.text

    @property
    def utterance(self) -> Utterance:
        turn = self._turn or OpenTurn(0, 0, 0)
        return Utterance(turn.text, turn.cues, None if turn.typed else turn.voice, turn.by, turn.quoted)

    @property
    def is_spoken(self) -> bool:
        return bool(self._turn and not self._turn.typed)

    @property
    def began(self) -> float:
        return self._turn.start if self._turn else self.last_turn_began

    @property
    def speaking_since(self) -> float | None:
        return self._turn.speaking_since if self._turn else None

    @property
    def stopped_at(self) -> float | None:
        return self._turn.end if self._turn and self._turn.speaking_since is None else None

    @property
    def paused_at(self) -> float | None:
        """When the open turn's speech stopped, if all of it has been transcribed."""
        return self._turn.end if self._turn and self._turn.transcribed else None

    @property
    def doubtful(self) -> tuple[str, ...] | None:
        turn = self._turn
        return turn.doubtful if turn and turn.counts and (turn.spoken or turn.overheard) else None

    def speech_started(self, event: SpeechStarted) -> None:
        turn = self._turn = self._turn or OpenTurn(event.start, event.start, event.start)
        self.speech_began = turn.start
        turn.paused |= event.start - turn.end >= self.settings.hesitant_gap
        turn.speaking_since, turn.transcribed = event.start, False
        turn.breaking_in = None  # A murmur or a cough says nothing of the words that follow it.

    def withdraw(self) -> None:
        """As if the open turn had not begun."""
        self._turn, self.revision = None, self._closed_revision

    def speech_stopped(self, event: SpeechStopped) -> None:
        if turn := self._turn:
            turn.voiced += 0 if turn.speaking_since is None else event.end - turn.speaking_since
            turn.speaking_since, turn.end = None, max(turn.end, event.end)
            turn.speech_end = max(turn.speech_end, event.end)
            turn.taken_over |= event.taken_over

    def sounded(self, voice: Voice) -> None:
        if self._turn:
            self._turn.voice = voice

    def onset(self, event: Onset) -> None:
        if self._turn:
            self._turn.breaking_in = event.breaking_in

    def heard(self, event: Heard, *, answer_expected: bool, only_telling: bool = False) -> None:
        """`only_telling`: the agent is giving an answer, and no held call could be corrected."""
        turn = self._turn
        if turn and (turn.speaking_since is not None or turn.speech_end):  # Or they are of a turn that was given up.
            before = self.words
            turn.mumbled = only_telling and all(word.confidence < self.settings.guessed_word for word in event.words)
            turn.spoken, turn.cues = event.text, event.cues
            turn.doubtful = self._doubtful(event.words)
            turn.transcribed |= event.final and turn.speaking_since is None and event.through >= turn.speech_end
            self._revise(turn, before, answer_expected)

    def typed(self, message: Utterance, at: float) -> None:
        before = self.words
        turn = self._turn = self._turn or OpenTurn(at, at, at)
        turn.typed, turn.cues, turn.end = f"{turn.typed} {message.text}".strip(), message.cues, at
        turn.by, turn.quoted = message.by, turn.quoted + message.quoted
        self._revise(turn, before, answer_expected=True)

    def overheard(self, event: Overheard) -> None:
        """It was meant for the agent after all."""
        start, doubtful = event.voice.start, self._doubtful(event.words)
        self._turn = OpenTurn(
            event.end, start, start, doubtful=doubtful, cues=event.cues, overheard=event.text, voice=event.voice
        )
        self._revise(self._turn, "", answer_expected=True)

    def _doubtful(self, words: tuple[Word, ...]) -> tuple[str, ...]:
        return tuple(word.text for word in words if word.confidence < self.settings.sure_word)

    def laughed(self) -> None:
        if self._turn:
            self._turn.laughed = True

    def hearing_failed(self) -> None:
        if self._turn:
            self._turn.lost = True

    def _revise(self, turn: OpenTurn, before: str, answer_expected: bool) -> None:
        turn.counts = bool(turn.typed or turn.overheard) or (
            bool(turn.spoken) and ((answer_expected and not self._is_laughter(turn)) or not self._is_murmur(turn))
        )
        if not turn.counts:
            self.revision = self._closed_revision
        elif self.words != before:
            self.revision = self._issued = self._issued + 1

    def _is_murmur(self, turn: OpenTurn) -> bool:
        """A recogniser makes many things of a short "uh-huh", and more of half of one."""
        short = (
            turn.voiced < self.settings.longest_backchannel
            and len(turn.spoken.split()) <= self.settings.backchannel_words
        )
        steers = turn.cues.stop or turn.cues.hesitant  # As every word of repair does.
        sounds_so = turn.sounds_below(self.settings.sure_backchannel) and short and not steers
        mumble = turn.mumbled and turn.voiced < self.settings.longest_mumble and not steers
        return turn.cues.backchannel or sounds_so or mumble or self._is_laughter(turn)

    def _is_laughter(self, turn: OpenTurn) -> bool:
        """It was seen, and the recogniser made nothing more of it."""
        return turn.laughed and turn.cues.laughter

    def acknowledged(self, now: float) -> None:
        if self._turn:
            self._turn.unacknowledged_since = now

    @property
    def murmur_is_due(self) -> bool:
        turn, after = self._turn, self.settings.murmur_after
        return bool(turn and turn.counts and after and turn.end - turn.unacknowledged_since >= after)

    def wants_murmur(self) -> bool:
        """Asked at a pause. True once for each long stretch of a turn."""
        if not (self._turn and self.murmur_is_due) or self.chosen:
            return False
        self._turn.unacknowledged_since = self._turn.end
        return True

    def wants_prompt(self) -> bool:
        """Asked when words come. A filler or a broken phrase is left alone: its speaker is thinking."""
        turn, settings = self._turn, self.settings
        if not (turn and turn.counts and turn.transcribed and settings.prompt_after and settings.murmur_after):
            return False
        leads_on = 0 < turn.cues.finished < settings.surely_finished
        return leads_on and turn.end - turn.unacknowledged_since >= settings.prompt_after

    def barge_in(self, now: float) -> str | None:
        """Why the agent should stop talking, if it should."""
        turn = self._turn
        if not self.settings.interruptible:
            return "the user said stop" if turn and turn.cues.stop and self.talks_on else None
        if turn and turn.counts:
            return "the user spoke"
        if turn and turn.laughed:
            return None  # Laughter sounds like breaking in, and lasts longer than a backchannel.
        if turn and (turn.breaking_in or 0) >= self.settings.sure_barge_in:
            return "the user sounded to be breaking in"
        if turn is None or turn.speaking_since is None:
            return None
        murmuring = turn.sounds_below(self.settings.likely_backchannel) or (turn.cues.backchannel and turn.spoken)
        longest = self.settings.longest_backchannel if murmuring else self.settings.barge_in
        return "the user went on speaking" if now - turn.speaking_since >= longest else None

    def overrules_the_policy(self, now: float) -> bool:
        """It has been told to stop, or has talked over the user for too long."""
        turn = self._turn
        return bool(turn and (turn.cues.stop or now - turn.start >= self.settings.policy_patience))

    def awaits_words(self, now: float) -> bool:
        """The open turn is being spoken or transcribed."""
        turn = self._turn
        if turn is None or turn.speaking_since is not None:
            return turn is not None
        return not (turn.transcribed or turn.lost) and now - turn.end < self.settings.hearing_deadline

    def close(self, now: float, plan: Plan | None, not_meant: str = "") -> TurnEnded | TurnIgnored | None:
        """End the open turn if its time has come. `plan` is what has been read from it, if anything yet.

        `not_meant` is the gate's reason to let it pass unanswered.
        """
        turn = self._turn
        if turn is None or self.awaits_words(now):
            return None
        if not turn.transcribed:
            return self._ignore(turn, now, LOST)
        if not turn.counts:
            return self._ignore(
                turn, now, "a backchannel" if turn.text else ANOTHER_VOICE if turn.taken_over else "no words"
            )
        pause, reason = self._pause_needed(turn, Plan()) if not_meant else self.pause_wanted(turn, plan)
        if self.chosen == "repair" and not not_meant:
            pause, reason = 0.0, "the policy took the turn"
        elif self.chosen and turn.spoken and not not_meant:
            pause, reason = max(pause, self.settings.policy_patience), "the policy waited, but no more came"
        if now - turn.end < pause:
            return None
        if not_meant:
            return self._ignore(turn, now, not_meant)
        words, self.last_utterance = self.words, self.utterance
        self._turn, self._closed_revision, self.quiet_since = None, self.revision, max(turn.end, self.quiet_since)
        self.hesitant, self.last_turn_began = turn.paused or turn.cues.hesitant, turn.start
        return TurnEnded(t=now, text=words, revision=self.revision, end=turn.end, reason=reason)

    def _ignore(self, turn: OpenTurn, now: float, reason: str) -> TurnIgnored:
        self.last_utterance = self.utterance
        self._turn, self.revision, self.quiet_since = None, self._closed_revision, max(turn.end, self.quiet_since)
        self.hesitant |= turn.cues.hesitant
        return TurnIgnored(t=now, text=turn.text, reason=reason)

    def pause_inside_a_value(self, plan: Plan | None) -> float:
        pauses = {"maybe": self.settings.dictation_pause, "surely": self.settings.unfinished_value_pause}
        return pauses[plan.dictating] if plan and plan.dictating else 0.0

    def pause_wanted(self, turn: OpenTurn, plan: Plan | None) -> tuple[float, str]:
        """By the rules, before a turn that is for the agent ends."""
        pause, reason = self._pause_needed(turn, plan)
        if self.thinking and turn.spoken and not turn.cues.answer and pause < self.settings.averted_pause:
            return self.settings.averted_pause, "the user looked away, but no more came"
        return pause, reason

    def _pause_needed(self, turn: OpenTurn, plan: Plan | None) -> tuple[float, str]:
        settings = self.settings
        if not turn.spoken:
            return 0.0, "typed" if turn.typed else "another person spoke to the agent"
        doubt = max(0.0, 1 - turn.cues.finished / settings.surely_finished)
        pause = settings.finished_pause + doubt * (settings.unfinished_pause - settings.finished_pause)
        if (over := turn.cues.over) is not None and over < settings.hardly_over and not turn.cues.answer:
            pause, doubt = max(pause, settings.finished_pause * settings.hanging_factor), 1.0
        elif over is not None and over >= settings.surely_over and not (doubt or turn.paused or turn.cues.hesitant):
            pause *= settings.over_factor
        stuck = turn.cues.trails_off and plan is not None and (plan.unsure or plan.at_a_loss)
        seeking = self.seeking and not (plan and any(not proposal.missing for proposal in plan.proposals))
        if seeking or stuck or (turn.cues.signs and turn.cues.signs.searching >= settings.sure_finding):
            return settings.search_pause, "the user seemed stuck for a word, and no more came"
        if plan and plan.remark and (plan.at_a_loss or self.hears_out) and pause < settings.remark_pause:
            return settings.remark_pause, "it asked for nothing, and no more came"
        if not plan and turn.cues.characters:  # Cut off from these words, the next group would be hard to make out.
            return settings.unfinished_value_pause, "it may have ended inside a value, but no more came"
        if pause < self.pause_inside_a_value(plan):
            return self.pause_inside_a_value(plan), "it ended inside a value, but no more came"
        if pause < settings.incomplete_pause and (not plan or any(p.missing and not p.after for p in plan.proposals)):
            return settings.incomplete_pause, "the request seemed incomplete, but no more came"
        return pause, "the words sounded unfinished, but no more came" if doubt else "the words sounded finished"
