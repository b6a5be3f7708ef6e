import asyncio
from datetime import date

import pytest

from uptake import Guard

TOOL = {
    "name": "send_flowers",
    "description": "花を届ける。",
    "parameters": {
        "type": "object",
        "properties": {
            "recipient": {"type": "string", "description": "受取人の名前"},
            "stems": {"type": "integer", "description": "本数"},
        },
        "required": ["recipient"],
    },
}
GUARD = Guard(language="auto", today=date(2026, 5, 20))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "arguments", "cause"),
    [
        ("田中さんに花を五本届けてください。", {"recipient": "田中", "stems": 5}, None),
        ("田中さんに花を五本届けてください。", {"recipient": "高橋", "stems": 5}, "unheard"),
        ("田中さんに花を五本、いや、八本届けてください。", {"recipient": "田中", "stems": 5}, "corrected"),
        ("田中さんに花を五本、いや、八本届けてください。", {"recipient": "田中", "stems": 8}, None),
        ("田中さんじゃなくて高橋さんに花を届けて。", {"recipient": "田中"}, "corrected"),
        ("田中さんに花を届けて。あ、やっぱりやめます。", {"recipient": "田中"}, "retracted"),
        ("Please send five flowers to Tanaka. No, eight.", {"recipient": "Tanaka", "stems": 5}, "corrected"),
    ],
)
def test_the_guard_rules_in_the_users_language(said, arguments, cause):
    async def ruling():
        async with GUARD.call(clock="fast") as call:
            call.declare([TOOL])
            call.type(said)
            return await call.check("send_flowers", arguments)

    assert asyncio.run(ruling()).cause == cause
