"""Makes each scenario in a `*.uptake.yaml` file a test. Every pytest run imports this, so it imports little itself."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from uptake.errors import UpstreamError, UptakeError

if TYPE_CHECKING:
    from uptake.bench.scenarios.loading import Case
    from uptake.bench.score.verdicts import ScenarioResult
    from uptake.bench.session import Session

OPTIONS = {
    "agent": ("", "A Python file that sets `agent`."),
    "against": ("uptake", "The target, as for `uptake bench`."),
    "llm": ("", "The reasoner: a URL, or off."),
    "judge": ("", "The URL of a judge."),
    "hints": ("off", "off, on or both."),
    "repeat": ("1", "A scenario passes if this many runs all do."),
    "out": ("out/bench", "The folder for the report."),
}
_RUN = pytest.StashKey[tuple["Session", list["ScenarioResult"]]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    for name, (default, meaning) in OPTIONS.items():
        parser.getgroup("uptake").addoption(f"--uptake-{name}", help=meaning)
        parser.addini(f"uptake_{name}", meaning, default=default)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "ScenarioFile | None":
    is_scenarios = file_path.name.endswith((".uptake.yaml", ".uptake.yml"))
    return ScenarioFile.from_parent(parent, path=file_path) if is_scenarios else None


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator["ScenarioTest"]:
        from uptake.bench.scenarios.loading import load_cases, with_hints

        try:
            cases = with_hints(load_cases([self.path]), _option(self.config, "hints"))
        except UptakeError as error:
            raise self.CollectError(str(error)) from error
        return (ScenarioTest.from_parent(self, name=case.id, case=case) for case in cases)


class ScenarioTest(pytest.Item):
    def __init__(self, *, case: "Case", **node: Any) -> None:
        super().__init__(**node)
        self.case = case

    def runtest(self) -> None:
        from uptake.bench.report.text import explain

        try:
            session, results = _run(self.config)
            results.append(session.run(self.case))
            if reason := results[-1].not_applicable:
                pytest.skip(reason)
            problem = None if results[-1].passed else explain(results[-1], session.setup.out)
        except UpstreamError as error:
            pytest.exit(str(error), pytest.ExitCode.INTERRUPTED)  # It is no failure of the scenario.
        except UptakeError as error:
            problem = str(error)
        if problem:
            pytest.fail(problem, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _option(config: pytest.Config, name: str) -> str:
    return str(config.getoption(f"uptake_{name}") or config.getini(f"uptake_{name}"))


def _path(config: pytest.Config, name: str) -> Path:
    """A flag is from where the command was typed, and a setting from where it was written."""
    return (config.invocation_params.dir if config.getoption(f"uptake_{name}") else config.rootpath) / _option(
        config, name
    )


def _run(config: pytest.Config) -> tuple["Session", list["ScenarioResult"]]:
    from uptake.bench.score.judge import Judge
    from uptake.bench.session import Session, Setup
    from uptake.bench.targets.choice import TargetChoice
    from uptake.offline.agent_file import AgentChoice

    if _RUN not in config.stash:
        against, judge, repeat = (_option(config, name) for name in ("against", "judge", "repeat"))
        if not repeat.isdecimal() or not int(repeat):
            raise UptakeError(f"--uptake-repeat {repeat}: it must be a whole number above 0")
        agent = AgentChoice(
            _path(config, "agent") if _option(config, "agent") else None, llm=_option(config, "llm") or None
        )
        target = TargetChoice(str(_path(config, "against")) if against.endswith(".py") else against, agent)
        # Under pytest-xdist, each worker needs a folder of its own.
        out = _path(config, "out") / getattr(config, "workerinput", {}).get("workerid", "")
        stack, results = ExitStack(), list["ScenarioResult"]()
        config.add_cleanup(stack.close)
        session = stack.enter_context(
            Session(Setup(out, target, int(repeat), Judge(judge) if judge else None, resume=False))
        )
        stack.callback(session.finish, results)
        config.stash[_RUN] = session, results
    return config.stash[_RUN]
