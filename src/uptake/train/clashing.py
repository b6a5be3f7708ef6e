"""What the checker learns from. As published, it takes any two things about different people or days for a clash."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import Path
from random import Random

from uptake.models.inference import Inference, paired
from uptake.train import corpora
from uptake.train.consultations import consultations
from uptake.train.disfluency import Disfluency
from uptake.train.framings import Utterance
from uptake.train.screening import HELD_OUT, as_heard
from uptake.train.splits import is_held_out
from uptake.train.values import value_pools

NO_CLASH = ("apart", "agrees")


def _rows(*, held_out: bool) -> list[dict[str, str]]:
    rows = [row for file in corpora.written_files("clashes") for row in file]
    return [row for row in rows if is_held_out(row["known"], HELD_OUT) == held_out]


def _kinds(kind: str) -> tuple[str, ...]:
    """A request can be in keeping with what is known, and yet not follow from it."""
    return ("agrees", "apart") if kind == "agrees" else (kind,)


def held_out_pairs() -> list[Utterance]:
    rows = _rows(held_out=True)
    return [Utterance(paired(row["known"], row[kind]), _kinds(kind)) for row in rows for kind in Inference.kinds]


def one_pass(data: Path, rng: Random) -> list[Utterance]:
    rows = _rows(held_out=False)
    pairs = [(row["known"], row[kind], _kinds(kind)) for row in rows for kind in Inference.kinds]
    pairs += [(rng.choice(rows)["known"], row["clashes"], NO_CLASH) for row in rng.sample(rows, 80)]
    for row in rng.sample(rows, 200):  # The value that would clash has not been said yet.
        both = zip(row["clashes"].split(), row["agrees"].split(), strict=False)
        shared = [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], both)]
        pairs += [(row["known"], " ".join(shared), NO_CLASH)] if len(shared) >= 4 else []
    pairs += [(known, said, NO_CLASH) for known, said in (*_requests(rng), *_human_talk(data, rng))]
    return [Utterance(paired(known, as_heard(said, rng)), kinds) for known, said, kinds in pairs]


def _requests(rng: Random) -> Iterator[tuple[str, str]]:
    """To ask for one thing and then for another is no contradiction."""
    speak, by_tool = Disfluency(rng), defaultdict(list)
    for request in corpora.written(value_pools(rng), rng):
        by_tool[request.tool].append("".join(part.text for part in speak.filled(request)))
    for texts in (texts for texts in by_tool.values() if len(texts) > 1):
        first, second = rng.sample(texts, 2)
        yield first, second


def _human_talk(data: Path, rng: Random) -> list[tuple[str, str]]:
    pairs: list[tuple[str, str]] = []
    for talk in consultations(data / "text_conversations", held_out=False):
        pairs += pairwise(turn.text for turn in talk if turn.by == "patient" and 5 <= len(turn.text.split()) <= 22)
    return rng.sample(pairs, min(140, len(pairs)))
