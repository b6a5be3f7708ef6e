"""Text put into one spelling for patterns to match, with the way back to the text as it was given."""

from collections.abc import Iterable

from uptake.languages.mention import Mention

_NARROW = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)} | str.maketrans(
    "　−‐‑–―￥〜○", " -----¥~〇"
)


def narrow(text: str) -> str:
    """Full-width letters, digits and marks as ASCII. Unlike NFKC, it moves nothing."""
    return text.translate(_NARROW)


class Respelt:
    def __init__(self, text: str, changes: Iterable[Mention[str]]) -> None:
        """Of two changes that overlap, the one that starts first is made."""
        self.text = ""
        self._sources: list[tuple[int, int]] = []
        done = 0
        for change in [*sorted(changes, key=lambda change: change.start), Mention(len(text), len(text), "")]:
            if change.start >= done:
                self.text += narrow(text[done : change.start]) + change.value
                self._sources += [(at, at + 1) for at in range(done, change.start)]
                self._sources += [(change.start, change.end)] * len(change.value)
                done = change.end

    def source(self, start: int, end: int) -> tuple[int, int]:
        return self._sources[start][0], self._sources[end - 1][1]
