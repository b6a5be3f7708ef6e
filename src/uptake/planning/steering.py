"""Turns that steer the conversation and ask for no tool: yes, no, stop, never mind, thanks."""

import re
from collections.abc import Iterable
from typing import Literal

from uptake.languages.english import lines, statements, words
from uptake.languages.english.results import listed
from uptake.languages.identifiers import name_words
from uptake.languages.phrases import Phrases
from uptake.planning.schema import Form
from uptake.timeline.values import CallView, Plan, Situation

MOST_ABILITIES_ALOUD = 4

_LEAD_IN = words.PADDING | words.REPAIR | words.NO | words.HOLD_ON | words.ASKING
_TAKE_BACK = words.NEVER_MIND | words.UNDO
_PAUSE = words.REPAIR | words.NO | words.HOLD_ON | words.STOP | words.PROHIBITION
_SMALL_WORDS = words.PADDING | words.BACKCHANNEL | words.APOLOGY | words.ASKING
_WAIT = Plan(floor="hold", reply=lines.TAKE_YOUR_TIME, keeps_draft=True, why="the user asked for time")


def steer(situation: Situation) -> Plan | None:
    """What acts on the calls in hand. These words mean the same whatever the tools are."""
    text = situation.words
    held = [call for call in situation.calls if call.state == "held"]
    if _is_an_aside(text):
        return Plan(keeps_draft=True, why="it was said to someone else")
    running = [call for call in situation.calls if call.state == "running" or call in held]
    if running and words.HOW_IS_IT_GOING.make_up(text, _SMALL_WORDS | words.GREETING):
        reply = "" if running[-1].wants_consent else running[-1].progress or lines.STILL_WORKING
        return Plan(reply=reply, keeps_draft=True, why="the user asked how it goes")
    if any(call.wants_consent for call in held) and words.YES.make_up(text, words.PADDING):
        return Plan(consent=True, why="the user said yes")
    if _TAKE_BACK.make_up(text, _LEAD_IN | words.STOP):
        if situation.draft:
            return Plan(reply=lines.ALL_RIGHT, why="the user gave up the request")
        # "Never mind" reaches back one turn. Only "cancel that" and its like reach further.
        latest = [call for call in situation.calls[-1:] if words.UNDO.within(text)]
        live = [call for call in situation.calls if call.recent or call in held + latest or call.state == "running"]
        open_to_it = [c for c in live if c.state in ("held", "running") or (c.state == "finished" and c.writes)]
        if chosen := [call for call in open_to_it if call.recent] or open_to_it[-1:]:
            return Plan(retracts=tuple(call.call for call in chosen), why="the user took it back")
    if held and _PAUSE.make_up(text, words.PADDING):
        floor: Literal["hold"] | None = "hold" if words.HOLD_ON.closes(text) else None
        return Plan(retracts=tuple(call.call for call in held), floor=floor, why="the user objected")
    if words.HOLD_ON.make_up(text, _SMALL_WORDS):
        return _WAIT
    if words.CARRY_ON.make_up(text, _SMALL_WORDS) and not words.YES.make_up(text, words.PADDING):
        reply = "" if situation.draft else lines.LISTENING
        return Plan(floor="resume", reply=reply, keeps_draft=True, why="the user is ready to go on")
    return None


def answers_an_offer(call: CallView, text: str) -> bool:
    """A call that nobody surely asked for must not colour the reading of whatever is said next."""
    return (call.state == "held" or call.recent) and (words.YES | _TAKE_BACK | _PAUSE).opens(words.PADDING.after(text))


def _is_an_aside(text: str) -> bool:
    """It opens by calling someone who is in the room."""
    called, _, rest = text.partition(",")
    for_them = (words.ASKING | words.QUESTION | words.HOLD_ON).opens(rest) or words.ON_A_CALL.within(rest)
    return words.SOMEONE_NEAR.make_up(called, words.GREETING) and for_them


def small_talk(situation: Situation, forms: Iterable[Form]) -> Plan | None:
    text = situation.words
    working = any(call.state in ("held", "running") for call in situation.calls)
    said_last = next((r.text for r in reversed(situation.history) if r.by == "agent" and not r.filler), lines.GREETING)
    replies: list[tuple[Phrases, str]] = [
        (words.REPEAT, "" if situation.draft else said_last),
        (words.FAREWELL, "" if working else lines.FAREWELL),
        (words.THANKS, "" if working else lines.WELCOME),
        (words.GREETING, "" if working else lines.GREETING),
        (words.ABILITIES, abilities(forms) or lines.GREETING),
        (words.HOLD_ON | words.FILLER, "" if working else lines.TAKE_YOUR_TIME),
    ]
    for phrases, reply in replies:
        if phrases.make_up(text, words.PADDING | words.BACKCHANNEL | words.NO | words.GREETING):
            return Plan(reply=reply, keeps_draft=phrases is not words.FAREWELL, why="small talk")
    return None


def second_thoughts(situation: Situation, forms: Iterable[Form]) -> Plan | None:
    """A request that is taken back in the same breath."""
    *request, ending = re.split(r"[,.?!]+ ", situation.words)
    # Where a tool cancels things, "cancel it" may be the request itself.
    undoing_is_a_task = any(words.UNDO.within(name_words(form.name)) for form in forms)
    taking_back = words.PROHIBITION | (words.NEVER_MIND if undoing_is_a_task else _TAKE_BACK)
    if len(request) > 1 and statements.only_tells(ending):  # Their reason.
        *request, ending = request
    taken_back = taking_back.make_up(ending, _LEAD_IN)
    if taken_back and _LEAD_IN.without(" ".join(request)):
        held = tuple(call.call for call in situation.calls if call.state == "held" and call.recent)
        return Plan(retracts=held, reply="" if held else lines.ALL_RIGHT, why="the user took it back")
    return None


def breaks_off(text: str) -> bool:
    """A request that ends "no, wait" is not yet one to act on."""
    *request, ending = re.split(r"[,.!]+ ", text)
    return bool(request) and (words.HOLD_ON | words.NO).make_up(ending, _LEAD_IN)


def leftover(situation: Situation, *, delegating: bool) -> Plan | None:
    """Steering words that found nothing to act on, and that no tool claimed. An app may know what they mean."""
    text = situation.words
    if words.STOP.make_up(text, _LEAD_IN):
        reads = tuple(call.call for call in situation.calls if call.state == "running" and not call.writes)
        return Plan(retracts=reads, why="the user asked for quiet")
    if delegating:
        return None
    if asks_for_time(text):
        return _WAIT
    if words.UNDO.make_up(text, _LEAD_IN):
        return Plan(reply=lines.NOTHING_TO_UNDO, why="there is no call to take back")
    if (words.NEVER_MIND | words.NO).make_up(text, _LEAD_IN):
        return Plan(reply=lines.ALL_RIGHT, why="the user wants nothing")
    return None


def asks_for_time(text: str) -> bool:
    """ "Hang on, I need to find a pen." After a mere "wait" comes what the user really wants to say."""
    opening = _SMALL_WORDS.after(text)
    goes_on = opening.startswith("wait") or words.REPAIR.within(words.HOLD_ON.after(opening)) or text.endswith("?")
    return words.HOLD_ON.opens(opening) and not goes_on


def abilities(forms: Iterable[Form]) -> str:
    tasks = [lines.task_phrase(form.name, form.spec.description) for form in forms]
    more = ["more"] if len(tasks) > MOST_ABILITIES_ALOUD else []
    return lines.ABILITIES.format(tasks=listed(tasks[:MOST_ABILITIES_ALOUD] + more)) if tasks else ""
