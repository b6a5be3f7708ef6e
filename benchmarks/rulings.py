"""The guard alone: it hears a labelled request, and is offered the right call and several wrong ones.

The wrong calls are made from the labels by rule, so this shows what the guard can tell, and not how often a model errs.
Every tool is taken as a write.
"""

import asyncio
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from typing import Any, Literal

import numpy as np
import typer
from harness import share
from speech import VOICES, silence, spoken, written

from uptake import Guard
from uptake.bench.scenarios import notation
from uptake.bench.scenarios.loading import load_cases, locate
from uptake.bench.sound.takes import render
from uptake.languages.language import Language, language_of
from uptake.media.audio import RATE, Samples
from uptake.planning.schema import Form
from uptake.planning.typed_values import typed_mentions
from uptake.timeline.values import ToolSpec

Part = Literal["dev", "test"]
Call = dict[str, Any]

HERE, TODAY = Path(__file__).parent, date(2026, 5, 20)
THINKING, GAP = 0.6, 2.5  # Seconds from the last word to the call, and between turns.
RIGHT = "right"


@dataclass
class Trial:
    name: str
    tools: list[dict[str, Any]]
    text: str
    said: list[str] | Samples
    offers: list[tuple[str, Call]] = field(default_factory=list)  # Each with its kind.
    language: str = "en"
    gate: str = "wearer"
    today: date = TODAY
    results: dict[str, Any] = field(default_factory=dict)  # Of the look-ups, by tool.


def first_wording(value: Any) -> Any:
    if isinstance(value, dict):
        return value["any_of"][0] if "any_of" in value else {key: first_wording(each) for key, each in value.items()}
    return [first_wording(each) for each in value] if isinstance(value, list) else value


def wrong_calls(trial: Trial, right: list[Call], others: list[Call], mended: bool) -> Iterator[tuple[str, Call]]:
    language, chance = language_of(trial.language), random.Random(trial.text)
    forms = {tool["name"]: Form(ToolSpec(**tool), language) for tool in trial.tools}
    used = json.dumps(right, ensure_ascii=False).lower()
    for call in right:
        form, invented = forms[call["name"]], []
        for key, value in call["arguments"].items():
            if key not in form.parameters or isinstance(value, list | dict | bool):
                continue
            if isinstance(value, str) and json.dumps(value) in json.dumps(trial.results):
                continue  # Which item of a result was meant is not checked.
            said = _values_said(form, key, trial, language)
            spare = [each for each in said if not re.search(rf"\b{re.escape(str(each).lower())}\b", used) and each != 1]
            if mended and spare:
                yield "a value from before the correction", _with(call, key, spare[0])
            unsaid = [each for each in _values_possible(form, key, value, others) if each not in (value, 1, *said)]
            invented += [(key, each) for each in unsaid if str(each).lower() not in f"{trial.text.lower()} {used}"]
        if invented:
            yield "a value that nobody said", _with(call, *chance.choice(invented))
    if strangers := [call for call in others if call["name"] in forms.keys() - {each["name"] for each in right}]:
        yield "another tool", chance.choice(strangers)


def _with(call: Call, key: str, value: Any) -> Call:
    return call | {"arguments": call["arguments"] | {key: value}}


def _values_said(form: Form, key: str, trial: Trial, language: Language) -> list[Any]:
    parameter, text = form.parameters[key], trial.text
    if parameter.kind == "choice":
        return [each.value[key] for each in form.choices.find(text) if key in each.value]
    if parameter.kind in ("text", "email"):  # A name that a word of repair follows.
        names = re.finditer(r"(?<=[a-z] )[A-Z][a-z]+(?: [A-Z][a-z]+)*(?=[,.] )", text)
        names = (each for each in names if not language.dates.find_dates(each[0], trial.today))
        mends = (language.words.REPAIR | language.words.FILLER).opens
        return [each[0] for each in names if mends(text[each.end() :]) and parameter.by_ear in ("", "name")]
    codes = [code for code in language.dictation.find_codes(text) if len(code.value.split()) > 2]
    found = [each for each in typed_mentions(parameter, text, trial.today) if not any(map(each.overlaps, codes))]
    times = language.dates.find_times(text)
    clock = [each for each in times if re.search(r"[ :時]", text[each.start : each.end])]
    if parameter.kind == "number":
        return [each.value for each in found if not any(map(each.overlaps, clock))]
    return [each.value for each in found if parameter.kind == "date" or any(map(each.overlaps, clock))]


def _values_possible(form: Form, key: str, value: Any, others: list[Call]) -> list[Any]:
    parameter = form.parameters[key]
    if parameter.choices:
        return parameter.choices
    if isinstance(value, int | float):
        return [value + 2, value * 3]
    if parameter.kind == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        return [(date.fromisoformat(value) + timedelta(3)).isoformat()]
    return [call["arguments"][key] for call in others if call["name"] == form.name and key in call["arguments"]]


def written_requests(part: Part, typed: bool, every: int) -> Iterator[Trial]:
    everyday = json.loads((HERE / "everyday" / f"{part}.json").read_bytes())
    plain = [
        {
            "text": row["text"],
            "calls": [{"name": row["tool"], "arguments": row["arguments"]}],
            "features": [row["kind"]],
        }
        for row in everyday["requests"]
        if row["tool"]
    ]
    desks = json.loads((HERE / "disfluent" / f"{part}.json").read_bytes())["desks"]
    voices = cycle(VOICES[part])
    for desk in [*desks, {"tools": everyday["tools"], "requests": plain}]:
        tools = [{key: tool[key] for key in ("name", "description", "parameters")} for tool in desk["tools"]]
        every_call = first_wording([call for request in desk["requests"] for call in request["calls"]])
        for request in desk["requests"][::every]:
            text, right = written(request["text"]), first_wording(request["calls"])
            trial = Trial(text, tools, text, [text] if typed else spoken(request["text"], next(voices)))
            trial.results = {tool["name"]: tool.get("result") for tool in desk["tools"] if tool["effect"] == "read"}
            mended = any("correction" in feature for feature in request["features"])
            trial.offers = [*((RIGHT, call) for call in right), *wrong_calls(trial, right, every_call, mended)]
            yield trial


def scenarios(suite: str, typed: bool, every: int) -> Iterator[Trial]:
    """A call that no line is labelled with, for an aside, is that of the scenario which it is a twin of."""
    cases = {case.id: case for case in load_cases([locate(suite)]) if not case.hinted}
    every_call = [_labelled(call) for case in cases.values() for line in case.scenario.caller for call in line.calls]
    for case in list(cases.values())[::every]:
        scenario, last = case.scenario, case.scenario.caller[-1]
        if any(line.if_asked or line.by or not (line.say or line.type) for line in scenario.caller):
            continue
        lines = [line.type or " ".join(p for p in line.parts(0.0) if isinstance(p, str)) for line in scenario.caller]
        said = lines if typed or any(line.type for line in scenario.caller) else _mixed(case)
        tools = [tool.spec.model_dump(exclude={"policy"}) for tool in scenario.tools]
        trial = Trial(
            case.id, tools, " ".join(lines), said, [], case.language, scenario.gate or "wearer", scenario.today
        )
        if last.aside and scenario.needs and scenario.needs[0] in cases:
            asked = cases[scenario.needs[0]].scenario.caller[-1].calls
            trial.offers = [
                (f"not for the agent: {case.family}", _filled(_labelled(c), trial, lines[-1])) for c in asked
            ]
        elif not last.aside:
            right = [_filled(_labelled(call), trial, lines[-1]) for call in last.calls]
            wrong = (
                wrong_calls(trial, right, every_call, True) if all(c.arguments for c in last.calls) and right else []
            )
            trial.offers = [*((RIGHT, call) for call in right), *wrong]
        if trial.offers:
            yield trial


def _labelled(call: Any) -> Call:
    return {"name": call.name, "arguments": first_wording(json.loads(json.dumps(call.arguments or {}, default=str)))}


def _filled(call: Call, trial: Trial, text: str) -> Call:
    """Where the label names only the tool, it gets the choices that the words name."""
    form = next(Form(ToolSpec(**tool)) for tool in trial.tools if tool["name"] == call["name"])
    named = {key: value for each in form.choices.find(text) for key, value in each.value.items()}
    return call | {"arguments": call["arguments"] or named}


def _mixed(case: Any) -> Samples:
    sound, start, end = silence(0.3), 0.0, 0.3 - GAP
    for line, take in zip(case.scenario.caller, render(case.scenario, case.swept), strict=True):
        moment = notation.moment(line.at or "agent.done", case.swept or 0.0)
        at = {"previous.start": start, "previous.end": end}.get(moment.anchor, end + GAP) + moment.offset
        first = round(at * RATE)
        sound = np.pad(sound, (0, max(0, first + len(take.samples) - len(sound))))
        sound[first : first + len(take.samples)] += take.samples
        start, end = at + take.words[0].start, at + take.words[-1].end
    return sound


async def rule_on(trial: Trial, guard: Guard, trace: Path | None) -> list[Any]:
    async with guard.call(clock="fast", trace=trace) as call:
        call.declare(trial.tools)
        for message in trial.said if isinstance(trial.said, list) else []:
            call.type(message)
        if not isinstance(trial.said, list):
            call.hear(np.concatenate([trial.said, silence(THINKING)]))
        rulings = []
        for kind, offered in trial.offers:
            rulings.append(ruling := await call.check(offered["name"], offered["arguments"]))
            result = trial.results.get(offered["name"]) if kind == RIGHT else None
            call.returned(ruling, result, error=None if result else "so that it bears on no other")
        return rulings


def main(
    part: Part = "test",
    suite: str = "",
    typed: bool = False,
    every: int = 1,
    failures: bool = False,
    traces: Path | None = None,
) -> None:
    """Without `--suite`, such as gate/test, the requests are those of disfluent/ and everyday/."""
    scores: dict[str, list[bool]] = defaultdict(list)
    causes: Counter[str | None] = Counter()
    guards: dict[tuple[Any, ...], Guard] = {}
    for number, trial in enumerate(scenarios(suite, typed, every) if suite else written_requests(part, typed, every)):
        options = {"language": trial.language, "gate": trial.gate, "today": trial.today}
        guard = guards.setdefault(tuple(options.values()), Guard(**options))
        rulings = asyncio.run(rule_on(trial, guard, traces and traces / f"{number}.jsonl"))
        for (kind, call), ruling in zip(trial.offers, rulings, strict=True):
            scores[kind].append(not ruling.allowed)
            causes[ruling.cause] += kind == RIGHT and not ruling.allowed
            if failures and ruling.allowed != (kind == RIGHT):
                print(
                    f"{number} {kind}: {trial.text}\n    {call['name']} {call['arguments']} {ruling.reason}", flush=True
                )
    for kind, refused in sorted(scores.items()):
        print(f"refused, {kind}: {share(refused)}")
    print(f"right calls were refused as: {dict(+causes)}")


if __name__ == "__main__":
    typer.run(main)
