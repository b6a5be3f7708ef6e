"""Requests for tools that nothing was trained on, offered many at a time and spoken by synthetic voices."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import cycle
from pathlib import Path
from typing import Any, Literal

import numpy as np
import typer
from harness import Outcome, play, read_lines, share

from uptake import Agent, Tool
from uptake.background.tools import StandIn
from uptake.languages.english.speakable import sentences, speakable
from uptake.media.audio import RATE, Samples
from uptake.models import catalog, shelf
from uptake.timeline.values import ToolPolicy, ToolSpec
from uptake.voice.synthesis import Synthesiser

Part = Literal["seal-dev", "seal-test", "bfcl", "everyday-dev", "everyday-test"]

TODAY = date(2026, 5, 20)
VOICES = ["en_US-kristin-medium", "en_US-bryce-medium", "en_US-ljspeech-medium", "en_US-norman-medium"]
TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean", "dict": "object", "any": "string"}
# Nobody says these aloud: random letters, long fractions, paths, addresses, code, and other scripts.
UNSPEAKABLE = re.compile(
    r"[a-z][A-Z]\w*[A-Z0-9]|[A-Z]{2}[a-z]\w*[A-Z0-9]|\.\d{4}|[/\\_{}<>=@\[\n]|\w\.[a-z]{2}|[^\0-\x7f]"
)


@dataclass(frozen=True)
class Request:
    text: str
    tool: ToolSpec | None  # None where no call is wanted.
    accepted: dict[str, list[Any]]  # For each argument. "" means that it may be left out.
    kind: str = "plain"


def json_schema(schema: Any) -> Any:
    """Both sets name types as Python does."""
    if not isinstance(schema, dict):
        return schema
    return {k: TYPES.get(v, v) if k == "type" and isinstance(v, str) else json_schema(v) for k, v in schema.items()}


def seal_requests(folder: Path, file: str) -> list[Request]:
    tools = {tool["api_name"]: tool for tool in read_lines(folder / "tool.jsonl")}
    requests = []
    for row in read_lines(folder / file):
        if len(row["calling"]) == 1:
            call = row["calling"][0]
            tool = tools[call["api"]]
            schema = json_schema({"type": "object", "properties": tool["parameters"], "required": tool["required"]})
            spec = ToolSpec(name=call["api"], description=tool["api_description"], parameters=schema)
            requests.append(Request(row["query"], spec, {name: [value] for name, value in call["parameters"].items()}))
    return requests


def bfcl_requests(folder: Path, most_for_a_tool: int = 3) -> list[Request]:
    answers = {
        row["id"]: row["ground_truth"][0] for row in read_lines(folder / "possible_answer/BFCL_v4_live_simple.json")
    }
    by_tool: dict[str, list[Request]] = {}
    for row in read_lines(folder / "BFCL_v4_live_simple.json"):
        (function,), turns = row["function"], row["question"][0]
        spec = ToolSpec(**function | {"parameters": json_schema(function["parameters"])})
        same = by_tool.setdefault(spec.name, [])
        if len(turns) == 1 and len(same) < most_for_a_tool and all(other.tool == spec for other in same):
            same.append(Request(turns[0]["content"], spec, answers[row["id"]][spec.name]))
    return [request for same in by_tool.values() for request in same]


def everyday_requests(file: Path) -> list[Request]:
    written = json.loads(file.read_bytes())
    specs = {tool["name"]: ToolSpec(**tool, policy=ToolPolicy(effect=tool["effect"])) for tool in written["tools"]}
    return [
        Request(row["text"], specs.get(row["tool"]), {k: [v] for k, v in (row["arguments"] or {}).items()}, row["kind"])
        for row in written["requests"]
    ]


def load(data: Path, part: Part) -> list[Request]:
    if part == "bfcl":
        return bfcl_requests(data / "text_tool_calls")
    if part.startswith("everyday"):
        return everyday_requests(Path(__file__).parent / "everyday" / f"{part.partition('-')[2]}.json")
    return seal_requests(data / "text_tool_schemas", "dev.jsonl" if part == "seal-dev" else "test_out_domain.jsonl")


def comparable(value: Any) -> Any:
    """Case, spacing and punctuation cannot be heard."""
    if isinstance(value, list):
        return [comparable(item) for item in value]
    try:
        return float(value)
    except (TypeError, ValueError):
        return re.sub(r"[\W_]", "", str(value).lower())


def arguments_right(request: Request, arguments: dict[str, Any]) -> list[bool]:
    return [
        comparable(arguments.get(name, "")) in comparable(request.accepted.get(name, [""]))
        for name in request.accepted.keys() | arguments.keys()
    ]


def spoken(text: str, voice: str) -> Samples:
    synthesiser = shelf.load(catalog.choose({"caller": voice})["caller"], Synthesiser)
    return np.concatenate([synthesiser.speak(sentence, RATE).samples for sentence in sentences(speakable(text))])


def judge(request: Request, outcome: Outcome) -> dict[str, list[bool]]:
    if request.tool is None:
        return {"no call where none is wanted": [not outcome.calls]}
    plans = outcome.of("plan.made")
    proposals = plans[-1].plan.proposals if plans else ()
    right_tool = [proposal.name for proposal in proposals] == [request.tool.name]
    one_call = [call["name"] for call in outcome.calls] == [request.tool.name]
    whole = [one_call and all(arguments_right(request, outcome.calls[0]["arguments"]))]
    return {
        "exactly one call, every argument right": whole,
        f"  of which {request.kind}": whole,
        "right tool": [right_tool],
        "right arguments, given the tool": arguments_right(request, proposals[0].arguments) if right_tool else [],
    }


def main(
    data: Path,
    part: Part = "seal-test",
    typed: bool = False,
    pointer: str = "",
    failures: bool = False,
    offered: int = 20,
) -> None:
    """DATA holds text_tool_schemas (Seal-Tools) and text_tool_calls (BFCL). --pointer: another model, as published."""
    every = load(data, part)
    requests = [request for request in every if not UNSPEAKABLE.search(request.text) and len(request.text) < 250]
    specs = list({request.tool.name: request.tool for request in requests if request.tool}.values())
    scores, voices = defaultdict(list), cycle(VOICES)
    # Where a part has too few tools, those of the other parts make up the number.
    others = (request.tool for other in ("seal-dev", "bfcl", "everyday-dev") for request in load(data, other))
    spare = list({spec.name: spec for spec in others if spec and spec.name not in {s.name for s in specs}}.values())
    for first in range(0, len(specs), offered):
        own = specs[first : first + offered]
        tools = [Tool(spec, StandIn()) for spec in [*own, *specs[:first], *spare][:offered]]
        agent = Agent(tools=tools, llm="off", today=TODAY, models={"pointer": pointer} if pointer else {})
        for request in (request for request in requests if request.tool in [*own, None]):
            outcome = play(agent, request.text if typed else spoken(request.text, next(voices)))
            verdicts = judge(request, outcome)
            for name, hits in verdicts.items():
                scores[name] += hits
            if failures and not all(map(all, verdicts.values())):
                read = [
                    (p.name, p.arguments, p.missing) for made in outcome.of("plan.made") for p in made.plan.proposals
                ]
                print(outcome.heard)
                print(f"  wanted {request.tool and request.tool.name} {request.accepted}\n  read {read[-1:]}")
    print(f"{len(requests)} of {len(every)} requests can be said aloud; they are for {len(specs)} tools")
    for name, hits in scores.items():
        print(f"{name}: {share(hits)}")


if __name__ == "__main__":
    typer.run(main)
