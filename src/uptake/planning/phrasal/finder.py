"""The requests in one breath, as they stand once its repairs and refusals are taken into account."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import lru_cache

from safetensors.numpy import load_file

from uptake.core.settings import Settings
from uptake.languages.contract.reading import ASKING
from uptake.languages.language import Language
from uptake.models.head import probability
from uptake.models.meanings import MeaningEncoder
from uptake.models.scorer import Scorer
from uptake.planning.phrasal.filling import Filling
from uptake.planning.phrasal.options import Words
from uptake.planning.phrasal.sheets import Sheet, nouns, rarities
from uptake.planning.phrasal.weighing import Stretch, Weighing
from uptake.planning.requests import Request
from uptake.planning.schema import Form

MOST_CLAUSES = 10
ONLY_ASKED = 4.0  # Log odds against a write, where the words only ask to be told.
CHAT = 7.0  # The same against any tool, where they ask for nothing.
REFUSING = ("refusal", "withdrawal")
# Log odds: from which a clause is a request of its own, and what "and also" adds; from which a value is beyond doubt.
APART, ADDED, SURE_VALUE = 0.0, 1.5, 1.5


@lru_cache
def scorers_of(language: Language) -> tuple[Scorer, Scorer]:
    """Of values, and of tools."""
    values, tools = (
        Scorer(load_file(language.path / "weights" / f"{name}.safetensors")) for name in ("values", "tools")
    )
    return values, tools


class Finder:
    def __init__(
        self,
        forms: Iterable[Form],
        language: Language,
        encoder: MeaningEncoder,
        settings: Settings,
        today: date,
        scorers: tuple[Scorer, Scorer] | None = None,
    ) -> None:
        self.sheets = {form.name: Sheet(form, language, encoder) for form in forms}
        self._language, self._encoder, self._settings, self._today = language, encoder, settings, today
        self._values, self._tools = scorers or scorers_of(language)
        self._rarity = rarities(self.sheets.values())
        self.expected = sorted({*nouns(self.sheets.values(), language), *language.grammar.EXPECTED})
        self.weigh = lru_cache(8)(self._weigh)

    def _weigh(self, text: str, repair_at: int = 0) -> Weighing:
        return Weighing(Words(text, self._language, self._encoder, self._today, repair_at), self._values)

    def ranked(self, text: str, stretch: Stretch | None = None) -> list[tuple[Sheet, float]]:
        """The likeliest tools for the words, with the log odds of each against none."""
        weighing = self.weigh(text)
        if not (self.sheets and weighing.words.parse.clauses):
            return []
        stretch = stretch or Stretch(tuple(weighing.words.parse.clauses))
        pairs = weighing.tool_pairs(stretch, list(self.sheets.values()), self._rarity)
        scored = zip(pairs, self._tools.log_odds([pair for _, pair in pairs]), strict=True)
        odds = [
            (sheet, score - CHAT * stretch.chats - ONLY_ASKED * (stretch.seeks and not sheet.form.looks_up))
            for (sheet, _), score in scored
        ]
        return sorted(odds, key=lambda each: -each[1])

    def requests(self, text: str) -> list[Request]:
        found: list[Request] = []
        stretches = self._stretches(text) if self.sheets and text else []
        for stretch in stretches:
            wanted = self._wanted(text, stretch, found)
            if wanted is None:
                continue
            sheet, odds = self.ranked(text, wanted)[0]
            if probability(odds + ADDED * bool(found)) >= self._settings.sure_tool:
                opening = stretch.clauses[0]  # As in "do it, no, just tell me the price".
                abandoned = [found.pop()] if found and opening.mends and not opening.adds else []
                for request in self._repeats(text, sheet, wanted.start, wanted.end, odds):
                    found.append(_linked(request, found, abandoned))
        return found

    def names_the_request(self, text: str, request: Request) -> bool:
        """Whether a refusal is of the whole of it, and not of one of its arguments."""
        terms, sheet = self._language.writing.terms, self.sheets[request.form.name]
        optional = [slot for slot in sheet.slots if not slot.parameter.required]
        own = set[str]().union(*(slot.named | slot.described | set(slot.aliases) for slot in optional))
        needed = [value for key, value in request.values.items() if request.form.parameters[key].required]
        said = terms(text) - (own - set[str]().union(*sheet.name))
        return bool(said & (sheet.purpose | terms(" ".join(map(str, needed))) | terms(request.text)))

    def _wanted(self, text: str, stretch: Stretch, earlier: list[Request]) -> Stretch | None:
        """What is left after its last refusal that takes a request back. That may be an earlier one."""
        clauses = stretch.clauses
        for at, clause in reversed(list(enumerate(clauses))):
            if clause.mood not in REFUSING:
                continue
            refusal, rest = text[clause.start : clause.end], clauses[at + 1 :]
            rest = (
                rest if any(each.mood != "statement" and self._tells(text, Stretch((each,))) for each in rest) else ()
            )
            before = clauses[:at] if any(each.mood in ASKING for each in clauses[:at]) else ()
            if not before and any(each.mood in ASKING for each in rest):
                continue  # "No receipt, just send it."
            own = [self._request(text, Stretch(clauses[:at]))] if at else []
            whole = clause.mood == "withdrawal"
            named = [each for each in (*earlier, *own) if whole or self.names_the_request(refusal, each)]
            if not (named or before) and self.names_the_request(
                refusal, replace(self._request(text, stretch), text="")
            ):
                return None
            if named and named[-1] in earlier:
                earlier.remove(named[-1])
                return Stretch(clauses[:at]) if before else Stretch(rest) if rest else None
            if named or not at:
                return Stretch(rest) if rest else None
        return stretch

    def _tells(self, text: str, stretch: Stretch) -> bool:
        return bool(self._language.writing.terms(text[stretch.start : stretch.end]))

    def _request(self, text: str, stretch: Stretch) -> Request:
        sheet, odds = self.ranked(text, stretch)[0]
        return _request(
            self.weigh(text).filled(sheet, stretch.start, stretch.end), text[stretch.start : stretch.end], odds
        )

    def _stretches(self, text: str) -> list[Stretch]:
        """A clause begins a new request if it and the words before it each ask for a tool, and not for the same."""
        clauses = self.weigh(text).words.parse.clauses
        stretches, first = [], 0
        for at in range(1, len(clauses)) if len(clauses) <= MOST_CLAUSES else []:
            asking = (n for n in range(at, len(clauses)) if clauses[n].mood in ASKING)
            last = next(asking, len(clauses) - 1)
            before, after = Stretch(tuple(clauses[first:at])), Stretch(tuple(clauses[at : last + 1]))
            if self._stand_apart(text, before, after):
                stretches.append(before)
                first = at
        return [*stretches, Stretch(tuple(clauses[first:]))]

    def _stand_apart(self, text: str, before: Stretch, after: Stretch) -> bool:
        opening, adds = after.clauses[0], after.clauses[0].adds
        asks = [any(each.mood in ASKING for each in side.clauses) for side in (before, after)]
        if not (all(asks) or adds) or opening.mood in REFUSING or not self._tells(text, after):
            return False
        one, other = self._request(text, before), self._request(text, after)
        if one.form is other.form or min(one.odds, other.odds) + ADDED * adds < APART:
            return False
        together = self.weigh(text).filled(self.sheets[one.form.name], before.start, after.end)
        gives = [each for each in together.taken if each.option.span.start >= after.start and each.odds >= SURE_VALUE]
        if opening.mends and gives and (other.missing or other.odds < 2 * SURE_VALUE):
            return False  # It mends a value.
        # "I want to do this. Could you ...?" is one request in two sentences.
        return adds or opening.mends or not (before.clauses[-1].leads_on or (one.missing and not one.values))

    def _repeats(self, text: str, sheet: Sheet, start: int, end: int, odds: float) -> list[Request]:
        """One verb may serve several calls: "two of these and three of those"."""
        weighing = self.weigh(text)
        for joint in (joint for joint in weighing.words.parse.joints if start < joint < end):
            first, second = weighing.filled(sheet, start, joint), weighing.filled(sheet, joint, end)
            whole = weighing.filled(sheet, start, end)
            if _are_two(first, second, whole, listed=text[joint - 1].isalpha() or self._adds_at(text, joint)):
                rest = self._repeats(text, sheet, joint, end, odds)
                request = _request(first, text[start:joint], odds)
                shared = {key: value for key, value in rest[-1].values.items() if key in request.missing}
                request = replace(request, values=request.values | shared)
                return [request, *(_sharing(each, request) for each in rest)]
        return [_request(weighing.filled(sheet, start, end), text[start:end], odds)]

    def _adds_at(self, text: str, joint: int) -> bool:
        return any(each.start == joint and each.adds for each in self.weigh(text).words.parse.clauses)


def _request(filling: Filling, text: str, odds: float) -> Request:
    return Request(filling.form, text, filling.values(), filling.invalid(), filling.to_say_back, odds)


def _are_two(first: Filling, second: Filling, whole: Filling, *, listed: bool) -> bool:
    """After a mere comma, one other value is a repair. Two are another call."""
    used = [each.option for each in whole.taken]
    differing = 0
    for key in first.found.keys() & second.found.keys():
        one, other = first.found[key][0], second.found[key][0]
        spare = any(not any(map(each.option.overlaps, used)) for each in (one, other))
        apart = one.option.value != other.option.value and one.option.span.attempt == other.option.span.attempt
        sure = min(one.odds, other.odds) >= SURE_VALUE and not first.form.parameters[key].many
        alike = one.option.source == other.option.source and one.option.span.tags[:2] == other.option.span.tags[:2]
        differing += (
            spare and apart and sure and (alike or one.option.source != "name") and not one.option.span.unwanted
        )
    return differing >= (1 if listed else 2)


def _sharing(request: Request, first: Request) -> Request:
    parameters = request.form.parameters
    shared = {k: v for k, v in first.values.items() if k in request.missing or parameters[k].kind == "date"}
    return replace(request, values=shared | request.values)


def _linked(request: Request, earlier: list[Request], abandoned: list[Request]) -> Request:
    """What it lacks may have been said for an earlier request, or be in that one's result."""
    request = replace(request, values=request.values | request.borrowed(abandoned + earlier))
    others = [each for each in earlier if each.form is not request.form]
    return replace(request, after=others[-1].form.name) if others and request.missing else request
