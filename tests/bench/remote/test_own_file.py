"""`--against FILE.py`, as the guide shows it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from stand_ins import Bench

from uptake.bench.targets.choice import TargetChoice
from uptake.media.audio import to_pcm

pytestmark = pytest.mark.anyio

GUIDE = Path(__file__).parents[3] / "docs" / "test-my-agent.md"
PARROT = """
from contextlib import nullcontext
from uptake.media.audio import to_pcm

class MyAgent(nullcontext):
    def __init__(self, prompt, tools, rate):
        super().__init__(self)

    def hear(self, samples):
        self.on_audio(to_pcm(samples) * 2)
"""


async def test_the_guides_example_plays_sound_at_its_own_pace(tmp_path):
    example = re.search(r"## Any other agent.*?```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    (file := tmp_path / "mine.py").write_text(example + PARROT)
    bench = Bench()
    async with TargetChoice(str(file)).build().connect(bench.briefing, None) as exchange:
        said = [await exchange(heard) for heard in (bench.microphone, None, None)]
    assert said == [to_pcm(bench.microphone)] * 2 + [bytes(640)]


def test_the_prompt_holds_all_that_the_embedded_agent_is_set_to():
    prompt = replace(Bench().briefing, role="tutor", gate="room", language="ja").prompt
    assert prompt == (
        "Sell trips & tours. Your role: tutor. You serve anyone in the room who addresses you. "
        "The caller speaks Japanese. Today is Wednesday, 2026-05-20."
    )
