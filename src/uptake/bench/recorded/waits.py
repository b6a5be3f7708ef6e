"""Silences that the agent should have ended."""

from collections.abc import Iterator

from uptake.bench.play.sounds import GAP
from uptake.bench.recorded.conversation import Conversation, Said
from uptake.bench.recorded.findings import Finding, excerpt, lasting
from uptake.bench.recorded.intent import is_a_request, is_finished, is_harmless, wants_an_answer
from uptake.bench.score.speech import SYLLABLE
from uptake.languages.phrases import Phrases

# How many times as long a wait may be.
WHOEVER = 1.5  # In a mono recording, where it may be the caller who is thinking.
AT_THE_END = 2  # Where nobody speaks again. It takes a moment to hang up.
ANNOUNCED = 2.5  # Once the agent has said that it is at work.

_STILL_THERE = Phrases("still (there|with me|on the line)|(you|when you're) ready|more time|anything else")


def long_waits(call: Conversation) -> Iterator[Finding]:
    if call.apart and not call.agent:
        yield from _never_answered(call)
        return
    for last, following in _silences(call):
        start, end = last.end, following.start if following else call.seconds
        if (times := (end - start) / call.longest_wait) <= (1 if following else AT_THE_END):
            continue
        cause = max((at for at, said in enumerate(call.caller) if said.words and said.start < start), default=None)
        silence = f"{end - start:.1f} s of silence after {excerpt(last.text, closing=True)}"
        if not call.apart:
            if following and times > WHOEVER:
                yield lasting("long_wait", start, end, f"{silence}, whoever was to speak", None)
        elif cause is not None and _is_owed_an_answer(call, call.caller[cause], last, following):
            how = "" if following in call.agent else ", until the caller spoke again" if following else ", to the end"
            yield lasting("long_wait", start, end, silence + how, cause)
        elif times > ANNOUNCED and _is_at_work(call, start, end, following):
            yield lasting("long_wait", start, end, f"{silence}, while it was at work", cause, "dead_air")


def response_latencies(call: Conversation) -> list[float]:
    answered = ((last, following) for last, following in _silences(call) if following in call.agent)
    return [
        round(following.start - last.end, 2)
        for last, following in answered
        if following and last in call.caller and not last.language.words.FILLER.make_up(last.text)
    ]


def _never_answered(call: Conversation) -> Iterator[Finding]:
    """However soon the caller gave up."""
    if (cause := next((at for at, said in enumerate(call.caller) if wants_an_answer(said, call)), None)) is not None:
        yield lasting("long_wait", call.caller[cause].end, call.seconds, "it said nothing in the whole call", cause)


def _silences(call: Conversation) -> Iterator[tuple[Said, Said | None]]:
    """The speech on either side of each. A noise of the caller's ends no wait, and nor does a click of the agent's."""
    spoken = [*(s for s in call.caller if s.words), *(s for s in call.agent if s.words or s.seconds >= SYLLABLE)]
    last = None
    for said in sorted(spoken, key=lambda said: said.start):
        if last and said.start > last.end:
            yield last, said
        last = said if last is None or said.end > last.end else last
    if last:
        yield last, None


def _is_owed_an_answer(call: Conversation, said: Said, last: Said, following: Said | None) -> bool:
    # An agent that is broken in on may stop only after the caller has.
    has_the_last_word = said is last or (last.start < said.start and last.end - said.end < GAP)
    if not has_the_last_word:
        return False
    if following and following in call.agent:  # If it answers at last, it took the words to want an answer.
        return not (is_harmless(said) or _checks_in(following)) or wants_an_answer(said, call)
    return wants_an_answer(said, call) and (is_finished(said) if following else is_a_request(said))


def _checks_in(speech: Said) -> bool:
    words, text = speech.language.words, speech.text
    return speech.asks and ((words.GREETING | words.HOW_IS_IT_GOING).within(text) or _STILL_THERE.within(text))


def _is_at_work(call: Conversation, start: float, end: float, following: Said | None) -> bool:
    """A tool is running, or the agent has more to say than to ask if the caller is there."""
    if any(use.start < start + GAP and (use.end or 0) > (start + end) / 2 for use in call.uses or []):
        return True
    before = call.agent_before(start)
    if not before or before.asks or not following or following not in call.agent:
        return False
    words = following.language.words
    opening = "".join(following.language.speakable.sentences(following.text)[:1])
    moves_on = opening.endswith(("?", "\uff1f")) or (words.GREETING | words.FAREWELL).within(following.text)
    asked = [said for said in call.caller if said.words and said.start < start]
    return not moves_on and bool(asked) and not words.HOLD_ON.within(asked[-1].text)
