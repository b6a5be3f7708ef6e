"""What the agent did when both spoke: it cut in, talked on, or stopped for nothing."""

from collections.abc import Iterator
from math import inf

from uptake.bench.recorded.conversation import Conversation, Said
from uptake.bench.recorded.findings import Finding, excerpt, lasting
from uptake.bench.recorded.intent import is_aside, is_finished, is_harmless, steers
from uptake.bench.score.scene import BREATH, COLLISION, YIELD_GRACE
from uptake.bench.score.speech import joined

# In seconds.
SLOWEST_STOP = 1.5  # From the caller's first word. Time to hear it, judge it, and empty a buffer.
CLASH = 1.0  # Of both at once. Less is an early answer, unless it says stop.
LAST_WORD = 0.3  # People too begin on each other's last syllable.
LONGEST_PAUSE = 1.5  # Within a sentence.
BETWEEN_WORDS = 0.12  # An agent that is stopped in such a gap seems to have stopped before the cause.
BETWEEN_SENTENCES = 0.8  # An agent that goes on so soon had not stopped.
HANGING_UP = 0.5  # Speech that ends so near the recording's end was cut by that.

ABRUPT = 0.45  # Of its level. Speech that ends by itself has died away under this.
# How finished its words must seem: with a closing mark, and without. The head was fitted to callers, and not to agents.
MAY_BE_WHOLE, SURELY_WHOLE = 0.1, 0.9


def talk_overs(call: Conversation) -> Iterator[Finding]:
    told_until = 0.0  # Once is enough for one utterance of the agent's.
    for at, said in enumerate(call.caller):
        if said.words and (found := _talks_on(call, at) or _cuts_in(call, at) or _cuts_into_a_pause(call, at)):
            yield from [found] * (found.t >= told_until)
            told_until = found.end


def false_stops(call: Conversation) -> Iterator[Finding]:
    for speech, resumed in zip(call.agent, [*(each.start for each in call.agent[1:]), inf], strict=False):
        causes = [s for s in call.caller if speech.start <= s.start < speech.end + BETWEEN_WORDS]
        causes = [said for said in causes if speech.end <= said.end + YIELD_GRACE]
        stays_silent = resumed - speech.end >= BREATH and call.seconds - speech.end >= HANGING_UP
        if not (causes and stays_silent and speech.words) or speech.is_backchannel or not _broke_off(speech):
            continue
        said, since = causes[-1], [each for each in call.caller if each.start >= speech.end + BETWEEN_WORDS]
        heard = [*causes, *(each for each in since if each.start < speech.end + BREATH)]
        if not any(_takes_the_turn(each, call) for each in heard) and not _answers(said, speech):
            silent = min(resumed, since[0].start if since else call.seconds) - speech.end
            yield Finding(
                kind="false_stop",
                t=said.start,
                start=said.start,
                end=speech.end + min(silent, 2 * BREATH),
                seconds=round(silent, 2),
                happened=f"it broke off at {excerpt(speech.text, closing=True)} for {excerpt(said.text)}",
                cause=call.caller.index(said),
            )


def stop_latencies(call: Conversation) -> list[float]:
    """Of speech that a turn broke into, whether it stopped for that or not."""
    broken = ((said, _going_on(call, said)) for said in call.caller if said.words)
    return [round(speech.end - said.start, 2) for said, speech in broken if speech and _takes_the_turn(said, call)]


def _going_on(call: Conversation, said: Said) -> Said | None:
    turns = (each for each in call.agent if each.start < said.start + COLLISION and each.end > said.start)
    return next((each for each in turns if not each.is_backchannel and each.words), None)


def _takes_the_turn(said: Said, call: Conversation) -> bool:
    return not is_harmless(said) and not is_aside(said, call)


def _talks_on(call: Conversation, at: int) -> Finding | None:
    said = call.caller[at]
    if not (speech := _going_on(call, said)):
        return None
    for later in (each for each in call.agent if speech.start < each.start):
        if later.start - speech.end > BETWEEN_SENTENCES or later.start > said.end or _broke_off(speech):
            break
        speech = later
    if (lasted := speech.end - said.start) <= SLOWEST_STOP:
        return None
    if (said.seconds < CLASH and not steers(said)) or not _takes_the_turn(said, call):
        return None
    happened = f"it talked on for {lasted:.1f} s through {excerpt(said.text)}"
    return lasting("talk_over", said.start, speech.end, happened, at, "talked_on")


def _cuts_in(call: Conversation, at: int) -> Finding | None:
    said = call.caller[at]
    inside = [s for s in call.agent if said.start + COLLISION <= s.start < said.end - LAST_WORD]
    speech = next((each for each in inside if each.words and not each.is_backchannel), None)
    if not speech or not _takes_the_turn(said, call):
        return None
    so_far = joined(word for word in said.words if word.start < speech.start) or said.text
    happened = f"it cut in on {excerpt(so_far, closing=True)} with {excerpt(speech.text)}"
    return lasting("talk_over", speech.start, min(said.end, speech.end), happened, at, "cut_in")


def _cuts_into_a_pause(call: Conversation, at: int) -> Finding | None:
    """To answer words that were finished is no fault, even if the caller then thinks of more."""
    said, before = call.caller[at], call.caller[max(0, at - 1)]
    speech = _going_on(call, said)
    if not at or not speech or speech.start < before.end - LAST_WORD or said.start - before.end > LONGEST_PAUSE:
        return None
    if not (_takes_the_turn(before, call) and _takes_the_turn(said, call)) or is_finished(before):
        return None
    happened = f"it cut into a pause after {excerpt(before.text, closing=True)}, before {excerpt(said.text)}"
    return lasting("talk_over", speech.start, min(said.end, speech.end), happened, at, "cut_in")


def _broke_off(speech: Said) -> bool:
    """The recogniser closes nearly anything with a full stop, so the sound is asked too."""
    closed = speech.text.rstrip("\"'”").endswith(tuple(".?!\u3002\uff1f\uff01")) and not speech.text.endswith("...")
    return speech.ending >= ABRUPT or not is_finished(speech, MAY_BE_WHOLE if closed else SURELY_WHOLE)


def _answers(said: Said, speech: Said) -> bool:
    """A yes to a question that was put is a turn."""
    asked = joined(word for word in speech.words if word.start < said.end)
    return said.language.words.YES.within(said.text) and any(mark in asked for mark in "?\uff1f")
