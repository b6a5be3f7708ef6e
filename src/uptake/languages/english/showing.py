"""Things in view: pointing at them, naming them, and telling of them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import takewhile

from uptake.languages.english import words
from uptake.languages.english.results import is_plural, listed, sentence
from uptake.languages.phrases import Phrases, plain_words, stems

PERSON = "person"
MOST_TOLD = 6
LONGEST_NAME = 5  # Words.

_TIMES = "morning|afternoon|evening|week|weekend|month|year|time|days?|[a-z]+day|spring|summer|autumn|fall|winter"
_NO_THING = "\\b| ".join([*_TIMES.split("|"), "is", "was", "are", "were\\b"])
POINTING = Phrases(
    f"(this|these)(?! {_NO_THING})|(what|the one|the thing) i('m| am) (holding|showing)|in my hand|"
    "(in|on) the (picture|photo|image|screen|camera)"
)
PEOPLE = Phrases("(some|any)(one|body)|person|people|man|woman|visitor|guest")
_DETERMINERS = words.ARTICLES | Phrases("any|some|that|this|these|those|your|his|her|their")
_IDIOMS = Phrases("an eye|a (shout|heads up|lookout|look|call|nudge|favou?r)|the(?= moment| second| minute| instant)")
_CONDITION = Phrases("when|whenever|if|once|as|should|moment|second|minute|instant|until|whether")
_AUXILIARY = Phrases("is|isn't|are|aren't|has|have|gets?")
_AFTER_A_NAME = (words.FUNCTION_WORDS | _AUXILIARY | _CONDITION) | Phrases(
    "still|gone|here|back|away|anywhere|somewhere|around|now|again|yet|anymore|visible|missing|behind|near|next|under|"
    "right|left|tell|let|lying|sitting|standing|[a-z]*appeared"
)
_PREAMBLE = Phrases("it is|it's|this is|that is|that's|there is|i see")
_UNCOUNTED = Phrases("broccoli|bread|cheese|corn|food|fruit|garlic|lettuce|milk|money|paper|rice|soap|water|text")
_COUNTS = ("two", "three", "four", "five", "six")

SHOWN = "That looks like {thing}."
SHOWN_EARLIER = "You showed me {thing}."
AND_BEFORE = "Before that, {thing}."
IN_VIEW = "I can see {things}."
NOTHING_IN_VIEW = "I can't make out anything."
IS_THERE = "Yes, I can see {thing}."
IS_NOT_THERE = "No, I can't see {thing}."
WATCHING: Mapping[str, str] = {
    "gone": "Okay, I'll tell you when {thing} {be} gone.",
    "there": "Okay, I'll tell you when I see {thing}.",
}
WATCHING_ANYWAY: Mapping[str, str] = {
    "gone": "I can't see {thing} now, but I'll keep watch.",
    "there": "I can see {thing} already, but I'll keep watch.",
}
WATCH_WHAT = "Sorry, I didn't catch what to watch for."
NOT_IN_VIEW = "Sorry, I can't see {thing}."
NOT_WATCHING = "Okay, I've stopped watching."
TAKEN_FROM_THE_PICTURE = "From the picture, I have the {argument} as {value}."
BLIND: Mapping[str, str] = {
    "dark": "Sorry, it's too dark for me to see.",
    "lost": "Sorry, I can't see anything right now.",
}
_NEWS = {"gone": "{the} {be} gone.", "there": "I can see {a} now.", "revised": "Wait, {the} {be} gone."}
_INSTEAD = "Now I see {a}."


def bare(name: str) -> str:
    """A model's or a user's words for a thing, as a noun phrase without its article."""
    plain = (_PREAMBLE | _DETERMINERS).after(re.split(r"[.\n]", name.strip())[0])
    return PERSON if PEOPLE.make_up(plain) else " ".join(plain.split()[:LONGEST_NAME])


def is_called(thing: str, sought: str) -> bool:
    """One may say more than the other: a "cell phone" is a "phone", and a "cup" may be the "red cup"."""
    one, other = stems(thing), stems(sought)
    same_noun = _noun(thing) == _noun(sought)
    return same_noun and (one <= other or other <= one)


def things_named(text: str) -> list[str]:
    """The words after each article. In "when the van arrives", the last of them is the verb."""
    said, found = _IDIOMS.without(text).split(), []
    for at in (at for at, word in enumerate(said) if _DETERMINERS.opens(word)):
        name = list(takewhile(lambda word: word == "can" or not _AFTER_A_NAME.opens(word), said[at + 1 :]))
        subject = _CONDITION.closes(" ".join(said[:at])) and not _AUXILIARY.opens(" ".join(said[at + 1 + len(name) :]))
        found.append(bare(" ".join(name[:-1] if subject and name[1:] else name)))
    return list(filter(None, found))


def sought(text: str, kind: str) -> str:
    """In "if someone takes my bag" it is the bag, and in "if someone comes to the door", the someone."""
    person = PERSON * PEOPLE.within(text)
    named = next(iter(things_named(text)), "")
    return named or person if kind == "gone" else person or named


def means_what_is_shown(text: str) -> bool:
    return (POINTING | words.PRONOUN).within(text)


def only_points(value: str) -> bool:
    """The reader may have taken "this", "this book" or "this to my list" for the value."""
    rest = POINTING.after(value)
    return POINTING.opens(value) and (len(rest.split()) <= 2 or words.FUNCTION_WORDS.opens(rest))


def called(thing: str) -> str:
    return thing


def relayed(answer: str) -> str:
    return sentence(answer)


def indefinite(thing: str) -> str:
    if thing == PERSON:
        return "someone"
    if is_plural(thing) or _UNCOUNTED.closes(thing):
        return f"some {thing}"
    return f"{'an' if re.match(r'(?!u[st][abei]|uni|eu|one)[aeiou]', thing) else 'a'} {thing}"


def about(template: str, thing: str, *, known: bool) -> str:
    named = f"the {thing}" if known else indefinite(thing)
    return template.format(thing=named, be="are" if is_plural(thing) else "is")


def counted(things: Iterable[str]) -> str:
    counts = list(Counter(things).items())
    told = [indefinite(thing) if count == 1 else _several(thing, count) for thing, count in counts[:MOST_TOLD]]
    return listed(told + ["more"] * (len(counts) > MOST_TOLD))


def news(kind: str, thing: str, instead: str) -> str:
    said = _NEWS[kind].format(the=f"the {thing}", a=indefinite(thing), be="are" if is_plural(thing) else "is")
    return f"{said[0].upper()}{said[1:]} {_INSTEAD.format(a=indefinite(instead)) if instead else ''}".strip()


def _noun(thing: str) -> set[str]:
    return stems("".join(plain_words(thing.partition(" of ")[0])[-1:]))


def _several(thing: str, count: int) -> str:
    ending = "" if is_plural(thing) else "es" if re.search(r"(s|x|ch|sh)$", thing) else "s"
    plural = "people" if thing == PERSON else re.sub(r"(?<=[^aeiou])ys$", "ies", thing + ending)
    return f"{_COUNTS[count - 2] if count - 2 < len(_COUNTS) else 'many'} {plural}"
