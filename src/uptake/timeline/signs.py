"""What is noticed in the user's words and voice, apart from what they ask for."""

from typing import Literal

from uptake.timeline.record import Value

Action = Literal["listen", "backchannel", "interrupt", "yield", "repair", "delay_commit"]
# A "cue" is a word or a subject that the agent was told to stop the user at.
Matter = Literal["danger", "wrong_fact", "misunderstanding", "contradiction", "word_search", "feeling", "cue"]


class Directive(Value):
    """An instruction on how to take turns or to speak."""

    kind: str  # One of the screen's.
    said: str = ""  # Its sentence.
    about: str = ""  # The word that it waits for, or the subject that it watches for.


class Signs(Value):
    """The screen's reading of the latest words. Each number is a probability."""

    danger: float = 0.0
    harm: str = ""
    stakes: float = 0.0  # Harmless so far, but danger may follow.
    claim: float = 0.0
    searching: float = 0.0
    narrowing: float = 0.0  # A new condition on what was asked for.
    felt: float = 0.0
    feeling: str = ""
    directives: tuple[Directive, ...] = ()
    asks_too: bool = False  # The words before those ask for something.
    closings: tuple[str, ...] = ()  # The last short phrases, in plain words, any of which may end a silence.
    done: bool = False  # They say that they have finished.
    lost_place: bool = False  # "Where was I?"


class Tone(Value):
    """How a turn sounds. It means something only beside other turns of the same speaker."""

    pitch: float  # Semitones.
    level: float  # Decibels.
    rate: float  # Syllables a second.
    laughter: bool = False


class Finding(Value):
    """Something that the agent might speak up about."""

    matter: Matter
    confidence: float
    about: str  # What is true, what was said before, the missing word, the harm, or the feeling.
    said: str = ""  # The words that it was found in.
    source: Literal["screen", "sums", "documents", "instructions", "user", "result", "reasoner"] = "screen"
    ripe: bool = True  # The user has gone on past those words, and has not mended them.


class Style(Value):
    """How a line is to be said."""

    pace: float = 1.0
    volume: float = 1.0
    brief: bool = False
    gentle: bool = False
