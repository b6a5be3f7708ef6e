"""Handing a turn to the app, which may act on it. So it is a write, and waits out the correction window."""

from uptake.planning.quick import QuickReader
from uptake.timeline.values import Plan, Proposal, Situation, ToolPolicy, ToolSpec

DELEGATE = "uptake.delegate"
DELEGATION = ToolSpec(name=DELEGATE, description="Do that.", policy=ToolPolicy(remote=True, repeatable=True))


def read_or_delegate(reader: QuickReader, situation: Situation) -> Plan:
    """What the app has been handed is its own affair: "cancel that" is for it to hear too."""
    calls = tuple(call for call in situation.calls if call.name != DELEGATE or call.state == "held")
    plan = reader.read(situation.model_copy(update={"calls": calls}), delegating=True)
    if not plan.unsure:
        return plan
    held = next((call for call in calls if call.name == DELEGATE), None)
    request, replaces = (f"{held.request} {situation.words}", held.call) if held else (situation.words, None)
    proposal = Proposal(name=DELEGATE, arguments={"request": request}, request=request, replaces=replaces)
    return Plan(proposals=(proposal,), why="it is for the app")
