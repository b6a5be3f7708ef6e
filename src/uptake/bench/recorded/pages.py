"""The ranking of a folder's moments, and the bench's own page for each call."""

import shlex
from collections import Counter, defaultdict
from pathlib import Path
from typing import get_args

from uptake.bench.recorded.conversation import Conversation
from uptake.bench.recorded.findings import Kind, title_of
from uptake.bench.recorded.results import CallResult, Moment, Scores
from uptake.bench.report.pages import drawn_call, lang_of, write_call_page, write_page
from uptake.bench.score.summary import MEASURES
from uptake.media.audio import StereoFile
from uptake.report.picture import Lane, Step, playable

MOST_PLAYABLE = 200  # Moments, at up to 0.2 MB each. The rest are played on their calls' pages.
RUN_UP, RUN_ON, LONGEST_EXCERPT = 3.0, 2.5, 30.0  # Seconds.


def write_timeline(folder: Path, call: Conversation, result: CallResult) -> None:
    steps = defaultdict(list)
    for finding in result.findings:
        steps[finding.title].append(Step(finding.start, finding.end, "fault", finding.happened))
    lanes = [Lane(title, each) for title, each in steps.items()]
    drawn = drawn_call(folder, call.caller, call.agent, call.uses or [], lanes, [])
    notes = ["Both parties are drawn as the user."] * (not call.apart) + result.caveats
    write_call_page(folder, result.id, result.runs[0], drawn, call.language, "", notes)


def write_ranking(out: Path, scores: Scores) -> None:
    counts = Counter(moment.kind for moment in scores.moments)
    kinds = [
        {
            "title": title_of(kind),
            "moments": counts[kind],
            "calls": len({moment.call for moment in scores.moments if moment.kind == kind}),
            "of": sum(kind not in result.not_scored for result in scores.scenarios),
        }
        for kind in get_args(Kind)
    ]
    write_page(
        out / "report.html",
        "recorded.html",
        title="Recorded calls",
        scores=scores,
        kinds=kinds,
        measures=MEASURES,
        sounds={moment.number: _excerpt(out, moment) for moment in scores.moments[:MOST_PLAYABLE]},
        caveats=Counter(caveat for result in scores.scenarios for caveat in result.caveats),
        out=shlex.quote(str(out)),
        language=lang_of(scores.scenarios[0].language) if scores.scenarios else None,
    )


def _excerpt(out: Path, moment: Moment) -> str:
    sound = StereoFile(out / moment.folder / "call.wav")
    start = min(max(moment.start, moment.t - LONGEST_EXCERPT / 2), sound.seconds) - RUN_UP
    end = min(moment.end + RUN_ON, start + LONGEST_EXCERPT)
    return "".join(playable([sound.between(start, end)], sound.rate))
