"""A run of `uptake score`: each recording is copied, heard and scored, and leaves a folder."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Self

from uptake.bench.files import claim, folder_name, write_whole
from uptake.bench.recorded import scoring
from uptake.bench.recorded.conversation import LONGEST_WAIT, Conversation
from uptake.bench.recorded.hearing import utterances
from uptake.bench.recorded.inputs import MARKER, Recording
from uptake.bench.recorded.leaks import without_leaks
from uptake.bench.recorded.pages import write_ranking, write_timeline
from uptake.bench.recorded.results import CallResult, Moment, Scores
from uptake.bench.recorded.sound import AGENT, APART, CALLER, copy_sound
from uptake.bench.recorded.tool_log import Log, NotALog, read_log
from uptake.bench.recorded.tools import as_described, tools_of
from uptake.bench.score.summary import summarise
from uptake.errors import UptakeError
from uptake.languages.language import languages_for
from uptake.media.audio import StereoFile
from uptake.timeline.values import ToolSpec

SHORTEST = 0.5  # Seconds of a call.


@dataclass(frozen=True)
class Setup:
    out: Path
    tools: Sequence[ToolSpec] = ()
    swap: bool = False
    language: str = "en"
    today: date | None = None
    longest_wait: float = LONGEST_WAIT
    log: Path | None = None  # One that the user named, which must then be a log.
    several: bool = False  # There is more than one recording.


class Session:
    def __init__(self, setup: Setup) -> None:
        self.setup, self._calls = setup, setup.out / "calls"
        self._languages = languages_for(setup.language)
        self.problems: list[str] = []

    def __enter__(self) -> Self:
        self._lock = claim(self._calls)
        return self

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def score(self, recording: Recording) -> CallResult | None:
        """None if it cannot be scored. `problems` then says why."""
        folder = self._calls / folder_name(recording.id, "call")
        if folder.resolve() in recording.path.resolve().parents:
            raise UptakeError(f"{recording.path}: this run would write over it; choose another --out")
        folder.mkdir(exist_ok=True)
        (folder / MARKER).touch()
        try:
            apart = copy_sound(recording.path, folder / "call.wav", swap=self.setup.swap)
        except UptakeError as error:
            return self._leave_out(folder, str(error))
        sound = StereoFile(folder / "call.wav")
        if sound.seconds < SHORTEST:
            return self._leave_out(folder, f"{recording.path}: it lasts only {sound.seconds:.2f} s")
        voices, levels = without_leaks(sound, folder / APART)
        caller, agent = (utterances(voices, side, levels[side], self._languages) for side in (CALLER, AGENT))
        if not any(said.words for said in (*caller, *agent)):
            return self._leave_out(folder, f"{recording.path}: there is no speech in it")

        notes = ["One party's voice was in the other's channel, and was taken out."] * (voices is not sound)
        if apart and not (any(said.words for said in caller) and any(said.words for said in agent)):
            side = "agent's" if any(said.words for said in caller) else "caller's"
            notes.append(
                f"The {side} channel holds no speech. The caller is taken to be on the left; --swap says otherwise."
            )
        source, log = self._log(recording, sound.seconds, notes)
        log = log and as_described(log, self.setup.tools)
        tools = tools_of(log, self.setup.tools) if log else list(self.setup.tools)
        reads = {tool.name for tool in tools if tool.policy.effect == "read"}
        call = Conversation(
            seconds=sound.seconds,
            language=self.setup.language,
            today=self.setup.today or (log.today if log else None),
            apart=apart,
            caller=caller,
            agent=agent,
            uses=[use.model_copy(update={"writes": use.name not in reads}) for use in log.uses] if log else None,
            tools=tools,
            longest_wait=self.setup.longest_wait,
        )
        return self._judge(recording, folder, call, source, notes)

    def finish(self, results: list[CallResult]) -> Scores:
        ranked = sorted(results, key=lambda result: result.badness, reverse=True)
        found = [(result, finding) for result in ranked for finding in result.findings]
        found.sort(key=lambda pair: -pair[1].severity)
        scores = Scores(
            target="recorded calls",
            clock="real",
            repeat=1,
            judged=False,
            summary=summarise(list(ranked)),
            scenarios=ranked,
            moments=[
                Moment(number=number, call=result.id, folder=result.runs[0].folder, **dict(finding))
                for number, (result, finding) in enumerate(found, 1)
            ],
            problems=[_shown(problem) for problem in self.problems],
        )
        write_whole(self.setup.out / "results.json", scores.model_dump_json(indent=1).encode())
        write_ranking(self.setup.out, scores)
        return scores

    def _leave_out(self, folder: Path, problem: str) -> CallResult | None:
        shutil.rmtree(folder)
        self.problems.append(problem)
        return None

    def _log(self, recording: Recording, seconds: float, notes: list[str]) -> tuple[Path | None, Log | None]:
        for path in recording.logs:
            named = path == self.setup.log
            try:
                return path, read_log(path, recording.path, seconds, shared=named and self.setup.several)
            except UptakeError as error:
                notes.append(f"{error}.")
                if named or not isinstance(error, NotALog):
                    self.problems += [str(error)] * (str(error) not in self.problems)
                    break
        return None, None

    def _judge(
        self, recording: Recording, folder: Path, call: Conversation, log: Path | None, notes: list[str]
    ) -> CallResult:
        found = scoring.faults(call)
        result = CallResult(
            id=recording.id,
            family="recorded",
            role="assistant",
            language=call.language,
            runs=[scoring.verdict_on(call, found, f"calls/{folder.name}")],
            file=_shown(recording.path),
            seconds=round(call.seconds, 2),
            log=_shown(log) if log else None,
            findings=found,
            not_scored=scoring.not_scored(call),
            notes=[_shown(note) for note in notes],
        )
        write_whole(folder / "heard.json", call.model_dump_json().encode())
        write_timeline(folder, call, result)
        return result


def _shown(name: object) -> str:
    """A file's name need not be text."""
    return str(name).encode(errors="replace").decode()
