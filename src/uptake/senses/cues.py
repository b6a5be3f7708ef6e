"""What the words say about the turn: is it finished, a backchannel, a stop, hesitant?"""

from collections.abc import Iterable, Sequence
from math import isinf

import numpy as np
from scipy.special import logit

from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.phrases import plain_words
from uptake.models.addressee import Addressee
from uptake.models.head import log_odds, probability
from uptake.models.meanings import MeaningEncoder
from uptake.models.screen import Screen
from uptake.models.sentences import SentenceEncoder, Vectors
from uptake.models.wording import ENDINGS, Judge, WordingHead
from uptake.senses.framing import framing_of
from uptake.senses.gists import GistReader
from uptake.senses.signs import SignReader
from uptake.timeline.values import Cues

LAST_WORDS = 20
OF_TYPING = ("stop", "halts", "answer", "repairs", "signs")
HEDGED = 0.3  # How finished a hedged request counts as. It gets a longer wait than a plain one, but not the longest.


def ending_features(encoder: SentenceEncoder, text: str) -> Vectors:
    """The whole and its ending. Punctuation is left out, since the recogniser closes nearly everything with a stop."""
    states = encoder.states(" ".join(plain_words(text)[-LAST_WORDS:]))
    return np.concatenate([states.mean(axis=0), states[-2], states[-1]])


def says_stop(text: str, language: Language = ENGLISH) -> bool:
    return language.turns.says_stop(text)


class CueReader:
    def __init__(
        self,
        endings: SentenceEncoder | WordingHead,
        addressee: Judge | None = None,
        name: str = "",
        signs: SignReader | None = None,
        gists: GistReader | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self._endings, self._addressee, self._name, self.signs = endings, addressee, name, signs
        self.gists, self.language = gists, language

    def read(self, text: str) -> Cues:
        turns, words = self.language.turns, self.language.words
        framing = framing_of(self._addressee, text, self._name, self.language) if self._addressee and text else None
        signs = self.signs.read(text) if self.signs and text else None
        cues = Cues(
            finished=round(self._finished(text), 3),
            backchannel=turns.is_a_backchannel(text) or bool(self.signs and self.signs.approves(text)),
            stop=turns.says_stop(text),
            hesitant=turns.hesitates(text),
            characters=turns.ends_in_characters(text),
            spells=turns.only_spells(text),
            answer=turns.is_an_answer(text),
            repairs=turns.repairs(text),
            hands_over=turns.hands_over(text),
            framing=framing,
            signs=signs,
            laughter=words.LAUGHTER.make_up(text, words.BACKCHANNEL),
            trails_off=signs is not None and turns.trails_off(text),
        )
        return self.gists.applied(cues, text) if self.gists else cues

    def read_message(self, text: str, quoted: Sequence[str]) -> Cues:
        """Typing has no hesitation to speak of, and what is quoted says nothing of whom the message is for."""
        cues = self.read(self.language.quoting.without_quotes(text, quoted))
        framing = cues.framing.model_copy(update={"meant": ""}) if cues.framing and quoted else cues.framing
        return Cues(framing=framing, **{name: getattr(cues, name) for name in OF_TYPING})

    def _finished(self, text: str) -> float:
        words, odds = self.language.turns.ending(text)
        return probability(odds if isinf(odds) else odds + self._learnt_odds(words))

    def _learnt_odds(self, words: str) -> float:
        if isinstance(self._endings, WordingHead):
            kinds = self._endings.judge(words)
            return float(logit(kinds["whole"] + HEDGED * kinds["hedged"]))
        return log_odds("turn_end", ending_features(self._endings, words))


def cue_reader_for(
    language: Language,
    meanings: MeaningEncoder,
    *,
    gated: bool = True,
    name: str = "",
    watching: bool = True,
    choices: Iterable[str] = (),
    gists: GistReader | None = None,
) -> CueReader:
    """For any language but English, from the heads in its folder."""
    folder, wording = language.path / "weights", language.wording
    endings = WordingHead(folder / "turn_end.safetensors", ENDINGS, wording.ending_features, None)
    addressee = WordingHead(folder / "addressee.safetensors", Addressee.kinds, wording.features, meanings)
    screen = WordingHead(folder / "screen.safetensors", Screen.kinds, wording.features, meanings)
    signs = SignReader(screen, choices, language) if watching else None
    return CueReader(endings, addressee if gated else None, name, signs, gists, language)
