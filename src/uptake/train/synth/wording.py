"""A command with a place for each value: "move {0} from the {1} account to the {2} account"."""

import re
from collections.abc import Sequence
from random import Random

from uptake.languages.phrases import stems
from uptake.train.synth import phrasebook
from uptake.train.synth.purposes import Phrase, Purpose
from uptake.train.synth.slots import Slot

# The ends of names that say which thing is meant, or what kind of it.
_WHICH = r" (?:ids?|number|no|code|reference|ref|name|title|tag|symbol)$"
_KIND = r"(?:^| )(?:type|kind|size|colou?r|style|category|flavou?r)$"
_ROLE = r"^(?:from|to|source|target|destination|origin|new) "
_SYNONYMS = {"place": "city location place destination", "date": "day date", "time": "time", "person": "person"}
_BARE = ("language", "currency", "country", "city", "day", "unit", "units", "month")  # "In French", with no noun.
_LEADS = {"date": "on", "date-time": "on", "time": "at", "weekday": "on", "month": "for", "place": "in"}
_LEADS |= {"country": "in", "language": "in", "currency": "in", "color": "in", "room": "in", "person": "for"}
_LEADS |= {"address": "at", "topic": "about", "site": "at", "company": "for"}
_SETTING = ("set", "change", "update", "adjust", "switch", "turn", "dim", "increase", "decrease", "raise", "lower")


def wording(purpose: Purpose, slots: Sequence[Slot], unsaid: Sequence[Slot], rng: Random) -> str:
    """The description's own phrases hold the values that they speak of. The others follow."""
    waiting = {f"{{{index}}}": slot for index, slot in enumerate(slots)}
    pieces = [purpose.verb]
    for phrase in purpose.phrases:
        if place := next((place for place, slot in waiting.items() if _stands_for(phrase, slot)), None):
            pieces += [phrase.lead, _instead(phrase, waiting.pop(place), place)]
        elif not phrase.lead or phrase is purpose.phrases[0]:
            pieces += [phrase.lead, _qualified(phrase, waiting)]
        elif not _is_vague(phrase) and not any(_stands_for(phrase, slot) for slot in unsaid):
            pieces += [phrase.lead, phrase.thing]
    setting = purpose.verb.split()[0] in _SETTING and "to" not in pieces
    trailing = [
        _trailing(slot, place, str(purpose) * setting, sum(slot.sort == other.sort for other in slots) == 1, rng)
        for place, slot in waiting.items()
    ]
    return _joined(" ".join(filter(None, pieces)), trailing)


def _thing(slot: Slot) -> str:
    return re.sub(_WHICH, "", re.sub(_ROLE, "", slot.label))


def _stands_for(phrase: Phrase, slot: Slot) -> bool:
    """Whether "an order" is the argument `order_id`."""
    if slot.sort in ("measure", "number", "quantity") and not phrase.lead:
        return phrase.noun in ("money", "funds", "amount") and "amount" in slot.label
    if slot.sort in ("boolean", "message") or (slot.sort == "topic" and not phrase.lead):
        return False
    if (lead := _lead_by_name(slot)) and (lead != phrase.lead or _is_vague(phrase) or _is_a_party(phrase)):
        return lead == phrase.lead
    head, thing = stems(phrase.noun.split()[-1]), _thing(slot) or slot.label
    if phrase.lead and head & stems(_SYNONYMS.get(slot.sort, "")):
        return True
    return bool(thing) and head == stems(thing.split()[-1])


def _instead(phrase: Phrase, slot: Slot, place: str) -> str:
    determiner = phrase.thing.removesuffix(phrase.noun)
    noun = _thing(slot) if phrase.noun == "another" or _is_a_party(phrase) else phrase.noun.removeprefix("one ")
    if slot.sort == "code":
        return f"{noun} {'number ' * slot.label.endswith(' number')}{place}".replace("number number", "number")
    if slot.sort in ("name", "title"):
        return f"{'the ' if phrase.lead else determiner}{noun} called {place}"
    if slot.sort == "room" or (slot.sort == "choice" and not phrase.lead and not _is_proper(slot)):
        return f"{'the ' if slot.sort == 'room' else determiner}{place}"
    return _with_noun(slot, place, noun) if slot.sort == "choice" else place


def _with_noun(slot: Slot, place: str, noun: str) -> str:
    if _is_proper(slot) or noun in _BARE:
        return place
    return f"the {place}" if _names_itself(slot) or noun in ("room", "location", "place") else f"the {place} {noun}"


def _qualified(phrase: Phrase, waiting: dict[str, Slot]) -> str:
    """The verb's object, with a value that tells its kind or its count."""
    determiner, head = phrase.thing.removesuffix(phrase.noun), stems(phrase.noun.split()[-1])
    for place, slot in waiting.items():
        owner = re.sub(_KIND, "", slot.label)
        if slot.sort in ("choice", "color") and owner != slot.label and stems(owner) <= head:
            del waiting[place]
            return f"{determiner}{place} {phrase.noun}"
        if slot.sort == "count" and head <= stems(slot.label):
            del waiting[place]
            return place
        if slot.label in ("name", "title") and slot.sort in ("name", "title", "example"):
            del waiting[place]
            return f"{phrase.thing} called {place}"
    return phrase.thing


def _is_vague(phrase: Phrase) -> bool:
    """ "For a customer" tells a listener nothing."""
    return bool(
        re.match(r"(?:an?|its|their|this|one) |another|the (?:user|system|database|api|caller|customer)$", phrase.thing)
    )


def _is_a_party(phrase: Phrase) -> bool:
    return phrase.noun in ("recipient", "sender", "destination", "source")


def _is_proper(slot: Slot) -> bool:
    return all(said.words[0].isupper() for said in slot.values)


def _names_itself(slot: Slot) -> bool:
    """As "dark roast" does for `roast`."""
    return 2 * sum(bool(stems(said.words) & stems(slot.label)) for said in slot.values) >= len(slot.values)


def _lead_by_name(slot: Slot) -> str:
    if slot.sort in ("boolean", "measure", "count", "number", "quantity"):
        return ""
    rules = phrasebook.words("leads").get(slot.sort.partition("-")[0], phrasebook.words("leads")["other"])
    return next((lead for named, lead in rules if re.search(named, slot.label)), "")


def _trailing(slot: Slot, place: str, setting: str, only: bool, rng: Random) -> str:
    """`setting` is the purpose, if that is to set something. `only` is whether no other value is of this sort."""
    label, sort, noun = slot.label, slot.sort, _thing(slot)
    if sort == "boolean":
        what = re.sub(r"^(?:is|has|use|with|add|include|enable|allow|needs?|wants?) ", "", label)
        return f", and it {place} {what}" if label.startswith("is ") else f"{place} {what}"
    if sort == "quantity":
        return f", {place} of them"
    if lead := _lead_by_name(slot):
        if sort == "choice" and " " in label:
            return f"{lead} {_with_noun(slot, place, noun)}"
        return f"{lead} {f'{noun} ' * (sort == 'code')}{'the ' * (sort == 'room')}{place}"
    if bound := re.match(r"(max|min)(?:imum)? (.+)", label):
        limit = "at most" if bound[1] == "max" else "at least"
        return f"for {limit} {place}" if slot.lead else f"with a {bound[2]} of {limit} {place}"
    if setting and (stems(noun) & stems(setting) or label.startswith("new ")) and sort != "code":
        return f"to {place}"
    if sort == "message":
        return f", saying {place}" if only else f", and the {label} is {place}"
    if sort == "title":
        return f"with the {label} {place}"
    if sort == "choice" and label in ("room", "location", "place", "area"):
        return f"in {_with_noun(slot, place, label)}"
    if sort in ("code", "phone", "email"):
        return f"{'for' if sort == 'code' and noun != label else 'with'} {label.replace(' id', ' ID')} {place}"
    lead = slot.lead or _LEADS.get(sort, "in" if label in _BARE else "")
    if lead and (only or sort == "count"):
        return f"{lead} {'the ' * (sort == 'room')}{place}"
    if sort in ("measure", "number"):
        return f"by {place}" if slot.values[0].words.endswith(label) else f"with a {label} of {place}"
    if sort == "choice" and _names_itself(slot):
        return f"with {place}"
    if sort == "name" and label.endswith(" name"):
        return f"for the {noun} called {place}"
    return rng.choice([f"with {place} as the {label}", f", and the {label} is {place}"])


def _joined(command: str, trailing: list[str]) -> str:
    order = ("from", "to", "in", "for", "on", "starting", "at", "until", "coming", "due", "by", "about", "with")
    rank = {lead: at for at, lead in enumerate(order)}
    before = ""
    for piece in sorted(
        trailing, key=lambda piece: (", saying" in piece, piece[0] == ",", rank.get(piece.split()[0], 99))
    ):
        lead = piece.split()[0]
        repeated = lead == before == "with"
        command += f" and {piece.removeprefix('with ')}" if repeated else piece if lead == "," else f" {piece}"
        before = lead
    return re.sub(r", and (?=the .*, and the )", ", ", command)
