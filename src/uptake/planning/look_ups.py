"""Questions that no tool answers go, whole, to the documents and the web."""

from uptake.languages.english import words
from uptake.languages.english.clauses import clauses
from uptake.timeline.values import LOOK_UP, Plan, Proposal, Situation

_ASKS = words.QUESTION | words.TELL_ME


def with_look_ups(plan: Plan, situation: Situation) -> Plan:
    """Beside other requests, a question is a clause that gave none of them a value."""
    text = situation.words
    if plan.unsure:
        asked = [text] if text.endswith("?") or any(map(_asks, clauses(text))) else []
    elif len(plan.proposals) == 1 and _asks(text) and not plan.proposals[0].arguments and plan.proposals[0].missing:
        asked, plan = [text], Plan()  # It is on a tool's subject, and gives that tool nothing.
    else:
        asked = [clause for clause in clauses(text) if plan.proposals and _asks(clause) and _is_spare(clause, plan)]
    if not asked:
        return plan
    # The same words must make the same call, however they are punctuated, or what was prefetched is of no use.
    made = [Proposal(name=LOOK_UP, arguments={"question": words.LEAD_IN.after(each)}, request=each) for each in asked]
    why = "a question to look up" if plan.unsure or not plan.why else f"{plan.why}, and a question to look up"
    update = {"proposals": (*plan.proposals, *made), "unsure": False, "keeps_draft": not plan.proposals, "why": why}
    return plan.model_copy(update=update)


def _asks(clause: str) -> bool:
    opening = (words.LEAD_IN | words.ADDITION | words.ASKING).after(clause)
    return _ASKS.opens(opening) and bool(words.STEERING.without(_ASKS.without(opening)))


def _is_spare(clause: str, plan: Plan) -> bool:
    """Without it, every request would still have words of its own."""
    return not any(p.request.strip(" ,.?") in clause or _gives(clause, p) for p in plan.proposals)


def _gives(clause: str, proposal: Proposal) -> bool:
    said = set(words.STEERING.without(clause).split())
    return bool(said & set(words.STEERING.without(f"{proposal.name} {list(proposal.arguments.values())}").split()))
