"""Turns a fluent request into what people say: repairs, false starts, afterthoughts, answers and fillers."""

import re
from collections.abc import Callable
from random import Random

from uptake.languages.identifiers import name_words
from uptake.planning.question import answer_cue
from uptake.train.corpora import Part, Request
from uptake.train.mishearing import as_transcribed

EDITS = (
    "no|no|no|no wait|wait, no|wait|sorry|I mean|actually|actually, no|no, actually|no, sorry|sorry, I mean|oh wait|"
    "or rather|scratch that|uh, no|um, actually|oops|no no|hmm, no|hang on|hold on, no|oh, sorry|correction|my mistake|"
    "that's wrong|on second thought|you know what|I changed my mind|or, no|well, actually|never mind|oh no|err|"
    "no, hang on|hmm|oh|well, no|or actually|my bad|ah no|wait wait|what am I saying|that's not right|"
    "no, that won't work|"
    "sorry, no|hold on|or maybe|or better|strike that|no, I'm wrong|nope|wait, sorry|hmm, actually|I misread it|or"
).split("|")
REFRAMES = (
    "|||make that|make it|change that to|change it to|I meant|it's|let's do|let's say|it should be|better make it|"
    "can you make it|I'd rather have|go with|switch it to|I need|let's go with|try|use|"
    "say|put|do|I said|that's|that should be|let's make it|we'll take|I want|just|better|it's actually|call it"
).split("|")
NAMINGS = (
    "the {} is|the {} should be|change the {} to|make the {}|for the {},|wrong {}, it's|I got the {} wrong, it's|"
    "set the {} to|the {}'s"
).split("|")
FOLLOW_UPS = ["What about", "How about", "And what about", "Can you make it", "Make it", "Change it to", "Now try"]
ANSWERS = [
    "",
    "",
    "",
    "",
    "It's ",
    "Um, ",
    "That would be ",
    "Oh, ",
    "Make it ",
    "Let's say ",
    "I think it's ",
    "Yes, ",
]
AFTERTHOUGHTS = ["", "", "", "And ", "Oh, and ", "Oh, ", "Um, ", "Actually, ", "Oh wait, ", "Sorry, "]
FILLERS = ["um,", "uh,", "uh", "um...", "like,", "you know,", "let me think,", "hmm,", "let's see,", "I guess", "..."]
OPENERS = "Hi, |Hey, |So, um, |Okay, |Actually, |Sorry, |No, |Yeah, hi. |I was going to, uh, |Can you, I mean, ".split(
    "|"
)
CLOSERS = " Thanks.| Thank you.| That's all.| If that's okay.| No rush.| Sorry about that.| Okay.| Yes.".split("|")
PREPOSITION = re.compile(
    r"\b(?:to|from|for|on|at|in|with|by|under|until|about|called|named|after|before|near|of)(?: the| my| a)? \$?$"
)


class Disfluency:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def __call__(self, request: Request, *, answers: bool = True) -> tuple[list[Part], str | None]:
        """One way of saying the request, and the argument that it made hard, if any."""
        parts = self.filled(request)
        if mended := [part.slot for part in request.parts if part.mark]:
            return self.spoken(parts), self._rng.choice(mended)
        changes: list[Callable[[Request, list[Part]], str | None]] = [
            self._mend_at_once,
            self._mend_later,
            self._restart,
            self._answer,
            self._add_afterthought,
            lambda request, parts: None,
        ]
        hard = self._rng.choices(changes, weights=[22, 27, 5, 7 * answers, 6, 33])[0](request, parts)
        return self.spoken(parts), hard

    def spoken(self, parts: list[Part]) -> list[Part]:
        return as_transcribed(self._with_fillers(parts), self._rng)

    def clause(self, request: Request) -> list[Part]:
        """One of several requests, which is mended at once if at all."""
        parts = self.filled(request)
        if self._chance(0.2):
            self._mend_at_once(request, parts)
        return parts

    def _chance(self, probability: float) -> bool:
        return self._rng.random() < probability

    def filled(self, request: Request) -> list[Part]:
        drawn: dict[tuple[str | None, str], str] = {}
        parts = []
        for part in request.parts:
            slot, key = request.slots.get(part.slot or ""), (part.slot, part.mark.strip("="))
            if slot and slot.made_up and slot.other_value:
                draws = [slot.other_value() for _ in range(4)]
                drawn.setdefault(key, next((value for value in draws if value not in drawn.values()), draws[0]))
                part = Part(drawn[key], None if part.mark else part.slot)
            parts.append(part)
        return parts

    def _mistakes(self, request: Request, parts: list[Part]) -> list[tuple[int, str]]:
        """Where a value could have been misspoken, and as what, in random order."""
        pools = [(at, request.slots[part.slot].other_value) for at, part in enumerate(parts) if part.slot]
        found = [(at, pool()) for at, pool in pools if pool]
        self._rng.shuffle(found)
        return [(at, stale) for at, stale in found if stale.lower() != parts[at].text.lower()]

    def _edit(self) -> str:
        return f"{self._rng.choice(EDITS)}{self._rng.choice([',', ',', ',', '', '.'])} "

    def _reframe(self) -> str:
        return f"{self._rng.choice(REFRAMES)} ".lstrip()

    def _mend_at_once(self, request: Request, parts: list[Part]) -> str | None:
        """ "to Oslo, no, to Bergen on Friday" """
        slot = None
        for at, stale in sorted(self._mistakes(request, parts)[: 1 + self._chance(0.15)], reverse=True):
            slot = parts[at].slot
            if self._chance(0.08):
                parts.insert(at + 1, Part(f", {self._rng.choice(['not', 'instead of', 'rather than'])} {stale},"))
                continue
            said = stale + (_unit(parts, at) if self._chance(0.4) else "")
            if self._chance(0.08):  # A change of mind, and back again.
                said = f"{parts[at].text}, {self._edit()}{stale}"
            denial = f"not {stale}, " if self._chance(0.12) else ""
            again = _lead(parts, at) if self._chance(0.4) else self._reframe() * self._chance(0.35)
            pause = self._rng.choice([", ", ", ", ", ", ". ", "... ", " "])
            # Many a repair has no word of editing, and a recogniser drops an "uh".
            edit = self._rng.choice(["", "uh, ", "um, "]) if self._chance(0.25) else self._edit()
            parts.insert(at, Part(f"{said}{pause}{edit}{denial}{again}"))
        return slot

    def _mend_later(self, request: Request, parts: list[Part]) -> str | None:
        """ "to Oslo on Friday. Actually, make it Bergen." """
        mistakes = self._mistakes(request, parts)[: 1 + self._chance(0.2)]
        kinds = [request.slots[part.slot].kind for part in parts if part.slot]
        named = self._chance(0.2)
        opening = self._edit().capitalize() + self._reframe() * (not named)
        opening = f"{self._rng.choice(FOLLOW_UPS)} " if self._chance(0.1) and not named else opening
        repair, slot = [Part(f" {opening}")], None
        for index, (at, stale) in enumerate(mistakes):
            slot = parts[at].slot
            ambiguous = kinds.count(request.slots[str(slot)].kind) > 1
            lead = _lead(parts, at) if ambiguous or self._chance(0.3) else ""
            lead = f"{self._rng.choice(NAMINGS).format(name_words(str(slot)))} " if named else lead
            unit = _unit(parts, at) if (ambiguous and not lead) or self._chance(0.3) else ""
            contrast = self._chance(0.2) or (ambiguous and not lead and not unit)
            before = f"not {stale}, " if contrast and self._chance(0.4) else ""
            after = self._rng.choice([f", not {stale}", f" instead of {stale}"]) if contrast and not before else ""
            repair += [Part(self._rng.choice([" and ", ", "]) * index + before + lead), parts[at], Part(unit + after)]
            parts[at] = Part(stale)
        if slot:
            parts += [*repair, Part(self._rng.choice([".", ".", ".", " instead.", ", please.", ", sorry."]))]
        return slot

    def _restart(self, request: Request, parts: list[Part]) -> str | None:
        for at, stale in self._mistakes(request, parts)[:1]:
            slot = parts[at].slot
            parts.insert(0, Part("".join(part.text for part in parts[:at]) + f"{stale}, {self._edit()}"))
            return slot
        return None

    def _answer(self, request: Request, parts: list[Part]) -> str | None:
        """The agent asked for what was missing."""
        said = {part.slot for part in parts}
        missing = [(name, s.other_value) for name, s in request.slots.items() if s.other_value and name not in said]
        self._rng.shuffle(missing)
        asked = None
        for asked, pool in missing[: self._rng.randint(1, 2)]:
            slip = f"{pool()}, {self._edit()}" if self._chance(0.15) else ""
            parts += [Part(answer_cue(asked) + self._rng.choice(ANSWERS) + slip), Part(pool(), asked)]
            parts.append(Part(self._rng.choice([".", ".", ", please."])))
        return asked

    def _add_afterthought(self, request: Request, parts: list[Part]) -> str | None:
        """ "to Oslo. Oh, and on Friday." """
        movable = [at for at, part in enumerate(parts) if part.slot and _lead(parts, at)]
        if not movable:
            return None
        at = self._rng.choice(movable)
        value, lead = parts[at], _lead(parts, at)
        parts[at - 1 : at + 1] = [Part(parts[at - 1].text.removesuffix(lead).rstrip())]
        parts += [Part(f" {self._rng.choice(AFTERTHOUGHTS)}{lead}"), value, Part(".")]
        return value.slot

    def _with_fillers(self, parts: list[Part]) -> list[Part]:
        rate = self._rng.choice([0, 0, 0, 0.05, 0.12])

        def stumble(word: re.Match[str]) -> str:
            if not self._chance(rate):
                return word[0]
            return word[0] + (word[0] if self._chance(0.2) else f"{self._rng.choice(FILLERS)} ")

        spoken = [part if part.slot else Part(re.sub(r"\S+ ", stumble, part.text)) for part in parts]
        opener = self._rng.choice(OPENERS) * self._chance(0.15)
        return [Part(opener), *spoken, Part(self._rng.choice(CLOSERS) * self._chance(0.1))]


def _lead(parts: list[Part], at: int) -> str:
    """The preposition before a value, which speakers repeat when they mend it."""
    found = PREPOSITION.search(parts[at - 1].text) if at and not parts[at - 1].slot else None
    return found[0] if found else ""


def _unit(parts: list[Part], at: int) -> str:
    """The noun after a value, such as " minutes"."""
    after = parts[at + 1].text if at + 1 < len(parts) and not parts[at + 1].slot else ""
    found = re.match(r" (?!with|from|that|this|please|until|because|instead)[a-z]{4,}", after)
    return found[0] if found else ""
