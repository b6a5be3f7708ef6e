"""Arguments that point into an earlier result: "that one", "the second", "the cheaper one"."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from uptake.languages.contract.reading import Extreme
from uptake.languages.english.dates import find_times
from uptake.languages.english.numbers import find_numbers
from uptake.languages.identifiers import name_words
from uptake.languages.language import Language
from uptake.languages.phrases import stems
from uptake.planning.schema import Flat, Form, Parameter
from uptake.timeline.values import CallView, Situation

Record = dict[str, Any]  # By the words of each field's name.

_IDENTIFIER = re.compile(r"\b(id|reference|ref|code|sku|key)$")


def with_references(form: Form, values: Flat, text: str, situation: Situation, kept: Collection[str] = ()) -> Flat:
    """Fill required arguments from the latest result that has them, if it leaves no doubt which record is meant.

    `kept` are arguments that already have a value, which only an outright "the second" changes.
    """
    filled, language = dict(values), form.language
    sound = language.sounds.key
    for key, parameter in form.parameters.items():
        if not parameter.required or parameter.many:
            continue
        call, records, field = offer(parameter, text, situation.calls) or (None, [], "")
        said = sound(str(values.get(key, "")))
        if same := [record[field] for record in records if sound(str(record[field])) == said]:
            filled[key] = same[0]  # As the tool spells it.
        elif call and (key not in values or _only_points(values[key], records, language)):
            told = " ".join(remark.text for remark in situation.history if remark.call == call.call)
            sole = records if len(records) == 1 and key not in kept and parameter.by_ear == "code" else []
            chosen = _pick(records, language.results.items_told(told), text, language) or sole
            if chosen or language.choosing.picks(text):
                filled.pop(key, None)
            if chosen and parameter.accepts(chosen[0][field]):
                filled[key] = chosen[0][field]
        elif key not in {*values, *kept} and parameter.by_ear == "code" and language.words.PRONOUN.within(text):
            filled |= next(({key: c.arguments[key]} for c in situation.calls[-1:] if key in c.arguments), {})
    return filled


def offer(parameter: Parameter, text: str, calls: Sequence[CallView]) -> tuple[CallView, list[Record], str] | None:
    """The latest result with a field for this parameter: its records, and the field."""
    answered = [call for call in calls if call.state in ("running", "finished") and call.result]
    picks = parameter.language.choosing.picks(text)
    for call in reversed(answered):
        records = list(_records(call.result))
        for field in _fields_for(parameter, call, records, picked=call is answered[-1] and picks):
            if having := [record for record in records if field in record]:
                return call, having, field
    return None


def _fields_for(parameter: Parameter, call: CallView, records: list[Record], *, picked: bool) -> Iterator[str]:
    """`order_id` is a field of that name, or the `id` in what a tool about orders returned, or in what was picked."""
    yield from dict.fromkeys([parameter.label, name_words(parameter.key)])
    *thing, last = parameter.label.split() or [""]
    if parameter.by_ear == "code" and thing and stems(" ".join(thing)) <= stems(name_words(call.name)):
        yield last
    fields = list(records[-1]) if records and picked and parameter.kind in ("text", "number") else []
    if parameter.by_ear == "code":
        yield from (field for field in fields if _IDENTIFIER.search(field))
    elif parameter.kind == "text" and stems(parameter.label) & (stems(name_words(call.name)) | {"title"}):
        yield from (field for field in fields if field in ("name", "title", f"{parameter.label} name"))


def _records(result: Any) -> Iterator[Record]:
    if isinstance(result, list):
        for item in result:
            yield from _records(item)
    elif isinstance(result, dict):
        yield {name_words(key): value for key, value in result.items() if not isinstance(value, dict | list)}
        yield from _records([value for value in result.values() if isinstance(value, dict | list)])


def _only_points(value: Any, records: list[Record], language: Language) -> bool:
    """The pointer took "second", or the name in a record, for the value itself."""
    sound = language.sounds.key
    named = any(sound(str(value)) == sound(str(other)) for record in records for other in record.values())
    return named or language.choosing.picks(f"the {value}")


def _pick(records: list[Record], told: int, text: str, language: Language) -> list[Record]:
    """The user can only mean what they heard. If nothing was said of the result yet, they mean all of it."""
    heard, choosing = records[:told] or records, language.choosing
    if (at := choosing.position(text)) is not None:
        return heard[-1:] if at < 0 else records[at : at + 1]
    if wanted := choosing.extreme(text):
        return _extreme(heard, wanted)
    matches = [_times_mentioned(record, text, language) for record in heard]
    if max(matches) and matches.count(max(matches)) == 1:
        return [heard[matches.index(max(matches))]]
    broke_in = 0 < told < min(len(records), 3)
    return heard[-1:] if choosing.stand_ins(text) and (broke_in or len(records) == 1) else []


def _extreme(records: list[Record], wanted: Extreme) -> list[Record]:
    if len(records) == 1:
        return records
    sizes = {field: [_size(record.get(field)) for record in records] for field in records[0]}
    varied = {f: s for f, s in sizes.items() if None not in s and len(set(s)) > 1 and not _IDENTIFIER.search(f)}
    fitting = (f for word in wanted.field.split("|") for f in varied if re.search(rf"\b{word}", f))
    field = next(fitting, next(iter(varied)) if len(varied) == 1 else None)
    if field is None:
        return []
    return [records[varied[field].index((max if wanted.greatest else min)(varied[field]))]]


def _size(value: Any) -> Any:
    if not isinstance(value, str):
        return value if type(value) in (int, float) else None
    if day := re.match(r"\d{4}-\d\d-\d\d(?:.\d\d:\d\d)?", value):
        return float(re.sub(r"\D", "", day[0]).ljust(12, "0"))
    if re.match(r"\d\d?(:\d\d| ?[AaPp]\.?[Mm])", value):
        return next((time.value.hour * 60 + time.value.minute for time in find_times(value)), None)
    return next((number.value for number in find_numbers(value)), None)


def _times_mentioned(record: Record, text: str, language: Language) -> int:
    """ "The 9:40", "the one with the terrace"."""
    for stand_in in reversed(language.choosing.stand_ins(text)):
        text = text[: stand_in.start] + text[stand_in.end :]
    figures = {number.value for number in language.numbers.find_numbers(text)} - {1}
    times = [each.value for each in language.dates.find_times(text)]
    clock = {time.hour % 12 * 60 + time.minute for time in times if time.hour % 12 != 1}

    def mentioned(value: Any) -> bool:
        if isinstance(value, str) and re.match(r"\d\d?:\d\d", value):
            return _size(value) is not None and _size(value) % (12 * 60) in clock
        said = language.writing.terms(value) if isinstance(value, str) else set()
        return bool(said and said <= language.writing.terms(text)) or (type(value) in (int, float) and value in figures)

    return sum(map(mentioned, record.values()))
