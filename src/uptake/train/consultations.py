"""PriMock57: mock consultations between two people, in which nothing is said to a machine."""

import re
from pathlib import Path
from typing import NamedTuple

HELD_OUT_DAYS = ("day4", "day5")
_INTERVAL = re.compile(r'xmin = ([\d.]+)\s+xmax = ([\d.]+)\s+text = "(.*)"')


class Turn(NamedTuple):
    start: float
    end: float
    by: str  # "doctor" or "patient".
    text: str


def consultations(folder: Path, *, held_out: bool) -> list[list[Turn]]:
    names = sorted(file.name.removesuffix("_doctor.TextGrid") for file in folder.glob("*_doctor.TextGrid"))
    return [
        sorted(_turns(folder, name, "doctor") + _turns(folder, name, "patient"))
        for name in names
        if name.startswith(HELD_OUT_DAYS) == held_out
    ]


def _turns(folder: Path, name: str, by: str) -> list[Turn]:
    intervals = _INTERVAL.findall((folder / f"{name}_{by}.TextGrid").read_text(encoding="utf-8"))
    turns = [
        Turn(float(start), float(end), by, " ".join(re.sub("<.*?>", "", said).split()))
        for start, end, said in intervals
    ]
    return [turn for turn in turns if re.search(r"\w", turn.text)]
