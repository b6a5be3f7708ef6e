"""report.html: one page that needs nothing else, with sound, words and tool events on one time axis."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from uptake.report.bars import chart
from uptake.report.picture import TEMPLATES, Lane, Step, picture
from uptake.report.story import REDACTED, event_name, explanation, signature, story
from uptake.timeline import commands, events
from uptake.timeline.trace import Trace
from uptake.timeline.values import Word

# The events that open a stretch of time. The others are moments.
_LASTING = ("held", "started", "undo started")


def write_report(folder: Path, trace: Trace, note: str = "") -> None:
    _write(folder / "report.html", folder.name, [(folder, trace, "")], note)


def write_summary(path: Path, title: str, calls: Sequence[tuple[Path, Trace, str]], note: str) -> None:
    """Several calls on one page. Each is its folder, its trace and a caption."""
    _write(path, title, calls, note)


def _write(path: Path, title: str, calls: Sequence[tuple[Path, Trace, str]], note: str) -> None:
    drawn = [_call(path.parent, *call) for call in calls]
    links_sound = any(trace.header.redacted for _, trace, _ in calls)
    page = TEMPLATES.get_template("report.html").stream(title=title, note=note, calls=drawn, links_sound=links_sound)
    page.dump(str(path), encoding="utf-8", errors="replace")


def _call(home: Path, folder: Path, trace: Trace, caption: str) -> dict[str, object]:
    said = [word for record in trace.records if isinstance(record, events.Said) for word in record.words]
    link = quote(Path(os.path.relpath(folder / "call.wav", home)).as_posix()) if trace.header.redacted else ""
    drawn = picture(
        folder, user_words=_user_words(trace), agent_words=said, lanes=_tool_lanes(trace), rows=story(trace), link=link
    )
    drawn["redacted"] = REDACTED if trace.header.redacted else ""
    remark = f"{trace.header.clock} clock"
    drawn["waits"] = None if trace.header.guard else chart(trace)  # A guard does not know why its agent waited.
    return drawn | {"name": folder.name, "caption": caption, "remark": remark, "language": _script_language(trace)}


def _script_language(trace: Trace) -> str | None:
    """Browsers choose a character's shape by it. English looks the same under any."""
    codes = [trace.header.language, *(each.language for each in trace.records if isinstance(each, events.Switched))]
    return next((code for code in codes if code != "en"), None)


def _user_words(trace: Trace) -> list[Word]:
    """The last transcript of each turn."""
    words: list[Word] = []
    latest: tuple[Word, ...] = ()
    for record in trace.records:
        if isinstance(record, events.Heard):
            latest = record.words
        elif isinstance(record, events.Overheard):
            words += record.words
        elif isinstance(record, events.Typed):
            words.append(Word(text=record.text, start=record.t, end=record.t))
        elif isinstance(record, commands.TurnEnded | commands.TurnIgnored):
            words, latest = [*words, *latest], ()
    return sorted([*words, *latest], key=lambda word: word.start)


def _tool_lanes(trace: Trace) -> list[Lane]:
    by_call = defaultdict(list)
    for record in trace.records:
        if isinstance(record, commands.ToolRecord):
            by_call[record.call].append(record)
    lanes = []
    for records in by_call.values():
        steps = [
            Step(r.t, after.t if event_name(r) in _LASTING else r.t, event_name(r), explanation(r))
            for r, after in zip(records, [*records[1:], records[-1]], strict=True)
        ]
        lanes.append(Lane(signature(records[0]), steps))
    return lanes
