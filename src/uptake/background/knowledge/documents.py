"""The user's folder: which files it holds, and the passages of each."""

import logging
import os
import stat
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from uptake.background.knowledge.lines import tidy
from uptake.background.knowledge.markup import Block, html_blocks, markdown_blocks, text_blocks
from uptake.background.knowledge.passages import MOST_CHARACTERS, Passage, passages_of, title_of
from uptake.errors import UptakeError, one_line
from uptake.inputs.prose import tidied
from uptake.inputs.text import in_units, read_text
from uptake.languages.identifiers import name_words

log = logging.getLogger("uptake")

MOST_FILES = 2_000  # Of any type, so that a home folder given by mistake is refused at once.
LARGEST_TEXT = 2_000_000  # Bytes.
LARGEST_PDF = 20_000_000  # Bytes, most of them pictures.
MOST_PAGES = 500
LARGEST_UNPACKED = 50_000_000  # Bytes of a PDF's pages, without their pictures. Each megabyte takes seconds to read.

TEXT_READERS: dict[str, Callable[[str], list[Block]]] = {
    ".md": markdown_blocks,
    ".txt": text_blocks,
    ".html": html_blocks,
    ".htm": html_blocks,
}


@dataclass(frozen=True)
class File:
    path: Path
    stamp: str  # Changes whenever the file does.


def files_in(folder: Path) -> tuple[File, ...]:
    """Every file that is not hidden, whatever its type."""

    def unlisted(error: OSError) -> None:
        if Path(error.filename) == folder:
            raise UptakeError(f"{folder}: {error.strerror}") from error
        log.warning("Skipped %s: %s", error.filename, error.strerror)

    files: list[File] = []
    for parent, folders, names in os.walk(folder, onerror=unlisted):
        folders[:] = [name for name in folders if not name.startswith(".")]
        links = [name for name in folders if Path(parent, name).is_symlink()]  # Not followed, and so reported.
        paths = [Path(parent, name) for name in names + links if not name.startswith(".")]
        if len(files) + len(paths) > MOST_FILES:
            raise UptakeError(f"{folder}: more than the limit of {MOST_FILES} files")
        files += [File(path, _stamp(path)) for path in paths]
    return tuple(sorted(files, key=lambda file: file.path))


def read_document(path: Path) -> list[Passage]:
    text = _text(path)
    try:
        blocks = _pdf_blocks(path) if text is None else TEXT_READERS[path.suffix.lower()](text)
        passages = list(passages_of(blocks, tidy(title_of(blocks)) or name_words(path.stem) or "the documents"))
    except OSError as error:
        raise UptakeError(f"{path}: {error.strerror}") from error
    except UptakeError as error:
        raise UptakeError(f"{path}: {error}") from error
    except Exception as error:  # A parser may raise anything at a damaged file.
        raise UptakeError(f"{path}: could not be read: {one_line(error)}") from error
    sayable = [passage for passage in passages if passage.is_sayable]
    if not passages:
        raise UptakeError(f"{path}: it holds no text{'; a scan needs OCR' if path.suffix.lower() == '.pdf' else ''}")
    if not sayable:
        raise UptakeError(f"{path}: every sentence is longer than the limit of {MOST_CHARACTERS} characters")
    if left_out := len(passages) - len(sayable):
        log.warning("%s: left out the sentences of over %d characters, %d in all", path, MOST_CHARACTERS, left_out)
    return sayable


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""  # Reading it will say why.
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _text(path: Path) -> str | None:
    """None for a PDF."""
    try:
        suffix, status = path.suffix.lower(), path.stat()
    except OSError as error:
        raise UptakeError(f"{path}: {error.strerror}") from error
    if not stat.S_ISREG(status.st_mode):
        raise UptakeError(f"{path}: {'a link to a folder is not followed' if path.is_dir() else 'not a regular file'}")
    if suffix in TEXT_READERS:
        return tidied(read_text(path, LARGEST_TEXT))
    if suffix != ".pdf":
        raise UptakeError(f"{path}: not one of the types that are read: {', '.join(TEXT_READERS)}, .pdf")
    if status.st_size > LARGEST_PDF:
        raise UptakeError(f"{path}: larger than the limit of {in_units(LARGEST_PDF)}")
    return None


def _pdf_blocks(path: Path) -> list[Block]:
    from pypdf import PdfReader  # Slow to import, and most folders hold no PDF.

    reader = PdfReader(path)
    if reader.is_encrypted and not reader.decrypt(""):
        raise UptakeError("it needs a password")
    if len(reader.pages) > MOST_PAGES:
        raise UptakeError(f"longer than the limit of {MOST_PAGES} pages")
    contents = (len(content.get_data()) for page in reader.pages if (content := page.get_contents()) is not None)
    if any(size > LARGEST_UNPACKED for size in accumulate(contents)):
        raise UptakeError(f"its pages unpack to more than the limit of {in_units(LARGEST_UNPACKED)}")
    pages = [page.extract_text().strip().splitlines() for page in reader.pages]
    # A sentence may run on over the page number.
    lines = [line for page in pages for line in page if not (line.strip().isdigit() and line in (page[0], page[-1]))]
    title = reader.metadata.title if reader.metadata else None
    # Programs fill the title in with a file's name, or with a placeholder.
    titled = isinstance(title, str) and not Path(title).suffix and title.lower() != "untitled"
    return [Block("title", str(title) if titled else ""), Block("paragraph", "\n".join(lines))]
