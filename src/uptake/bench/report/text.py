"""Failures as plain text, and as JUnit XML."""

import re
from pathlib import Path

from junitparser import Failure, JUnitXml, Skipped, TestCase, TestSuite

from uptake.bench.results import Results
from uptake.bench.score.verdicts import ScenarioResult


def explain(result: ScenarioResult, out: Path) -> str:
    """What went wrong in the first run that failed, and where to hear it."""
    run = next(run for run in result.runs if not run.passed)
    lines = [f"{check.name}. Expected: {check.expected}. Happened: {check.happened}" for check in run.failures]
    if len(result.runs) > 1:
        lines.append(f"{sum(not run.passed for run in result.runs)} of {len(result.runs)} runs failed")
    return "\n".join([*lines, str(out / run.folder / "report.html")])


def write_junit(path: Path, results: Results, out: Path) -> None:
    def legal(text: str) -> str:
        return re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", "\ufffd", text)

    suite = TestSuite(legal(f"uptake bench: {results.target}"))
    for result in results.scenarios:
        case = TestCase(legal(result.id), legal(result.family))
        if not result.passed:
            why = legal(explain(result, out))
            failure = Failure(why.partition("\n")[0])
            failure.text = why
            case.result = [failure]
        suite.add_testcase(case)
    for name, reason in results.not_applicable.items():
        case = TestCase(legal(name))
        case.result = [Skipped(reason)]
        suite.add_testcase(case)
    document = JUnitXml()
    document.add_testsuite(suite)
    path.parent.mkdir(parents=True, exist_ok=True)
    document.write(str(path))
