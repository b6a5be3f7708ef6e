"""One tool's arguments, from their scored options. Each repair is read in turn, over what stood before it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from uptake.planning.phrasal.options import GUESSES, Option
from uptake.planning.schema import Flat, Form

# All are log odds. A required argument has most likely been said, the more so if a choice of it was named; and one that
# was asked for surely has.
REQUIRED, NAMED_OUTRIGHT, ASKED = 0.7, 2.5, 4.0
# That a repair's value is for an argument that has one already: if it has at all; if the two are alike; if the repair
# broke off at that one; if it is that very value, named so as to be replaced.
FILLED, AKIN, BROKE_OFF, NAMED_AGAIN = 0.5, 2.0, 2.5, 6.0
HOPELESS = -6.0
PLAINLY = 0.85  # Likeness to a choice.


@dataclass(frozen=True)
class Scored:
    key: str
    option: Option
    odds: float


@dataclass
class Filling:
    form: Form
    found: dict[str, list[Scored]] = field(default_factory=dict)
    mended: set[str] = field(default_factory=set)
    withdrawn: dict[str, Scored] = field(default_factory=dict)
    passed_over: list[Scored] = field(default_factory=list)  # What stood until a repair.

    @property
    def taken(self) -> list[Scored]:
        return [each for scored in self.found.values() for each in scored]

    @property
    def to_say_back(self) -> tuple[str, ...]:
        """What was corrected, and what was only guessed from other words."""
        return tuple(sorted(self.mended | {each.key for each in self.taken if each.option.source in GUESSES}))

    def said(self, since: int = 0) -> Flat:
        """Those with words after character `since`, whether or not the schema allows them."""
        return {
            key: list(dict.fromkeys(each.option.value for each in scored))
            if self.form.parameters[key].many
            else scored[0].option.value
            for key, scored in self.found.items()
            if any(each.option.span.end > since for each in scored)
        }

    def values(self, since: int = 0) -> Flat:
        return {key: value for key, value in self.said(since).items() if self._allows(key, value)}

    def invalid(self, since: int = 0) -> Flat:
        return {key: value for key, value in self.said(since).items() if not self._allows(key, value)}

    def _allows(self, key: str, value: Any) -> bool:
        parameter = self.form.parameters[key]
        return all(map(parameter.accepts, value if parameter.many else [value]))


def fill(form: Form, scored: list[Scored], leanings: Mapping[Scored, float] | None = None) -> Filling:
    filling = Filling(form)
    scored = [replace(each, odds=each.odds + (leanings or {}).get(each, 0)) for each in scored]
    hopeful = sorted((each for each in scored if each.odds > HOPELESS), key=lambda each: each.option.span.attempt)
    for _, attempt in groupby(hopeful, lambda each: each.option.span.attempt):
        _take(filling, list(attempt), hopeful)
    for key, standing in list(filling.found.items()):
        if not form.parameters[key].many and (last := _said_again(standing[0], hopeful, filling.taken)):
            filling.passed_over += standing
            standing = filling.found[key] = [last]
            filling.mended.add(key)
        if any(each.option.span.replaced for each in standing) and form.parameters[key].kind != "boolean":
            _withdraw(filling, next(each for each in standing if each.option.span.replaced))
    return filling


def _said_again(standing: Scored, scored: list[Scored], taken: list[Scored]) -> Scored | None:
    """A later figure in the same unit, which nothing else wants, replaces it even with no word of repair."""
    span = standing.option.span
    later = [each for each in scored if each.key == standing.key and each.option.span.start >= span.end]
    alike = [each for each in later if span.unit and each.option.span.unit == span.unit and each.odds > 0]
    free = [
        each for each in alike if not (each.option.span.replaced or any(each.option.overlaps(t.option) for t in taken))
    ]
    return free[-1] if free and free[-1].option.value != standing.option.value else None


def _take(filling: Filling, attempt: list[Scored], everything: list[Scored]) -> None:
    form, before = filling.form, {key: list(scored) for key, scored in filling.found.items()}
    weighed = [replace(each, odds=each.odds + _prior(each, form, before.get(each.key, []))) for each in attempt]
    chosen: list[Scored] = []
    for each in sorted((each for each in weighed if each.odds > 0), key=lambda each: -each.odds):
        parameter, span = form.parameters[each.key], each.option.span
        if any(o.option.overlaps(each.option) or (o.key == each.key and not parameter.many) for o in chosen):
            continue
        if parameter.kind == "boolean" and span.replaced:
            each = replace(each, option=replace(each.option, value=not each.option.value))
        elif parameter.kind != "boolean" and (span.unwanted or span.replaced) and _only_denies(each, everything, form):
            _withdraw(filling, each)
            continue
        chosen.append(each)
    for key, scored in groupby(sorted(chosen, key=lambda each: (each.key, each.option.span.start)), lambda e: e.key):
        new, old = list(scored), filling.found.get(key, [])
        kept = [each for each in old if not each.option.span.broken_off] if form.parameters[key].many else []
        filling.passed_over += [each for each in old if each not in kept]
        filling.found[key] = kept + new
        if old and old[0].option.value != new[0].option.value:
            filling.mended.add(key)
    for fresh in (each for each in chosen if each.option.span.resumes and each.key not in before):
        for cut in (each for scored in before.values() for each in scored if each.option.span.broken_off):
            # It took the place of the value that was broken off, whichever argument that seemed to be for.
            if set(cut.option.span.kin) & set(fresh.option.span.kin) and cut in filling.found.get(cut.key, []):
                _withdraw(filling, cut)


def _prior(scored: Scored, form: Form, standing: list[Scored]) -> float:
    span, required = scored.option.span, REQUIRED * form.parameters[scored.key].required
    plainly = scored.option.source in ("written", "sounded") and scored.option.likeness >= PLAINLY
    named = NAMED_OUTRIGHT * bool(plainly and (required or standing))
    if not standing:
        return required * (scored.option.source != "meant") + named
    if any(each.option.value == scored.option.value for each in standing):
        return NAMED_AGAIN if span.replaced else FILLED
    old = standing[-1].option
    akin = len(set(old.span.kin) & set(span.kin)) + (old.source == scored.option.source != "name") / 2
    at_odds = bool(old.span.unit and span.unit and old.span.unit != span.unit)
    follows = old.span.broken_off and old.span.attempt + 1 == span.attempt and span.resumes and not at_odds
    return named + FILLED + AKIN * min(akin, 1.5) * (not at_odds) + BROKE_OFF * follows * (1 + old.span.replaced / 2)


def _only_denies(scored: Scored, everything: list[Scored], form: Form) -> bool:
    """ "Not this" is kept while a "but that" may follow, to show which argument is being mended."""
    span = scored.option.span
    if span.replaced:
        return not any(each.key == scored.key and each.option.span.start >= span.end for each in everything)
    # What is to be switched off or left out is named like any other thing.
    return form.parameters[scored.key].many or (scored.option.span.attempt > 0 and scored.option.source != "name")


def _withdraw(filling: Filling, denied: Scored) -> None:
    standing = filling.found.pop(denied.key, [])
    if kept := [each for each in standing if each.option.value != denied.option.value]:
        filling.found[denied.key] = kept
    filling.passed_over.append(denied)
    filling.withdrawn[denied.key] = denied
