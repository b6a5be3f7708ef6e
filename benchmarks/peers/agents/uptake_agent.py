"""Uptake as it comes, for `uptake serve --agent`. Each call brings its instructions and its tool.

With STAND_IN_URL, the planner asks that language model in place of its reader. All else runs as ever.
"""

import json
import os

import httpx

from uptake import Agent, Settings
from uptake.planning.planner import Planner
from uptake.timeline.values import Plan, Proposal, Situation


def plan_with(url: str) -> None:
    http = httpx.AsyncClient(base_url=url, trust_env=False, timeout=None)

    async def read(planner: Planner, situation: Situation) -> Plan:
        messages = [{"role": "system", "content": planner._instructions}, {"role": "user", "content": situation.words}]
        response = await http.post("/chat/completions", json={"messages": messages, "stream": True})
        chunk = json.loads(response.raise_for_status().text.splitlines()[0].removeprefix("data: "))
        call = chunk["choices"][0]["delta"]["tool_calls"][0]["function"]
        proposal = Proposal(name=call["name"], arguments=json.loads(call["arguments"]), request=situation.words)
        return Plan(proposals=(proposal,), why="the stand-in said so")

    assert callable(Planner.read), "the stand-in takes this method's place"
    Planner.read = read


if stand_in := os.environ.get("STAND_IN_URL"):
    plan_with(stand_in)

agent = Agent(llm="off" if stand_in else "embedded", settings=Settings(**json.loads(os.environ.get("SETTINGS", "{}"))))
