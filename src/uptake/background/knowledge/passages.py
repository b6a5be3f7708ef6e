"""Blocks as passages: a few whole sentences that can be said on their own."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from uptake.background.knowledge.lines import PLAIN_HEADING, unwrapped
from uptake.background.knowledge.marks import (
    COLONS,
    QUERIES,
    WIDE_COLON,
    WIDE_COMMA,
    check_repeated,
    comma_for,
    is_finished,
    length,
    stop_for,
    wide_sentences,
)
from uptake.background.knowledge.markup import Block
from uptake.languages.english.speakable import sentences
from uptake.languages.spacing import joined

# A listener cannot hold more than this.
MOST_SENTENCES = 3
MOST_CHARACTERS = 349
LONGEST_HEADING = 200  # Characters.

ABBREVIATION = re.compile(r"\b(?:Mrs|Prof|Ave|approx|incl|vs|e\.g|i\.e|[A-Z])\.$")


@dataclass(frozen=True)
class Passage:
    source: str
    heading: str
    text: str

    @property
    def in_context(self) -> str:
        return under(self.heading, self.text)

    @property
    def is_sayable(self) -> bool:
        """It is not, where one sentence is over the limit. Half of a rule could mean the opposite of the whole."""
        return length(self.text) <= MOST_CHARACTERS


def under(heading: str, text: str) -> str:
    return f"{heading}{'' if is_finished(heading) else ':'} {text}" if heading else text


def whole_sentences(text: str) -> list[str]:
    found: list[str] = []
    for part in (part for sentence in sentences(text) for part in wide_sentences(sentence)):
        if found and ABBREVIATION.search(found[-1][-10:]):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


def passages_of(blocks: Sequence[Block], source: str) -> Iterator[Passage]:
    heading = lead_in = ""
    for kind, group in groupby(unwrapped(blocks), lambda block: block.kind):
        run = list(group)
        if lead_in and kind != "item":
            yield from _paragraph(source, heading, lead_in)
        if kind == "heading":
            # The nearest heading says most. Any straight above it had no text of their own, and so belong to it.
            own = [block.text for block in run[-2:] if block.level > 1 or block is run[-1]]
            heading = (own[-1] if own[-1].endswith(QUERIES) else comma_for(own[-1]).join(own))[:LONGEST_HEADING]
        elif kind == "item":
            for text in _list(run, lead_in, heading):
                yield from _paragraph(source, heading, text)
        lead_in = ""
        if kind == "paragraph":
            for block in run:
                text = joined([lead_in, block.text])
                lead_in = text if block.text.endswith(COLONS) else ""
                if not lead_in:
                    yield from _paragraph(source, heading, text)
    yield from _paragraph(source, heading, lead_in)


def title_of(blocks: Sequence[Block]) -> str:
    """Empty where the document gives none."""
    opening = unwrapped(blocks[:4])
    titles = [block.text for block in opening if block.kind == "title"]
    titles += [block.text for block in blocks if block.kind == "heading" and block.level == 1][:1]
    if opening and opening[0].level == PLAIN_HEADING and opening[0].text.isupper():
        titles.append(opening[0].text.capitalize())
    # A page's title often goes on to name its site.
    names = [re.split(r" [|\u00b7\u2013\u2014] ", " ".join(title.split()))[0] for title in titles]
    return next((name for name in names if 0 < len(name) <= 80 and not name.endswith(QUERIES)), "")


def _list(items: list[Block], lead_in: str, heading: str) -> Iterator[str]:
    """Every part repeats what leads into the list: "knives" alone does not say that they are forbidden."""
    *before, lead = whole_sentences(lead_in) or [""]
    yield joined(before)
    texts, parents, written = [], dict[int, str](), 0
    for item, after in zip(items, [*items[1:], items[-1]], strict=True):
        text = under(parents.get(item.level - 1, "").rstrip(":"), item.text.rstrip(",;"))
        parents[item.level] = text
        check_repeated(written := written + len(lead) + len(text))
        if after.level <= item.level:
            texts.append(text)
    if all(map(is_finished, texts)):
        yield from (joined([lead, text]) for text in _packed(texts, joined, MOST_CHARACTERS - length(lead) - 1))
        return
    lead = lead or ("" if not heading or is_finished(heading) else f"{heading}:")
    fragments = [text.rstrip(".") for text in texts]
    for part in _packed(
        fragments, comma_for("".join(texts)).join, MOST_CHARACTERS - length(lead) - 2, most=len(fragments)
    ):
        yield joined([lead, part])


def _paragraph(source: str, heading: str, text: str) -> Iterator[Passage]:
    for asks, group in groupby(whole_sentences(text), lambda sentence: sentence.endswith(QUERIES)):
        run = list(group)
        if asks:  # A question is no answer, but it says what the next sentences are about.
            heading = run[-1][:LONGEST_HEADING]
            continue
        clauses = [part for each in run for part in (each.split("; ") if len(each) >= MOST_CHARACTERS else [each])]
        finished = [
            each if is_finished(each) else each.rstrip(f":,;{WIDE_COLON}{WIDE_COMMA}") + stop_for(each)
            for each in clauses
        ]
        yield from (Passage(source, heading, part) for part in _packed(finished, joined, MOST_CHARACTERS))


def _packed(
    parts: Iterable[str], join: Callable[[list[str]], str], room: int, most: int = MOST_SENTENCES
) -> Iterator[str]:
    held: list[str] = []
    for part in parts:
        if held and (len(held) == most or length(join([*held, part])) > room):
            yield join(held)
            held = []
        held.append(part)
    if held:
        yield join(held)
