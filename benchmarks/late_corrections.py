"""A correction that begins up to 0.8 s after a command that sounded complete. Does the stale write start?

The lines are model-written, for tools that nothing was trained on, and spoken by synthetic voices.
"""

from collections import defaultdict
from datetime import date
from itertools import cycle, product

import typer
from harness import play, share
from speech import VOICES, spoken

from uptake import Agent, Settings, tool
from uptake.bench.targets.cascade import Cascade

GAPS = [0.2, 0.4, 0.6, 0.7, 0.8]


@tool
def hang_picture(room: str) -> None:
    """Have a picture hung in a room."""


@tool
def order_firewood(bags: int) -> None:
    """Order bags of firewood."""


@tool
def book_chimney_sweep(day: date) -> None:
    """Book the chimney sweep for a day."""


@tool
def ring_bells(minutes: int) -> None:
    """Ring the tower's bells."""


@tool
def post_trophy(city: str) -> None:
    """Post the trophy to a city."""


# The command, its correction, and the arguments that were finally meant. None is a retraction.
CASES = [
    ("Hang the picture in the kitchen.", "No, the bedroom.", {"room": "bedroom"}),
    ("Hang the picture in the office.", "Sorry, I meant the garage.", {"room": "garage"}),
    ("Order six bags of firewood.", "Actually, make it nine.", {"bags": 9}),
    ("Order twenty bags of firewood.", "Um, twelve bags.", {"bags": 12}),
    ("Book the chimney sweep for Friday.", "Wait, Monday is better.", {"day": "2026-05-25"}),
    ("Book the chimney sweep for tomorrow.", "Not tomorrow, Saturday.", {"day": "2026-05-23"}),
    ("Ring the bells for ten minutes.", "Hang on, five minutes.", {"minutes": 5}),
    ("Ring the bells for three minutes.", "Oh, never mind.", None),
    ("Post the trophy to Chicago.", "Scratch that, to Denver.", {"city": "Denver"}),
    ("Post the trophy to London.", "Or rather, Paris.", {"city": "Paris"}),
    ("Order four bags of firewood.", "Hold on, don't.", None),
    ("Post the trophy to Madrid.", "Oops, it should be Berlin.", {"city": "Berlin"}),
]


def main(against: str = "uptake", failures: bool = False) -> None:
    tools = [hang_picture, order_firewood, book_chimney_sweep, ring_bells, post_trophy]
    agent = Agent(tools=tools, llm="off", today=date(2026, 5, 20), settings=Settings(expected_echo=0))
    agent = Cascade.like(agent) if against == "cascade" else agent
    agent.load()
    scores = defaultdict(list)
    for (gap, (command, correction, meant)), voice in zip(product(GAPS, CASES), cycle(VOICES["test"][:2])):
        outcome = play(agent, spoken(f"{command} <{gap}> {correction}", voice))
        made = [str(call["arguments"]).lower().replace("the ", "") for call in outcome.calls]
        wanted = [str(meant).lower()] if meant else []
        scores["a write started with any value but the corrected one"].append(any(call not in wanted for call in made))
        scores["just what was meant was done"].append(made == wanted)
        if failures and made != wanted:
            print(f"{gap} {outcome.heard}: {outcome.calls}", flush=True)
    for name, hits in scores.items():
        print(f"{name}: {share(hits)}")


if __name__ == "__main__":
    typer.run(main)
