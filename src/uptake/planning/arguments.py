"""Fills in one tool's arguments from what was said.

Each parameter gathers candidates: enum values, numbers and dates where parsers find them, and spans that the pointer
picks. The pointer's probability ranks them, and the best go first, each taking its words out of play. So every value
is one that was heard, and no words serve twice.
"""

import re
from collections.abc import Iterable
from datetime import date
from itertools import combinations
from typing import Any

from uptake.core.settings import Settings
from uptake.languages.english import choosing, words
from uptake.languages.english.dictation import find_codes
from uptake.languages.english.numbers import find_numbers, with_digits
from uptake.languages.identifiers import name_words
from uptake.languages.mention import Mention
from uptake.languages.phrases import stems
from uptake.models.pointer import Pointer, Pointing
from uptake.models.sentences import SentenceEncoder
from uptake.planning.by_ear import dictated
from uptake.planning.choices import Meanings
from uptake.planning.priors import by_its_neighbours, last_said
from uptake.planning.question import question_for
from uptake.planning.reading import Candidate, Reading
from uptake.planning.schema import Form, Parameter
from uptake.planning.typed_values import from_words, items, typed_mentions

SPANS_CONSIDERED = 12
LONG_SPAN = 4  # Words.
# The pointer is this sure that a lone enum word or date, which would otherwise be taken, is about something else.
SURELY_NOT = 0.01
HARDLY_SAID = 0.08  # Below this, only a name or a figure can be a required value.
SURE_WORD_FOR_A_CODE = 0.6  # Most codes have a digit in them, and the pointer must be this sure of one that has none.


class ArgumentReader:
    def __init__(self, pointer: Pointer, encoder: SentenceEncoder, settings: Settings) -> None:
        self._pointer, self._encoder, self._settings = pointer, encoder, settings

    def read(self, form: Form, text: str, today: date, asked: Mention[str] | None = None) -> Reading:
        """`asked` marks the words that answer the agent's question, and holds the key that it asked for."""
        mentions = form.choices.find(text)
        reading = Reading(form, text, mentions=list(mentions))
        parameters = list(form.parameters.values())
        standing = {parameter.key: _standing(parameter, mentions, reading) for parameter in parameters}
        contested = any(len(mention.value) > 1 for mention in mentions) or any(len(s) > 1 for s in standing.values())
        if all(p.kind == "choice" for p in parameters) and not contested and not reading.unexplained():
            reading.found = {
                key: [Candidate(m.start, m.end, m.value, 1) for m in found] for key, found in standing.items() if found
            }
            return reading  # Nothing is left for the pointer to decide.

        questions = [question_for(form.name, parameter.key, parameter.description) for parameter in parameters]
        ranked, reserves, every = [], [], {}
        for parameter, pointing in zip(parameters, self._pointer.point(questions, text), strict=True):
            answer = asked if asked and asked.value == parameter.key else None
            candidates = self._candidates(parameter, pointing, reading, standing[parameter.key], today)
            every[parameter.key] = candidates
            ranked.append((parameter, self._likely(parameter, candidates, answer, text)))
            if parameter.required:
                reserves.append((parameter, _hard_to_explain_otherwise(parameter, candidates, pointing, text)))
        _share_out([(parameter, likely) for parameter, likely in ranked if parameter.kind == "text"])
        for round_ in (ranked, reserves):
            for parameter, candidates in sorted(round_, key=lambda each: _order(*each)):
                if parameter.key not in reading.found:
                    _assign(parameter, candidates, reading)
        for parameter in (p for p in parameters if p.key in reading.found and not p.many and p.kind != "boolean"):
            if (last := last_said(parameter, every[parameter.key], reading)) not in reading.taken:
                del reading.found[parameter.key]
                _assign(parameter, [last], reading)
        for parameter in (p for p in parameters if p.kind == "choice" and p.key not in reading.found | reading.refused):
            _assign(parameter, self._implied(parameter, reading), reading)
        return reading

    def _implied(self, parameter: Parameter, reading: Reading) -> list[Candidate]:
        """A spare word that is a form of one choice, or is close to it and to no other: "wifi" for "internet"."""
        unexplained, names = reading.unexplained(), [name_words(str(choice)) for choice in parameter.choices]
        found = []
        for word in (word for word in re.finditer(r"[A-Za-z]{4,}", reading.text) if stems(word[0]) & unexplained):
            similarity = self._encoder.embed(names) @ self._encoder.embed([word[0].lower()])[0]
            *_, second, best = [0, *sorted(similarity)]
            name = names[int(similarity.argmax())]
            a_form = name.startswith(word[0].lower()[:6]) and " " not in name and best >= self._settings.same_meaning
            clear = best >= self._settings.implied_meaning and best - second >= self._settings.implied_lead
            if (a_form or (clear and parameter.required)) and not words.NEGATION.closes(reading.text[: word.start()]):
                found.append(Candidate(*word.span(), parameter.choices[names.index(name)], float(best)))
        return sorted(found, key=lambda candidate: -candidate.score)[:1]

    def _likely(
        self, parameter: Parameter, candidates: list[Candidate], answer: Mention[str] | None, text: str
    ) -> list[Candidate]:
        least = self._settings.required_value if parameter.required else self._settings.optional_value
        if answer:
            candidates = [c for c in candidates if c.start >= answer.start]
            if parameter.kind == "boolean" and (words.YES | words.NO).opens(said := text[answer.start :]):
                return [Candidate(answer.start, answer.end, words.YES.opens(said), 1)]
            # Whatever can be read as the kind of value that was asked for is the answer.
            least = 0 if parameter.kind != "text" or not words.QUESTION.opens(text[answer.start :]) else 1
        likely = [c for c in candidates if c.score >= least]
        if parameter.kind in ("text", "email"):
            return sorted(likely, key=lambda candidate: not _is_the_last_word(candidate, text))
        return sorted(likely, key=lambda candidate: -candidate.score)

    def _candidates(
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
                unclaimed = [span for span in pointed[:1] if not any(map(span.overlaps, reading.mentions))]
                spare = [] if named else _modifiers(reading, self._settings.optional_value)
                paraphrases = self._paraphrases(parameter, unclaimed) or self._paraphrases(parameter, spare)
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
                return _with_dictation(parameter, said, pointing, reading)
        codes = [code for code in find_codes(text) if re.match(r"[B-HJ-Z][A-Z\W]*\d", code.value)]
        claimed = [*reading.mentions, *stand_ins, *(codes if not parameter.by_ear else [])]
        typed = [m for m in typed_mentions(parameter, text, today) if not any(map(m.overlaps, claimed))]
        denied = [m.value for m in typed if words.DENIAL.closes(re.split(r"[,.;?!]", text[: m.start])[-1])]
        typed = [mention for mention in typed if mention.value not in denied]
        alone_of_its_kind = sum(other.kind == parameter.kind for other in reading.form.parameters.values()) == 1
        clear = typed if parameter.kind == "date" or (alone_of_its_kind and len(typed) == 1) else []
        if parameter.kind in ("time", "date-time") and alone_of_its_kind:  # A bare "seven" may be anything.
            clear = clear or [m for m in typed if re.search(r"[ :.]|[ap]m|noon", text[m.start : m.end])]
        rest = [Candidate(m.start, m.end, m.value, pointing.mass(m.start, m.end)) for m in typed if m not in clear]
        candidates = _scored(clear, pointing, parameter, text) + rest
        return (
            [by_its_neighbours(c, parameter, reading) for c in candidates] if parameter.kind == "number" else candidates
        )

    def _paraphrases(self, parameter: Parameter, spans: list[Candidate]) -> list[Candidate]:
        """Part of a choice's name, or other words for it."""
        names = [name_words(str(choice)) for choice in parameter.choices]
        found = []
        for span in spans:
            said = words.FUNCTION_WORDS.without(span.value)
            if not said or span.score < self._settings.optional_value:
                continue
            containing = [at for at, name in enumerate(names) if stems(said) <= stems(name)]
            similarity = self._encoder.embed(names) @ self._encoder.embed([said])[0]
            best = containing[0] if len(containing) == 1 else int(similarity.argmax())
            if len(containing) == 1 or (not containing and similarity[best] >= self._settings.same_meaning):
                found.append(Candidate(span.start, span.end, parameter.choices[best], span.score))
        return found


def _standing(parameter: Parameter, mentions: list[Mention[Meanings]], reading: Reading) -> list[Mention[Any]]:
    """The parameter's enum values that were said, less those that were then denied or corrected."""
    kept: list[Mention[Any]] = []
    for mention in (mention for mention in mentions if parameter.key in mention.value):
        value, before = mention.value[parameter.key], reading.text[: mention.start]
        others = [earlier for earlier in kept if earlier.value != value]
        clause = re.split(r"[,.;?!]", before)[-1]
        # In "large no small", "no" mends; in "no sugar", it denies.
        mends = bool(others) and others == kept and not parameter.many and words.NO.closes(clause)
        if words.NEGATION.closes(words.ARTICLES.without(clause)) and not mends:
            kept = others
            reading.refused[parameter.key] = Mention(mention.start, mention.end, value)
            continue
        exclusive = len(mention.value) == 1 and not _is_common_word(reading.text, mention)
        if exclusive and others and words.REPAIR.within(before[kept[-1].end :]):
            others = others[:-1] if parameter.many else []
        same = [earlier for earlier in kept if earlier.value == value and not exclusive]
        kept = [*others, *same, Mention(mention.start, mention.end, value)]
    return kept


def _modifiers(reading: Reading, score: float) -> list[Candidate]:
    """Unexplained words just before an enum value, which the pointer overlooks: the "big" of "a big one"."""
    unexplained = reading.unexplained()
    before = [re.search(r"(\w+) $", reading.text[: mention.start]) for mention in reading.mentions]
    return [Candidate(*word.span(1), word[1], score) for word in before if word and stems(word[1]) & unexplained]


def _is_the_last_word(mention: Mention[Any], text: str) -> bool:
    """It follows "I meant" or the like, and nothing mends it in turn."""
    return words.CHANGE.closes(text[: mention.start]) and not words.REPAIR.within(text[mention.start :])


def _is_common_word(text: str, mention: Mention[Any]) -> bool:
    return not words.FUNCTION_WORDS.without(text[mention.start : mention.end])


def _scored(mentions: list[Mention[Any]], pointing: Pointing, parameter: Parameter, text: str) -> list[Candidate]:
    """A value that can hardly be anything else needs little support from the pointer."""
    candidates = []
    for mention in mentions:
        mass = pointing.mass(mention.start, mention.end)
        telling = parameter.kind == "choice" and not _is_common_word(text, mention)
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
        telling = parameter.kind == "email" or "pattern" in parameter.schema or lettered or len(run.value) > 6
        if not crowded or telling or not re.search("[,.] ", written):
            head_start = 0.5 if alone and (telling or (not crowded and len(run.value) > 2)) else 0
            runs.append(Candidate(run.start, run.end, run.value, head_start + mass * (1 - head_start)))
    # An address may begin with several words, which only the pointer can tell from those before it.
    longer = [c for c in said[:1] if any(c.start < run.start < c.end == run.end for run in runs) and c.score > 0.5]
    longer = [c for c in longer if parameter.kind == "email" or (c.value != reading.text[c.start : c.end])]
    rest = [candidate for candidate in said if not any(map(candidate.overlaps, runs))]
    return longer + (sorted(runs + rest, key=lambda candidate: -candidate.score) if runs else said)


def _hard_to_explain_otherwise(
    parameter: Parameter, candidates: list[Candidate], pointing: Pointing, text: str
) -> list[Candidate]:
    """The pointer doubts an argument whose name is new to it. A name or figure that nothing else took will serve."""
    return [
        candidate
        for candidate in candidates[: 1 if parameter.kind == "text" else None]
        if candidate.score >= pointing.said / 2
        and not words.REPAIR.within(" ".join(text[candidate.end :].split()[:4]))
        and (
            parameter.kind != "text"
            or pointing.said >= HARDLY_SAID
            or re.search(r"(?<=[\w,] )[A-Z]\w|\d", text[: candidate.end][max(0, candidate.start - 2) :])
        )
    ]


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
        f"{parameter.label} {name_words(reading.form.name)}"
    ):
        return None  # "Look up a city" names the argument, and gives no value for it.
    coded = re.search(r"\d|[A-Z]{2}|\b[A-Z]\W+[A-Z]\b", with_digits(span.value))
    named = stems(parameter.label) & stems(" ".join(reading.text[: span.start].split()[-4:]))
    if parameter.by_ear in ("code", "phone") and not coded and not (named and span.exact >= SURE_WORD_FOR_A_CODE):
        return None
    values = [from_words(parameter, item) for item in (items(span.value) if parameter.many else [span.value])]
    if not values or None in values:
        return None
    return Candidate(span.start, span.end, values if parameter.many else values[0], span.score, span.exact)


def _share_out(texts: list[tuple[Parameter, list[Candidate]]]) -> None:
    """Where two arguments want the same words, as with "Honda Civic", the likeliest pair that fits is put first."""
    for (_, ones), (_, others) in combinations(texts, 2):
        if ones and others and ones[0].overlaps(others[0]):
            pairs = [(one, other) for one in ones for other in others if not one.overlaps(other)]
            pairs = [(one, other) for one, other in pairs if one.overlaps(ones[0]) and other.overlaps(others[0])]
            if pairs and min(ones[0].score, others[0].score) > 0.3:
                # People tend to say arguments in the order in which programmers declare them.
                one, other = max(pairs, key=lambda p: p[0].exact * p[1].exact * (1 + 3 * (p[0].start < p[1].start)))
                ones.insert(0, one)
                others.insert(0, other)


def _order(parameter: Parameter, candidates: list[Candidate]) -> float:
    """The surest go first, but free text waits, and long text longer: it often runs on over a neighbour's value."""
    if not candidates:
        return 0
    best = candidates[0]
    free_text = parameter.kind == "text" and isinstance(best.value, str) and " " in best.value
    return -best.score / (3 if free_text and best.value.count(" ") >= LONG_SPAN else 1.5 if free_text else 1)


def _assign(parameter: Parameter, candidates: list[Candidate], reading: Reading) -> None:
    free = [candidate for candidate in candidates if not any(map(candidate.overlaps, reading.taken))]
    if not free:
        return
    best, chosen = free[0], free[:1]
    if parameter.many and isinstance(best.value, list):
        chosen = [Candidate(best.start, best.end, item, best.score) for item in best.value]
    elif parameter.many:
        chosen = sorted(free, key=lambda mention: mention.start)
    # A value that breaks the schema is left out and asked for. The runner-up would be the one that was corrected.
    if all(parameter.accepts(mention.value) for mention in chosen):
        reading.found[parameter.key] = chosen
    else:
        reading.refused[parameter.key] = next(m for m in chosen if not parameter.accepts(m.value))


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
