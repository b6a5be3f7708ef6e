"""Tells the requests for different tools apart, clause by clause.

A clause begins a new request if the two read better apart than together. Otherwise it is a reason, a value or a repair.
"""

from dataclasses import replace

from uptake.core.settings import Settings
from uptake.languages.english import choosing, words
from uptake.languages.english.clauses import clauses, ends_a_sentence, is_joined
from uptake.planning.amending import left_out
from uptake.planning.requests import Request, RequestFinder, opens_a_repair
from uptake.planning.schema import Form

MOST_CLAUSES = 10
# Log odds that a clause begins a new request, by what stands before it, and for one that picks from a result.
AFTER_AND, AFTER_A_STOP, AFTER_A_COMMA, PICKS = 1.0, -0.5, -0.5, 1.5
UNLIKELY = -1.5  # Log odds from which a clause is no request, whatever stands around it.
CLEAR = 1.0


def separate(text: str, about: Form | None, finder: RequestFinder, settings: Settings) -> list[Request]:
    first, *rest = parts if len(parts := clauses(text)) <= MOST_CLAUSES else [text]
    found: list[Request] = []
    said, current = first, finder.likeliest(first.strip(), about, alone=not rest)
    for clause in rest:
        new = finder.likeliest(clause.strip(), about=current and current.form, alone=False)
        new = _with_credit(new, [*found, current]) if new and current else new
        if not new or new.odds < UNLIKELY or (current and _is_more_of([*found, current], new)):
            current = finder.reread(current, said + clause) if current and current.odds >= CLEAR else None
            current = current or finder.likeliest((said + clause).strip())
        elif current and current.odds >= UNLIKELY and _stand_apart(current, new, said, finder):
            found.append(current)
            said, current = "", new
        else:
            whole = finder.likeliest((said + clause).strip())
            best = max(filter(None, [whole, current, new]), key=lambda request: request.odds)
            current = finder.reread(best, said + clause)
        said += clause
    found += [current] if current else []
    # One request that is clearly made makes the others in its breath likelier.
    sure = any(request.probability >= settings.sure_tool for request in found)
    return [replace(request, text=request.text.strip()) for request in found] if sure else []


def _with_credit(new: Request, earlier: list[Request]) -> Request:
    """In "no, enrol me in it", nothing is missing that an earlier request does not have."""
    said = {key: value for request in earlier for key, value in request.values.items() if key in new.missing}
    said = {key: value for key, value in said.items() if new.form.parameters[key].accepts(value)}
    if not said or len(said) < len(new.missing) or choosing.picks(new.text) or earlier[-1].form is new.form:
        return new
    return replace(new, odds=new.odds + CLEAR, shared=tuple(said))


def _is_more_of(earlier: list[Request], new: Request) -> bool:
    """Whether another call of the same tool is meant is judged later, from the values."""
    mends = opens_a_repair(new.text) or (words.CHANGE | words.SHOULD_BE).within(new.text) or ", not " in new.text
    weak = (new.missing and not new.shared) or new.odds < 0 or any(other.form is new.form for other in earlier)
    swaps = words.SWAP.within(f"{earlier[-1].text} {new.text}") and not is_joined(new.text)
    return earlier[-1].form is new.form or swaps or bool(mends and weak) or bool(left_out(earlier, new.text))


def _stand_apart(current: Request, new: Request, said: str, finder: RequestFinder) -> bool:
    picks = choosing.picks(new.text) and bool(new.missing) and current.form.looks_up
    prior = AFTER_AND if is_joined(new.text) else AFTER_A_STOP if ends_a_sentence(said) else AFTER_A_COMMA
    prior += PICKS * picks
    if (
        not current.missing
        and (picks or new.shared or not new.missing)
        and min(current.odds, new.odds) + prior >= CLEAR
    ):
        return True
    # An incomplete request is no request if its neighbour's words complete it, or if it has only the neighbour's.
    for one, other in ((current, new), (new, current)):
        together = finder.reread(one, f"{current.text} {new.text}")
        absorbed = {str(value) for value in other.values.values()} <= {str(value) for value in together.values.values()}
        if absorbed and not picks and not together.missing and (other.missing or other.odds < one.odds - CLEAR):
            return bool(other.values) and not other.missing and is_joined(new.text) and not one.missing
    return min(current.odds, new.odds) + prior >= (
        0 if min(current, new, key=lambda r: r.odds).form.looks_up else CLEAR / 4
    )
