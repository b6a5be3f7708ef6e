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
    ("Hang the picture in the basement.", "No, sorry, the dining room.", {"room": "dining room"}),
    ("Hang the picture in the study.", "On second thought, the living room.", {"room": "living room"}),
    ("Order five bags of firewood.", "Oh, better make it eight.", {"bags": 8}),
    ("Order twelve bags of firewood.", "Wait, I only need six.", {"bags": 6}),
    ("Book the chimney sweep for Thursday.", "Sorry, I mean Friday.", {"day": "2026-05-22"}),
    ("Book the chimney sweep for Tuesday.", "Hmm, let's say Monday instead.", {"day": "2026-05-25"}),
    ("Ring the bells for five minutes.", "Seven minutes, rather.", {"minutes": 7}),
    ("Ring the bells for nine minutes.", "No, cancel that.", None),
    ("Post the trophy to Houston.", "No, no, Dallas.", {"city": "Dallas"}),
    ("Post the trophy to Sydney.", "Actually, send it to Melbourne.", {"city": "Melbourne"}),
    ("Order ten bags of firewood.", "You know what, don't bother.", None),
    ("Post the trophy to Munich.", "That's wrong, it's going to Vienna.", {"city": "Vienna"}),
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
