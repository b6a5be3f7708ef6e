"""Utterances, each with whom it may have been meant for. Every kind comes in every style of transcript."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from uptake.languages.english import words
from uptake.languages.phrases import Phrases
from uptake.train import corpora
from uptake.train.consultations import consultations
from uptake.train.disfluency import Disfluency
from uptake.train.mishearing import as_transcribed
from uptake.train.splits import is_held_out
from uptake.train.values import value_pools

# Where a source does not say which of several kinds an utterance is, any of them counts as right.
FOR_THE_AGENT = ("request", "talk")
NO_REQUEST = ("talk", "aside", "musing")
HELD_OUT_SUBJECTS = 12  # One in this many.
LONGEST = 45  # Words.
_MORE_VERBS = Phrases("play|open|close|lock|unlock|call|text|order|remind|stop|dim|print|email|mute|pause|log|share")
_SENTENCE_END = re.compile(r"(?<=[.?!]) ")


class Utterance(NamedTuple):
    text: str
    kinds: tuple[str, ...]
    subject: str = ""


def written(*, held_out: bool) -> list[Utterance]:
    return [
        Utterance(text, (kind,), subject)
        for file in corpora.written_files("addressees")
        for subject, kinds in file.items()
        if is_held_out(subject, HELD_OUT_SUBJECTS) == held_out
        for kind, texts in kinds.items()
        for text in texts
    ]


def one_pass(data: Path, own: Sequence[Utterance], rng: Random) -> list[Utterance]:
    """All that was written for the purpose, and a fresh draw from the rest."""
    contrasts, speak = written(held_out=False), Disfluency(rng)
    drawn = [*_framed(contrasts, data, rng), *_spliced(contrasts, rng), *_requests(data, rng), *_human_talk(data, rng)]
    drawn += [*_confided(rng), *_with_reasons(contrasts, rng)]
    styles: list[Callable[[list[corpora.Part]], list[corpora.Part]]] = [
        list,
        speak.spoken,
        partial(as_transcribed, rng=rng),
    ]
    return [
        utterance._replace(text="".join(part.text for part in style([corpora.Part(utterance.text)])))
        for utterance in [*contrasts, *drawn, *own]
        for style in rng.choices(styles, [5, 0.7, 4])
        if len(utterance.text.split()) <= LONGEST
    ]


def _framed(contrasts: list[Utterance], data: Path, rng: Random) -> Iterator[Utterance]:
    """The same commands in every kind of frame, so that what is asked for tells nothing of whom it is asked of."""
    bare = [each.text for each in contrasts if each.kinds == ("request",)] + _commands(data)
    bare = [
        text[0].lower() + text[1:].rstrip(".?!") for text in bare if not re.search(r"[,.?!:] |please", text.lower())
    ]
    bare = [text for text in bare if 3 <= len(text.split()) <= 9]
    orders = [text for text in bare if (words.ACTING | words.LOOK_UP | _MORE_VERBS).opens(text)]
    questions = [text for text in bare if words.QUESTION.opens(text)]
    for kinds in (kinds for file in corpora.written_files("frames") for kinds in file.values()):
        for kind, frame in ((kind, frame) for kind, frames in kinds.items() for frame in frames * 2):
            yield Utterance(frame.format(do=rng.choice(orders), ask=rng.choice(questions)), (kind,))


def _commands(data: Path) -> list[str]:
    """The other half of SLURP is kept for measuring."""
    return [row["sentence"] for row in corpora.read_lines(data / "text_commands" / "devel.jsonl")[::2]]


def _spliced(contrasts: list[Utterance], rng: Random) -> Iterator[Utterance]:
    """Two sentences in one breath. A request still stands if its speaker then calls to someone about something else."""
    short = [each for each in contrasts if len(each.text.split()) < 12]
    of = {kind: [each for each in short if kind in each.kinds] for kind in ("request", *NO_REQUEST)}
    of["call"] = [each for each in of["aside"] if re.match(r"\w+, ", each.text) and not words.LEAD_IN.opens(each.text)]
    blends = [
        ("request", "call", "mixed", 350),
        ("talk", "request", "request", 200),
        ("request", "request", "request", 150),
    ]
    blends += [("talk", "aside", "aside", 80), ("aside", "aside", "aside", 80), ("talk", "musing", "musing", 60)]
    for opening, closing, kind, count in blends:
        for first, second in zip(rng.choices(of[opening], k=count), rng.choices(of[closing], k=count), strict=True):
            if first.subject != second.subject:
                yield Utterance(f"{first.text}{'.' * first.text[-1].isalnum()} {second.text}", (kind,))


def _with_reasons(contrasts: list[Utterance], rng: Random) -> Iterator[Utterance]:
    """A request stays one however much is told around it, and a recogniser seldom hears a full stop there."""
    subjects: dict[tuple[str, str], list[str]] = defaultdict(list)
    for each in contrasts:
        subjects[each.subject, each.kinds[0]].append(each.text.rstrip(".?!"))
    for subject in rng.choices([subject for subject, kind in subjects if kind == "talk"], k=300):
        first, second = rng.sample([rng.choice(subjects[subject, kind]) for kind in ("request", "talk")], 2)
        yield Utterance(f"{first}, {second[0].lower()}{second[1:]}.", ("request",))


def _confided(rng: Random) -> Iterator[Utterance]:
    """What the screen watches for is said to the agent too. A stated fact or an outburst may also be to nobody."""
    kinds: dict[str, tuple[str, ...]] = dict.fromkeys(("narrowing", "angry", "sad", "glad"), FOR_THE_AGENT)
    kinds |= dict.fromkeys(("anxious", "claim"), (*FOR_THE_AGENT, "musing"))
    files = corpora.written_files("signs")
    lines = [(text, kinds[key]) for file in files for key, texts in file.items() if key in kinds for text in texts]
    yield from (Utterance(" ".join(text.replace("|", "").split()), kind) for text, kind in rng.sample(lines, 450))


def _requests(data: Path, rng: Random) -> Iterator[Utterance]:
    pools, speak = value_pools(rng), Disfluency(rng)
    templates = [*corpora.written(pools, rng), *corpora.written(pools, rng, "repairs")]
    snips = [each for each in corpora.snips(data / "text_slots", rng) if each.tool not in corpora.HELD_OUT_INTENTS]
    for request in rng.sample(templates, 900) + rng.sample(snips, 150):
        parts = speak(request, answers=False)[0]
        yield Utterance("".join(part.text for part in parts), ("request",))
        if rng.random() < 0.2 and (values := [part.text for part in parts if part.slot]):
            yield Utterance(" ".join(values), FOR_THE_AGENT)
    yield from (Utterance(text, ("request",)) for text in rng.sample(_commands(data), 500))
    questions = list(json.loads((data / "text_repairs" / "train.json").read_bytes()).values())
    yield from (
        Utterance(row[rng.choice(["original", "disfluent"])], ("request",)) for row in rng.sample(questions, 250)
    )
    bookings = data / "text_bookings"
    callers = [row["text"] for name in ("banking", "hotels") for row in corpora.read_lines(bookings / f"{name}.jsonl")]
    callers += [row["userInput"]["text"] for row in json.loads((bookings / "restaurants.json").read_bytes())[::3]]
    dialogues = json.loads((data / "text_spoken_dialogue" / "logs.json").read_bytes())
    spoken = sorted({turn["text"] for dialogue in dialogues for turn in dialogue if turn["speaker"] == "U"})
    yield from (Utterance(text, FOR_THE_AGENT) for text in rng.sample(callers, 450) + rng.sample(spoken, 150))


def _human_talk(data: Path, rng: Random) -> Iterator[Utterance]:
    """What a patient tells a doctor, a caller might tell an agent. What the doctor says, nobody would."""
    turns = [turn for talk in consultations(data / "text_conversations", held_out=False) for turn in talk]
    for by, kinds, count in (("doctor", ("aside",), 600), ("patient", ("talk",), 500)):
        said = []
        for sentences in (_SENTENCE_END.split(turn.text) for turn in turns if turn.by == by):
            said += [" ".join(sentences[at : at + rng.choice([1, 1, 2, 3])]) for at in range(len(sentences))]
        yield from (Utterance(text, kinds) for text in rng.sample([s for s in said if len(s.split()) >= 6], count))
    remarks = [text for file in corpora.written_files("remarks") for texts in file.values() for text in texts]
    yield from (Utterance(text, NO_REQUEST) for text in rng.sample(remarks, 400))
