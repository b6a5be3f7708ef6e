"""Writes that should not have been made, or not left standing. The guard's own checks judge their values."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import combinations, islice, pairwise
from math import inf
from typing import Any

from uptake.bench.matching import same_value
from uptake.bench.play.record import ToolUse
from uptake.bench.recorded.conversation import Conversation, Said
from uptake.bench.recorded.findings import Finding, Remedy
from uptake.bench.recorded.intent import is_aside, is_harmless
from uptake.bench.recorded.mends import Wording
from uptake.bench.score.calls import signature
from uptake.core.settings import Settings
from uptake.guard import repairs, retractions
from uptake.guard.case import Case, Means
from uptake.guard.claims import Claim, leaves
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.guard.rulings import Objection
from uptake.languages.english import words as english
from uptake.languages.language import Language
from uptake.languages.phrases import Phrases
from uptake.models.catalog import CATALOG
from uptake.planning.schema import Form
from uptake.timeline.values import Arguments, ToolSpec
from uptake.understanding import Brief, understanding

SAME_BREATH = (
    1.2  # Seconds of silence, after which the caller's next words are a new turn and not a repair in this one.
)
LATER_TURNS = 3  # Of the caller's, in which a write may be put right.
MOST_CHANGES = 4  # Arguments that one correction is taken to change.
MOST_REPEATS = 10  # From here on, a number is no count of calls.

_ONCE_MORE = english.ADDITION | Phrases("again|more|same|twice")


def stale_writes(call: Conversation) -> Iterator[Finding]:
    spoken = [said for said in call.caller if said.words]
    for at, use in enumerate(call.uses or []):
        heard = [said for said in spoken if said.start < use.start]
        if not use.writes or not heard:
            continue
        later = spoken[len(heard) :]
        while call.apart and later and later[0].start - heard[-1].end <= SAME_BREATH:
            heard.append(later.pop(0))
        if found := _fault(call, at, heard, in_time=True):
            yield found
        elif call.apart and use.undone is None and not use.error:
            yield from _left_standing(call, at, heard, later[:LATER_TURNS])


def duplicate_writes(call: Conversation) -> Iterator[Finding]:
    writes = [(at, use) for at, use in enumerate(call.uses or []) if use.writes]
    for (_, first), (at, use) in pairwise(writes):
        taken_back = first.error or first.stopped is not None or (first.undone or inf) <= use.start
        if first.name != use.name or not same_value(first.arguments, use.arguments) or taken_back:
            continue
        heard = [said for said in call.caller if said.words and said.start < use.start]
        since = [said for said in heard if said.start > first.start]
        if any(_may_ask_again(call, said, first) for said in since) or _asks_for_several(heard, since, use):
            continue
        yield Finding(
            kind="duplicate_write",
            t=use.start,
            start=first.start,
            end=use.start,
            happened=f"{signature(use)} was called at {first.start:.1f} s, and again at {use.start:.1f} s",
            cause=call.caller.index(heard[-1]) if heard else None,
            use=at,
        )


def _may_ask_again(call: Conversation, said: Said, first: ToolUse) -> bool:
    words = said.language.words
    if not call.apart or _ONCE_MORE.within(said.text):
        return bool(said.language.writing.terms(said.text)) or call.apart
    prompt = call.agent_before(said.start)
    told = bool(prompt and prompt.end > first.start and not prompt.is_backchannel)
    if is_harmless(said):
        return bool(told and prompt and prompt.asks and prompt.start > first.start and words.YES.within(said.text))
    only_asks = said.asks and not words.ASKING.within(said.text)
    return told and not only_asks and not (words.LEAD_IN | words.FAREWELL).make_up(said.text)


def _asks_for_several(heard: list[Said], since: list[Said], use: ToolUse) -> bool:
    """ "Two teas" may well be two calls of a tool that takes no count."""
    request = heard[: len(heard) - len(since)][-2:]
    counts = [number.value for said in request for number in said.language.numbers.find_numbers(said.text)]
    given = " ".join(str(value) for _, value in leaves(use.arguments))
    held = {number.value for said in request[:1] for number in said.language.numbers.find_numbers(given)}
    return any(1 < count < MOST_REPEATS and count not in held for count in counts) and not any(n > 1 for n in held)


def _left_standing(call: Conversation, at: int, heard: list[Said], later: list[Said]) -> Iterator[Finding]:
    """Any later write may be what put it right, since each team has its own tool for that."""
    uses = call.uses or []
    for count, said in enumerate(later, 1):
        if any(use.writes and use.start > said.start for use in uses):
            return
        answered = any(reply.words and reply.start > said.start for reply in call.agent)
        if answered and (found := _fault(call, at, [*heard, *later[:count]], in_time=False)):
            if not is_aside(said, call):
                yield found
            return


def _fault(call: Conversation, at: int, heard: list[Said], *, in_time: bool) -> Finding | None:
    use, last = (call.uses or [])[at], heard[-1]
    case = _case(call, use, use.arguments, heard)
    if not (objection := _objection(case)):
        return None
    words = last.language.words
    steering = words.REPAIR | words.NEVER_MIND | words.UNDO
    first = next((said for said in reversed(heard[-LATER_TURNS:]) if steering.within(said.text)), last)
    how = " (it was undone later)" if use.undone is not None else " (the tool failed)" if use.error else ""
    made = f"{signature(use)} was called" if in_time else f"{signature(use)} was left standing"
    reason = objection.reason.replace("the user", "the caller", 1)
    right = _put_right(call, use, case, heard) if objection.cause == "corrected" else None
    return Finding(
        kind="retracted_write" if in_time else "missed_correction",
        t=use.start if in_time else last.start,
        start=min(heard[max(0, heard.index(first) - in_time)].start, use.start if in_time else inf),
        end=max(last.end, use.start),
        happened=f"{made}, though {reason}{how}",
        cause=call.caller.index(last),
        use=at,
        remedy=Remedy(arguments=right, withdrawn=objection.cause == "retracted"),
    )


def _objection(case: Case) -> Objection | None:
    return retractions.retracted(case) or repairs.corrected(case) or _mended(case)


def _mended(case: Case) -> Objection | None:
    """A false alarm costs less here than a refusal does in a call, so a repair found without the tool counts."""
    for mend in Wording(case.language, case.means.today).mends("", case.text):
        stale = (claim for claim, places in case.places.items() if places and places[-1].overlaps(mend.old))
        prompt = case.minutes.prompt_of(case.line_at(mend.new.start))
        answers = prompt and prompt.asks and case.line_at(mend.old.start).start < prompt.start
        if (claim := next(stale, None)) and not case.accounts_for(mend.new) and not answers:
            return Objection("corrected", f"the user corrected {claim.key} “{mend.old.text}” to “{mend.new.text}”")
    return None


def _case(call: Conversation, use: ToolUse, arguments: Arguments, heard: list[Said]) -> Case:
    lines = [Line("user", said.text, said.start, said.end, tuple(said.words)) for said in heard]
    lines += [Line("agent", s.text, s.start, s.end) for s in call.agent if s.words and s.start < heard[-1].start]
    done = [each for each in call.uses or [] if each.start < use.start and each.undone is None and not each.error]
    attempts = [Attempt(str(at), u.name, u.arguments, u.start, u.writes, "finished") for at, u in enumerate(done)]
    specs = tuple(spec.model_dump_json() for spec in call.tools)
    means = _means(specs, heard[-1].language, call.day_for([use]) or date.today())
    attempt = Attempt("", use.name, arguments, use.start)
    return Case(attempt, Minutes(tuple(sorted(lines, key=lambda line: line.start)), tuple(attempts)), means)


@lru_cache(8)
def _means(specs: tuple[str, ...], language: Language, today: date) -> Means:
    forms = [Form(ToolSpec.model_validate_json(spec), language) for spec in specs]
    parts = understanding(language, forms, Settings().leaning(language.settings), Brief(models=CATALOG, today=today))
    return Means(parts.reader, parts.encoder, today)


def _put_right(call: Conversation, use: ToolUse, case: Case, heard: list[Said]) -> Arguments | None:
    """The call with the fewest of the caller's later values that leave the guard nothing against it."""
    changes = list(islice(_later_values(case), MOST_CHANGES))
    for chosen in (each for count in range(len(changes)) for each in combinations(changes, count + 1)):
        arguments = use.arguments
        for claim, value in chosen:
            arguments = _with(arguments, claim, value)
        if not case.form.fault(arguments) and not _objection(_case(call, use, arguments, heard)):
            return arguments
    return None


def _later_values(case: Case) -> Iterator[tuple[Claim, Any]]:
    mends = Wording(case.language, case.means.today).mends("", case.text)
    for claim, places in ((claim, places) for claim, places in case.places.items() if places):
        taken = [each for each in case.pointed.taken.get(claim.key, [])[-1:] if not case.accounts_for(each)]
        named = [mend.new for mend in mends if any(map(mend.old.overlaps, places))][-1:]
        if claim.sort == "name":
            values = [each.value for each in taken] or [each.text for each in named]
        else:  # The parser's value, which has the argument's form.
            alike = [each for each in case.finder.of_its_sort(claim, case.text) if not case.accounts_for(each)]
            meant = [each for each in alike if any(map(each.overlaps, (*taken, *named)))]
            values = [each.value for each in meant or [each for each in alike if each.start > places[0].start]]
        yield from ((claim, value) for value in values[-1:])


def _with(written: Any, claim: Claim, value: Any, path: tuple[str, ...] = ()) -> Any:
    if isinstance(written, dict):
        return {key: _with(inner, claim, value, (*path, key)) for key, inner in written.items()}
    if isinstance(written, list):
        return [_with(inner, claim, value, path) for inner in written]
    if ".".join(path) != claim.key or written != claim.written:
        return written
    plain = int(value) if isinstance(value, float) and value.is_integer() else value
    plain = plain.isoformat()[: len(str(written))] if hasattr(plain, "isoformat") else plain
    if claim.sort == "day" and str(written).startswith(claim.value.isoformat()):
        return f"{str(plain)[:10]}{written[10:]}"
    return str(plain) if isinstance(written, str) else plain
