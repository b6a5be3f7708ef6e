"""Typed conversations through the real guard, and tools that nothing was trained on."""

import asyncio
from dataclasses import dataclass
from datetime import date

from uptake import Guard


def described(name, description, required=(), **properties):
    schemas = {key: {"enum": each} if isinstance(each, list) else each for key, each in properties.items()}
    parameters = {"type": "object", "properties": schemas, "required": list(required)}
    return {"type": "function", "name": name, "description": description, "parameters": parameters}


TEXT, COUNT, DAY = {"type": "string"}, {"type": "integer"}, {"type": "string", "format": "date"}
TOOLS = [
    described("book_ferry", "Book a ferry crossing.", ["port"], port=TEXT, day=DAY, passengers=COUNT, time=TEXT),
    described("find_cabins", "Find the free cabins on a ferry to a port.", ["port"], port=TEXT),
    described("hold_cabin", "Hold a cabin.", ["cabin_id"], cabin_id=TEXT),
    described(
        "move_freight", "Ship freight between two ports.", ["origin", "destination"], origin=TEXT, destination=TEXT
    ),
    described(
        "order_soup",
        "Order soup from the galley.",
        ["flavour"],
        flavour=["tomato", "mushroom", "lentil"],
        bowls=COUNT,
        extras={"type": "array", "items": {"enum": ["bread", "cheese", "cream"]}},
    ),
    described("soup_price", "Tell the price of a soup.", ["flavour"], flavour=["tomato", "mushroom", "lentil"]),
    described("send_note", "Send a message to someone.", ["to", "body"], to=TEXT, body=TEXT),
    described("pay_dues", "Pay harbour dues.", ["amount"], amount=COUNT | {"description": "In cents"}),
    described("save_phone", "Save the caller's phone number.", ["phone_number"], phone_number=TEXT),
    described("save_email", "Save the caller's e-mail address.", ["email"], email=TEXT),
    described(
        "report_fault",
        "Report a fault on board.",
        ["trade"],
        trade=["plumbing", "electrical", "pests"],
        priority=["low", "high"],
    ),
    described("cancel_booking", "Cancel the caller's booking."),
    described("sound_horn", "Sound the ship's horn."),
    described("buy_pass", "Buy a season pass.", ["zone"], zone=["north", "south"], months=COUNT),
]
EFFECTS = {"find_cabins": "read", "soup_price": "read", "buy_pass": "confirm"}
GUARD = Guard(tools=EFFECTS, today=date(2026, 5, 20))  # A Wednesday.


@dataclass
class Said:
    """By the agent."""

    text: str


class Calls:
    def __init__(self, name, result="ok", /, **arguments):
        self.name, self.result, self.arguments = name, result, arguments


def rulings(*steps, guard=GUARD, tools=TOOLS, **options):
    """Text is typed by the user, and a function is given the call."""

    async def run():
        async with guard.call(**{"clock": "fast"} | options) as call:
            call.declare(tools)
            for step in steps:
                if isinstance(step, str):
                    call.type(step)
                elif isinstance(step, Said):
                    call.said(step.text)
                elif isinstance(step, Calls):
                    ruling = await call.check(step.name, step.arguments)
                    failed = isinstance(step.result, Exception)
                    call.returned(ruling, None if failed else step.result, error=str(step.result) if failed else None)
                elif callable(step):
                    await step(call)
                else:
                    call.hear(step)
        return call.rulings

    return asyncio.run(run())


def cause(*steps, **options):
    """Of the last call."""
    return rulings(*steps, **options)[-1].cause
