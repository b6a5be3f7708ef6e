"""The manual as its tests see it: pages, their examples and their links. CONTRIBUTING.md has the conventions."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).parents[2]
FILE = r"([\w./-]+\.\w+)"


@dataclass(frozen=True)
class Block:
    place: str
    language: str
    text: str
    file: str | None = None  # The name under which a reader saves it.
    not_run: str | None = None  # The reason.
    prints: str = ""

    @property
    def commands(self) -> list[str]:
        lines = self.text.replace("\\\n", " ").splitlines() if self.language == "sh" else []
        return [line for line in lines if words_of(line)]

    @property
    def runs(self) -> bool:
        return self.language in ("sh", "python") and not self.file and not self.not_run


@dataclass(frozen=True)
class Page:
    path: Path

    def __str__(self) -> str:
        return self.path.relative_to(ROOT).as_posix()

    @cached_property
    def tokens(self) -> list[Token]:
        return MarkdownIt("commonmark").enable("table").parse(self.path.read_text("utf-8"))

    @cached_property
    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        for before, token in pairwise(self.tokens):
            if token.type == "fence" and token.info == "text":
                blocks[-1] = replace(blocks[-1], prints=token.content)
            elif token.type == "fence":
                note = before.content if before.type == "html_block" else ""
                file = _found(rf"<!-- save as {FILE} -->", note) or _found(rf"# {FILE}\n", token.content)
                not_run = _found(r"<!-- not run: (.+) -->", note)
                blocks.append(Block(f"{self}:{token.map[0] + 1}", token.info, token.content, file, not_run))
        return blocks

    @property
    def anchors(self) -> set[str]:
        """As GitHub makes them."""
        titles = [title for opening, title in pairwise(self.tokens) if opening.type == "heading_open"]
        texts = ["".join(part.content for part in title.children) for title in titles]
        return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in texts}

    @property
    def links(self) -> list[str]:
        return [each.attrs.get("href") or each.attrs["src"] for each in self._inline("link_open", "image")]

    @property
    def code_spans(self) -> list[str]:
        return [each.content for each in self._inline("code_inline")]

    def _inline(self, *types: str) -> Iterator[Token]:
        return (child for token in self.tokens for child in token.children or [] if child.type in types)


def _found(pattern: str, text: str) -> str | None:
    match = re.match(pattern, text)
    return match and match[1]


def words_of(line: str) -> list[str]:
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    return list(lexer)


def programs_in(line: str) -> list[list[str]]:
    """Each program's words, without the variables that are set for it and without its redirections."""
    programs: list[list[str]] = [[]]
    for word in words_of(line):
        if word in ("&&", "||", "|", ";", "&"):
            programs.append([])
        elif programs[-1] or not re.match(r"[A-Z_]+=", word):
            programs[-1].append(word)
    return [words[: words.index(">")] if ">" in words else words for words in programs if words]


PAGES = [Page(path) for pattern in ("*.md", "docs/*.md", "examples/*.md") for path in sorted(ROOT.glob(pattern))]
