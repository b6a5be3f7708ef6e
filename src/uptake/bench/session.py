"""A run of the bench: each case is rendered, played, heard and scored, and leaves a folder."""

import shutil
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from uptake.bench.fdb.runs import SampleRuns
from uptake.bench.files import claim, digest, folder_name, write_whole
from uptake.bench.play.performance import Job
from uptake.bench.play.record import Record
from uptake.bench.play.wording import ExaminerModel
from uptake.bench.play.worker import Worker
from uptake.bench.report.pages import write_index, write_run_page
from uptake.bench.results import Results
from uptake.bench.scenarios.loading import Case
from uptake.bench.score.events import score
from uptake.bench.score.judge import Judge
from uptake.bench.score.sight import what_sight_adds
from uptake.bench.score.speech import listen
from uptake.bench.score.summary import summarise
from uptake.bench.score.verdicts import RunVerdict, ScenarioResult
from uptake.bench.sound.takes import Take, render
from uptake.bench.targets.choice import TargetChoice
from uptake.bench.transcript import write_transcript

HANG_AFTER = 30.0  # Seconds.
REMOTE_PATIENCE = 150.0  # Seconds. A remote call has its own deadlines, whose errors say more, and this outlasts them.


@dataclass(frozen=True)
class Setup:
    out: Path
    target: TargetChoice = field(default_factory=TargetChoice)
    repeat: int = 1
    judge: Judge | None = None
    hang_after: float = HANG_AFTER
    resume: bool | None = None  # By default, only a run that was stopped.
    examiner: ExaminerModel | None = None  # Without one, stages are said as they are written.


class Session:
    def __init__(self, setup: Setup) -> None:
        self.setup, self._runs = setup, setup.out / "runs"
        patience = REMOTE_PATIENCE + setup.target.wait if setup.target.endpoint else setup.hang_after
        self._worker = Worker(setup.target.build, setup.target.clock, patience)
        self.samples = SampleRuns(setup.out, self.play)
        self.resumed = 0

    def __enter__(self) -> Self:
        """A finished run is not resumed unasked: the agent may have changed in ways that its file does not show."""
        token, unfinished, resume = self._runs / ".token", self._runs / ".unfinished", self.setup.resume
        self._lock = claim(self._runs)
        if not token.exists() or not (unfinished.exists() if resume is None else resume):
            write_whole(token, uuid.uuid4().bytes)
        unfinished.touch()
        self._fingerprint = digest(
            token.read_bytes(), version("uptake"), self.setup.target.fingerprint, self.setup.examiner
        )
        return self

    def __exit__(self, *exception: object) -> None:
        self._worker.close()
        self._lock.release()

    def run(self, case: Case) -> ScenarioResult:
        scenario, numbers = case.scenario, range(1, self.setup.repeat + 1)
        not_applicable = None
        if case.sample:
            runs = [self.samples.run(case, case.sample, number) for number in numbers]
        else:
            takes, runs = render(scenario, case.swept), []
            for number in numbers:
                record, folder = self.play(case, takes, number)
                if not_applicable := record.not_applicable:
                    break
                runs.append(self._scored(case, record, folder))
        return ScenarioResult(
            id=case.id,
            about=scenario.about,
            family=case.family,
            role=scenario.role,
            language=scenario.language,
            tags=scenario.tags,
            twin_of=case.trigger_id,
            swept=case.swept,
            hinted=case.hinted,
            camera=scenario.footage,
            camera_off=case.camera_off,
            needs=scenario.needs,
            not_applicable=not_applicable,
            runs=runs,
        )

    def folder_of(self, case: Case, number: int) -> Path:
        return self._runs / f"{folder_name(case.id)}-{number}"

    def identity(self, case: Case) -> str:
        """With the caller's sound, all that must be the same for a call to be kept."""
        files = [file.stat() for _, shot in case.scenario.shots for file in (shot.picture, shot.video) if file]
        return digest(self._fingerprint, case, *((file.st_size, file.st_mtime_ns) for file in files))

    def play(self, case: Case, takes: list[Take], number: int = 1) -> tuple[Record, Path]:
        """The record and its folder."""
        folder = self.folder_of(case, number)
        fingerprint = digest(self.identity(case), *(take.samples.tobytes() for take in takes))
        with suppress(OSError, ValidationError):
            record = Record.model_validate_json((folder / "record.json").read_bytes())
            if record.fingerprint == fingerprint:
                self.resumed += 1
                return record, folder
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        record = self._worker.play(Job(case, takes, folder, self.setup.examiner)).model_copy(
            update={"fingerprint": fingerprint}
        )
        if record.fault and (endpoint := self.setup.target.endpoint):  # Only the bench's own code ran here.
            raise endpoint.error("the bench's client failed", record.fault)
        write_whole(folder / "record.json", record.model_dump_json().encode())
        return record, folder

    def finish(self, scenarios: list[ScenarioResult]) -> Results:
        setup, played = self.setup, [each for each in scenarios if not each.not_applicable]
        results = Results(
            target=setup.target.title,
            clock=setup.target.clock,
            repeat=setup.repeat,
            judged=bool(setup.judge),
            summary=summarise([each for each in scenarios if not each.camera_off]),
            full_duplex_bench=self.samples.metrics(),
            scenarios=[each for each in played if not each.camera_off],
            not_applicable={each.id: each.not_applicable for each in scenarios if each.not_applicable},
            camera_off=[each for each in played if each.camera_off],
            sight=what_sight_adds(scenarios),
        )
        write_whole(setup.out / "results.json", results.model_dump_json(indent=1).encode())
        write_index(setup.out, results)
        (self._runs / ".unfinished").unlink()
        return results

    def _scored(self, case: Case, record: Record, folder: Path) -> RunVerdict:
        utterances = listen(case.scenario, record, folder / "call.wav")
        verdict = score(case.scenario, record, utterances, f"runs/{folder.name}", self.setup.judge, folder / "call.wav")
        write_transcript(folder, case, record, utterances)
        write_run_page(folder, case, record, utterances, verdict)
        return verdict
