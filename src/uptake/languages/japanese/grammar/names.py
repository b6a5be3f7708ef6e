"""The stretches of a text that could be a name, a title or a message. Too many do no harm, since they are scored."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from uptake.languages.japanese.analyser import Morpheme

Extent = tuple[int, int]

LONGEST_RUN = 6  # Morphemes of a compound that may be a name by themselves.
MOST_LINKED = 3  # Compounds joined by の or と.
MOST_QUOTED = 6  # Phrases.

_TITLES = {"さん", "様", "君", "ちゃん", "氏", "殿"}
_LINKS = re.compile("の|との|への|からの|と|や|で|な|・|&| ")
_AFTER_A_QUOTE = re.compile(
    "、?(?:って|と(?!か|き|ころ|い[てた])|ように?|ことを?|の[をはも]|旨|で(?:お願い|、|。|$)|という)"
)


def is_nominal(morpheme: Morpheme) -> bool:
    named = morpheme.is_a("名詞", "接頭辞", "接尾辞", "形状詞", "記号") or morpheme.text in "-・'"
    return named and morpheme.lemma not in _TITLES


def compounds(parts: Sequence[Morpheme]) -> list[list[Morpheme]]:
    return [list(run) for nominal, run in groupby(parts, is_nominal) if nominal]


def names(text: str, parts: Sequence[Morpheme], phrases: Sequence[Extent], barriers: Sequence[int]) -> Iterator[Extent]:
    """No name runs across one of the `barriers`."""
    runs = compounds(parts)
    for run in runs:
        yield run[0].start, run[-1].end
        for at, first in enumerate(run):
            stretch = run[at : at + LONGEST_RUN] if not first.is_a("接尾辞") else []
            yield from ((first.start, last.end) for last in stretch if not last.is_a("接頭辞"))
    for start, end in phrases:  # A name that was misheard is seldom a noun.
        stem = [each for each in parts if start <= each.start < end and not each.is_a("助詞", "補助記号", "空白")]
        stem = [each for each in stem if each.lemma not in _TITLES | {"だ", "です"}]
        yield from [(start, stem[-1].end)] if stem else []
    for start, end in (*_linked(text, runs, phrases), *_quoted(text, parts, phrases)):
        if not any(start <= barrier < end for barrier in barriers):
            yield start, end
    yield from (found.span(1) for found in re.finditer('[「『"]([^」』"]+)[」』"]', text))


def _linked(text: str, runs: list[list[Morpheme]], phrases: Sequence[Extent]) -> Iterator[Extent]:
    for at, run in enumerate(runs):
        end = run[-1].end
        for later in runs[at + 1 : at + MOST_LINKED]:
            if not _LINKS.fullmatch(re.sub("|".join(_TITLES), "", text[end : later[0].start])):
                break
            yield run[0].start, (end := later[-1].end)
        # A verb or an adjective that describes it, and that one's object.
        before = [start for start, stop in phrases if stop <= run[0].start][-2:]
        if before and re.search("[いるたなだうくす]$", text[: run[0].start]):
            yield from ((start, run[-1].end) for start in before)


def _quoted(text: str, parts: Sequence[Morpheme], phrases: Sequence[Extent]) -> Iterator[Extent]:
    for each in parts:
        closes = each.is_a("動詞", "助動詞", "形容詞", "終助詞") and text[each.end : each.end + 1] in ("", "。")
        if not each.is_a_mark and (closes or _AFTER_A_QUOTE.match(text, each.end)):
            yield from ((start, each.end) for start in [s for s, _ in phrases if s < each.end][-MOST_QUOTED:])
