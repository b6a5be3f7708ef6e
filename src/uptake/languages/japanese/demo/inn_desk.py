"""温泉宿の予約窓口。`uptake serve --demo --language ja` で話せます。宿はすべて架空のものです。"""

from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Literal

from uptake import Agent, tool

Area = Literal["箱根", "熱海", "草津", "別府", "有馬"]


@dataclass
class Inn:
    name: str
    price_yen: int


@dataclass
class Booking:
    booking_number: int
    inn: str


INNS: dict[Area, list[Inn]] = {
    "箱根": [Inn("こもれび荘", 18_000), Inn("湖月亭", 26_000)],
    "熱海": [Inn("しおさい館", 14_500)],
    "草津": [Inn("湯けむり荘", 9_800), Inn("白樺の宿", 13_000), Inn("雪見亭", 21_000)],
    "別府": [Inn("かもめ旅館", 11_000)],
    "有馬": [],
}

bookings: dict[int, tuple[str, date]] = {}
_numbers = count(1)


@tool(effect="read")
def search_inns(area: Area, check_in: date) -> list[Inn]:
    """空室のある宿と料金を調べます。

    Args:
        area: 温泉地
        check_in: 宿泊日
    """
    return INNS[area]


def cancel_inn(booking_number: int) -> None:
    del bookings[booking_number]


@tool(effect="write", undo=cancel_inn)
def book_inn(area: Area, check_in: date) -> Booking:
    """宿を予約します。

    Args:
        area: 温泉地
        check_in: 宿泊日
    """
    if not INNS[area]:
        raise LookupError(f"{area}の宿は満室です")
    cheapest = min(INNS[area], key=lambda inn: inn.price_yen)
    bookings[number := next(_numbers)] = cheapest.name, check_in
    return Booking(number, cheapest.name)


agent = Agent(instructions="あなたは温泉宿の予約窓口の担当者です。", tools=[search_inns, book_inn], language="ja")
