"""What a recogniser is told to expect, and what is cleared from its text."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from uptake.languages.japanese import words
from uptake.languages.japanese.analyser import morphemes

LONGEST_PROMPT = 90  # Characters of expected words. Each costs time at every pause.


def prompt(expected: Iterable[str]) -> str:
    """Unprompted, Whisper writes no marks, and takes えーと for a letter and いや for a name."""
    listed = "、".join(expected)
    listed = listed if len(listed) <= LONGEST_PROMPT else listed[:LONGEST_PROMPT].rpartition("、")[0]
    return f"{listed}。はい。えーと、いや、じゃなくて、3つでお願いします。".lstrip("。")


def tidied(text: str) -> str:
    text = re.sub(r"(?<!\d),|,(?!\d)", "、", normalize("NFKC", text).replace("...", "、"))
    text = re.sub(r"(?<=[^\x00-\x7f]) +| +(?=[^\x00-\x7f])", " ", text)
    for filler in reversed(words.FILLER.find(text)):
        # あの本 is "that book".
        stands_alone = text[filler.end : filler.end + 1] in "、。 " or re.search(
            "ー|っ", text[filler.start : filler.end]
        )
        if stands_alone and not any(each.is_a("名詞") for each in morphemes(text) if each.end == filler.start):
            text = text[: filler.start] + text[filler.end :].lstrip("、。 ")
    return text.strip()
