"""Whatever a search gave back, JSON or text, as passages."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from uptake.background.knowledge.lines import tidy
from uptake.background.knowledge.marks import in_wide_script, is_finished
from uptake.background.knowledge.markup import markdown_blocks
from uptake.background.knowledge.passages import Passage, passages_of, whole_sentences
from uptake.background.knowledge.question import Question
from uptake.background.results import as_json
from uptake.errors import UptakeError
from uptake.languages.spacing import joined

MOST_CHARACTERS = 100_000  # That are read, of all the texts together.
MOST_TEXTS = 200
CANDIDATES = 12
DEEPEST = 16
FEWEST_WORDS = 3
FEWEST_WIDE = 10  # Characters, in a script without spaces.

NO_SOURCE = "the web"
ADDRESS_KEYS = ("url", "link", "href", "source", "id")
# These name a page or repeat the query, and would match it better than any answer.
UNREAD_KEYS = re.compile(r"title|infobox|name|q|.*(quer(y|ies)|question|suggestion|correction|related|parameters).*")
FIELD = re.compile(r"^ *(title|url|link|source|description|summary|snippet|content): *", re.IGNORECASE | re.MULTILINE)
# These repeat the question, and only promise an answer.
TEASER = re.compile(
    r"\bresults?( were)?( found)? for\b|^(no results|find out|learn|discover|explore|read (on|more)|here's)\b",
    re.IGNORECASE,
)
DATELINE = re.compile(
    r"\A(\w{3,9} \d\d?, \d{4}|\d\d? \w{3,9} \d{4}|\d+ \w+ ago|\d{4}([^\0-\u2fff]\d\d?){2}[^\0-\u2fff])"
    r" ?(\.\.\.|[\u00b7\u2014-]) "
)
CUT = re.compile(r"\.\.\.|\u2026")


def candidates_in(result: Any, question: Question) -> list[Passage]:
    """Those with most of the question's words, since only a few can be embedded in time."""
    passages: list[Passage] = []
    room = MOST_CHARACTERS
    for source, text in islice(_texts(as_json(result), NO_SOURCE, DEEPEST), MOST_TEXTS):
        passages += _passages(source, text if len(text) <= room else f"{text[:room]}...")
        if (room := room - len(text)) <= 0:
            break
    subjects, stems = question.stems, question.language.asking.stems
    return sorted(dict.fromkeys(passages), key=lambda each: -len(subjects & stems(each.text)))[:CANDIDATES]


def _texts(value: Any, source: str, depth: int) -> Iterator[tuple[str, str]]:
    """Each string, with the host of the nearest record that has one."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if not depth:
        return
    if isinstance(value, list):
        for item in value:
            yield from _texts(item, source, depth - 1)
    elif isinstance(value, dict):
        fields = {key.lower(): inner for key, inner in value.items()}
        if depth == DEEPEST and fields.get("error"):
            raise UptakeError(f"the search failed: {tidy(str(fields['error'])[:200])}")
        hosts = filter(None, (_host(fields.get(key)) for key in ADDRESS_KEYS))
        source = next(hosts, source)
        yield from _texts([inner for key, inner in fields.items() if not UNREAD_KEYS.fullmatch(key)], source, depth - 1)
    elif isinstance(value, str) and FIELD.search(value[:MOST_CHARACTERS]):
        yield from _texts(_records(value[:MOST_CHARACTERS]), source, depth - 1)
    elif isinstance(value, str) and _is_prose(value):
        yield source, value


def _is_prose(text: str) -> bool:
    unspaced = len(text) >= FEWEST_WIDE and in_wide_script(text[:FEWEST_WIDE])
    return unspaced or len(text.split(maxsplit=FEWEST_WORDS)) >= FEWEST_WORDS


def _records(text: str) -> list[dict[str, str]]:
    """Many MCP servers write each result as lines of "Title:", "URL:" and "Description:"."""
    parts = FIELD.split(text)
    records: list[dict[str, str]] = [{"opening": parts[0]}]
    for label, value in zip(map(str.lower, parts[1::2]), parts[2::2], strict=True):
        if label in records[-1]:
            records.append({})
        # Some number the next result's title, and do not label it.
        value = re.sub(r"\n\s*\n\d+\. .*\s*\Z", "", value).strip()
        records[-1][label] = value.partition("\n")[0] if label in ADDRESS_KEYS else value
    return records


def _host(address: Any) -> str:
    with suppress(ValueError):
        if isinstance(address, str):
            return tidy(urlsplit(address).hostname or "").removeprefix("www.")
    return ""


def _passages(source: str, text: str) -> Iterator[Passage]:
    text = re.sub(r"\[\d+\](?!\()", "", DATELINE.sub("", text.strip()))  # Footnotes' marks.
    blocks = []
    for block in markdown_blocks(text.encode(errors="ignore").decode()):
        # A snippet is cut wherever the engine's room ran out.
        *cut, last = CUT.split(block.text)
        pieces = [joined(filter(is_finished, whole_sentences(piece.strip()))) for piece in cut] + [last.strip()]
        for number, piece in enumerate(pieces):
            whole = joined(whole_sentences(piece)[1:]) if number and not piece[:1].isupper() else piece
            blocks.append(replace(block, text=whole))
    for passage in passages_of(blocks, source):
        said = joined(sentence for sentence in whole_sentences(passage.text) if not TEASER.search(sentence))
        if said and passage.is_sayable:
            # With no heading: the engine chose the page for its title, which would vouch for any sentence under it.
            yield Passage(source, "", said)
