"""What every system is asked to do: quote the price of a spoken coffee order."""

import json
import re
from pathlib import Path
from typing import Any, Literal

from uptake.languages.english.numbers import with_digits

Mode = Literal["llm", "instant"]

TOOL = "quote_drink_order"
INSTRUCTIONS = "You take orders at a coffee bar, and tell the customer the price."
# Said without a pause, which would pass for a quick stop.
LONG_TAIL = "We will have it ready for you in a moment or two and you are welcome to wait anywhere in the main room."
# More than a voice's cache holds, and none that is easily taken for another, as "thirty" is for "thirteen".
PRICES = [cents for cents in range(21, 100) if cents % 10]

# What a small model needs to be shown. They are model-written, and are in its cached prefix.
EXAMPLES = [
    (
        "I'd like a large latte with some soy milk.",
        {"size": "large", "coffeeDrink": "latte", "milkAmount": "some soy milk"},
    ),
    (
        "Make me a dark roast 12 ounce double shot iced mocha with lots of cream and a bit of brown sugar.",
        {
            "roast": "dark roast",
            "size": "twelve ounce",
            "numberOfShots": "double shot",
            "coffeeDrink": "iced mocha",
            "milkAmount": "lots of cream",
            "sugarAmount": "a bit of brown sugar",
        },
    ),
    (
        "Can I get a single shot house coffee with sweetener?",
        {"numberOfShots": "single shot", "coffeeDrink": "house coffee", "sugarAmount": "sweetener"},
    ),
]


def tool_for(data: Path) -> dict[str, Any]:
    """The slots of the data set's own tool, as a read."""
    (order,) = json.loads((data / "coffee_orders" / "tools.json").read_bytes())
    return {
        "type": "function",
        "name": TOOL,
        "description": "Take an order to make a coffee drink, and quote it. Give only the options that were asked for.",
        "effect": "read",
        "parameters": order["parameters"],
    }


def quote(price: int, *, long: bool = False) -> str:
    """A sentence, so that all systems say the same words. A short one costs a language model least to read."""
    return f"That drink costs {price} cents." + f" {LONG_TAIL}" * long


def tells(price: int, transcript: str) -> bool:
    return bool(re.search(rf"(?<!\d){price}(?!\d)", with_digits(transcript)))
