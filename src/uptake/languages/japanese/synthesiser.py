"""OpenJTalk: how text is pronounced, and its voice Mei (Nagoya Institute of Technology, CC BY 3.0)."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np
import pyopenjtalk

from uptake.languages.contract.speaking import PAUSE
from uptake.languages.spacing import gap, joined
from uptake.media.audio import Samples, rms_by_hop

GEARING = 1.8  # It takes half of a change of pace out of its silences, which are cut anyway.
LONGEST_PAUSE = 0.26  # Seconds. It rests twice as long at a comma, which sounds like the end of a turn.
SILENT = 0.015  # Of the loudest moment.

# How much faster it is played, which changes who seems to speak, and then by how many semitones the pitch moves.
_TIMBRES = {"mei": (1.0, 0.0), "mei-low": (0.86, -8.0), "mei-high": (1.1, 0.0)}

_IPA = {"u": "ɯ", "cl": "ʔ", "pau": PAUSE, "N": "ɴ", "sh": "ɕ", "ch": "ʨ", "j": "ʥ", "ts": "ʦ", "z": "ʣ", "r": "ɾ"}
_IPA |= {"f": "ɸ", "y": "j", "w": "β", "g": "ɡ", "ny": "ɲ", "hy": "ç", "kw": "kᵝ", "gw": "ɡᵝ"}
_IPA |= {f"{plain}y": f"{_IPA.get(plain, plain)}ʲ" for plain in "kgmrbptdf"}
_UNSOUNDED = ("sp", "unk", "sil")
# Kokoro learnt these allophones, each within a word.
_ALLOPHONES = {
    r"(?<=[kɡbpmɾtdɸ])i": "ʲi",
    "ni": "ɲi",
    "hi": "çi",
    "ʣɯ": "zɨ",
    r"(?<=[sʦɕʨʥɲçʲ])ɯ": "ɨ",
    r"ɴ(?=[mpb])": "m",
    r"ɴ(?=[kɡ])": "ŋ",
    r"ɴ(?=[ɲʨʥ])": "ɲ",
    r"ɴ(?=[ntdɾz])": "n",
    r"(?<=ɨ)ɯ|(?<=([aiɯeo]))\1": "ː",
    r" ?ʔ ?": "ʔ",
}
_ENDINGS = {"。": ".", "．": ".", "？": "?", "！": "!", "…": "…"}


def synthesise(text: str, voice: str, speed: float) -> tuple[Samples, int]:
    scale, semitones = _TIMBRES[voice]
    if not (labels := pyopenjtalk.extract_fullcontext(text)):  # The engine would crash.
        return np.zeros(0, np.float32), 48_000
    samples, rate = pyopenjtalk.synthesize(labels, (speed / scale) ** GEARING, semitones)
    rate = round(rate * scale)
    return _with_short_pauses(samples.astype(np.float32), rate // 100, round(100 * LONGEST_PAUSE / speed)), rate


def phonemes(words: Sequence[str]) -> list[list[str]]:
    ends = list(accumulate(len(gap(before, word) + word) for before, word in pairwise(["", *words])))
    found: list[list[str]] = [[] for _ in words]
    at = 0
    for morpheme in pyopenjtalk.g2p_mapping(joined(words)):
        # The 十 of 25 stands for no character, and so stays with the word before.
        while at < len(words) - 1 and morpheme["char_span"][0] >= ends[at]:
            at += 1
        found[at] += _in_ipa(morpheme["phonemes"])
    return found


def for_kokoro(text: str) -> list[str]:
    signs = "".join(_spaced(text))
    for plain, allophone in _ALLOPHONES.items():
        signs = re.sub(plain, allophone, signs)
    return [sentence.strip(", ") for sentence in re.findall(r"[^.?!]*\w[^.?!]*[.?!]?", signs)]


def _with_short_pauses(samples: Samples, hop: int, most_hops: int) -> Samples:
    levels = rms_by_hop(samples, hop)
    kept = np.ones(len(samples), bool)
    for before, after in pairwise(np.flatnonzero(levels > SILENT * levels.max()).tolist()):
        kept[(before + most_hops // 2) * hop : max(0, after - most_hops // 2) * hop] = False
    return samples[kept]


def _spaced(text: str) -> Iterator[str]:
    for morpheme in pyopenjtalk.g2p_mapping(text):
        signs = "".join(_in_ipa(morpheme["phonemes"]))
        if signs in ("", PAUSE):
            yield _ENDINGS.get(morpheme["surface"][:1], signs)
        else:
            in_a_number = morpheme["pos_group1"] == "数" and morpheme["chain_flag"] == 1
            yield signs if in_a_number or morpheme["pron"].startswith("ー") else f" {signs}"


def _in_ipa(names: Sequence[str]) -> list[str]:
    """A vowel in capitals is whispered, which Kokoro has learnt to do unasked."""
    plain = (name.lower() if name in "AIUEO" else name for name in names if name not in _UNSOUNDED)
    return [_IPA.get(name, name) for name in plain]
