"""Numbers and moments as spreadsheets write them."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from unicodedata import normalize

from dateutil import parser

LONGEST_NUMBER = 40  # Characters.

_BY_DECIMAL_MARK = {
    ".": re.compile(r"-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:\.\d+)?"),
    ",": re.compile(r"-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:,\d+)?"),
}
_WITH_AN_EXPONENT = re.compile(r"-?\d[.,]\d+E[-+]0\d")
_DAY_AND_TIME = re.compile(r"\w{1,4}[ ./-]\w{1,9}[ ./-]\w{1,4},? \d\d?:\d\d:\d\d(?:\.\d+)?(?: [AP]M)?")


def plain_numbers(column: Sequence[str]) -> list[str]:
    """1.250,5 becomes 1250.5. Any other cell stays as it is."""
    return [plain or cell for cell, plain in zip(column, _settled(column, whole=False), strict=True)]


def numbers_in(column: Sequence[str], *, whole: bool) -> list[float | None]:
    return [json.loads(plain or "null") for plain in _settled(column, whole=whole)]


def _settled(column: Sequence[str], *, whole: bool) -> Iterator[str | None]:
    """Whether 1,250 is over a thousand only other cells can tell, or that the column has no fractions."""
    readings = [_readings(cell) for cell in column]
    shown = {mark for each in readings if len(each) == 1 for mark in each}
    for each in readings:
        meant = set(each.values())
        if len(meant) > 1:
            meant = {plain for mark, plain in each.items() if ("." not in plain if whole else mark in shown)}
        yield meant.pop() if len(meant) == 1 else None


def _readings(cell: str) -> dict[str, str]:
    """The plain number, for each decimal mark with which the cell is one."""
    text = normalize("NFKC", cell) if len(cell) <= LONGEST_NUMBER else ""
    if not text.isascii():
        return {}
    if _WITH_AN_EXPONENT.fullmatch(text):
        return dict.fromkeys(".,", f"{float(text.replace(',', '.')):.12f}".rstrip("0").rstrip("."))
    marks = [mark for mark, form in _BY_DECIMAL_MARK.items() if form.fullmatch(text)]
    return {mark: re.sub(rf"[^-\d{mark}]", "", text).replace(",", ".") for mark in marks}


def cell_value(cell: str) -> str | int:
    """A longer run of digits is a code."""
    if whole := re.fullmatch(r"([1-9]\d{0,5})(\.0+)?", cell):
        return int(whole[1])
    return cell


def moment_in(text: str) -> datetime:
    """ISO 8601, or any other day and time that can be read in just one way. Otherwise a ValueError."""
    if not _DAY_AND_TIME.fullmatch(text) or not re.search(r"\d{4}[ ,./-]", text):
        return datetime.fromisoformat(text)
    orders = [False] if text[:4].isdecimal() else [False, True]
    (moment,) = {parser.parse(text, dayfirst=day_first) for day_first in orders}
    return moment
