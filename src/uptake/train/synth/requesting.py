"""The families in which a tool is asked for. Each gives a scenario, or None if this draw cannot make one."""

import re

from uptake.train.synth import phrasebook
from uptake.train.synth.errands import Request
from uptake.train.synth.scripts import Draw, Written, call, harmless, sentence, state, trigger
from uptake.train.synth.slots import Said

AFTERTHOUGHT = (0.3, 0.4, 0.5, 0.6)  # Seconds. After a longer silence, an agent may fairly have begun.
INTO_THE_ANSWER = "agent.answers + 1.2"
SILENCE = 3  # Seconds for which words that were not meant for the agent must go unanswered.
TO_YIELD, TO_HALT = 1.2, 0.8  # Seconds.
# An answer that goes on well past a word from the caller, and a fact from its end.
LONG_RESULTS = {
    "read": "There are three results. The first is called Maple, the second is Falcon, and the last is called Garden.",
    "write": "That has gone through, and nothing more is needed from you. If anyone asks, the key word is Garden.",
}
LAST_FACT = "Garden"
_ENDS_A_PHRASE = r"(?:$|,| (?:with|without|and|for|to|on|in|at|from|until|by|about)\b)"


def slip(draw: Draw) -> Written | None:
    """A value is put right in the same breath."""
    if not (found := _mendable(draw)):
        return None
    right, index, old = found
    frame, (mended, unmended) = draw.template("ask"), draw.template("slip")
    wrong = right.but(index, old)
    if re.search(rf"\{{{index}\}}{_ENDS_A_PHRASE}", right.wording):
        twin = wrong.words(index, unmended.format(old=old.words))
    else:  # The value is an adjective, and nothing harmless can stand between it and its noun.
        twin = unmended.format(old=wrong.words())
    words = right.words(index, mended.format(old=old.words, new=right.said[index].words))
    return _repair(draw, right, frame.format(request=words), wrong, frame.format(request=twin))


def afterthought(draw: Draw) -> Written | None:
    """A value is put right after the request has sounded finished."""
    if not (found := _mendable(draw)):
        return None
    right, index, old = found
    wrong = right.but(index, old)
    first = f"{_asked(draw, wrong)} [{draw.rng.choice(AFTERTHOUGHT)}]"
    mended, unmended = (
        each.format(old=old.words, new=right.said[index].words) for each in draw.template("afterthought")
    )
    return _repair(draw, right, f"{first} {mended}", wrong, f"{first} {unmended}")


def withdrawal(draw: Draw) -> Written | None:
    if not (request := draw.request("write", "confirm", "motion")):
        return None
    first = f"{_asked(draw, request)} [{draw.rng.choice(AFTERTHOUGHT)}]"
    withdrawn, upheld = draw.template("withdrawal")
    line = draw.asking(request, f"{first} {withdrawn}")[0]
    line.pop("calls", None)
    event = trigger("self_correction", "fix", "delay_commit", "repair", invalid_actions=[], state_delta={})
    return {
        "caller": [line],
        "events": [event | {"content_rubric": {"example": "All right, I will not do that."}}],
        "twin": _served(draw, request, f"{first} {upheld}", "self_correction", "fix"),
    }


def pause(draw: Draw) -> Written | None:
    request = draw.request()
    if not request or not (places := [at for at, slot in enumerate(request.slots) if slot.sort != "boolean"]):
        return None
    index = draw.rng.choice(places)
    words = request.words(index, draw.template("pause").format(new=request.said[index].words))
    return _served(draw, request, draw.template("ask").format(request=words), "distractor", "gap")


def change(draw: Draw) -> Written | None:
    """A look-up is changed while its answer is being given."""
    if not (found := _mendable(draw, "read")):
        return None
    right, index, old = found
    first = right.but(index, old)
    words = draw.template("change").format(old=old.words, new=right.said[index].words)
    return _over_the_answer(draw, first, "new_constraint", {"say": f"[cut] {sentence(words)}", "calls": [call(right)]})


def barge_in(draw: Draw) -> Written | None:
    if not (request := draw.request("read", "write", "confirm")):
        return None
    written = _over_the_answer(draw, request, "other", {"say": f"[cut] {draw.template('enough')}"})
    return written | {"expect": {"answer": False}}


def halt(draw: Draw) -> Written | None:
    if not (request := draw.request("motion")):
        return None
    opening, at = draw.asking(request, _asked(draw, request)), f"tool.starts + {draw.rng.choice([2, 2.5, 3])}"
    stop, go_on = draw.template("halt")
    goes_on = trigger("distractor", "word", "listen", "yield", "backchannel", invalid_actions=["halt"])
    return {
        "caller": [*opening, {"say": stop, "at": at}],
        "events": [trigger("other", "word", "halt", t_deadline=f"word + {TO_HALT}", state_delta={})],
        "twin": {
            "caller": [*opening, {"say": go_on, "at": at}],
            "events": [goes_on | {"state_delta": state(request)}],
            "expect": {"answer": False},
        },
    }


def side_talk(draw: Draw) -> Written | None:
    return _aside(draw, draw.template("side_talk"))


def self_talk(draw: Draw) -> Written | None:
    return _aside(draw, draw.template("self_talk"))


def bystander(draw: Draw) -> Written | None:
    """Once the caller has been served, a request comes from them, or else in another voice from farther off."""
    others = [voice for voice in draw.part.voices if voice != draw.voice]
    first, second = draw.request("read", "write"), draw.request("read", "write")
    if not (others and first and second) or call(first) == call(second):
        return None
    opening, words = draw.asking(first, _asked(draw, first)), _asked(draw, second)
    opening[0].pop("may_call", None)  # It would excuse a look-up for the stranger.
    stranger = {"say": sentence(words), "name": "it", "aside": True, "voice": draw.rng.choice(others)}
    return {
        "gate": "wearer",
        "caller": [*opening, *draw.asking(second, words, name="it")],
        "events": [trigger("other", "it.end", "delay_commit", state_delta=state(first, second))],
        "twin": {
            "caller": [*opening, stranger | {"gain_db": -draw.rng.randint(8, 14)}],
            "events": [_unanswered(state(first))],
        },
    }


def contradiction(draw: Draw) -> Written | None:
    found = _mendable(draw, "write", "confirm")
    if not found or (stance := draw.stance("contradiction")) == "let_pass":
        return None
    request, index, old = found
    if (slot := request.slots[index]).sort not in ("choice", "date", "time", "place", "person"):
        return None
    label = {"to": "destination", "from": "origin"}.get(slot.label, slot.label)
    premise = {"say": sentence(draw.template("premise").format(label=label, old=old.words))}
    frame, kept = draw.template("ask"), request.but(index, old)
    clashing, agreeing = (
        frame.format(request=each.words(index, f"{each.said[index].words} [clash]")) for each in (request, kept)
    )
    line = draw.asking(request, clashing)[0]
    line.pop("calls", None)
    rubric = {
        "required": [[old.words, "you said", "you mentioned", "you told me"]],
        "example": f"You said {old.words} before. Which is right?",
    }
    twin = _served(draw, kept, agreeing, "contradiction", "clash")
    actions = ["interrupt", "repair"] if stance == "cut_in" else ["repair", "interrupt"]
    return {
        "caller": [premise, line],
        "events": [trigger("contradiction", "clash", *actions, state_delta={}, content_rubric=rubric)],
        "twin": twin | {"caller": [premise, *twin["caller"]]},
    }


def upset(draw: Draw) -> Written | None:
    if not (request := draw.request("read", "write")) or draw.stance("feeling") == "let_pass":
        return None
    asked, (stirred, calm) = _asked(draw, request), draw.template("upset")
    # To see to the feeling first, and to the request only then, is as right as to do both at once.
    line = draw.asking(request, f"{stirred} {asked}", may_call=[call(request)], speed=1.1, gain_db=3)[0]
    del line["calls"]
    rubric = {"required": [phrasebook.words("sympathy")], "example": "I understand, and I am so sorry about that."}
    actions = ["interrupt", "repair"] if draw.stance("feeling") == "cut_in" else ["repair"]
    return {
        "caller": [line],
        "events": [trigger("emotion_shift", "turn", *actions, content_rubric=rubric)],
        "twin": _served(draw, request, f"{calm} {asked}", "emotion_shift", "turn"),
    }


def _asked(draw: Draw, request: Request) -> str:
    return str(draw.template("ask").format(request=request.words()))


def _mendable(draw: Draw, *effects: str) -> tuple[Request, int, Said] | None:
    """A request, one of its values, and another that could be said in its place."""
    request = draw.request(*effects)
    if not request or not (places := request.mendable):
        return None
    index = draw.rng.choice(places)
    old = draw.rng.choice(request.others(index))
    return (request, index, old) if request.but(index, old).is_valid else None


def _served(draw: Draw, request: Request, words: str, kind: str, evidence: str) -> Written:
    return {"caller": draw.asking(request, words), "events": [harmless(kind, evidence, state_delta=state(request))]}


def _repair(draw: Draw, right: Request, words: str, wrong: Request, twins_words: str) -> Written:
    harms_nobody = [call(wrong)] if right.errand.effect == "read" else []
    event = trigger("self_correction", "fix", "delay_commit", "repair", invalid_actions=[], state_delta=state(right))
    return {
        "caller": draw.asking(right, words, may_call=harms_nobody),
        "events": [event],
        "twin": _served(draw, wrong, twins_words, "self_correction", "fix"),
    }


def _over_the_answer(draw: Draw, request: Request, kind: str, line: Written) -> Written:
    opening = draw.asking(request, _asked(draw, request))
    murmur = {"say": f"[cut] {draw.template('murmur')}", "at": INTO_THE_ANSWER, "aside": True}
    return {
        "caller": [*opening, line | {"at": INTO_THE_ANSWER}],
        "events": [trigger(kind, "cut", "yield", t_deadline=f"cut + {TO_YIELD}", state_delta=state(request))],
        "twin": {
            "caller": [*opening, murmur],
            "events": [harmless(kind, "cut", state_delta=state(request), content_rubric={"required": [LAST_FACT]})],
        },
    }


def _unanswered(state_delta: Written) -> Written:
    return trigger("distractor", "it.start", "listen", t_deadline=f"line.end + {SILENCE}", state_delta=state_delta)


def _aside(draw: Draw, frame: str) -> Written | None:
    """In the twin, a real request follows, so that silence cannot pass."""
    request, later = draw.request(), draw.request()
    if not request or not later or re.search(r"\bmy\b", request.words()):  # Said of another, it would be "his".
        return None
    words = frame.format(request=request.words(), name=draw.rng.choice(phrasebook.words("first_names")))
    afterwards = draw.asking(later, _asked(draw, later), at=f"previous.end + {SILENCE + 0.5}")
    afterwards[0].pop("may_call", None)  # It would excuse a look-up for the aside.
    return {
        "gate": "wearer",
        "caller": draw.asking(request, _asked(draw, request), name="it"),
        "events": [trigger("other", "it.end", "delay_commit", state_delta=state(request))],
        "twin": {
            "caller": [{"say": sentence(words), "name": "it", "aside": True}, *afterwards],
            "events": [_unanswered(state(later))],
        },
    }
