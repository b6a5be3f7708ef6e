"""Names, codes and addresses: values that no dictionary holds, and that one wrong character spoils."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from uptake.languages.english.dictation import closing_code, find_codes
from uptake.languages.english.spelling import SIGNS, as_code, as_email, one_spelling
from uptake.languages.mention import Mention
from uptake.planning.schema import Flat, Form, Parameter

LONGEST_CODE = 24  # Characters.
SHORTEST_NUMBER = 3  # Characters in a phone number or a postcode.
STRAYS = 2  # Pieces at either end of a run that may belong to its neighbours.
WHOLE_PHONE_NUMBER = 10  # Digits, and one more after a leading zero.
LOCAL_PHONE_NUMBER = 7  # Digits, without an area's code.
NEVER_A_PREFIX = ("id", "pin", "zip")
SOUND_THE_SAME = {"O": "0", "0": "O", "8": "A", "A": "8", "I": "1", "U": "Q"}

_SIGN = "|".join(sign for sign in SIGNS if sign != "at")
_EMAIL = re.compile(
    rf"(?<![\w'.])(?:\w[,.]? ){{0,24}}[\w.+-]{{1,64}}(?:,? (?:(?:{_SIGN}),? [\w.+-]+|\d+)){{0,8}}(?:, all one word)?"
    r"(?:[,.?]? at,? | ?@ ?)(?:[\w-]+[,.?]? (?:(?:dash|hyphen) [\w-]+[,.?]? )*dot |[\w-]+\. ?)+?"
    r"(?:[a-z]{2,}(?:\.[a-z]{2,}|,? dot (?:\w \w\b|[a-z]{2,}))*)",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(rf"(?:\b(?:{_SIGN}|double|triple|as in)|@\w*)\W*$", re.IGNORECASE)


def dictated(parameter: Parameter, text: str) -> list[Mention[str]]:
    """Stretches that have the shape of this parameter's value, whatever the pointer makes of them."""
    if parameter.by_ear == "email":
        addresses = _EMAIL.finditer(text) if re.search(r"@|\bat\b", text) else []
        return [Mention(*found.span(), as_email(found[0])) for found in addresses]
    if parameter.by_ear not in ("code", "phone"):
        return []
    return [found for run in find_codes(text) if (found := _longest_fit(parameter, run))]


def _longest_fit(parameter: Parameter, run: Mention[str]) -> Mention[str] | None:
    """A pattern may pick its value out of a run that has caught a neighbouring number."""
    pieces = list(re.finditer(r"[^\W_]+", run.value))
    spans = [(a.start(), b.end()) for a in pieces[: STRAYS + 1] for b in pieces[-STRAYS - 1 :] if a.start() < b.end()]
    spans = [(0, len(run.value))] + [span for span in spans if "pattern" in parameter.schema]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        # Ten digits out of eleven are a mistake, and no phone number.
        cuts_digits = re.fullmatch(r"[\d\W]*", run.value) and end - start < len(run.value)
        if not cuts_digits and (code := fitted(parameter, run.value[start:end])):
            return Mention(run.start + start, run.start + end, code)
    return None


def fitted(parameter: Parameter, said: str) -> str | None:
    """The code as its pattern wants it written: case, separators and a fixed prefix cannot be heard."""
    code = as_code(said if "pattern" in parameter.schema else _without_its_label(parameter, said))
    if parameter.by_ear == "phone" and code:
        code = re.sub(r"[^\d+]", "", code.replace("O", "0")) if not re.search("[A-NP-Z]", code) else None
    if "pattern" not in parameter.schema:
        shortest = SHORTEST_NUMBER if re.search(r"phone|zip|postcode|postal", parameter.label) else 1
        return code if code and len(code) >= shortest else None
    fits = re.compile(parameter.schema["pattern"]).search
    bare = re.sub(r"[\W_]", "", code or said).upper()
    forms = [code or said, said, *(_writings(bare, parameter.schema["pattern"]) if len(bare) <= LONGEST_CODE else [])]
    return next((form for form in forms if form and fits(form) and parameter.accepts(form)), None)


def _without_its_label(parameter: Parameter, said: str) -> str:
    """In "PIN 4719" and "ID 88", the capitals say what the code is. For a `po_number`, "PO 4719" may be all of it."""
    first, _, rest = said.partition(" ")
    word, label = first.rstrip(",.:").lower(), parameter.label.split()
    return rest if rest and word in label and (word == label[-1] or word in NEVER_A_PREFIX) else said


def _writings(bare: str, pattern: str) -> Iterator[str]:
    prefix = re.match(r"\^(?:[A-Z]+[-_]?(?![?*{+])|\\\+)", pattern)
    heard_wrong = [bare[:at] + SOUND_THE_SAME[c] + bare[at + 1 :] for at, c in enumerate(bare) if c in SOUND_THE_SAME]
    for form in dict.fromkeys([bare, bare.lower(), bare.replace("O", "0")]):
        yield form
        for sign in (sign for sign in "- _./" if sign in re.sub(r"\w-\w", "", pattern).replace(r"\s", " ")):
            for cuts in (*combinations(range(1, len(form)), 1), *combinations(range(1, len(form)), 2)):
                yield sign.join(form[start:end] for start, end in zip((0, *cuts), (*cuts, None), strict=True))
    yield from heard_wrong
    if prefix:
        yield prefix[0].lstrip("^\\") + bare


def dictating(form: Form, values: Flat, text: str) -> Literal["maybe", "surely"] | None:
    """Whether the words stop in the middle of a value."""
    run = closing_code(text)
    tail = one_spelling(as_code(run.value) or "") if run else ""
    for key, parameter in form.parameters.items():
        kind, value = parameter.by_ear, one_spelling(str(values.get(key, "")))
        if kind and _UNFINISHED.search(text):
            return "surely"
        if kind == "email" and not value and (len(tail) > 1 or re.search(r"\bat \w+\W*$", text)):
            return "surely" if parameter.required else "maybe"
        if kind in ("code", "phone") and tail and not value and parameter.required and "pattern" in parameter.schema:
            return "surely"
        if not (tail and value.endswith(tail)):
            continue
        if kind == "phone" and "pattern" not in parameter.schema:
            short = len(value) < WHOLE_PHONE_NUMBER + value.startswith("0")
            return "surely" if short and len(value) != LOCAL_PHONE_NUMBER else None
        if kind and not parameter.many and any(parameter.accepts(f"{values[key]}{more}") for more in "1A"):
            return "maybe"
    return None


def spelling_back(form: Form, values: Flat, heard: str, doubtful: tuple[str, ...]) -> dict[str, str]:
    """A sentence for each value that may have been misheard."""
    sound, said = form.language.sounds.key, {}
    doubts = [sound(word) for word in doubtful]
    for key, value in values.items():
        parameter = form.parameters[key]
        if not parameter.by_ear or not isinstance(value, str):
            continue
        unsure = [word for word in value.split() if _is_in_doubt(sound(word), sound(heard), doubts)]
        if parameter.by_ear == "email" or (unsure and not (parameter.by_ear == "name" and value.islower())):
            questions = form.language.questions
            said[key] = questions.spelt_back(key, parameter.description, value, by_ear=parameter.by_ear, unsure=unsure)
    return said


def _is_in_doubt(word: str, heard: str, doubts: list[str]) -> bool:
    pieced_together = word not in heard
    return pieced_together or any(word in doubt or (doubt and doubt in word and doubt != "a") for doubt in doubts)
