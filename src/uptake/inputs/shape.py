"""How large and how deep a value is, found without recursion, and in bounded time even where it holds itself."""

import json
from dataclasses import dataclass
from typing import Any

DEEPEST = 50  # Levels. The libraries that check, copy and write values recurse, and give out at a few times this.


@dataclass(frozen=True)
class Extent:
    size: int  # Characters: no more than it would have as JSON.
    objects: int
    too_deep: bool


def extent_of(value: Any, largest: int) -> Extent:
    """The count stops soon after `largest`."""
    size, objects, level = 1, 0, [value]
    for _ in range(DEEPEST + 1):
        below: list[Any] = []
        for each in level:
            if isinstance(each, str | bytes):
                size += len(each) + 1
            elif isinstance(each, dict):
                size, objects = size + 4 * len(each), objects + 1
                below += [*each, *each.values()] if size <= largest else []
            elif isinstance(each, list | tuple | set):
                size += 2 * len(each)
                below += each if size <= largest else []
            if size > largest:
                return Extent(size, objects, too_deep=False)
        if not (level := below):
            break
    return Extent(size, objects, too_deep=bool(level))


def writable(value: Any) -> Any:
    """JSON's escapes can spell half of an emoji, which cannot be written out again. It becomes a question mark."""
    return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
