"""Requests with their argument values marked, from public data sets and from model-written templates."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from uptake.train.values import Pool

# Full-Duplex-Bench v3 has this tool too, and must stay unseen.
RESERVED_TOOLS = {"getExchangeRate"}
# The reader is measured on these intents of Snips, so it learns neither them nor SLURP's about the weather.
HELD_OUT_INTENTS = ("BookRestaurant", "GetWeather", "SearchScreeningEvent")
LONGEST_REQUEST = 200  # characters


class Part(NamedTuple):
    """A stretch of a request; `slot` names the argument whose value it is."""

    text: str
    slot: str | None = None
    mark: str = ""  # In a written repair, "~" and "~~" are values that were abandoned, and "=" the one that came back.


@dataclass(frozen=True)
class Slot:
    description: str
    other_value: Pool | None  # What the speaker might have said by mistake.
    kind: str = ""  # Slots of one kind can be told apart only by the words around them.
    made_up: bool = False  # The value is drawn afresh each time the request is used.


@dataclass(frozen=True)
class Request:
    tool: str
    slots: dict[str, Slot]
    parts: list[Part]
    description: str = ""  # Of the tool.


def sources(data: Path, pools: dict[str, Pool], rng: Random) -> dict[str, list[Request]]:
    commands = slurp(data / "text_commands" / "devel.jsonl", rng)
    return {
        "written": list(written(pools, rng)),
        "repairs": list(written(pools, rng, "repairs")),
        "seal": list(seal_tools(data / "text_tool_schemas", pools, rng)),
        "slurp": [request for request in commands if "weather" not in request.tool],
        "snips": [request for request in snips(data / "text_slots", rng) if request.tool not in HELD_OUT_INTENTS],
    }


def read_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def written_files(folder: str) -> list[Any]:
    return [yaml.safe_load(file.read_bytes()) for file in sorted((files("uptake.train") / folder).iterdir(), key=str)]


def written(
    pools: dict[str, Pool], rng: Random, which: str = "requests", folder: str = "requests"
) -> Iterator[Request]:
    for file in written_files(folder):
        for tool in file:
            slots = {}
            for name, argument in tool["arguments"].items():
                values = argument["values"]
                pool = pools[values] if isinstance(values, str) else partial(rng.choice, values)
                kind = str(values) if argument["type"] in ("string", "boolean") else "number"
                slots[name] = Slot(argument["description"], pool, kind, made_up=True)
            for template in tool.get(which, []):
                pieces = re.split(r"\{(\w+)(~*|=)\}", template)
                parts = [Part(pieces[0])]
                for name, mark, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
                    parts += [Part(name, name, mark), Part(after)]
                yield Request(tool["name"], slots, parts, tool["description"])


def snips(folder: Path, rng: Random) -> Iterator[Request]:
    for file in sorted(folder.glob("*.json")):
        for intent, rows in json.loads(file.read_bytes()).items():
            marked = [[Part(p["text"].strip("\n"), p.get("entity")) for p in row["data"]] for row in rows]
            yield from _with_observed_slots(intent, marked, rng)


def slurp(file: Path, rng: Random) -> Iterator[Request]:
    by_intent = defaultdict(list)
    for row in read_lines(file):
        pieces = re.split(r"\[(\w+) : ([^]]+)\]", row["sentence_annotation"])
        parts = [Part(pieces[0])]
        for slot, value, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            parts += [Part(value, slot), Part(after)]
        by_intent[row["intent"]].append(parts)
    for intent, marked in by_intent.items():
        yield from _with_observed_slots(intent, marked, rng)


def _with_observed_slots(intent: str, marked: list[list[Part]], rng: Random) -> Iterator[Request]:
    seen = defaultdict(list)
    for part in (part for parts in marked for part in parts if part.slot):
        seen[str(part.slot)].append(part.text)
    slots = {name: Slot("", partial(rng.choice, values), name) for name, values in seen.items() if len(values) > 4}
    for parts in marked:
        said = [part.slot for part in parts if part.slot]
        if said and len(said) == len(set(said)) and set(said) <= set(slots):
            yield Request(intent, slots, parts)


def seal_tools(folder: Path, pools: dict[str, Pool], rng: Random) -> Iterator[Request]:
    """Leaves out every tool of the out-of-domain test part and of the one-call development requests."""
    tools = {tool["api_name"]: tool for tool in read_lines(folder / "tool.jsonl")}
    development = read_lines(folder / "dev.jsonl")
    held_rows = read_lines(folder / "test_out_domain.jsonl") + [row for row in development if len(row["calling"]) == 1]
    held_out = RESERVED_TOOLS | {call["api"] for row in held_rows for call in row["calling"]}
    for row in development + read_lines(folder / "test_in_domain.jsonl"):
        query = re.sub(r"""["“”]|(?<!\w)'|'(?!\w)""", "", row["query"])
        for call in row["calling"]:
            if call["api"] not in held_out and (request := _mark(query, call, tools[call["api"]], pools, rng)):
                yield request


def _mark(query: str, call: Any, tool: Any, pools: dict[str, Pool], rng: Random) -> Request | None:
    """Cut out the sentences that hold a call's values. An argument whose value is not there once is not taught."""
    slots, spans = {}, []
    for name, argument in tool["parameters"].items():
        value = str(call["parameters"].get(name, ""))
        if value:
            found = list(re.finditer(rf"(?<![\w.-]){re.escape(value)}(?![\w-])", query, re.IGNORECASE))
            if len(found) != 1:
                continue
            spans.append((*found[0].span(), name))
        description, _, examples = argument["description"].partition("(e.g.")
        others = [example.strip(" ,.") for example in examples.partition(")")[0].split(", ")]
        pool_name = _pool_for_unspeakable(value) or ("number" if argument["type"] in ("int", "float") else "")
        other = pools.get(pool_name) or (partial(rng.choice, list(filter(None, others))) if any(others) else None)
        shown = argument["description"] if rng.random() < 0.5 else description.strip()
        slots[name] = Slot(shown, other, pool_name or name, made_up=bool(pool_name))
    if not spans:
        return None
    spans.sort()
    breaks = [0, *(match.end() for match in re.finditer(r"[.?!] (?=[A-Z])", query)), len(query)]
    start = max(at for at in breaks if at <= spans[0][0])
    end = min(at for at in breaks if at >= spans[-1][1])
    if end - start > LONGEST_REQUEST:
        return None
    return Request(tool["api_name"], slots, list(_cut(query, start, end, spans)), tool["api_description"])


def _cut(text: str, start: int, end: int, spans: Iterable[tuple[int, int, str]]) -> Iterator[Part]:
    for begin, finish, slot in spans:
        yield Part(text[start:begin])
        yield Part(text[begin:finish], slot)
        start = finish
    yield Part(text[start:end].rstrip())


def _pool_for_unspeakable(value: str) -> str:
    """Seal-Tools has values that nobody would say, such as "rOBhSVKGVKe" and "2021-09-23"."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d.*", value):
        return "date"
    if re.fullmatch(r"\d+\.\d{3,}", value):
        return "amount"
    return "code" if re.fullmatch(r"\w*[a-z0-9][A-Z]\w*[a-z0-9][A-Z]\w*", value) else ""
