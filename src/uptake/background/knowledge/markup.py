"""HTML, Markdown and plain text as blocks: headings, paragraphs and list items, with the markup gone."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from bs4.element import NavigableString, PageElement
from markdown_it import MarkdownIt

from uptake.background.knowledge.marks import check_repeated
from uptake.errors import UptakeError

DEEPEST_TAGS = 100  # Of those that are searched within, which would take the square of their depth.
SEARCHED = {"table", "sup", "button", "pre", "svg"}
HEADINGS = {f"h{level}": level for level in range(1, 7)} | dict.fromkeys(["summary", "dt", "caption"], 7)
UNREAD = set("title script style template noscript svg nav select del s".split())
INLINE = set("a abbr b bdi cite code em font i img ins kbd mark q small span strong sub sup time u wbr".split())
FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\w[\w-]*:.*?)\n(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
FOOTNOTE_MARK = re.compile(r"\[\^[\w-]+\]:?")

# A search result's snippet may well look like a file name or a URL.
warnings.filterwarnings("ignore", category=UnusualUsageWarning, module=__name__)


@dataclass(frozen=True)
class Block:
    kind: Literal["title", "heading", "paragraph", "item"]
    text: str  # A paragraph keeps its line breaks, since only some of them are hard wrapping.
    level: int = 0  # Of a heading, or of an item in nested lists.


def markdown_blocks(text: str) -> list[Block]:
    titles = []
    if front := FRONT_MATTER.match(text):
        titles = [Block("title", title.strip("\"' ")) for title in re.findall(r"^title:(.*)", front[1], re.MULTILINE)]
        text = text[front.end() :]
    return titles + html_blocks(_rendered(FOOTNOTE_MARK.sub("", text), html=True))


def text_blocks(text: str) -> list[Block]:
    """People write lists, underlined headings and tables in plain text much as Markdown has them."""
    return html_blocks(_rendered(text, html=False))


def html_blocks(html: str) -> list[Block]:
    soup = BeautifulSoup(_with_no_loose_ends(html), "html.parser")
    _check_depth(soup)
    title = soup.select_one("title:not(svg title)")
    return [*([Block("title", title.get_text())] if title else []), *_blocks(soup.find("main") or soup)]


def _with_no_loose_ends(html: str) -> str:
    """For each tag or comment that is never closed, Python's parser would search all the rest anew."""
    for opening, closing in (("<", ">"), ("<!--", "-->")):
        closed, end, rest = html.rpartition(closing)
        html = closed + end + rest.replace(opening, f"&lt;{opening[1:]}")
    return re.sub(r"<!\[(?!CDATA\[)", "<! [", html)  # At most of these it gives up, where a browser sees a comment.


def _check_depth(soup: BeautifulSoup) -> None:
    depths = {id(soup): 0}
    for tag in soup.find_all():
        depths[id(tag)] = depths[id(tag.parent)] + (tag.name in SEARCHED)
        if depths[id(tag)] > DEEPEST_TAGS:
            raise UptakeError(f"its <{tag.name}> tags are nested deeper than the limit of {DEEPEST_TAGS} levels")


def _rendered(text: str, *, html: bool) -> str:
    # An indented paragraph is far more often prose than code.
    parser = MarkdownIt("js-default", {"html": html, "breaks": True}).disable("code")
    return str(parser.render(text.replace("\xa0", " ")))  # After a "#", a no-break space would undo the heading.


def _blocks(root: PageElement) -> Iterator[Block]:
    """Walks with a stack, because each tag that was left open nests the rest of the page one deeper."""
    outside = Block("paragraph", "")
    stack: list[tuple[PageElement | None, Block]] = [(root, outside)]  # None stands for the end of a block.
    parts: list[str] = []
    while stack:
        node, within = stack.pop()
        if type(node) is NavigableString:  # Its subclasses are comments and the like.
            parts.append(re.sub(r"\s+", " ", node))
        elif isinstance(node, Tag) and _is_read(node):
            if node.name == "br":
                parts.append("\n")
            elif node.name in INLINE:
                stack += [(child, within) for child in reversed(node.contents)]
            else:
                yield from _ended(parts, within)
                if node.name == "table" and not node.find(["table", "h1", "h2", "h3"]):  # Or else it is for layout.
                    yield from _rows(node)
                elif node.name == "pre":
                    yield Block("paragraph", node.get_text())
                else:
                    inner = _kind(node, within)
                    stack += [(None, inner), *((child, inner) for child in reversed(node.contents))]
        elif node is None:
            yield from _ended(parts, within)


def _is_read(tag: Tag) -> bool:
    if tag.name == "sup":
        return not tag.find("a")  # A linked one is a footnote's mark.
    if tag.name == "button":
        return "?" in tag.get_text()  # It unfolds an answer.
    if tag.name == "pre":
        return not tag.find("code")
    return tag.name not in UNREAD and not tag.has_attr("hidden")


def _kind(tag: Tag, within: Block) -> Block:
    if tag.name in HEADINGS:
        return Block("heading", "", HEADINGS[tag.name])
    if tag.name in ("ul", "ol"):
        return Block("item", "", within.level + 1 if within.kind == "item" else 1)
    return Block("paragraph", "") if within.kind == "heading" and tag.name in ("dd", "p") else within


def _ended(parts: list[str], within: Block) -> Iterator[Block]:
    if text := "".join(parts).strip():
        yield Block(within.kind, text, within.level)
    parts.clear()


def _rows(table: Tag) -> Iterator[Block]:
    """Each row names its columns, so that it can be said without the rest of the table."""
    if table.caption:
        yield Block("heading", table.caption.get_text(), HEADINGS["caption"])
    names: list[str] = []
    for number, cells in enumerate(_cells(table)):
        texts = [" ".join("".join(parts).split()) for _, parts in cells]
        if not names and cells[-1][0] == "th":
            names = texts
            continue
        if len(names) == len(texts):
            check_repeated(number * sum(map(len, names)))
            facts = [f"{name}: {text}" if name else text for name, text in zip(names, texts, strict=True) if text]
            row = ", ".join(facts)
        else:
            row = ": ".join(filter(None, [texts[0].rstrip(":"), ", ".join(filter(None, texts[1:]))]))
        if row:
            yield Block("paragraph", row if row[-1] in ".?!" else f"{row}.")


def _cells(table: Tag) -> list[list[tuple[str, list[str]]]]:
    """Each cell's tag and strings, by row. It goes by opening tags, since HTML lets the closing ones be left out."""
    rows: list[list[tuple[str, list[str]]]] = [[]]
    parts: list[str] = []
    for node in table.descendants:
        if type(node) is NavigableString:
            parts.append(node)
        elif isinstance(node, Tag) and node.name == "tr":
            rows.append([])
        elif isinstance(node, Tag) and node.name in ("th", "td"):
            parts = []
            rows[-1].append((node.name, parts))
        elif isinstance(node, Tag) and node.name not in INLINE:
            parts.append(" ")
    return [row for row in rows if row]
