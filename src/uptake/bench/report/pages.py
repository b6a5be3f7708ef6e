"""The summary page, and a page for each call."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from jinja2 import ChoiceLoader, PackageLoader

from uptake.bench.fdb import metrics as fdb
from uptake.bench.files import write_whole
from uptake.bench.play.record import Record, SpokenLine, ToolUse
from uptake.bench.results import Results
from uptake.bench.scenarios.loading import Case
from uptake.bench.score.calls import signature
from uptake.bench.score.checks import shown
from uptake.bench.score.face import held
from uptake.bench.score.sight import HEADINGS
from uptake.bench.score.speech import Utterance
from uptake.bench.score.summary import MEASURES, PENALTIES, SCORES
from uptake.bench.score.verdicts import EventVerdict, RunVerdict, ScenarioResult
from uptake.errors import UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import languages_for
from uptake.media.audio import StereoFile
from uptake.report.bars import chart
from uptake.report.picture import TEMPLATES, Lane, Step, picture
from uptake.report.story import Row, story
from uptake.timeline.trace import read_trace

_TEMPLATES = TEMPLATES.overlay(
    loader=ChoiceLoader([PackageLoader("uptake.bench.report"), PackageLoader("uptake.report")])
)

NOTES = {
    "Speaking up": "Triggers with a valid action in their window; false interruptions; how often it cut in where it "
    "might, the median wait from the evidence, and the cut-ins of more than a short sentence.",
    "Updates": "Changed requests that were served, and the others by what went wrong.",
    "Examined calls": "Turns that were served, those served at the first asking, and calls that left the right state.",
}


def write_index(out: Path, results: Results) -> None:
    sweeps: dict[str, list[ScenarioResult]] = defaultdict(list)
    for result in results.scenarios:
        if result.swept is not None:
            sweeps[result.id.rpartition("@")[0]].append(result)
    summary = results.summary
    groups = {"family": summary.by_family, "role": summary.by_role, "hint": summary.by_hint, "tag": summary.by_tag}
    wanted = ["scenarios", "given_twins", "strict", *["runs"] * (results.repeat > 1), "triggers", "harmless", "pairs"]
    wanted += [*SCORES, *PENALTIES]
    write_page(
        out / "report.html",
        "index.html",
        title=f"Bench: {results.target}",
        results=results,
        groups={name: rows for name, rows in groups.items() if len(rows) > (name in ("role", "hint"))},
        columns=[name for name in wanted if summary.all[name].n],
        measures=MEASURES,
        notes=NOTES,
        sweeps=sweeps,
        sight=HEADINGS,
        controls={result.id_with_camera: result for result in results.camera_off},
        fdb=fdb,
        lang_of=lang_of,
    )


def write_run_page(folder: Path, case: Case, record: Record, utterances: list[Utterance], verdict: RunVerdict) -> None:
    call, scenario = None, case.scenario
    # An agent that crashes on its first frame leaves a recording with nothing in it.
    if record.lines and (folder / "call.wav").exists() and StereoFile(folder / "call.wav").length:
        heard = [line for line in record.lines if not scenario.caller[line.index].only_seen]
        views = list(_views(case, record))
        rows = [Row(step.t, "camera", step.why, step.event if case.camera_off else "") for step in views]
        lanes = [*[Lane("camera", views)] * bool(views), *_face_lanes(record)]
        lanes += filter(None, map(_event_lane, verdict.events))
        call = drawn_call(folder, heard, utterances, record.uses, lanes, rows)
    footage = "A control, with the camera off." if case.camera_off else f"Camera: {scenario.footage}."
    write_call_page(
        folder, case.id, verdict, call, scenario.language, scenario.about, [footage] * bool(scenario.footage)
    )


def drawn_call(
    folder: Path,
    caller: Sequence[SpokenLine | Utterance],
    agent: Sequence[Utterance],
    uses: list[ToolUse],
    lanes: list[Lane],
    rows: list[Row],
) -> dict[str, object]:
    """`lanes` and `rows` are drawn beside those of the words and the tools."""
    rows = [*(Row(line.start, "user", line.text or "(a sound)") for line in caller), *rows]
    rows += [Row(utterance.start, "agent", utterance.text or "(a sound)") for utterance in agent]
    rows += [Row(step.t, step.event, signature(use), step.why) for use in uses for step in _steps(use)]
    return picture(
        folder,
        user_words=[word for line in caller for word in line.words],
        agent_words=[word for utterance in agent for word in utterance.words],
        lanes=[*lanes, *(Lane(signature(use), list(_steps(use))) for use in uses)],
        rows=sorted(rows, key=lambda row: row.t),
    )


def write_call_page(
    folder: Path,
    title: str,
    verdict: RunVerdict,
    call: dict[str, object] | None,
    choice: str,
    about: str,
    notes: list[str],
) -> None:
    own_account, own_waits, language = [], None, lang_of(choice)
    with suppress(UptakeError):  # Only Uptake leaves a trace.
        trace = read_trace(folder / "trace.jsonl")
        own_account, own_waits = story(trace), chart(trace)
    write_page(
        folder / "report.html",
        "run.html",
        title=title,
        about=about,
        notes=notes,
        run=verdict,
        call=call and call | {"language": language},
        own_account=own_account,
        own_waits=own_waits,
        language=language,
    )


def lang_of(choice: str) -> str | None:
    """For the `lang` attribute, without which a browser may draw another language's forms of the same characters."""
    return next((language.code for language in languages_for(choice) if language is not ENGLISH), None)


def _steps(use: ToolUse) -> Iterator[Step]:
    yield Step(use.start, use.end or use.start, "started", "")
    if use.stopped is not None:
        yield Step(use.stopped, use.stopped, "cancelled", "the motion was stopped")
    elif use.end is not None:
        yield Step(
            use.end, use.end, "failed" if use.error else "finished", use.error or f"returned {shown(use.result)}"
        )
    if use.undone is not None:
        yield Step(use.undone, use.undone, "undone", "")


def _views(case: Case, record: Record) -> Iterator[Step]:
    how, opening = "not shown" if case.camera_off else "shown", case.scenario.camera
    if opening and opening.shows:
        yield Step(0, opening.seconds or 0, how, opening.caption)
    for line in record.lines:
        if (shot := case.scenario.caller[line.index]).shows:
            yield Step(line.start, line.start + shot.seconds if shot.seconds else line.end, how, shot.caption)


def _face_lanes(record: Record) -> list[Lane]:
    """Mouth and beats are left out, as they only follow the sound. So is what came after the recording's end."""
    end = max([*(line.end for line in record.lines), *(end for _, end in record.sounds)])
    poses = [each for each in held(record.poses) if each.part != "mouth" and each.name != "beat" and each.start < end]
    steps = [Step(each.start, min(each.end, end), each.part, each.name) for each in poses]
    return [Lane("the agent's face", steps)] if steps else []


def _event_lane(event: EventVerdict) -> Lane | None:
    if event.t_evidence is None or event.t_deadline is None:
        return None
    window = Step(
        event.t_evidence, max(event.t_evidence, event.t_deadline), "window", "from the evidence to the deadline"
    )
    acts = [Step(each.t, each.t, each.action, "") for each in event.actions if each.action != "listen"]
    return Lane(f"{event.type}{', harmless' * event.harmless}", [window, *acts])


def write_page(path: Path, template: str, **values: object) -> None:
    write_whole(path, _TEMPLATES.get_template(template).render(**values).encode(errors="replace"))
