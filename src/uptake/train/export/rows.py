"""The two tables: their columns, and a row of each."""

import io
import json
import wave
from dataclasses import asdict
from math import inf
from typing import Any

from datasets import Audio, Features, List, Value

from uptake.bench.transcript import Turn
from uptake.train.export.calls import Call
from uptake.train.export.pairs import Pair, as_text, faults

VERSION = 1

Row = dict[str, Any]

TEXT, TIME, TRUTH = Value("string"), Value("float64"), Value("bool")
SOUND = Audio(decode=False)  # To decode it, `datasets` wants PyTorch and FFmpeg, which a reader of WAV need not have.
ABOUT = ("scenario", "family", "role", "language")

_SETTING = {"version": Value("int32"), **dict.fromkeys(("id", *ABOUT, "instructions", "today", "tools"), TEXT)}
CALLS = Features(
    _SETTING
    | {
        "target": TEXT,
        "audio": SOUND,
        "sample_rate": Value("int32"),
        "duration": TIME,
        "turns": List({"speaker": TEXT, "kind": TEXT, "start": TIME, "end": TIME, "text": TEXT}),
        "words": List({"speaker": TEXT, "start": TIME, "end": TIME, "text": TEXT}),
        "actions": List({"t": TIME, "action": TEXT}),
        "tool_calls": List(
            {"name": TEXT, "arguments": TEXT, "start": TIME, "end": TIME, "outcome": TEXT, "result": TEXT}
        ),
        "events": List({"type": TEXT, "harmless": TRUTH, "t_evidence": TIME, "t_deadline": TIME, "passed": TRUTH}),
        "passed": TRUTH,
        "faults": List(TEXT),
    }
)
PAIRS = Features(
    _SETTING
    | {"fork": TIME, "prompt": TEXT, "prompt_audio": SOUND}
    | {
        f"{side}{column}": kind
        for side in ("chosen", "rejected")
        for column, kind in {"": TEXT, "_audio": SOUND, "_id": TEXT, "_faults": List(TEXT)}.items()
    }
)


def call_row(call: Call) -> Row:
    turns, verdict = call.transcript.turns, call.verdict
    with wave.Wave_read(str(call.recording)) as sound:
        rate, length = sound.getframerate(), sound.getnframes()
    return _setting(call) | {
        "target": call.about["target"],
        "audio": _sound(call),
        "sample_rate": rate,
        "duration": length / rate,
        "turns": [turn.model_dump(exclude={"words"}) for turn in turns],
        "words": sorted((word for turn in turns for word in _words(turn)), key=lambda word: word["start"]),
        "actions": [{"t": t, "action": action} for t, action in call.acts],
        "tool_calls": [
            asdict(use) | {"arguments": _json(use.arguments), "result": _json(use.result)} for use in call.tool_calls
        ],
        "events": [event.model_dump(include=set(CALLS["events"].feature)) for event in verdict.events]
        if verdict
        else [],
        "passed": verdict.passed if verdict else None,
        "faults": sorted(faults(verdict)),
    }


def pair_row(pair: Pair) -> Row:
    row = _setting(pair.rejected) | {"fork": pair.fork}
    row |= {"prompt": as_text(pair.chosen, 0, pair.fork), "prompt_audio": _sound(pair.chosen, 0, pair.fork)}
    for side, call in (("chosen", pair.chosen), ("rejected", pair.rejected)):
        row |= {side: as_text(call, pair.fork), f"{side}_audio": _sound(call, pair.fork)}
        row |= {f"{side}_id": call.id, f"{side}_faults": sorted(faults(call.verdict))}
    return row


def _setting(call: Call) -> Row:
    told = call.transcript
    return {
        "version": VERSION,
        "id": call.id,
        **{name: call.about.get(name) for name in ABOUT},
        "instructions": told.instructions,
        "today": told.today and told.today.isoformat(),
        "tools": _json(told.tools),
    }


def _words(turn: Turn) -> list[Row]:
    """A recogniser stretches the first and the last into the silence round them."""

    def within(t: float) -> float:
        return min(max(t, turn.start), turn.end)

    return [
        {"speaker": turn.speaker, "start": within(word.start), "end": within(word.end), "text": word.text}
        for word in turn.words
    ]


def _json(value: Any) -> str:
    """As text, since a column has one type and arguments have many."""
    return json.dumps(value, ensure_ascii=False)


def _sound(call: Call, start: float = 0, end: float = inf) -> Row:
    content = io.BytesIO()
    with wave.Wave_read(str(call.recording)) as whole, wave.Wave_write(content) as piece:
        first, last = (round(min(t * whole.getframerate(), whole.getnframes())) for t in (start, end))
        whole.setpos(first)
        piece.setparams(whole.getparams())
        piece.writeframes(whole.readframes(last - first))
    return {"bytes": content.getvalue(), "path": None}
