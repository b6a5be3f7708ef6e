"""Whether a fact was heard, and whether a value is the wanted one. Neither turns on what an ear cannot tell."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from jellyfish import metaphone
from rapidfuzz.distance import Indel

from uptake.bench import readings
from uptake.languages.english import ENGLISH
from uptake.languages.english.spelling import one_spelling
from uptake.languages.language import Language

# A recogniser may spell a word its own way. Two spellings are one word if they sound alike and share this much.
SHARED_LETTERS = 0.8
SHORTEST_INEXACT = 5  # Letters.

SIGNS = {"%": " percent ", "°": " degrees ", "$": " ", "€": " ", "£": " "}


def occurrences(wordings: Sequence[str], text: str, languages: Sequence[Language] = (ENGLISH,)) -> int:
    """How often any of one fact's wordings is in the text, as whole words. `languages` are the call's."""
    return _occurrences(tuple(wordings), text, tuple(languages))


@lru_cache(16_384)  # Several checks look for one fact in the same words, and so do a training run's many rollouts.
def _occurrences(wordings: tuple[str, ...], text: str, languages: tuple[Language, ...]) -> int:
    if language := readings.needed(languages, text, *wordings):
        romanised = [language.sounds.romanised(wording) for wording in wordings]
        return max(readings.occurrences(wordings, text, language), occurrences(romanised, readings.in_english(text)))
    words = re.findall(r"\d+(?:[.,:]\d+)*(?:st|nd|rd|th)?|[^\W\d_]+(?:'[^\W\d_]+)?", _plain(text))
    wanted = [spelling for wording in wordings if (spelling := _spelling(_plain(wording)))]
    widest = max(
        (len(wording.split()) + 2 * len(re.findall(r"[\dA-Z]", wording)) + 2 for wording in wordings), default=0
    )
    count = at = 0
    while at < len(words):
        ends = range(at + 1, min(len(words), at + widest) + 1)
        end = next((end for end in ends if _is_any(" ".join(words[at:end]), tuple(wanted))), None)
        count, at = count + bool(end), end or at + 1
    return count


def _plain(text: str) -> str:
    return text.translate(str.maketrans(SIGNS)).replace("\u2019", "'").replace(":00", "").lower()


@lru_cache(65_536)
def _spelling(text: str) -> str:
    return one_spelling(text.replace(",", ""))


def _is_any(heard: str, wanted: tuple[str, ...]) -> bool:
    spelling = _spelling(heard)
    # "Can't" is spelt and said much like "can".
    return spelling in wanted or ("n't" not in heard and any(_sounds_like(spelling, other) for other in wanted))


def _sounds_like(one: str, other: str) -> bool:
    if len(other) < SHORTEST_INEXACT or not (one + other).isalpha() or one[0] != other[0]:
        return False
    return Indel.normalized_similarity(one, other) >= SHARED_LETTERS and metaphone(one) == metaphone(other)


def same_value(wanted: Any, got: Any, languages: Sequence[Language] = (ENGLISH,)) -> bool:
    """Case, spacing and punctuation are ignored, a number equals its digits, and a list has no order."""
    same = partial(same_value, languages=languages)
    if wanted == "*":
        return got is not None
    if isinstance(wanted, dict) and set(wanted) == {"any"}:
        return any(same(option, got) for option in wanted["any"])
    if isinstance(wanted, dict | list) and isinstance(got, str) and got[:1] in ("[", "{"):
        got = _from_json(got)  # As a table holds it.
    if isinstance(wanted, dict):
        return isinstance(got, dict) and all(same(wanted.get(key), got.get(key)) for key in wanted | got)
    if isinstance(wanted, list):
        return isinstance(got, list) and pairs_off(wanted, got, same)
    if wanted is None or got is None:
        return wanted is got
    if wanted != got and (language := readings.needed(languages, str(wanted), str(got))):
        return readings.same(str(wanted), str(got), language, across=len(languages) > 1)
    return bool(wanted == got) or _comparable(wanted) == _comparable(got)


def _from_json(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _comparable(value: Any) -> float | str:
    text = str(value).strip()
    if re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d+)?", text):
        return float(text)
    if "@" in text:
        return text.lower()  # Here a dot can be heard.
    spelling = one_spelling(re.sub(r"(?<=\d\d:\d\d):00$", "", text))
    return float(spelling) if re.fullmatch(r"[1-9]\d{0,14}", spelling) else spelling


def pairs_off(wanted: Sequence[Any], got: Sequence[Any], fits: Any) -> bool:
    return len(wanted) == len(got) == len(pairing(wanted, got, fits))


def pairing(wanted: Sequence[Any], got: Sequence[Any], fits: Any) -> dict[int, int]:
    """The most pairs that fit, as indices from `got` to `wanted`. A loose item must not take a strict one's match."""
    from scipy.optimize import linear_sum_assignment

    if not wanted or not got:
        return {}
    table = [[int(fits(one, other)) for one in wanted] for other in got]
    return {int(g): int(w) for g, w in zip(*linear_sum_assignment(table, maximize=True), strict=True) if table[g][w]}
