"""A run's cases, on the workers of a cluster. Each renders, plays and scores; only the driver writes the run."""

import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from uptake.bench.fdb.metrics import Values
from uptake.bench.files import digest
from uptake.bench.parcels import Files, Parcel, files_under, write_files
from uptake.bench.play.worker import Worker
from uptake.bench.scenarios.loading import Case
from uptake.bench.score.verdicts import ScenarioResult
from uptake.bench.session import Session, Setup
from uptake.bench.targets.choice import TargetChoice
from uptake.errors import UptakeError
from uptake.folders import cache_folder
from uptake.workers import Workers, in_order

RECORD = "record.json"

# In a worker: the setup that it last had, and that one's agent. Loading models takes longer than most calls.
_at_hand: dict[str, tuple[Setup, Worker]] = {}


@dataclass(frozen=True)
class _Order:
    case: Parcel[Case]
    identity: str
    earlier: Files  # What a stopped run left of it.


@dataclass(frozen=True)
class _Outcome:
    result: ScenarioResult
    files: Files
    resumed: int
    measured: list[Values]  # Of a sample of Full-Duplex-Bench.


class _Away(Session):
    """For one case, in a scratch folder. The driver's session holds the lock, and knows what a kept call must match."""

    def __init__(self, setup: Setup, identity: str, agent: Worker | None) -> None:
        super().__init__(setup)
        self.agent = self._worker = agent or self._worker
        self._identity = identity
        self._runs.mkdir(parents=True, exist_ok=True)

    def identity(self, case: Case) -> str:
        return self._identity


def run_cases(session: Session, cases: Iterable[Case], workers: Workers) -> Iterator[ScenarioResult]:
    """In their order, though each is on disk as soon as it is finished."""
    if workers.address is None:
        yield from map(session.run, cases)
        return
    setup, cases = session.setup, list(cases)
    if setup.target.endpoint:
        raise UptakeError(
            "--ray is for an agent that the bench runs; one at a URL is called from here, a call at a time"
        )
    if sample := next((case.sample for case in cases if case.sample and not case.sample.request), None):
        session.samples.clear(sample)
    # Its `out` is another on each worker.
    packed = Parcel.of(replace(setup, out=None), named_files(setup.target))  # type: ignore[arg-type]
    key = digest(packed.pickled, *packed.files, *packed.files.values())
    finished = workers.as_finished(partial(_run, packed, key), (_order(session, case) for case in cases))
    kept = in_order((index, _kept(setup.out, outcome)) for index, outcome in finished)
    for case, outcome in zip(cases, kept, strict=True):
        session.resumed += outcome.resumed
        session.samples.measured += [(case.sample, values) for values in outcome.measured if case.sample]
        yield outcome.result


def named_files(target: TargetChoice) -> dict[str, Path]:
    """Flags that take a name or a file keep either as text."""
    texts = [value for value in (*vars(target.agent).values(), *target.agent.models.values()) if isinstance(value, str)]
    paths = [(text, Path(text)) for text in (*texts, target.against)]
    paths.append((target.against, Path(target.against.partition(":")[2])))  # As in SCHEME:FILE.py.
    return {text: path for text, path in paths if path.suffix and path.is_file()}


def _order(session: Session, case: Case) -> _Order:
    folders = [session.folder_of(case, number) for number in range(1, session.setup.repeat + 1)]
    earlier = {name: content for folder in folders for name, content in files_under(folder, session.setup.out).items()}
    return _Order(Parcel.of(case), session.identity(case), earlier)


def _kept(out: Path, outcome: _Outcome) -> _Outcome:
    """A call counts as played once it has its record, so that is written last."""
    records = {name: content for name, content in outcome.files.items() if Path(name).name == RECORD}
    for name, content in records.items():
        if not (out / name).is_file() or (out / name).read_bytes() != content:
            shutil.rmtree((out / name).parent, ignore_errors=True)
    write_files(out, {name: content for name, content in outcome.files.items() if name not in records} | records)
    return replace(outcome, files={})


def _run(packed: Parcel[Setup], key: str, order: _Order) -> _Outcome:
    for stale in _at_hand.keys() - {key}:
        _at_hand.pop(stale)[1].close()
    setup, agent = _at_hand.get(key) or (packed.opened(cache_folder() / "agents" / key), None)
    with TemporaryDirectory(prefix="uptake-") as scratch:
        write_files(out := Path(scratch, "out"), order.earlier)
        session = _Away(replace(setup, out=out), order.identity, agent)
        _at_hand[key] = setup, session.agent
        try:
            result = session.run(order.case.opened(Path(scratch, "in")))
        except BaseException:
            session.agent.close()  # It may be in mid-call.
            raise
        return _Outcome(result, files_under(out, out), session.resumed, [each for _, each in session.samples.measured])
