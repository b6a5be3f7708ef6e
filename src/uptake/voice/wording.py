"""The words for each line that the core decides to say."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from uptake.languages.contract.speaking import NO_NAMES, Names
from uptake.languages.english import ENGLISH
from uptake.languages.language import Language
from uptake.languages.telling import is_a_bare_status, reports_failure
from uptake.timeline.values import LOOK_UP, Line, ToolSpec


class Wording:
    def __init__(self, tools: Iterable[ToolSpec], language: Language = ENGLISH) -> None:
        self._language, self._lines, self._results = language, language.lines, language.results
        self._tasks: dict[str, str] = {}
        self._names: dict[str, Names] = {}
        self._times_said: Counter[str] = Counter()
        self.learn(tools)

    def learn(self, tools: Iterable[ToolSpec]) -> None:
        for tool in tools:
            self._tasks[tool.name] = self._lines.task_phrase(tool.name, tool.description)
            self._names[tool.name] = dict(_descriptions(tool.parameters))

    def __call__(self, line: Line) -> str:
        lines, results = self._lines, self._results
        if line.text:
            return line.text
        if line.kind in ("warn", "empathise"):
            return (lines.WARNINGS if line.kind == "warn" else lines.EMPATHY)[line.about]
        if line.kind in ("gone", "there", "revised"):
            return self._language.showing.news(line.kind, line.about, line.result or "")
        if line.name == LOOK_UP and line.kind == "result" and line.result == []:
            return lines.NO_ANSWER_FOUND
        if line.name == LOOK_UP and isinstance(line.result, dict) and line.result.keys() == {"answer", "source"}:
            return lines.FROM_SOURCE.format(**line.result)
        names = self._names.get(line.name, NO_NAMES)
        outcome = self._outcome(line, names)
        template = self._template(line, outcome)
        adds_nothing = not outcome or is_a_bare_status(line.result)
        if template == lines.DONE and line.effect == "write" and adds_nothing and not line.style.brief:
            outcome = self._joined(results.said_back(line.arguments, names=names), outcome)
        if line.kind in ("looking", "acting") and (mended := [line.arguments[name] for name in line.mended]):
            values = results.listed([results.in_full(value) for value in mended if not isinstance(value, bool | dict)])
            return self._joined(template, values and results.sentence(lines.MENDED.format(values=values)))
        said = results.sentence(results.facts(line.arguments, whole=True, names=names))
        template = template if said else template.replace(" {facts}", "")
        about = line.about if line.kind in ("offer_word", "flag") else results.sentence(line.about.rstrip(",;: "))
        return template.format(task=self._tasks.get(line.name), facts=said, outcome=outcome, about=about).strip()

    def _outcome(self, line: Line, names: Names) -> str:
        if line.effect != "read" and line.result in ([], {}):
            return ""
        return self._results.describe(line.result, self._results.things(line.name), brief=line.style.brief, names=names)

    def _template(self, line: Line, outcome: str) -> str:
        lines = self._lines
        if line.kind == "result":
            if reports_failure(line.result):
                return lines.DID_NOT_WORK
            if line.effect != "read":
                return lines.DONE
            return "{outcome}" if outcome else lines.NOTHING_FOUND
        if line.kind == "timed_out" and line.effect != "read":
            return lines.WRITE_TIMED_OUT
        suited = {
            **(lines.GENTLE_LINES if line.style.gentle else {}),
            **(lines.BRIEF_LINES if line.style.brief else {}),
        }
        variants = suited.get(line.kind) or lines.LINES[line.kind]
        self._times_said[line.kind] += 1
        return variants[(self._times_said[line.kind] - 1) % len(variants)]

    def _joined(self, *sentences: str) -> str:
        return self._language.speakable.joined(filter(None, sentences))


def _descriptions(schema: Any) -> Iterator[tuple[str, str]]:
    """Of every property at any depth, the outermost last."""
    for inner in schema.values() if isinstance(schema, Mapping) else schema if isinstance(schema, list) else ():
        yield from _descriptions(inner)
    if isinstance(schema, Mapping) and isinstance(properties := schema.get("properties"), Mapping):
        for name, each in properties.items():
            if isinstance(each, Mapping) and isinstance(description := each.get("description"), str):
                yield name, description
