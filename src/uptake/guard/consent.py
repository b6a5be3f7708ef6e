"""Calls that need a yes: those whose tool says so, and those that have just been made."""

from uptake.guard.case import Case
from uptake.guard.claims import leaves
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.guard.rulings import Objection
from uptake.languages.language import Language


def unconfirmed(case: Case) -> Objection | None:
    """A yes counts if it answers a read-back of every value that the user gave, and is their last word on it."""
    for line in reversed([line for line in case.fresh if line.start <= case.attempt.at]):
        if is_a_yes(line, case.language) and _answers_a_read_back(case, line):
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


def is_a_yes(line: Line, language: Language) -> bool:
    words, text = language.words, line.text
    opens = words.YES.opens((words.FILLER | words.APOLOGY).after(text)) or words.YES.make_up(text, words.PADDING)
    rest = (words.YES | words.PADDING).after(text)
    hedges = (words.REPAIR | words.HOLD_ON | words.NEVER_MIND).opens(rest) or rest.startswith("but ")
    asks = line.asks and not words.ASKING.within(text)
    return opens and not (hedges or asks or words.CHANGE.within(text) or words.only_sounds_like_yes(text))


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
    return all(any(case.is_in(claim, line) for line in read_back) for claim in said) and bool(said or prompt.asks)


def _was_told_to_ask(earlier: Attempt, attempt: Attempt) -> bool:
    return earlier.cause in ("unconfirmed", "duplicate") and _is_same(earlier, attempt)


def _wants_another(line: Line, twin: Attempt, minutes: Minutes, language: Language) -> bool:
    words, revising = language.words, language.revising
    if revising.ONCE_MORE.within(line.text):
        return not words.REPEAT.make_up(line.text, words.PADDING | words.APOLOGY)
    if not is_a_yes(line, language):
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
    """Where a tool takes no count, "two of those" is rightly two calls."""
    lines = [line for line in minutes.of("user") if line.start <= attempt.at][-1:]
    counts = [each.value for line in lines for each in language.numbers.find_numbers(line.text)]
    held = " ".join(str(value) for _, value in leaves(attempt.arguments))
    counted = language.numbers.find_numbers(held) or any(letter.isdigit() for letter in held)
    return counts[0] if len(counts) == 1 and held and not counted else 1


def _is_same(one: Attempt, other: Attempt) -> bool:
    """Whatever the order, case or type in which a model writes the values."""

    def plain(attempt: Attempt) -> list[tuple[str, str]]:
        given = ((key, value) for key, value in leaves(attempt.arguments) if value is not False)
        return sorted((key, " ".join(str(value).casefold().split()).removesuffix(".0")) for key, value in given)

    return one.name == other.name and plain(one) == plain(other)
