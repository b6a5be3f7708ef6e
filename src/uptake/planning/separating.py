"""Tells the requests for different tools apart, clause by clause.

A clause begins a new request if the two read better apart than together. Otherwise it is a reason, a value or a repair.
"""

from dataclasses import replace

from uptake.core.settings import Settings
from uptake.languages.english import choosing, words
from uptake.languages.english.clauses import clauses, is_joined
from uptake.languages.phrases import stems
from uptake.planning.amending import left_out
from uptake.planning.requests import Request, RequestFinder, opens_a_repair
from uptake.planning.schema import Form

MOST_CLAUSES = 10
# Log odds that a clause begins a new request: by what stands before it, and if it opens with a verb of its own.
AFTER_AND, AFTER_A_MARK, OWN_VERB = 1.0, -0.5, 1.5
UNLIKELY = -1.5  # Log odds from which a clause is no request, whatever stands around it.
CLEAR = 1.0


def separate(text: str, about: Form | None, finder: RequestFinder, settings: Settings) -> list[Request]:
    first, *rest = parts if len(parts := clauses(text)) <= MOST_CLAUSES else [text]
    found: list[Request] = []
    said, current = first, finder.likeliest(first.strip(), about, alone=not rest)
    for clause in rest:
        new = finder.likeliest(clause.strip(), current.form if current else None, alone=False)
        new = _with_credit(new, [*found, current]) if new and current else new
        new = new if new and _merit(new) >= UNLIKELY and not (current and _is_more_of([*found, current], new)) else None
        if current and new and _stand_apart(current, new, finder):
            found.append(current)
            said, current = "", new
        elif current and not new and _merit(current) >= CLEAR:
            current = finder.reread(current, said + clause)
        else:
            readings = [finder.likeliest((said + clause).strip(), about), current, new]
            best = max(filter(None, readings), key=lambda request: request.odds, default=None)
            current = best and finder.reread(best, said + clause)
        said += clause
    found += [current] if current else []
    # One request that is clearly made makes the others in its breath likelier.
    return found if any(request.probability >= settings.sure_tool for request in found) else []


def _merit(request: Request) -> float:
    """A wrong write costs more than a wrong read, so a verb earns it less."""
    return request.odds + OWN_VERB * _has_its_own_verb(request) * (1 if request.form.looks_up else 0.5)


def _has_its_own_verb(request: Request) -> bool:
    """Not so "and send them express", which is more about something else."""
    verb, *rest = (words.LEAD_IN | words.ASKING | words.ADDITION).after(request.text).split() or [""]
    known = (words.SEEKING | words.QUESTION) if request.form.looks_up else words.ACTING
    fits = known.opens(" ".join([verb, *rest])) or stems(verb) <= stems(request.form.title.split()[0])
    return fits and not words.PRONOUN.opens(" ".join(rest))


def _with_credit(new: Request, earlier: list[Request]) -> Request:
    """In "no, enrol me in it", nothing is missing that an earlier request does not have."""
    said = new.borrowed(earlier)
    if not said or len(said) < len(new.missing) or choosing.picks(new.text) or earlier[-1].form is new.form:
        return new
    return replace(new, odds=new.odds + CLEAR, shared=tuple(said))


def _is_more_of(earlier: list[Request], new: Request) -> bool:
    """Whether another call of the same tool is meant is judged later, from the values."""
    mends = opens_a_repair(new.text) or (words.CHANGE | words.SHOULD_BE).within(new.text) or ", not " in new.text
    weak = (new.missing and not new.shared) or new.odds < 0 or any(other.form is new.form for other in earlier)
    swaps = words.SWAP.within(f"{earlier[-1].text} {new.text}") and not is_joined(new.text)
    return earlier[-1].form is new.form or swaps or bool(mends and weak) or bool(left_out(earlier, new.text))


def _stand_apart(current: Request, new: Request, finder: RequestFinder) -> bool:
    if choosing.picks(new.text) and new.missing and current.form.looks_up and new.odds >= -CLEAR:
        return True
    weaker, stronger = sorted([current, new], key=_merit)
    odds = _merit(weaker) + (AFTER_AND if is_joined(new.text) else AFTER_A_MARK)
    if odds < 0 or _merit(weaker) < UNLIKELY:
        return False
    if odds >= CLEAR and all(not r.missing or r.shared or choosing.picks(r.text) for r in (current, new)):
        return True
    # A clause with no verb is no request if all that it gives is of use to its neighbour.
    for one, other in ((stronger, weaker), (weaker, stronger)):
        together = finder.reread(one, f"{current.text} {new.text}")
        absorbed = set(map(str, other.values.values())) <= set(map(str, together.values.values()))
        if absorbed and not together.missing and not _has_its_own_verb(other) and (other is weaker or other.missing):
            return False
    return True
