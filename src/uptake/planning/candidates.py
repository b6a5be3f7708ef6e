"""What each argument could be: the values that parsers find, and the spans that the pointer picks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from uptake.core.settings import Settings
from uptake.languages.english import choosing, words
from uptake.languages.english.dictation import find_codes
from uptake.languages.english.numbers import find_numbers, with_digits
from uptake.languages.english.spelling import as_code
from uptake.languages.mention import Mention
from uptake.languages.phrases import stems
from uptake.models.pointer import Pointing
from uptake.models.sentences import SentenceEncoder
from uptake.planning.by_ear import dictated
from uptake.planning.enum_values import Paraphrases, is_common_word
from uptake.planning.priors import by_its_neighbours
from uptake.planning.reading import Candidate, Reading
from uptake.planning.schema import Parameter
from uptake.planning.typed_values import from_words, items, typed_mentions

SPANS_CONSIDERED = 12
# The pointer is this sure that a lone enum word or date, which would otherwise be taken, is about something else.
SURELY_NOT = 0.01
SURE_WORD_FOR_A_CODE = 0.6  # Most codes have a digit in them, and the pointer must be this sure of one that has none.
LONGEST_AMOUNT = 6  # Digits. A longer run is a code, and no neighbour's number.


class CandidateFinder:
    def __init__(self, encoder: SentenceEncoder, settings: Settings) -> None:
        self._encoder, self._settings = encoder, settings
        self.paraphrases = Paraphrases(encoder, settings)

    def find(
        self, parameter: Parameter, pointing: Pointing, reading: Reading, named: list[Mention[Any]], today: date
    ) -> list[Candidate]:
        text = reading.text
        spans = dict.fromkeys(_whole_words(text, *span) for span in pointing.best(SPANS_CONSIDERED))
        pointed = [
            Candidate(*span, text[slice(*span)], pointing.mass(*span), pointing.exactly(*span)) for span in spans
        ]
        stand_ins = choosing.stand_ins(text)
        pointed = [span for span in pointed if not any(map(span.overlaps, stand_ins))]
        match parameter.kind:
            case "choice":
                paraphrases = self.paraphrases.pointed_at(parameter, pointed, reading, named=bool(named))
                return _scored(named, pointing, parameter, text) + paraphrases
            case "boolean":
                about = self._encoder.embed([parameter.label, parameter.description or parameter.label])
                related, values = self._settings.related_meaning, [*reading.mentions, *find_numbers(text)]
                apt = [span for span in pointed[:1] if (about @ self._encoder.embed([span.value])[0]).max() >= related]
                return _switches(parameter, [span for span in apt if not any(map(span.overlaps, values))], reading)
            case "text" | "email":
                enums = [(mention.start, mention.end) for mention in reading.mentions]
                pointed = [span for span in pointed if (span.start, span.end) not in enums or parameter.required]
                said = [c for span in pointed if (c := _as_text(parameter, span, reading))]
                said = _with_dictation(parameter, said, pointing, reading)
                # Beside "the biggest one", a bare number is a time or a price, and not the thing's code.
                picked = stand_ins and parameter.by_ear == "code" and parameter.required
                return [c for c in said if not (picked and str(c.value).isdecimal())]
        return _typed(parameter, pointing, reading, today)


def _typed(parameter: Parameter, pointing: Pointing, reading: Reading, today: date) -> list[Candidate]:
    text = reading.text
    codes = [code for code in find_codes(text) if re.match(r"[B-HJ-Z][A-Z\W]*\d", code.value)]
    claimed = [*reading.mentions, *choosing.stand_ins(text), *(codes if not parameter.by_ear else [])]
    typed = [m for m in typed_mentions(parameter, text, today) if not any(map(m.overlaps, claimed))]
    denied = [m.value for m in typed if words.DENIAL.closes(re.split(r"[,.;?!]", text[: m.start])[-1])]
    typed = [mention for mention in typed if mention.value not in denied]
    alone_of_its_kind = sum(other.kind == parameter.kind for other in reading.form.parameters.values()) == 1
    clear = typed if parameter.kind == "date" or (alone_of_its_kind and len(typed) == 1) else []
    if parameter.kind in ("time", "date-time") and alone_of_its_kind:  # A bare "seven" may be anything.
        clear = clear or [m for m in typed if re.search(r"[ :.]|[ap]m|noon", text[m.start : m.end])]
    rest = [Candidate(m.start, m.end, m.value, pointing.mass(m.start, m.end)) for m in typed if m not in clear]
    candidates = _scored(clear, pointing, parameter, text) + rest
    return [by_its_neighbours(c, parameter, reading) for c in candidates] if parameter.kind == "number" else candidates


def _scored(mentions: list[Mention[Any]], pointing: Pointing, parameter: Parameter, text: str) -> list[Candidate]:
    """A value that can hardly be anything else needs little support from the pointer."""
    candidates = []
    for mention in mentions:
        mass = pointing.mass(mention.start, mention.end)
        telling = parameter.kind == "choice" and not is_common_word(text, mention)
        needed = parameter.required and parameter.kind != "number"
        head_start = 0.5 if telling or needed or mass > SURELY_NOT else 0
        candidates.append(Candidate(mention.start, mention.end, mention.value, head_start + mass * (1 - head_start)))
    return candidates


def _with_dictation(
    parameter: Parameter, said: list[Candidate], pointing: Pointing, reading: Reading
) -> list[Candidate]:
    """The pointer often stops at a pause inside a code. A run goes whole, unless a neighbour could claim part of it."""
    if parameter.many:
        return said
    neighbours = [other for other in reading.form.parameters.values() if other is not parameter]
    crowded = any(other.kind in ("number", "time") or other.by_ear in ("code", "phone") for other in neighbours)
    alone = parameter.required and not any(other.by_ear == parameter.by_ear for other in neighbours)
    runs = []
    for run in dictated(parameter, reading.text):
        mass, written = pointing.mass(run.start, run.end), reading.text[run.start : run.end]
        lettered = re.search(r"[A-Z]", run.value) and re.search(r"\d", run.value)
        long = len(run.value) > LONGEST_AMOUNT
        telling = parameter.kind == "email" or "pattern" in parameter.schema or lettered or long
        if not crowded or telling or not re.search("[,.] ", written):
            head_start = 0.5 if alone and (telling or (not crowded and len(run.value) > 2)) else 0
            runs.append(Candidate(run.start, run.end, run.value, head_start + mass * (1 - head_start)))
    # An address may begin with several words, which only the pointer can tell from those before it.
    longer = [c for c in said[:1] if any(c.start < run.start < c.end == run.end for run in runs) and c.score > 0.5]
    longer = [c for c in longer if parameter.kind == "email" or (c.value != reading.text[c.start : c.end])]
    rest = [candidate for candidate in said if not any(map(candidate.overlaps, runs))]
    return longer + (sorted(runs + rest, key=lambda candidate: -candidate.score) if runs else said)


def _switches(parameter: Parameter, pointed: list[Candidate], reading: Reading) -> list[Candidate]:
    """The argument's own name, or the words that were pointed at, with the sense that the words around them give."""
    text = reading.text

    def said(alternatives: Iterable[str], score: float) -> list[Candidate]:
        found = re.finditer(rf"\b(?:un)?(?:{'|'.join(alternatives)})(?:e|s|ed|ing|ly)?\b", text, re.IGNORECASE)
        return [Candidate(*match.span(), None, score) for match in found if match[0]][::-1]

    name = stems(words.FUNCTION_WORDS.without(parameter.label))
    others = stems(" ".join(other.label for other in reading.form.parameters.values() if other is not parameter))
    telling = name if len(name) == 1 else stems(parameter.label.split()[0]) & name - others - reading.form.own_words
    spans = said(telling, 1)
    spans += pointed + (said([words.SWITCH], 0.3) if parameter.required else [])
    candidates = []
    for span in spans:
        lead = re.split(r"[,.;?!]| and | but ", text[: span.start])[-1].split()[-3:]
        denied = words.SWITCHED_OFF.within(" ".join([*lead, text[span.start : span.end]]))
        denied |= text[span.end :].lower().startswith((" off", " disabled"))
        candidates.append(Candidate(span.start, span.end, not denied, span.score))
    return candidates


def _as_text(parameter: Parameter, span: Candidate, reading: Reading) -> Candidate | None:
    if stems(words.FUNCTION_WORDS.without(span.value) or span.value) <= stems(
        f"{parameter.label} {reading.form.title}"
    ):
        return None  # "Look up a city" names the argument, and gives no value for it.
    coded = re.search(r"\d|[A-Z]{2}|\b[A-Z]\W+[A-Z]\b", with_digits(span.value))
    named = stems(parameter.label) & stems(" ".join(reading.text[: span.start].split()[-4:]))
    if parameter.by_ear in ("code", "phone") and not coded and not (named and span.exact >= SURE_WORD_FOR_A_CODE):
        return None
    runs_on = len(span.value.split()) > 2 and not as_code(span.value) and not parameter.many
    if runs_on and (parameter.by_ear == "code" or re.match(r"[A-Z]+\d+[,.] ", span.value)):
        return None
    if parameter.by_ear == "address" and (house := re.search(r"\b\d+[A-Za-z]?[.,]? $", reading.text[: span.start])):
        span = replace(span, start=house.start(), value=house[0] + span.value)
    values = [from_words(parameter, item) for item in (items(span.value) if parameter.many else [span.value])]
    if not values or None in values:
        return None
    return Candidate(span.start, span.end, values if parameter.many else values[0], span.score, span.exact)


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    while start < end and not text[start].isalnum():
        start += 1
    while start < end and not (text[end - 1].isalnum() or text[end - 1] in "%+#"):
        end -= 1
    while 0 < start < end and text[start - 1].isalnum():
        start -= 1
    while start < end < len(text) and text[end].isalnum():
        end += 1
    return start, end
