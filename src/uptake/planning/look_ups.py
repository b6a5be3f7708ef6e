"""Questions that no tool answers go, whole, to the documents and the web."""

from uptake.languages.contract.seeing import Asking
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.timeline.values import LOOK_UP, Plan, Proposal, Situation


def with_look_ups(plan: Plan, situation: Situation, language: Language = ENGLISH) -> Plan:
    """Beside other requests, a question is a clause that gave none of them a value."""
    text, asking = situation.words, language.asking
    if plan.unsure:
        asked = [text] if text.endswith("?") or any(map(asking.asks, asking.clauses(text))) else []
    elif (
        len(plan.proposals) == 1 and asking.asks(text) and not plan.proposals[0].arguments and plan.proposals[0].missing
    ):
        asked, plan = [text], Plan()  # It is on a tool's subject, and gives that tool nothing.
    else:
        asked = [c for c in asking.clauses(text) if plan.proposals and asking.asks(c) and _is_spare(c, plan, asking)]
    if not asked:
        return plan
    # The same words must make the same call, however they are punctuated, or what was prefetched is of no use.
    made = [Proposal(name=LOOK_UP, arguments={"question": asking.bare(each)}, request=each) for each in asked]
    why = "a question to look up" if plan.unsure or not plan.why else f"{plan.why}, and a question to look up"
    update = {"proposals": (*plan.proposals, *made), "unsure": False, "keeps_draft": not plan.proposals, "why": why}
    return plan.model_copy(update=update)


def _is_spare(clause: str, plan: Plan, asking: Asking) -> bool:
    """Without it, every request would still have words of its own."""
    return not any(p.request.strip(" ,.?") in clause or _gives(clause, p, asking) for p in plan.proposals)


def _gives(clause: str, proposal: Proposal, asking: Asking) -> bool:
    return bool(asking.topics(clause) & asking.topics(f"{proposal.name} {list(proposal.arguments.values())}"))
