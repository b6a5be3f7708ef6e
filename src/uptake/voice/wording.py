"""The words for each line that the core decides to say."""

from collections import Counter
from collections.abc import Iterable

from uptake.languages.english import lines, showing
from uptake.languages.english.results import (
    describe,
    facts,
    in_full,
    is_a_bare_status,
    listed,
    reports_failure,
    said_back,
    sentence,
)
from uptake.languages.identifiers import name_words
from uptake.timeline.values import LOOK_UP, Line, ToolSpec


class Wording:
    def __init__(self, tools: Iterable[ToolSpec]) -> None:
        self._tasks: dict[str, str] = {}
        self._times_said: Counter[str] = Counter()
        self.learn(tools)

    def learn(self, tools: Iterable[ToolSpec]) -> None:
        self._tasks |= {tool.name: lines.task_phrase(tool.name, tool.description) for tool in tools}

    def __call__(self, line: Line) -> str:
        if line.text:
            return line.text
        if line.kind in ("warn", "empathise"):
            return (lines.WARNINGS if line.kind == "warn" else lines.EMPATHY)[line.about]
        if line.kind in ("gone", "there", "revised"):
            return showing.news(line.kind, line.about, line.result or "")
        if line.name == LOOK_UP and line.kind == "result" and line.result == []:
            return lines.NO_ANSWER_FOUND
        if line.name == LOOK_UP and isinstance(line.result, dict) and line.result.keys() == {"answer", "source"}:
            return lines.FROM_SOURCE.format(**line.result)
        last_word = name_words(line.name).rpartition(" ")[2]
        nothing_to_tell = line.effect != "read" and line.result in ([], {})
        things = last_word if last_word.endswith("s") else "results"
        outcome = "" if nothing_to_tell else describe(line.result, things, brief=line.style.brief)
        template = self._template(line, outcome)
        if template == lines.DONE and line.effect == "write" and not line.style.brief:
            adds_nothing = not outcome or is_a_bare_status(line.result)
            outcome = f"{said_back(line.arguments)} {outcome}".strip() if adds_nothing else outcome
        said = sentence(facts(line.arguments, whole=True))
        if line.kind in ("looking", "acting") and (mended := [line.arguments[name] for name in line.mended]):
            values = listed([in_full(value) for value in mended if not isinstance(value, bool | dict)])
            return f"{template} {sentence(lines.MENDED.format(values=values)) if values else ''}".strip()
        template = template if said else template.replace(" {facts}", "")
        about = line.about if line.kind in ("offer_word", "flag") else sentence(line.about.rstrip(",;: "))
        return template.format(task=self._tasks.get(line.name), facts=said, outcome=outcome, about=about).strip()

    def _template(self, line: Line, outcome: str) -> str:
        if line.kind == "result":
            if reports_failure(line.result):
                return lines.DID_NOT_WORK
            if line.effect != "read":
                return lines.DONE
            return "{outcome}" if outcome else lines.NOTHING_FOUND
        if line.kind == "timed_out" and line.effect != "read":
            return lines.WRITE_TIMED_OUT
        suited = (lines.GENTLE_LINES if line.style.gentle else {}) | (lines.BRIEF_LINES if line.style.brief else {})
        variants = suited.get(line.kind) or lines.LINES[line.kind]
        self._times_said[line.kind] += 1
        return variants[(self._times_said[line.kind] - 1) % len(variants)]
