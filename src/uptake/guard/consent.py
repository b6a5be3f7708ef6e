"""Calls that need a yes: those whose tool says so, and those that have just been made."""

import re
from typing import Any

from uptake.guard.assent import agrees, is_a_yes
from uptake.guard.case import Case
from uptake.guard.claims import leaves
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.guard.rulings import Objection
from uptake.languages.identifiers import name_words
from uptake.languages.language import Language

_OF_THE_ATTEMPT = re.compile(r"idempotency|request id|nonce|timestamp")  # Such an argument differs each time.


def unconfirmed(case: Case) -> Objection | None:
    """A yes counts if it answers a read-back of every value that the user gave, and is their last word on it."""
    for line in reversed([line for line in case.fresh if line.start <= case.attempt.at]):
        if agrees(case, line) and _answers_a_read_back(case, line):
            return None
        if case.last_place > case.start_of(line) or case.language.turns.repairs(line.text):
            break
    return Objection("unconfirmed", "it needs the user's yes to a read-back")


def duplicate(attempt: Attempt, minutes: Minutes, language: Language, *, repeatable: bool) -> Objection | None:
    """Cheap enough to be asked at the very moment of starting, when it is known what else has started."""
    twins = [each for each in minutes.done_before(attempt) if _is_same(each, attempt)]
    if not twins:
        return None
    last = twins[-1]
    since = [line for line in minutes.of("user") if last.at < line.start <= attempt.at]
    asked = [line for line in since if not _only_wonders(line, language)]
    changed_since = any(each.at > last.at and each not in twins for each in minutes.done_before(attempt))
    undone_since = any(each.stands and each.at > last.at and each.name != attempt.name for each in minutes.attempts)
    if asked and (repeatable or changed_since or (undone_since and len(asked) > 1)):
        return None
    if any(_wants_another(line, last, minutes, language) for line in asked):
        return None
    if not since and len(twins) < _times_asked(attempt, minutes, language):
        return None
    return Objection("duplicate", f"the same call {'is running' if last.state == 'running' else 'was made'} already")


def _answers_a_read_back(case: Case, yes: Line) -> bool:
    minutes = case.minutes
    if not minutes.of("agent"):  # Its words are not passed on, so the guard can only take it to have done as told.
        return any(_was_told_to_ask(each, case.attempt) and each.at < yes.start for each in minutes.attempts)
    prompt = minutes.prompt_of(yes)
    if prompt is None or case.language.revising.ANYTHING_ELSE.closes(prompt.text):
        return False
    said = [claim for claim in case.claims if case.places[claim] and claim.sort != "prose" and claim.value != 1]
    # The user may have murmured between the values and the question.
    before = [line for line in minutes.of("agent", case.fresh_since) if line.start < prompt.start][-1:]
    read_back = [prompt, *before] if prompt.asks else [prompt]
    if said:
        return all(any(case.is_in(claim, line) for line in read_back) for claim in said)
    told = any(_was_told_to_ask(each, case.attempt) and each.at < prompt.start for each in minutes.attempts)
    values = (claim for claim in case.claims if claim.sort != "switch" and claim.value != 1)
    names_it = case.names_the_tool(prompt.text) or any(case.is_in(claim, prompt) for claim in values)
    return prompt.asks and (told or names_it)


def _was_told_to_ask(earlier: Attempt, attempt: Attempt) -> bool:
    return earlier.cause in ("unconfirmed", "duplicate") and _is_same(earlier, attempt)


def _wants_another(line: Line, twin: Attempt, minutes: Minutes, language: Language) -> bool:
    words, revising = language.words, language.revising
    own = revising.telling(_wording(twin))
    for clause in re.split(r"[,.;!?\u3001\u3002]", line.text):
        other_words = revising.telling(revising.ONCE_MORE.without(clause)) - own
        repeats = words.REPEAT.make_up(clause, words.PADDING | words.APOLOGY) or words.HOLD_ON.within(clause)
        about_it = len(other_words) <= bool(revising.telling(clause) & own) or (
            words.ASKING.within(clause) and not line.asks
        )
        if revising.ONCE_MORE.within(clause) and about_it and not repeats:
            return True
    if not is_a_yes(line, language, f"{_wording(twin)} again twice another"):
        return False
    told = any(_was_told_to_ask(each, twin) and twin.at <= each.at < line.start for each in minutes.attempts)
    if (prompt := minutes.prompt_of(line)) is None:
        return told and not minutes.of("agent")
    return (
        prompt.asks
        and (told or revising.ONCE_MORE.within(prompt.text))
        and not revising.ANYTHING_ELSE.closes(prompt.text)
    )


def _only_wonders(line: Line, language: Language) -> bool:
    """ "Hello? Did that go through?" """
    words = language.words
    asks = line.asks and not (words.ASKING | language.revising.ONCE_MORE).within(line.text)
    return asks or (words.THANKS | words.GREETING).make_up(line.text, words.PADDING)


def _times_asked(attempt: Attempt, minutes: Minutes, language: Language) -> float:
    """Where a tool takes no count, "two teas" is rightly two calls."""
    values = [value for _, value in leaves(attempt.arguments)]
    if any(re.search(r"\d", str(value)) for value in values):
        return 1
    things = language.revising.telling(name_words(" ".join(map(str, values))))
    for line in [line for line in minutes.of("user") if line.start <= attempt.at][-1:]:
        for count in language.numbers.find_numbers(line.text):
            if things & language.revising.telling(" ".join(line.text[count.end :].split()[:2])):
                return count.value
    return 1


def _wording(attempt: Attempt) -> str:
    return name_words(" ".join([attempt.name, *(f"{key} {value}" for key, value in leaves(attempt.arguments))]))


def _is_same(one: Attempt, other: Attempt) -> bool:
    """Whatever the order, case or type of the values, and whether or not the obvious is spelt out."""

    def plain(value: Any) -> str:
        text = " ".join(str(value).casefold().split()).removesuffix(".0")
        return re.sub(r"^(\w+(?: \w+)?), [^\W\d]+$", r"\1", text)  # A town, with or without its country.

    def essence(attempt: Attempt) -> list[tuple[str, str]]:
        given = (
            (key, value) for key, value in leaves(attempt.arguments) if not _OF_THE_ATTEMPT.search(name_words(key))
        )
        return sorted((key, plain(value)) for key, value in given if value is not False and plain(value) != "1")

    return one.name == other.name and essence(one) == essence(other)
