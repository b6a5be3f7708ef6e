"""When each word is said, for voices that do not tell."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import numpy.typing as npt

from uptake.languages.contract.speaking import PAUSE
from uptake.languages.language import Language
from uptake.media.audio import Samples, rms_by_hop
from uptake.timeline.values import Word
from uptake.voice.synthesis import Sound
from uptake.voice.visemes import of_phonemes

QUIET = 0.03  # Of the loudest moment. These voices pad a sentence, and the padding would delay it.
WHISPERED = 0.005  # The same, for a first syllable that has no voice.
# In hops of 10 ms.
LONGEST_WHISPER = 14
LEAD, TAIL = 2, 20
SHORTEST_PAUSE = 12
# Lengths, against that of a vowel.
CONSONANT, REST = 0.8, 3.0


def timed(samples: Samples, rate: int, words: Sequence[str], language: Language) -> Sound:
    """Without its padding. Words share the time by their phonemes where the language tells them, or by length."""
    hop = rate // 100
    levels = rms_by_hop(samples, hop)
    loud = np.flatnonzero(levels > QUIET * levels.max(initial=0))
    audible = np.flatnonzero(levels > (WHISPERED if language.voice.OWN else QUIET) * levels.max(initial=0))
    if not len(loud):
        return Sound(samples[:0], [])
    first, said = (
        max(0, audible[0] - LEAD, loud[0] - LONGEST_WHISPER),
        [language.speakable.pronounced(word) for word in words],
    )
    samples = samples[first * hop : (loud[-1] + TAIL) * hop]
    if language.voice.OWN:
        return _by_phonemes(samples, words, language.synthesiser.phonemes(said), loud - first)
    lengths = np.cumsum([0, *(len(word) + 1 for word in said)])
    edges = lengths / lengths[-1] * (loud[-1] - first) / 100
    spans = zip(words, edges, edges[1:], strict=False)
    return Sound(samples, [Word(text=word, start=start, end=end) for word, start, end in spans])


def _by_phonemes(samples: Samples, words: Sequence[str], of_each: list[list[str]], loud: npt.NDArray[np.intp]) -> Sound:
    signs = [(at, sign) for at, each in enumerate(of_each) for sign in each]
    runs = [list(run) for pause, run in groupby(signs, lambda pair: pair[1] == PAUSE) if not pause]
    signs = [pair for run in runs for pair in (*run, (-1, PAUSE))][:-1]
    if not signs:
        return Sound(samples[:0], [])
    edges = _edges([sign for _, sign in signs], loud) / 100
    found, reached = [], 0.0
    for index, word in enumerate(words):
        own = [at for at, (owner, _) in enumerate(signs) if owner == index]
        start, reached = (edges[own[0]], edges[own[-1] + 1]) if own else (reached, reached)
        found.append(Word(text=word, start=start, end=reached))
    return Sound(samples, found, of_phonemes(zip(edges, (sign for _, sign in signs), strict=False)))


def _edges(signs: list[str], loud: npt.NDArray[np.intp]) -> npt.NDArray[np.float64]:
    """Of each sign, in hops. Pauses are pinned to the longest silences, if there are enough of those."""
    shares = np.cumsum([0, *(REST if sign == PAUSE else 1 if sign in "aiɯeoɴ" else CONSONANT for sign in signs)])  # noqa: RUF001
    pauses, gaps = [at for at, sign in enumerate(signs) if sign == PAUSE], np.diff(loud)
    silences = sorted(at for at in np.argsort(-gaps)[: len(pauses)] if gaps[at] >= SHORTEST_PAUSE)
    pins = [(0, 0)]
    if len(silences) == len(pauses):
        for pause, silence in zip(pauses, silences, strict=True):
            pins += [(shares[pause], loud[silence] + 1), (shares[pause + 1], loud[silence + 1])]
    pinned_shares, hops = np.array([*pins, (shares[-1], loud[-1] + 1)]).T
    return np.asarray(np.interp(shares, pinned_shares, hops))
