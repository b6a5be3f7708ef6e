"""Files as callers."""

import logging
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

from uptake.call import LONGEST_TEXT, Call
from uptake.errors import UptakeError
from uptake.extras import has_vision, no_vision
from uptake.inputs.prose import tidied
from uptake.inputs.text import read_text
from uptake.media.audio import RATE, Samples, read_pieces
from uptake.media.video import Video, video_in

log = logging.getLogger("uptake")

Caller = Callable[[Call], Awaitable[None]]

LARGEST_SCRIPT = 1_000_000  # Bytes.
SHORTEST_VIDEO = 0.1  # Seconds. FFmpeg takes a photograph for a video too.
_NAME = r"[^\W\d][\w.'@\u30fb-]{0,30}(?:[ \u3000][\w.'-]{1,30}){0,2}"
# Scripts without spaces put none after a colon either, whether it is a wide one or not. Between figures it is a time.
_COLON = r":\s+|(?!(?<=\d).\d)(?:\uff1a\s*|:(?=[\u3000-\u9fff\uff00-\uffef])|(?<=[\u3000-\u9fff]):)"
_SIGNED = re.compile(rf"\s*({_NAME})\s*(?:{_COLON})(.+)", re.DOTALL)


def caller_from(path: Path) -> tuple[Caller, float | None]:
    """The caller, and how many seconds it speaks for where that is known."""
    if path.suffix.lower() == ".txt":
        messages = _by_sender(_read_messages(path))

        async def typist(call: Call) -> None:
            for sender, message in messages:
                await call.listening()
                call.type(message, by=sender)

        return typist, None

    video = _video_to_watch(path)
    if video and not video.has_sound:
        log.warning("%s: the file has no sound track, so the caller is seen and not heard", path)
    length = sum(map(len, _sound_of(path, video)))  # Read through once, so that damage is found before any tool runs.

    async def speaker(call: Call) -> None:
        if video:
            call.watch(path)
        await call.stream(_sound_of(path, video))

    return speaker, length / RATE


def _video_to_watch(path: Path) -> Video | None:
    try:
        video = video_in(path)
    except UptakeError:
        return None  # Its sound may be good all the same, and if not, that error says more.
    if video and (why := video.too_large or (not has_vision() and no_vision())):
        if not video.has_sound:
            raise UptakeError(f"{path}: the file has no sound track, and {why}")
        log.warning("%s: going by sound alone, since %s", path, why)
        return None
    return video if video and video.seconds >= SHORTEST_VIDEO else None


def _sound_of(path: Path, video: Video | None) -> Iterator[Samples]:
    """For at least as long as any pictures last."""
    left = round(video.seconds * RATE) if video else 0
    for piece in read_pieces(path) if not video or video.has_sound else ():
        left -= len(piece)
        yield piece
    for remaining in range(left, 0, -RATE):
        yield np.zeros(min(remaining, RATE), np.float32)


def _read_messages(path: Path) -> list[str]:
    lines = [line.rstrip() for line in tidied(read_text(path, LARGEST_SCRIPT)).splitlines()]
    for number, line in enumerate(lines, start=1):
        if len(line) > LONGEST_TEXT:
            raise UptakeError(f"{path}: line {number} is longer than the limit of {LONGEST_TEXT} characters")
    if not (messages := [line for line in lines if line]):
        raise UptakeError(f"{path}: the file is empty")
    return messages


def _by_sender(lines: list[str]) -> list[tuple[str | None, str]]:
    """Lines that begin with ">" belong to the message before. It is a group chat if all the rest begin "Name: "."""
    messages: list[str] = []
    for line in lines:
        joins = messages and line.lstrip().startswith((">", "\uff1e")) and len(messages[-1]) + len(line) < LONGEST_TEXT
        messages[-1:] = [f"{messages[-1]}\n{line}"] if joins else [*messages[-1:], line]
    signed = [found for message in messages if (found := _SIGNED.fullmatch(message))]
    if len(signed) == len(messages) and len({found[1].casefold() for found in signed}) > 1:
        return [(found[1], found[2]) for found in signed]
    return [(None, message) for message in messages]


def folder_names(paths: Iterable[Path]) -> list[str]:
    """Each file's stem, numbered where two would meet, even on a disk that ignores case."""
    stems = [path.stem if re.search(r"[^.]", path.stem) else "call" for path in paths]
    reserved, names = {stem.casefold() for stem in stems}, []
    used: set[str] = set()
    for stem in stems:
        name, number = stem, 1
        while name.casefold() in used or (number > 1 and name.casefold() in reserved):
            number += 1
            name = f"{stem}-{number}"
        used.add(name.casefold())
        names.append(name)
    return names
