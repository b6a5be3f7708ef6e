"""What a tool does, as a person would ask for it: "Retrieves the status of a given order" is "look up the status"."""

import re
from dataclasses import dataclass

from uptake.planning.schema import Form
from uptake.train.synth import phrasebook

MOST_WORDS = 9  # Of a command, before its values.

DETERMINER = "an?|the|my|all|any|some|your|their|its|this"
_PREPOSITION = "for|of|to|from|in|into|on|at|by|with|about|between|within|via|per|as|near|inside|under|through|across"
_PREAMBLE = re.compile(
    r"^(?:(?:use|call) (?:this|it)(?: \w+)? (?:to|when \w+ \w+ wants to)|(?:it is )?used to|"
    r"(?:this|the|an?) (?:tool|function|api|endpoint|method|action)(?: is used to| that| to| will| can)?)\s+|"
    r"^(?:allows|lets|enables|helps) (?:you|(?:the |a )?users?)(?: to)?\s+",
    re.IGNORECASE,
)
_FINE_PRINT = re.compile(
    r"[,;:]| - | (?:based|using|given|that|which|who|where|if|when|whenever|including|such as|according|so|and|or|"
    r"matching|along|associated|related|identified|specifying|containing|named|used|filtered|by|via|through|between|as)\b|"
    r" \w+ed (?=by|on|in|at)| to (?!(?:an?|the|my|another)\b)(?=\w+ \w)"
)
_VAGUE = re.compile(r"\b(?:given|specified|specific|particular|certain|provided|selected|existing|desired|single) ")
_CALLERS = re.compile(r"\b(?:(?:an?|the) )?(?:current )?(?:user|customer|caller|client|patient|guest|member)(?:'s|s') ")


@dataclass(frozen=True)
class Phrase:
    lead: str  # A preposition, or none for the verb's object.
    thing: str  # With its determiner.

    @property
    def noun(self) -> str:
        return re.sub(rf"^(?:(?:{DETERMINER}) )+", "", self.thing)


@dataclass(frozen=True)
class Purpose:
    verb: str
    phrases: tuple[Phrase, ...]

    def __str__(self) -> str:
        return " ".join(filter(None, [self.verb, *(word for each in self.phrases for word in (each.lead, each.thing))]))


def described(form: Form) -> Purpose | None:
    """None where the description is no command."""
    sentence = re.split(r"(?<=[a-z)])[.!?](?:\s|$)|\n", re.sub(r"\s*\([^)]*\)", "", form.purpose.strip()))[0]
    sentence = _PREAMBLE.sub("", _PREAMBLE.sub("", phrasebook.plain(sentence).rstrip(".")))
    first, _, rest = sentence.partition(" ")
    verb = _verb(first.lower(), sure=bool(re.match(rf"(?:{DETERMINER}) ", rest)))
    if verb is None:
        return None
    rest = re.sub(r"^(?:and|or) \w+ ", "", rest)
    rest = _CALLERS.sub("my ", _VAGUE.sub("", re.sub(r"\b(an?|the) given ", r"\1 ", rest)))
    rest = re.sub(r"^(?:a )?list of |^(?:detailed )?(?:information|details|data) (?:about|on|for|of) ", "", rest)
    purpose = _parsed("look up" if verb == "return" and form.looks_up else verb, _FINE_PRINT.split(f" {rest}")[0])
    while len(str(purpose).split()) > MOST_WORDS:
        purpose = Purpose(purpose.verb, purpose.phrases[:-1])
    return purpose if purpose.phrases else None


def named(form: Form) -> Purpose:
    """From the name alone, in which the verb may come anywhere, or not at all."""
    words = [word for word in form.title.split() if not re.fullmatch(r"v?\d+|api|tool|func|function", word)]
    known = phrasebook.listed("verbs") | phrasebook.words("spoken_verbs").keys()
    verb = next((word for word in words if word in known), "look up" if form.looks_up else "do")
    at = words.index(verb) if verb in words else -1
    # What comes before the verb is the name of a service, unless nothing comes after it.
    purpose = _parsed(verb, " ".join(words[at + 1 :] or words[:at]))
    article = (
        "the"
        if form.looks_up or verb not in ("add", "book", "create", "make", "order", "place", "send", "set")
        else "a"
    )
    return Purpose(purpose.verb, tuple(_determined(each, article) for each in purpose.phrases))


def _verb(word: str, *, sure: bool) -> str | None:
    bare = [word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)]
    known = next((each for each in bare if each in phrasebook.listed("verbs")), None)
    if known or not sure or not word.isalpha() or re.fullmatch(f"{_PREPOSITION}|{DETERMINER}|is|if|when|only", word):
        return known
    return re.sub(r"(?<=ch|sh|ss)es$|(?<!s)s$", "", word)


def _parsed(verb: str, rest: str) -> Purpose:
    verb, rest = phrasebook.words("spoken_verbs").get(verb, verb), rest.strip()
    if particle := re.match(r"(?:on|off|up|down|out|back)\b", rest):
        verb, rest = f"{verb} {particle[0]}", rest[particle.end() :]
    pieces = re.split(rf"(?:^| )({_PREPOSITION})(?: |$)", rest.strip())
    phrases = map(Phrase, ["", *pieces[1::2]], pieces[::2])
    return Purpose(verb, tuple(each for each in phrases if each.thing))


def _determined(phrase: Phrase, article: str) -> Phrase:
    if re.match(rf"(?:{DETERMINER})\b", phrase.thing):
        return phrase
    plural = re.search(r"[^su]s$", phrase.thing)
    return Phrase(phrase.lead, f"{'a' if phrase.lead else 'the' if plural else article} {phrase.thing}")
