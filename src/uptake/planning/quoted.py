"""A request in quoted text is nobody's order. It may be offered, and it may fill in the user's own request."""

from uptake.planning.quick import QuickReader
from uptake.timeline.values import LOOK_UP, Plan, Proposal, Situation


def read_around_quotes(reader: QuickReader, situation: Situation) -> Plan:
    unmarked = reader.language.quoting.unmarked
    own_words = reader.language.quoting.without_quotes(situation.words, situation.quoted)
    if situation.draft and not own_words:
        answered = reader.with_text(situation.draft, unmarked(situation.quoted[0]))
        if answered is not situation.draft:
            return Plan(proposals=(answered,), why="the quoted text is the value that was asked for")
    own = reader.read(situation.model_copy(update={"words": own_words})) if own_words else Plan(keeps_draft=True)
    if asked := {proposal.name for proposal in own.proposals} - {LOOK_UP}:
        whole = _only(reader.read(situation), asked)
        # A quote may supply a value, but may not change one that the user gave.
        pairs = list(zip(own.proposals, whole.proposals, strict=False))
        agrees = all(mine.arguments.items() <= theirs.arguments.items() for mine, theirs in pairs)
        plan = whole if agrees and len(whole.proposals) == len(own.proposals) else own
        value = unmarked(situation.quoted[0])
        return plan.model_copy(update={"proposals": tuple(reader.with_text(p, value) for p in plan.proposals)})
    if own.retracts or own.consent or own.floor:
        return own
    if offered := _offers(reader, situation):
        return Plan(proposals=offered, keeps_draft=True, why="the quoted text holds a request")
    return own if own_words else Plan(unsure=True, why="it is all quoted")


def _offers(reader: QuickReader, situation: Situation) -> tuple[Proposal, ...]:
    plan = reader.read(Situation(words=" ".join(map(reader.language.quoting.unmarked, situation.quoted))))
    whole = (p for p in plan.proposals if p.name != LOOK_UP and (p.after or not p.missing))
    return tuple(proposal.model_copy(update={"doubt": "quoted"}) for proposal in whole)


def _only(plan: Plan, names: set[str]) -> Plan:
    return plan.model_copy(update={"proposals": tuple(p for p in plan.proposals if p.name in names)})
