"""What the words say about the turn: is it finished, a backchannel, a stop, hesitant?"""

from collections.abc import Sequence

import numpy as np

from uptake.languages.english import words
from uptake.languages.english.dictation import closing_code
from uptake.languages.english.quoting import without_quotes
from uptake.languages.phrases import Phrases, plain_words
from uptake.models.addressee import Addressee
from uptake.models.head import log_odds, probability
from uptake.models.sentences import SentenceEncoder, Vectors
from uptake.senses.framing import framing_of
from uptake.senses.gists import GistReader
from uptake.senses.signs import SignReader
from uptake.timeline.values import Cues

LAST_WORDS = 20
OF_TYPING = ("stop", "halts", "answer", "repairs", "signs")
STUCK_WORDS = 7  # Fewer do not describe a missing word.
# The recogniser hears the voice close or trail off, which the words alone do not show. Log odds for how it writes that.
CLOSING_MARKS = {"?": 1.5, "!": 1.5, ".": 0.7, "...": -2.0, "…": -2.0, ",": -2.0, "-": -2.0}

_WANTS_TIME = words.FILLER | words.REPAIR | words.HOLD_ON
_CLOSES_A_REPAIR = Phrases("instead")
_OBJECTION = words.NO | words.NEVER_MIND | words.SHOULD_BE
_WHOLE_ANSWER = words.YES | words.NO | words.STOP | words.NEVER_MIND | words.UNDO | words.THANKS | words.FAREWELL


def ending_features(encoder: SentenceEncoder, text: str) -> Vectors:
    """The whole and its ending. Punctuation is left out, since the recogniser closes nearly everything with a stop."""
    states = encoder.states(" ".join(plain_words(text)[-LAST_WORDS:]))
    return np.concatenate([states.mean(axis=0), states[-2], states[-1]])


def says_stop(text: str) -> bool:
    rest = (words.PADDING | words.APOLOGY | words.NO | words.BACKCHANNEL).after(text)
    return words.STOP.opens(rest) or words.HOLD_ON.make_up(rest, words.PADDING)


def trails_off(text: str) -> bool:
    stalls = (words.FILLER | words.ARTICLES | words.DANGLING).closes(text) and not words.QUESTION.opens(text)
    return len(text.split()) >= STUCK_WORDS and (stalls or text.endswith(("...", "…", ",")))


class CueReader:
    def __init__(
        self,
        encoder: SentenceEncoder,
        addressee: Addressee | None = None,
        name: str = "",
        signs: SignReader | None = None,
        gists: GistReader | None = None,
    ) -> None:
        self._encoder, self._addressee, self._name, self.signs = encoder, addressee, name, signs
        self.gists = gists

    def read(self, text: str) -> Cues:
        framing = framing_of(self._addressee, text, self._name) if self._addressee and text else None
        signs = self.signs.read(text) if self.signs and text else None
        cues = Cues(
            finished=round(self._finished(text), 3),
            backchannel=words.BACKCHANNEL.make_up(text) or bool(self.signs and text and self.signs.approves(text)),
            stop=says_stop(text),
            hesitant=_WANTS_TIME.within(text),
            characters=closing_code(text) is not None,
            answer=_WHOLE_ANSWER.make_up(text, words.POLITE),
            repairs=_OBJECTION.opens(words.PADDING.after(text))
            or words.CHANGE.within(text)
            or words.UNDO.make_up(text, words.LEAD_IN),
            hands_over=words.HAND_OVER.within(text),
            framing=framing,
            signs=signs,
            laughter=words.LAUGHTER.make_up(text, words.BACKCHANNEL),
            trails_off=signs is not None and trails_off(text),
        )
        return self.gists.applied(cues, text) if self.gists else cues

    def read_message(self, text: str, quoted: Sequence[str]) -> Cues:
        """Typing has no hesitation to speak of, and what is quoted says nothing of whom the message is for."""
        cues = self.read(without_quotes(text, quoted))
        framing = cues.framing.model_copy(update={"meant": ""}) if cues.framing and quoted else cues.framing
        return Cues(framing=framing, **{name: getattr(cues, name) for name in OF_TYPING})

    def _finished(self, text: str) -> float:
        if _WHOLE_ANSWER.make_up(text, words.POLITE):
            return 1.0
        if _CLOSES_A_REPAIR.closes(text) and len(words.LEAD_IN.after(text).split()) > 2:
            text = text.rpartition(" ")[0] + "."  # "The other one instead" is as finished as "the other one".
        if _WANTS_TIME.closes(text) or (words.DANGLING.closes(text) and not words.QUESTION.opens(text)):
            return 0.0
        mark = CLOSING_MARKS.get(text[-3:], CLOSING_MARKS.get(text[-1:], 0))
        return probability(log_odds("turn_end", ending_features(self._encoder, text)) + mark)
