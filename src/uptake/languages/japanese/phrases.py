"""Closed classes, matched by reading: a recogniser writes いや as イヤ or 嫌."""

import re
from functools import cache, lru_cache
from typing import cast

import regex

from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.mention import Mention
from uptake.languages.phrases import Phrases

LONGEST_DRAWL = 40  # Kana. Without an end to it, a long run would be tried from each of its kana.


def _sounded(text: str) -> list[Morpheme]:
    return [each for each in morphemes(text) if not each.is_a_mark or "ー" in each.text]


class Readings(Phrases):
    """Its pattern is in hiragana, without spaces. A match begins and ends where a morpheme does."""

    @staticmethod
    @lru_cache(1024)
    def plain(text: str) -> str:
        if re.fullmatch(r"[ぁ-ゖー ]*", text):  # Every gap in what has been made plain already is such an edge.
            return " ".join(each.text for piece in text.split() for each in morphemes(piece))
        return " ".join(each.kana for each in _sounded(text))

    def find(self, text: str) -> list[Mention[str]]:
        """Where each is in the text, with its reading."""
        parts, found = _sounded(text), []
        for match in self._longest.finditer(plain := " ".join(each.kana for each in parts)):
            first, last = (plain.count(" ", 0, edge) for edge in match.span())
            found.append(Mention(parts[first].start, parts[last].end, match[0]))
        return found

    @staticmethod
    @cache
    def compiled(pattern: str) -> re.Pattern[str]:
        """Endings pile up, so the longest match is wanted, which `re` cannot give."""
        bounded = pattern.replace("]*", f"]{{0,{LONGEST_DRAWL}}}").replace("]+", f"]{{1,{LONGEST_DRAWL}}}")
        spaced = re.sub(r"\[[^]]*\]|[ぁ-ゖー]", r"(?: ?\g<0>)", bounded)
        return cast(re.Pattern[str], regex.compile(spaced, regex.POSIX))
