"""All the checks of one call, in the order in which their reasons are most use to the model."""

from collections.abc import Callable
from dataclasses import replace

from uptake.guard import askers, consent, grounds, repairs, retractions
from uptake.guard.case import Case, Means
from uptake.guard.claims import Claim
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.guard.rulings import Objection, quoted

# Hears a line again, expecting these words.
SecondHearing = Callable[[Line, str], str]

MOST_HEARD_AGAIN = 2  # Lines. Each costs as much as a transcript.


def examine(
    attempt: Attempt, minutes: Minutes, means: Means, hear_again: SecondHearing | None = None
) -> Objection | None:
    case = Case(attempt, minutes, means)
    if not attempt.writes:  # A wrong read is soon mended, but a stranger's may tell them what is the user's.
        theirs = (each for _, each in grounds.ungrounded(case) if each.cause != "unheard")
        return askers.asked_by_another(case) or next(theirs, None)
    return (
        _incomplete(case)
        or _unread(case)
        or retractions.retracted(case)
        or repairs.corrected(case)
        or repairs.overtaken(case)
        or askers.asked_by_another(case)
        or _ungrounded(case, hear_again)
        or _from_a_stale_result(case)
        or askers.unasked(case)
        or (consent.unconfirmed(case) if case.form.spec.policy.effect == "confirm" else None)
    )


def _incomplete(case: Case) -> Objection | None:
    missing = [name for name in case.form.spec.parameters.get("required", []) if name not in case.attempt.arguments]
    unlisted = [c for c in case.claims if c.parameter.kind == "choice" and c.sort != "choice"]
    if missing := [name for name in missing if name not in case.form.parameters or case.form.parameters[name].required]:
        return Objection("invalid", f"it lacks {', '.join(missing)}")
    return (
        Objection("invalid", f"{quoted(unlisted[0].written)} is not one of the choices for {unlisted[0].key}")
        if unlisted
        else None
    )


def _unread(case: Case) -> Objection | None:
    """Words that were lost may have been a correction, until the user has spoken again."""
    lines = [line for line in case.minutes.lines if line.by == "user"]
    return Objection("failure", "the user's last words could not be made out") if lines and lines[-1].lost else None


def _ungrounded(case: Case, hear_again: SecondHearing | None) -> Objection | None:
    for claim, objection in grounds.ungrounded(case):
        if objection.cause != "unheard" or hear_again is None or not _was_misheard(case, claim, hear_again):
            return objection
    return None


def _was_misheard(case: Case, claim: Claim, hear_again: SecondHearing) -> bool:
    """Told to expect a word, the recogniser writes it where the sound allows, and not otherwise."""
    if claim.sort not in ("name", "choice", "number"):
        return False
    spoken = [line for line in case.fresh if line.sound is not None]
    for line in sorted(spoken, key=lambda line: len(line.words))[::-1][:MOST_HEARD_AGAIN]:
        again = replace(line, text=hear_again(line, str(claim.written).replace("_", " ")))
        if case.is_in(claim, again):
            lines = tuple(
                again if each.start == line.start and each.by == "user" else each for each in case.minutes.lines
            )
            anew = Case(case.attempt, replace(case.minutes, lines=lines), case.means)
            doubted = {each.key for each, _ in grounds.ungrounded(anew)}
            return claim.key not in doubted and repairs.corrected(anew) is None
    return False


def _from_a_stale_result(case: Case) -> Objection | None:
    """What a search for the old value found is as stale as that value."""
    for claim in (claim for claim in case.claims if claim.sort == "name" and not case.places[claim]):
        source = grounds.source_of(case, claim)
        if source and not source.writes and source.name in case.means.reader.forms:
            earlier = Case(source, case.minutes, case.means)
            if (stale := repairs.corrected(earlier)) and not consent.is_a_yes(case.lines[-1], case.language):
                return Objection(
                    "corrected", f"{claim.key} {quoted(claim.written)} came from {source.name}, and {stale.reason}"
                )
    return None
