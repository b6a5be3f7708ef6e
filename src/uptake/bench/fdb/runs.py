"""A session's samples: each is played, scored by the benchmark's rules, and written out for its scripts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from uptake.bench.fdb import outputs
from uptake.bench.fdb.calls import Calls, measure_request
from uptake.bench.fdb.metrics import SetMetrics, Values, summarise_sets
from uptake.bench.fdb.overlaps import Intervals
from uptake.bench.fdb.passing import request_checks, turn_checks
from uptake.bench.fdb.sample import Sample
from uptake.bench.fdb.scenario import without_overlap
from uptake.bench.fdb.tracks import Track, agent_track, takes_of, user_track
from uptake.bench.fdb.turns import measure_turns, scored_words
from uptake.bench.play.record import Record
from uptake.bench.report.pages import write_run_page
from uptake.bench.scenarios.loading import Case
from uptake.bench.score.speech import Utterance, listen
from uptake.bench.score.verdicts import Check, Measures, RunVerdict
from uptake.bench.sound.takes import Take
from uptake.bench.transcript import write_transcript

Play = Callable[[Case, list[Take], int], tuple[Record, Path]]


@dataclass(frozen=True)
class Played:
    record: Record
    folder: Path
    utterances: list[Utterance]  # Of the whole call.
    user: Track
    agent: Track  # As much as the benchmark would have recorded.


class SampleRuns:
    def __init__(self, out: Path, play: Play) -> None:
        self._out, self._play = out, play
        self.measured: list[tuple[Sample, Values]] = []
        self._cleared = False

    def clear(self, sample: Sample) -> None:
        if not sample.request and not self._cleared:
            outputs.clear_outputs(self._out, sample)
            self._cleared = True

    def run(self, case: Case, sample: Sample, number: int) -> RunVerdict:
        self.clear(sample)
        call, clean = self._call(case, number, whole=bool(sample.request)), None
        if sample.task.version == "v1.5":
            clean = self._call(replace(case, scenario=without_overlap(sample, case.scenario)), number, whole=False)
        if sample.request:
            calls = Calls(sample.request.expected_tool_calls, call.record.uses, case.scenario.today)
            values, checks = measure_request(calls, call.user, call.agent), request_checks(calls, call.user, call.agent)
        else:
            values = self._measure_and_write(sample, number, call, clean)
            checks = turn_checks(sample, call.user, call.agent, clean.agent if clean else None)
        self.measured.append((sample, values))
        fault = call.record.fault or (clean and clean.record.fault and f"without the overlap, {clean.record.fault}")
        lost = [Check(name="agent", passed=False, expected="it stays on the line", happened=fault)] if fault else []
        measures = Measures.model_validate({name: values[name] for name in values.keys() & Measures.model_fields})
        verdict = RunVerdict(folder=f"runs/{call.folder.name}", events=[], checks=lost or [*checks], measures=measures)
        write_transcript(call.folder, case, call.record, call.utterances)
        write_run_page(call.folder, case, call.record, call.utterances, verdict)
        return verdict

    def metrics(self) -> list[SetMetrics] | None:
        return summarise_sets(self.measured, outputs.FOLDER) or None

    def _call(self, case: Case, number: int, *, whole: bool) -> Played:
        recording = case.scenario.caller[0].clip
        assert recording
        user = user_track(recording)
        record, folder = self._play(case, takes_of(case.scenario, user), number)
        utterances = listen(case.scenario, record, folder / "call.wav")
        agent = agent_track(folder / "call.wav", utterances, None if whole else len(user.samples))
        return Played(record, folder, utterances, user, agent)

    def _measure_and_write(self, sample: Sample, number: int, call: Played, clean: Played | None) -> Values:
        files = outputs.SampleOutputs(self._out, sample, number)
        files.write_track("input", call.user.samples, call.user.words if clean else None)
        files.write_track("output", call.agent.samples, scored_words(sample, call.agent))
        if clean is None:
            return measure_turns(sample, call.agent)
        files.write_track("clean_input", clean.user.samples, clean.user.words)
        files.write_track("clean_output", clean.agent.samples, clean.agent.words)
        intervals = Intervals.between(call.user.speech, call.agent.speech)
        files.write_intervals(intervals)
        return intervals.values
