"""A reader and a reasoner for a tiny language, who never misread it."""

from itertools import pairwise

from uptake.timeline.sight import Lookout
from uptake.timeline.values import Plan, Proposal, ToolPolicy

TOOLS = {
    "look": ToolPolicy(effect="read", timeout=8),
    "peek": ToolPolicy(effect="read", timeout=8, prefetch=True),
    "send": ToolPolicy(effect="write", timeout=8),
    "hold": ToolPolicy(effect="write", timeout=8, undoable=True),
    "pay": ToolPolicy(effect="confirm", timeout=8, undoable=True),
    "move": ToolPolicy(effect="motion", timeout=8),
    "leave": ToolPolicy(effect="write", timeout=8, after_speech=True),
}


def plan_for(situation, by):
    """The caller's language: "send a" asks, "send" leaves out the value, "no b" corrects, "why" needs the reasoner.

    "send it" takes its value from the call before it, "send doubtful" is spelt back, and "send 4-" is being dictated.
    "swap a b" and "scrap a" correct and take back the request that has that value, however long ago it was made.
    """
    proposals, retracts, consent, reply = [], [], False, ""
    last = situation.calls[-1] if situation.calls else None
    for clause in filter(None, (part.strip() for part in situation.words.split("."))):
        verb, _, value = clause.partition(" ")
        if verb in TOOLS and value == "it" and proposals:
            proposals.append(Proposal(name=verb, arguments={"x": "?"}, missing=("x",), after=proposals[-1].name))
        elif verb in TOOLS and value.startswith("doubtful"):
            proposals.append(Proposal(name=verb, arguments={"x": value}, check="I have it so"))
        elif verb == "order":
            proposals.append(Proposal(name="send", arguments=dict(zip("xyz", value.split(), strict=False))))
        elif verb == "story":
            return Plan(reply="I cannot help.", at_a_loss=True, remark=True, keeps_draft=True)
        elif verb == "hint":
            proposals.append(Proposal(name=value, arguments={"x": ""}, fit=0.5))
        elif verb == "relook":
            proposals.append(Proposal(name="look", arguments={"x": value}, replaces=situation.calls[0].call))
        elif verb in TOOLS:
            missing = () if value else ("x",)
            arguments = {"x": value} if value else {}
            proposals.append(Proposal(name=verb, arguments=arguments, missing=missing, question="What x?"))
        elif verb == "no" and value and proposals:
            proposals[-1] = proposals[-1].model_copy(update={"arguments": {"x": value}, "missing": ()})
        elif verb == "no" and value and last:
            proposals.append(Proposal(name=last.name, arguments={"x": value}, replaces=last.call))
        elif verb in ("swap", "scrap") and value:
            proposals, retracts = _amended(proposals, retracts, situation.calls, *value.split())
        elif verb == "it's" and situation.draft:
            proposals.append(Proposal(name=situation.draft.name, arguments={"x": value}))
        elif verb == "cancel":
            proposals, retracts = [], [last.call] if last else []
        elif verb == "see":
            return Plan(reply=f"I can see a {value} on the table over there.", rests_on=(value,))
        elif verb in ("gone", "there"):
            thing, _, already = value.partition(" ")
            return Plan(reply="Watching.", lookouts=(Lookout(thing=thing, until=verb, armed=not already),))
        elif verb == "unwatch":
            return Plan(lookouts=())
        elif verb == "maybe":
            return Plan(proposals=(Proposal(name="move", arguments={"x": value}, needs_yes=True),))
        elif verb == "then":
            return Plan(proposals=(Proposal(name="move", arguments={"x": value}, queues=True),))
        elif verb == "hold_on" and situation.words.endswith("hold_on."):
            return Plan(floor="hold", reply="Take your time.")
        elif verb == "yes":
            consent = any(call.wants_consent for call in situation.calls)
        elif verb == "why" and by == "reader":
            return Plan(unsure=True)
        elif verb == "why":
            reply = "Because it is so."
    proposals = [p.model_copy(update={"doubt": "quoted"}) for p in proposals] if situation.quoted else proposals
    dictating = "surely" if situation.words.endswith("-.") else None
    return Plan(proposals=proposals, retracts=retracts, consent=consent, reply=reply, by=by, dictating=dictating)


def _amended(proposals, retracts, calls, old, new=None):
    """The turn's proposals and retractions, once the value `old` has been swapped for `new`, or scrapped."""
    said = [each for each in proposals if each.arguments.get("x") == old]
    made = [each for each in calls if each.arguments["x"] == old]
    if new and (said or made):
        replaces = next((each.replaces for each in said if each.replaces), made[-1].call if made else None)
        mended = Proposal(name=(said or made)[-1].name, arguments={"x": new}, replaces=replaces)
        kept = [mended if each is said[0] else each for each in proposals] if said else [*proposals, mended]
        twins = {each.call for each in made} - {replaces}
        others = [each.call for each in calls if each.state == "held" and twins & {each.call, each.source}]
        return [each for each in kept if each not in said], retracts + others
    gone = {each.call for each in made} | {each.replaces for each in said if each.replaces}
    gone |= {each.call for each in calls if each.source in gone}
    follows = [after for before, after in pairwise(proposals) if before in said and after.after]
    kept = [each for each in proposals if each not in said and not any(each is other for other in follows)]
    live = [each for each in calls if each.state in ("held", "running") or (each.state == "finished" and each.writes)]
    return kept, retracts + [each.call for each in live if each.call in gone and each.call not in retracts]


def link_for(situation, call):
    waiting = next(each for each in situation.calls if each.call == call)
    source = next(each for each in situation.calls if each.call == waiting.source)
    return Proposal(name=waiting.name, arguments={"x": f"{source.arguments['x']}{source.result}"})
