"""Calls that need a yes: those whose tool says so, and those that have just been made."""

from uptake.guard.case import Case
from uptake.guard.claims import leaves
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.guard.rulings import Objection
from uptake.languages.language import Language
from uptake.languages.phrases import Phrases

_ONCE_MORE = Phrases(
    "another|one more|once more|a second|(same|that|it|do it|[a-z]+ it) again|^again|again$|[a-z0-9]+ more"
)
_ONCE_MORE_WIDE = ("もう一", "もうひと", "もう1", "追加", "また", "おかわり")


def unconfirmed(case: Case) -> Objection | None:
    """A yes counts if it answers a read-back of every value that the user gave, and is their last word on it."""
    lines = [line for line in case.fresh if line.start <= case.attempt.at]
    for line in reversed(lines):
        if is_a_yes(line, case.language) and _answers_a_read_back(case, line):
            return None
        if case.last_place > case.start_of(line) or case.language.turns.repairs(line.text):
            break
    return Objection("unconfirmed", "it needs the user's yes to a read-back")


def duplicate(attempt: Attempt, minutes: Minutes, language: Language, *, repeatable: bool) -> Objection | None:
    """Cheap enough to be asked at the very moment of starting, when it is known what else has started."""
    done = minutes.done_before(attempt)
    twins = [each for each in done if _mark(each, language) == _mark(attempt, language)]
    if not twins:
        return None
    since = [line for line in minutes.of("user") if twins[-1].at < line.start <= attempt.at]
    changed_since = any(each.stands and each.at > twins[-1].at and each not in twins for each in minutes.attempts)
    asked = [line for line in since if not _only_wonders(line, language)]
    if asked and (
        repeatable or changed_since or any(_wants_another(line, twins[-1], minutes, language) for line in asked)
    ):
        return None
    if not since and len(twins) < _times_asked(attempt, minutes, language):
        return None
    state = "is already running" if twins[-1].state == "running" else "has already been made"
    return Objection("duplicate", f"the same call {state}")


def is_a_yes(line: Line, language: Language) -> bool:
    words, said = language.words, (language.words.FILLER | language.words.APOLOGY).after(line.text)
    opens = words.YES.opens(said) or words.YES.make_up(line.text, words.PADDING)
    rest = (words.YES | words.PADDING).after(line.text)
    hedges = (words.REPAIR | words.HOLD_ON | words.NEVER_MIND).opens(rest) or rest.startswith("but ")
    asks = line.text.rstrip().endswith("?") and not words.ASKING.within(line.text) and len(rest.split()) < 2
    return opens and not (hedges or asks or words.CHANGE.within(line.text) or words.only_sounds_like_yes(line.text))


def _answers_a_read_back(case: Case, yes: Line) -> bool:
    minutes = case.minutes
    if not minutes.of("agent"):  # Its words are not passed on, so the guard can only take it to have done as told.
        return any(
            _is_told_to_ask(each, case.attempt, case.language) and each.at < yes.start for each in minutes.attempts
        )
    if (prompt := minutes.prompt_of(yes)) is None:
        return False
    said = [claim for claim in case.claims if case.places[claim] and claim.sort != "prose" and claim.value != 1]
    before = [line for line in minutes.of("agent", case.fresh_since) if line.start < prompt.start][-1:]
    read_back = [prompt, *before] if prompt.asks and not _asks_for_more(prompt) else [prompt]
    return all(any(case.is_in(claim, line) for line in read_back) for claim in said) and not _asks_for_more(prompt)


def _asks_for_more(prompt: Line) -> bool:
    return Phrases("anything else( [a-z]+){0,6}").closes(prompt.text)


def _is_told_to_ask(earlier: Attempt, attempt: Attempt, language: Language) -> bool:
    return earlier.cause in ("unconfirmed", "duplicate") and _mark(earlier, language) == _mark(attempt, language)


def _wants_another(line: Line, twin: Attempt, minutes: Minutes, language: Language) -> bool:
    if _ONCE_MORE.within(language.words.POLITE.without(line.text)) or any(
        each in line.text for each in _ONCE_MORE_WIDE
    ):
        return not language.words.REPEAT.make_up(line.text, language.words.PADDING | language.words.APOLOGY)
    prompt = minutes.prompt_of(line)
    told = any(_is_told_to_ask(each, twin, language) and twin.at <= each.at < line.start for each in minutes.attempts)
    offered = (
        prompt is not None and prompt.asks and (told or _ONCE_MORE.within(prompt.text)) and not _asks_for_more(prompt)
    )
    return is_a_yes(line, language) and (offered or (told and not minutes.of("agent")))


def _only_wonders(line: Line, language: Language) -> bool:
    words = language.words
    asks = line.text.rstrip().endswith(("?", "\uff1f")) and not words.ASKING.within(line.text)
    return (asks and not _ONCE_MORE.closes(line.text)) or (words.THANKS | words.GREETING).make_up(
        line.text, words.PADDING
    )


def _times_asked(attempt: Attempt, minutes: Minutes, language: Language) -> float:
    """Where a tool takes no count, "two of those" is rightly two calls."""
    values = [value for _, value in leaves(attempt.arguments)]
    lines = [line for line in minutes.of("user") if line.start <= attempt.at][-1:]
    counts = [each.value for line in lines for each in language.numbers.find_numbers(line.text)]
    held = " ".join(map(str, values))
    if len(counts) != 1 or not held or language.numbers.find_numbers(held) or any(letter.isdigit() for letter in held):
        return 1
    return counts[0]


def _mark(attempt: Attempt, language: Language) -> tuple[str, list[tuple[str, str]]]:
    """The same whatever the order, case or type in which a model writes the values."""

    def plain(value: object) -> str:
        return f"{value:g}" if isinstance(value, float) else " ".join(str(value).casefold().split())

    return attempt.name, sorted((key, plain(value)) for key, value in leaves(attempt.arguments) if value is not False)
