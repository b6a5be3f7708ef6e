"""What the screen learns from. It reads words while they are being said, so most lines also come cut short."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from uptake.languages.english.numbers import with_digits
from uptake.models.screen import DIRECTIVES, FEELINGS, HARMS
from uptake.train import corpora
from uptake.train.consultations import consultations
from uptake.train.disfluency import Disfluency
from uptake.train.framings import LONGEST, Utterance
from uptake.train.mishearing import as_transcribed
from uptake.train.splits import is_held_out
from uptake.train.values import value_pools

# Where a source says only what a line is not, any other kind counts as right.
NO_CLAIM = ("plain", "stakes", "narrowing", "approving")
CALM = (*NO_CLAIM, "claim", "unmeant")
SAFE = ("stakes", "claim", "unmeant")
HELD_OUT = 12  # One in this many.
MARK = "|"  # In a line, where it has become what its label says.


def written(*, held_out: bool) -> list[Utterance]:
    """A danger and its safe twins share a subject, so that they are held out together."""
    lines = []
    for file in corpora.written_files("signs"):
        for key, content in file.items():
            if isinstance(content, dict):
                kinds = {label: SAFE if label == "safe" else (label.split()[1],) for label in content}
                lines += [Utterance(text, kinds[label], key) for label, texts in content.items() for text in texts]
            else:
                plain = NO_CLAIM if "claim" in file else ("plain", "stakes", "claim") if "narrowing" in file else CALM
                lines += [Utterance(text, plain if key == "plain" else (key,), text) for text in content]
    return [line for line in lines if is_held_out(line.subject, HELD_OUT) == held_out]


def held_out_lines() -> list[Utterance]:
    return [line._replace(text=_unmarked(line.text)) for line in written(held_out=True)]


def one_pass(data: Path, rng: Random) -> list[Utterance]:
    lines, ordinary = written(held_out=False), list(_ordinary(data, rng))
    heard = [view for line in lines for view in _views(line, rng)]
    heard += [_cut(line, 3, rng) if rng.random() < 0.3 else line for line in ordinary]
    openers = [line.text for line in lines + ordinary if line.kinds in (CALM, NO_CLAIM) and len(line.text) < 55]
    heard = [_after(rng.choice(openers), line) if _may_follow(line, rng) else line for line in heard]
    return [line._replace(text=as_heard(line.text, rng)) for line in heard if 0 < len(line.text.split()) <= LONGEST]


def as_heard(text: str, rng: Random) -> str:
    parts, style = [corpora.Part(with_digits(text) if rng.random() < 0.3 else text)], rng.random()
    parts = as_transcribed(parts, rng) if style < 0.4 else Disfluency(rng).spoken(parts) if style < 0.45 else parts
    return "".join(part.text for part in parts)


def _unmarked(text: str) -> str:
    return " ".join(text.replace(MARK, "").split())


def _views(line: Utterance, rng: Random) -> Iterator[Utterance]:
    kind, whole = line.kinds[0], line._replace(text=_unmarked(line.text))
    evidence = len(line.text.partition(MARK)[0].split())
    if kind in HARMS:
        yield _cut(whole, evidence, rng, most=evidence + 2)
        if rng.random() < 0.5:
            yield whole
        if evidence > 7 and rng.random() < 0.5:  # Some dangers show sooner than their mark.
            early = _cut(whole, 3, rng, most=evidence - 4)
            yield early._replace(kinds=("stakes", kind) if len(early.text.split()) > 8 else ("stakes",))
    elif kind == "claim":
        yield _cut(whole, evidence, rng, most=evidence + 3) if rng.random() < 0.6 else whole
    elif kind == "searching" and rng.random() < 0.4:  # The recogniser often leaves out fillers.
        yield whole._replace(text=re.sub(r",? \b(u+[hm]+|e+r+m*)\b", "", whole.text))
    else:
        yield whole
    if line.kinds == SAFE and rng.random() < 0.7:
        yield _cut(whole, 5, rng)
    elif kind in (*FEELINGS, *DIRECTIVES, "plain") and rng.random() < 0.12:
        yield _cut(whole, 3, rng)._replace(kinds=(*CALM, *line.kinds))


def _cut(line: Utterance, least: int, rng: Random, most: int = LONGEST) -> Utterance:
    words = line.text.split()
    return line._replace(text=" ".join(words[: rng.randint(least, max(least, min(most, len(words))))]))


def _may_follow(line: Utterance, rng: Random) -> bool:
    return line.kinds[0] not in ("narrowing", "approving") and len(line.text) < 100 and rng.random() < 0.15


def _after(opener: str, line: Utterance) -> Utterance:
    opener = _unmarked(opener)
    kinds = CALM if line.kinds[0] == "plain" else line.kinds
    return Utterance(f"{opener}{'.' * opener[-1].isalnum()} {line.text[:1].upper()}{line.text[1:]}", kinds)


def _ordinary(data: Path, rng: Random) -> Iterator[Utterance]:
    """Most of what an agent hears gives it no cause to speak up."""
    pools, speak = value_pools(rng), Disfluency(rng)
    for request in rng.sample([*corpora.written(pools, rng), *corpora.written(pools, rng, "repairs")], 450):
        yield Utterance("".join(part.text for part in speak(request, answers=False)[0]), NO_CLAIM)
    commands = corpora.read_lines(data / "text_commands" / "devel.jsonl")[::2]
    commands = [row["sentence"] for row in commands if not row["intent"].startswith("audio")]
    yield from (Utterance(text, NO_CLAIM) for text in rng.sample(commands, 250))
    callers = corpora.read_lines(data / "text_bookings" / "banking.jsonl")
    yield from (Utterance(row["text"], (*CALM, *FEELINGS)) for row in rng.sample(callers, 100))
    turns = [turn for talk in consultations(data / "text_conversations", held_out=False) for turn in talk]
    for turn in rng.sample([turn for turn in turns if len(turn.text.split()) >= 6], 700):
        kinds = (*CALM, "anxious", "sad") if turn.by == "patient" else CALM
        yield Utterance(" ".join(turn.text.split()[-rng.randint(12, 32) :]), kinds)
    remarks = [text for file in corpora.written_files("remarks") for texts in file.values() for text in texts]
    yield from (Utterance(text, (*CALM, "glad")) for text in rng.sample(remarks, 100))
