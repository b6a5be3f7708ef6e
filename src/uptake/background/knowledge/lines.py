"""What the lines of a paragraph show without markup: hard wrapping, bullets, headings and questions."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from uptake.background.knowledge.marks import QUERIES, WIDE_COLON, WIDE_COMMA, in_wide_script, is_finished, length
from uptake.background.knowledge.markup import Block
from uptake.languages.english.words import ARTICLES, DANGLING, PHRASE_OPENERS
from uptake.languages.spacing import is_wide, joined

PLAIN_HEADING = 8  # Its level: below every heading that is marked up.
LONGEST_HEADING = 8  # Words.
LONGEST_WIDE_HEADING = 20  # Characters.
NARROWEST_PAGE = 40  # Characters. Lines shorter than this were broken on purpose.

BULLET = re.compile(r"(?:[-*\u2013]|\d{1,2}\)) |[\u2022\u25aa\u25cf\u25e6\u30fb] ?")
LABEL = re.compile(r"(?:Q\d*|A\d*|Question|Answer)[:.] |[QA\uff31\uff21]\d*(?:[\uff1a\uff0e] ?|[:.](?=[^\0-\u2fff]))")
UNFINISHED = ARTICLES | DANGLING | PHRASE_OPENERS


def tidy(text: str) -> str:
    """One line, with no ligatures, invisible characters or lone surrogates."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    spelt = re.sub("[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), spaced)
    return " ".join("".join(filter(str.isprintable, spelt)).split())


def unwrapped(blocks: Iterable[Block]) -> list[Block]:
    """The blocks, each on one line."""
    split = [part for block in blocks for part in _split(block) if re.search(r"\w", part.text)]
    marked = [
        Block("heading", block.text, PLAIN_HEADING) if _heads(block, after) else block
        for block, after in pairwise(split)
    ]
    return [replace(block, text=_unlabelled(block.text)) for block in marked + split[-1:]]


def _split(block: Block) -> Iterator[Block]:
    if block.kind != "paragraph":
        yield replace(block, text=tidy(block.text))
        return
    lines = [tidy(line) for line in block.text.splitlines()]
    width = max(map(length, lines), default=0)
    runs: list[list[str]] = []
    for before, line in pairwise(["", *lines]):
        if before and line and _runs_on(before, line, width):
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        text = joined(re.sub(r"(?<=\w-)\n", "", "\n".join(run)).split("\n"))
        bullet = BULLET.match(text)
        yield Block("item", text[bullet.end() :], 1) if bullet else Block("paragraph", text)


def _runs_on(line: str, after: str, width: int) -> bool:
    if BULLET.match(after) or LABEL.match(after):
        return False
    if after[0].islower() or line.endswith((",", WIDE_COMMA)) or (not is_finished(line) and UNFINISHED.closes(line)):
        return True
    if line.endswith(QUERIES) or (after.endswith(QUERIES) and is_finished(line)):
        return False
    # A wrapped line is about as full as the next word allows. Only about, as a PDF's letters differ in width.
    full = length(line) + length(after[0] if is_wide(after[0]) else after.split()[0]) >= 0.8 * max(
        width, NARROWEST_PAGE
    )
    if is_finished(line):
        return full and not _is_headline(after)
    return full and not (BULLET.match(line) and length(line) < NARROWEST_PAGE)


def _heads(block: Block, after: Block) -> bool:
    if block.kind != "paragraph" or after.kind == "heading":
        return False
    if block.text.endswith(QUERIES):
        return bool(LABEL.match(block.text)) or not re.search(r"[.!] |\u3002.", block.text)
    # One short line after another is an address or a list, unless the first is in capitals.
    return _is_headline(block.text) and (after.kind == "item" or block.text.isupper() or not _is_headline(after.text))


def _is_headline(line: str) -> bool:
    unnumbered = line.lstrip("0123456789. ")
    is_bare = not re.search(rf"[\d:,{WIDE_COLON}{WIDE_COMMA}]", unnumbered) and not is_finished(line)
    if in_wide_script(line):
        return is_bare and len(line) <= LONGEST_WIDE_HEADING
    return is_bare and unnumbered[:1].isupper() and len(line.split()) <= LONGEST_HEADING


def _unlabelled(text: str) -> str:
    return text[label.end() :] if (label := LABEL.match(text)) else text
