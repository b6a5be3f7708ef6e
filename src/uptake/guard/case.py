"""One call beside the user's words that bear on it."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import accumulate

from uptake.guard.claims import Claim, claims_of
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.guard.places import Finder, Place
from uptake.languages.language import Language
from uptake.languages.mention import Mention
from uptake.models.meanings import MeaningEncoder
from uptake.models.sentences import SentenceEncoder
from uptake.planning.quick import QuickReader
from uptake.planning.reading import Pointed

LINES_SEARCHED, LAST_LINES = 40, 3
LONGEST_LINE, LONGEST_TEXT = 1200, 2400  # Characters, from the end.

_BREAK = re.compile(r"[,.;:?!\u2026\u2014]+ +| [-\u2013] |[\u3001\u3002\uff1f\uff01]+ *")


@dataclass(frozen=True)
class Means:
    """What a call is examined with, in one language."""

    reader: QuickReader
    encoder: SentenceEncoder | MeaningEncoder
    today: date
    slack: int = 0  # Days by which the user's today may differ.
    unchecked: frozenset[str] = frozenset()

    def likeness(self, one: str, other: str) -> float:
        first, second = self.encoder.embed([one, other])
        return float(first @ second)


class Case:
    def __init__(self, attempt: Attempt, minutes: Minutes, means: Means) -> None:
        self.attempt, self.minutes, self.means = attempt, minutes, means
        self.form = means.reader.forms[attempt.name]
        self.finder = Finder(self.form, means.today, means.slack)
        claims = claims_of(self.form, attempt.arguments, means.today)
        self.claims = [c for c in claims if not {attempt.name, f"{attempt.name}.{c.key}"} & means.unchecked]
        self.fresh_since = minutes.fresh_since(attempt)
        self.lines = self._bearing_on_it()
        texts = [f"{line.text} " for line in self.lines]
        self._starts = [0, *accumulate(map(len, texts))]
        self.text = "".join(texts).rstrip()
        self.places = {claim: self._places(claim) for claim in self.claims}

    @property
    def language(self) -> Language:
        return self.form.language

    @cached_property
    def pointed(self) -> Pointed:
        return self.means.reader.pointed(self.form, self.text)

    @cached_property
    def clauses(self) -> list[Mention[str]]:
        starts = sorted({*self._starts[:-1], *(found.end() for found in _BREAK.finditer(self.text))})
        spans = zip(starts, [*starts[1:], len(self.text)], strict=False)
        return [Mention(start, end, self.text[start:end].strip()) for start, end in spans if start < end]

    @property
    def fresh(self) -> list[Line]:
        """The lines that have not had their call of this tool."""
        return [line for line in self.lines if line.end > self.fresh_since]

    @property
    def last_place(self) -> int:
        """Where the last of its values ends. 0 if none was said."""
        return max((place.end for places in self.places.values() for place in places), default=0)

    def line_at(self, position: int) -> Line:
        return self.lines[min(bisect_right(self._starts, position), len(self.lines)) - 1]

    def start_of(self, line: Line) -> int:
        return self._starts[self.lines.index(line)]

    def words(self, place: Place) -> str:
        return self.text[place.start : place.end]

    def accounts_for(self, said: Place) -> bool:
        """Some argument of the call holds it."""
        return any(said.overlaps(place) for places in self.places.values() for place in places)

    def is_in(self, claim: Claim, line: Line) -> bool:
        return bool(self.finder.places(claim, self.means.reader.tidied(line.text[-LONGEST_LINE:])))

    def _places(self, claim: Claim) -> list[Place]:
        found = [] if claim.sort == "switch" or not self.text else self.finder.places(claim, self.text)
        return sorted(found, key=lambda place: place.end)

    def _bearing_on_it(self) -> list[Line]:
        """The last few, the last that holds each value, and any since those that may mend something."""
        lines, repair = self.minutes.of("user")[-LINES_SEARCHED:], self.language.words.REPAIR
        chosen = set(range(max(0, len(lines) - LAST_LINES), len(lines)))
        if len(lines) > LAST_LINES:
            for claim in self.claims:
                holding = (at for at in reversed(range(len(lines))) if self.is_in(claim, lines[at]))
                chosen.add(next(holding, len(lines) - 1))
            chosen |= {at for at in range(min(chosen), len(lines)) if repair.within(lines[at].text)}
        kept = [replace(lines[at], text=self._as_a_sentence(lines[at].text)) for at in sorted(chosen)]
        while len(kept) > 1 and sum(len(line.text) for line in kept) > LONGEST_TEXT:
            del kept[0]
        return kept

    def _as_a_sentence(self, text: str) -> str:
        text = self.means.reader.tidied(" ".join(text[-LONGEST_LINE:].split()))
        return text if _BREAK.search(f"{text[-1:]} ") else self.language.results.sentence(text)
