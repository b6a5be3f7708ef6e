"""The calls in folders: runs of the bench, and recorded calls. One that cannot be read is named, and the rest go on."""

import wave
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from uptake.bench import transcript
from uptake.bench.play.record import Record, ToolUse
from uptake.bench.results import Results, read_results
from uptake.bench.score.verdicts import RunVerdict, ScenarioResult
from uptake.errors import UptakeError, one_line
from uptake.timeline.stored import first_fault, read_stored
from uptake.train.export.calls import Call, ToolCall
from uptake.train.export.traces import recorded_call

HELD_OUT = ("test", "dev")
SEEN_IN_EVENTS = ("yield", "repair", "delay_commit", "halt")


def find_calls(folders: Sequence[Path]) -> tuple[list[Call], dict[str, str]]:
    """Also why each other call was left out."""
    calls, left_out, names = [], {}, Counter[str]()
    for place in dict.fromkeys(place.resolve() for folder in folders for place in _places(folder)):
        names[place.name] += 1
        name = place.name + f"-{names[place.name]}" * (names[place.name] > 1)
        readers = {place: partial(recorded_call, place, name)}
        if (place / "results.json").is_file():
            results = read_results(place, Results)
            readers = {
                place / run.folder: partial(_played, place, name, results.target, scenario, run)
                for scenario in results.scenarios
                for run in scenario.runs
            }
        for folder, read in readers.items():
            try:
                _check_recording(folder / "call.wav")
                calls.append(read())
            except (UptakeError, OSError, ValueError) as error:
                left_out[str(folder)] = _cause(error)
    return calls, left_out


def _places(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise UptakeError(f"{folder}: {'not a folder' if folder.exists() else 'no such folder'}")
    if not (places := list(_search(folder))):
        raise UptakeError(f"{folder}: it holds no run of the bench (results.json) and no call (trace.jsonl)")
    return places


def _search(folder: Path) -> Iterator[Path]:
    if (folder / "runs" / ".unfinished").exists():
        raise UptakeError(f"{folder}: this run of the bench is not finished; its own command resumes it")
    if (folder / "results.json").is_file() or (folder / "trace.jsonl").is_file():
        yield folder
        return
    for inner in sorted(folder.iterdir()):
        if inner.is_dir() and not inner.is_symlink() and not inner.name.startswith("."):
            yield from _search(inner)


def _check_recording(file: Path) -> None:
    if not file.is_file():
        raise UptakeError("it has no call.wav; `uptake serve` keeps the sound only with --record")
    try:
        with wave.Wave_read(str(file)) as sound:
            shape, length = (sound.getnchannels(), sound.getsampwidth()), sound.getnframes()
    except (wave.Error, EOFError) as error:
        raise UptakeError(f"call.wav is not a WAV file: {one_line(error)}") from error
    if shape != (2, 2) or not length:
        raise UptakeError("call.wav is empty" if not length else "call.wav is not two channels of 16 bits")
    if not 0 <= file.stat().st_size - 4 * length < 4096:
        raise UptakeError("call.wav was not written to its end")


def _played(place: Path, name: str, target: str, scenario: ScenarioResult, run: RunVerdict) -> Call:
    folder = place / run.folder
    if not (folder / transcript.FILE).is_file():
        raise UptakeError(f"it has no {transcript.FILE}; `uptake bench --resume` writes one")
    record = read_stored(folder / "record.json", Record, "call record")
    if record.fault:
        raise UptakeError(f"the agent did not stay on the line: {record.fault}")
    observed = [each for event in run.events for each in event.actions if each.action in SEEN_IN_EVENTS]
    return Call(
        f"{name}/{folder.name}",
        folder / "call.wav",
        read_stored(folder / transcript.FILE, transcript.Transcript, "transcript"),
        [ToolCall(use.name, use.arguments, use.start, use.end, _outcome(use), use.result) for use in record.uses],
        [(each.t, each.action) for each in observed],
        {"target": target, "scenario": scenario.id, **scenario.model_dump(include={"family", "role", "language"})},
        next((part for part in HELD_OUT if part in (*scenario.id.split("/"), *scenario.tags)), "train"),
        run,
    )


def _outcome(use: ToolUse) -> str:
    ends = {"undone": use.undone, "cancelled": use.stopped, "failed": use.error, "finished": use.end}
    return next((name for name, mark in ends.items() if mark is not None), "running")


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return f"its {error.title.lower()} cannot be read: {first_fault(error)}"
    return one_line(error)
