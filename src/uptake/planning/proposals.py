"""Requests as the ledger takes them: references filled in, rows gathered, and doubtful values to be spelt back."""

from itertools import groupby

from uptake.planning.by_ear import spelling_back
from uptake.planning.references import offer, with_references
from uptake.planning.requests import Request
from uptake.timeline.values import Proposal, Situation


def proposals(requests: list[Request], situation: Situation, doubted: frozenset[str] = frozenset()) -> list[Proposal]:
    """`doubted` are arguments to spell back however well they were heard."""
    made: list[Proposal] = []
    for form, same_tool in groupby(requests, lambda request: request.form):
        group = [_proposal(request, situation, doubted) for request in same_tool]
        if form.rows and len(group) > 1 and not any(proposal.missing for proposal in group):
            arguments = {name: value for proposal in group for name, value in proposal.arguments.items()}
            arguments[form.rows] = [row for proposal in group for row in proposal.arguments.get(form.rows, [])]
            if not form.fault(arguments):
                request = " ".join(proposal.request for proposal in group)
                group = [group[0].model_copy(update={"arguments": arguments, "request": request})]
        made += group
    return made


def _proposal(request: Request, situation: Situation, doubted: frozenset[str]) -> Proposal:
    form, values = request.form, request.values
    if not request.after:
        values = with_references(form, values, request.text, situation)
    proposal = form.propose(values, request.text, request.replaces, request.invalid)
    offered = proposal.missing and offer(form.parameters[proposal.missing[0]], request.text, situation.calls)
    if offered and len(offered[1]) > 1 and not request.invalid:
        proposal = proposal.model_copy(update={"question": form.language.lines.ASK_WHICH})
    known = f"{[(call.result, call.arguments) for call in situation.calls]}"
    fresh = {
        key: value for key, value in request.values.items() if values.get(key) == value and repr(value) not in known
    }
    spelt = spelling_back(form, {key: values[key] for key in doubted & values.keys()}, "", ())
    if situation.doubtful is not None:
        spelt = spelling_back(form, fresh, f"{situation.words} {_earlier(situation)}", situation.doubtful) | spelt
    mended = tuple(key for key in request.mended if key in proposal.arguments and key not in spelt)
    sorts = {form.parameters[key].spelling for key in spelt}
    spelling = proposal.spelling if proposal.missing else "letters" if "letters" in sorts else next(iter(sorts), None)
    checks = {"check": " ".join(spelt.values()), "spelling": spelling, "needs_yes": request.needs_yes}
    fit = round(request.probability, 3) if request.odds and not (values or request.after) else 1.0
    return proposal.model_copy(update={"after": request.after, "mended": mended, "fit": fit, **checks})


def _earlier(situation: Situation) -> str:
    return situation.draft.request if situation.draft else ""
