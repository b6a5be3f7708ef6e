"""All the requests in one breath, as they stand once its repairs are made."""

import re
from dataclasses import replace

from uptake.core.settings import Settings
from uptake.languages.english import choosing, statements, words
from uptake.languages.english.asking import is_question
from uptake.languages.english.clauses import is_joined, phrases
from uptake.languages.english.dictation import find_codes
from uptake.languages.mention import Mention
from uptake.planning.amending import Amender, left_out
from uptake.planning.reading import Reading
from uptake.planning.requests import Request, RequestFinder, after_forbidding, forbids, opens_a_repair
from uptake.planning.schema import Form, Parameter
from uptake.planning.separating import separate

MOST_JOINTS = 3  # In one stretch. Each costs two readings.
SURE_VALUE, SURE_TEXT = 0.6, 0.9  # The pointer's probability for a name, code or number, and for ordinary words.

_TAKE_BACK = words.REPAIR | words.NEVER_MIND | words.PROHIBITION


class Breath:
    def __init__(self, finder: RequestFinder, amender: Amender, settings: Settings) -> None:
        self._finder, self._amender, self._settings = finder, amender, settings

    def requests(self, text: str, about: Form | None = None) -> list[Request]:
        if not (text := after_forbidding(text)):
            return []
        requests: list[Request] = []
        abandoned: list[Request] = []
        for request in separate(text, about, self._finder, self._settings):
            if requests and _abandons(requests[-1], request):
                abandoned.append(requests.pop())
            head, repairs = _with_repairs_apart(request.text)
            dropped = [repair for repair in repairs if left_out([*requests, replace(request, text=head)], repair)]
            own = self._repeats(self._finder.reread(request, head))
            if repairs and (dropped or requests or len(own) > 1):
                requests += own
                for repair in repairs:
                    requests = self._repaired(requests, repair)
            else:
                requests += self._repeats(request)
        requests = [request for request in requests if not _is_background(request, text)]
        requests = list({(r.form, repr(r.values), r.missing and r.text): r for r in requests}.values())
        return [_linked(request, requests[:at], abandoned) for at, request in enumerate(requests)]

    def _repaired(self, requests: list[Request], repair: str) -> list[Request]:
        if dropped := left_out(requests, repair):
            return [request for request in requests if request is not dropped[0]]
        amendment = self._amender.choose(requests, repair) if requests else None
        return [amendment.request if amendment and r is amendment.earlier else r for r in requests]

    def _repeats(self, request: Request) -> list[Request]:
        """One verb may serve several calls: "pay 90 on gas and 60 on water"."""
        reading = self._finder.read(request.form, request.text)
        spare = [m for m in (*reading.mentions, *find_codes(request.text)) if not any(map(m.overlaps, reading.taken))]
        pieces = phrases(request.text)
        lists = [m for m in reading.taken if len(find_codes(request.text[m.start : m.end])) > 1]
        spare += lists
        joints = [p for p in pieces[1:] if not any(m.start < p.start < m.end for m in reading.taken if m not in lists)]
        joints = [p for p in joints if is_joined(p.value) or (spare and not opens_a_repair(p.value))]
        for joint in sorted(joints, key=lambda piece: not is_joined(piece.value))[:MOST_JOINTS]:
            head, tail = request.text[: joint.start].strip(), request.text[joint.start :]
            mends = words.SWAP.within(head) or _TAKE_BACK.closes(head) or opens_a_repair(tail)
            if mends or not all(map(words.STEERING.without, (head, tail))):
                continue
            if not spare and not (reading.unexplained() and any(p.kind == "text" for p in _needed(request.form))):
                continue
            first = self._finder.reread(request, head)
            second = self._second(first, joint, tail) if first.values else None
            if second:
                rest = self._repeats(second)
                shared = {key: value for key, value in rest[-1].values.items() if key in first.missing}
                return [*self._repeats(replace(first, values=first.values | shared)), *rest]
        return [request]

    def _second(self, first: Request, joint: Mention[str], tail: str) -> Request | None:
        second = self._finder.reread(first, tail)
        keys = [parameter.key for parameter in _needed(first.form) if not parameter.many]
        differing = [key for key in keys if second.values.get(key, first.values.get(key)) != first.values.get(key)]
        differing = [
            key for key in differing if key in first.values and _is_plain(self._finder.read(first.form, tail), key)
        ]
        # After a mere comma, one other value is a repair. Two are another call.
        if len(differing) < (1 if is_joined(joint.value) else 2):
            return None
        shared = {key: value for key, value in first.values.items() if key in second.missing}
        return replace(second, values=shared | second.values)


def _is_background(request: Request, text: str) -> bool:
    """ "We are three. When are the trains?" asks one thing, and buys nothing."""
    last = statements.told_and_asked(text)[-1]
    if request.form.looks_up or not is_question(last) or words.PRONOUN.within(last):
        return False
    return all(is_question(each) or statements.only_tells(each) for each in statements.told_and_asked(request.text))


def _is_plain(reading: Reading, key: str) -> bool:
    """Read alone, any words will seem to hold a required value. A second call takes one that is beyond doubt."""
    parameter, found = reading.form.parameters[key], reading.found[key][0]
    if parameter.kind == "text":
        coded = any(map(found.overlaps, find_codes(reading.text)))
        return coded or found.score >= (SURE_TEXT if str(found.value).islower() else SURE_VALUE)
    return parameter.kind != "number" or found.score >= SURE_VALUE


def _needed(form: Form) -> list[Parameter]:
    parameters = list(form.parameters.values())
    return [parameter for parameter in parameters if parameter.required] or parameters


def _with_repairs_apart(text: str) -> tuple[str, list[str]]:
    """Each repair runs from a phrase that opens with a word of repair to the next such."""
    parts = [""]
    for piece in phrases(text):
        mends = opens_a_repair(piece.value) or words.LEAVE_OUT.within(piece.value)
        # "Sorry, the fee should be 80" and "the fee should be 80" are both repairs, when they begin a sentence.
        mends |= parts[-1].endswith((". ", "? ")) and words.REPAIR.within(re.split(r"[.?] ", text[piece.start :])[0])
        if mends and words.STEERING.without(parts[-1]) and not (len(parts) > 1 and words.DENIAL.opens(piece.value)):
            parts.append("")
        parts[-1] += piece.value
    return parts[0].strip(), [part.strip() for part in parts[1:]]


def _abandons(first: Request, second: Request) -> bool:
    """ "Book it, no wait, just tell me the price." """
    lead = (words.LEAD_IN | words.OR).before(second.text)
    if words.ADDITION.within(lead) or words.ADDITION.within(words.LEAD_IN.after(second.text)):
        return False
    last = phrases(first.text)[-1].value
    only_steers = not words.STEERING.without(words.NEVER_MIND.without(last))
    broke_off = (only_steers and _TAKE_BACK.within(last)) or forbids(last)
    return broke_off or words.REPAIR.within(words.APOLOGY.without(lead)) or "instead" in second.text.split()[-1]


def _linked(request: Request, earlier: list[Request], abandoned: list[Request]) -> Request:
    """What it lacks may have been said for an earlier request, or be in that one's result."""
    picks = choosing.picks(request.text)
    request = replace(request, values=request.values | request.borrowed(abandoned + earlier))
    reads = [other for other in earlier if other.form.spec.policy.effect == "read" and other.form is not request.form]
    if earlier and request.missing:
        return replace(request, after=(reads if picks and reads else earlier)[-1].form.name)
    if earlier and earlier[-1].form.spec.policy.effect != "read" and words.SEQUENCE.within(request.text[:20]):
        return replace(request, after=earlier[-1].form.name)
    return request
