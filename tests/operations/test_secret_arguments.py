"""Marking secrets, and what is stored of them. No model runs here."""

import hashlib
import json
from contextlib import closing
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import pytest
from pydantic import BaseModel, SecretStr
from simulation import TOOLS, Simulation

from uptake import UptakeError, read_trace, replay, tool
from uptake.background import seals
from uptake.background.journal import Journal
from uptake.background.tools_file import described_tool
from uptake.guard.roster import Roster
from uptake.report.story import story
from uptake.report.waits import waits
from uptake.server.host import _run_by_the_client
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.redaction import WITHHELD, Redactor, withheld
from uptake.timeline.trace import Header, TraceWriter
from uptake.timeline.values import LOOK_UP, ToolPolicy, ToolSpec
from uptake.train.export.traces import recorded_call
from uptake.wire.items import FunctionTool

SECRET_TOOLS = TOOLS | {"send": ToolPolicy(secret=("x",))}
TEXT, PASSWORD = {"type": "string"}, {"type": "string", "format": "password"}


class Login(BaseModel):
    user: str
    password: SecretStr


def test_a_python_tool_marks_by_name_or_by_annotation():
    def enter(door: str, pin: str, word: SecretStr | None, logins: list[Login]): ...

    assert tool(enter).spec.policy.secret == ("word", "logins")
    assert tool(secret=["pin"])(enter).spec.policy.secret == ("pin", "word", "logins")
    assert tool(secret="pin")(enter).spec.policy.secret == ("pin", "word", "logins")
    with pytest.raises(UptakeError, match=r"enter: secret: 'PIN' is not one of its arguments \(door, pin"):
        tool(secret=["PIN"])(enter)


@pytest.mark.parametrize(
    "entry",
    [
        {"parameters": {"properties": {"door": TEXT, "pin": TEXT}}, "secret": ["pin"]},
        {"function": {"parameters": {"required": ["door", "pin"]}, "secret": ["pin"]}},
        {"inputSchema": {"properties": {"door": TEXT | {"writeOnly": False}, "pin": {"writeOnly": True}}}},
        {"parameters": {"allOf": [{"properties": {"door": TEXT}}, {"properties": {"pin": PASSWORD}}]}},
        {"parameters": {"$ref": "#/$defs/a", "$defs": {"a": {"properties": {"door": TEXT, "pin": PASSWORD}}}}},
        {
            "parameters": {
                "properties": {"door": {"$ref": "#/$defs/loop"}, "pin": {"items": {"$ref": "#/$defs/a~1b"}}},
                "$defs": {"loop": {"items": {"$ref": "#/$defs/loop"}}, "a/b": PASSWORD},
            }
        },
    ],
)
def test_a_described_tool_marks_by_name_or_by_schema(entry):
    assert described_tool({"name": "enter"} | entry, 1).spec.policy.secret == ("pin",)


def test_a_clients_tool_has_its_own_secrets_and_those_of_its_namesake():
    parameters = {"properties": {"door": TEXT, "pin": PASSWORD}}
    namesake = described_tool({"name": "enter", "parameters": {"required": ["door"]}, "secret": ["door"]}, 1)
    theirs = _run_by_the_client(FunctionTool(name="enter", parameters=parameters), namesake)
    assert theirs.spec.policy.secret == ("door", "pin")


@pytest.mark.parametrize("fault", [{}, {"type": "nonsense"}])
def test_the_guard_keeps_a_declared_secret_even_where_it_cannot_read_the_schema(fault):
    roster = Roster({"enter": ToolSpec(name="enter", policy=ToolPolicy(effect="confirm"))})
    roster.declare([{"name": "enter", "parameters": {"properties": {"pin": PASSWORD}} | fault}])
    assert Redactor(roster.policies).arguments("enter", {"pin": "4711"}) == {"pin": WITHHELD}
    assert roster.policy("enter").effect == "confirm" and "PIN" in roster.undeclared("enter", {"PIN": "4711"})


def filled(annotation, place):
    """Every text in it is the name of its own field."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return parts[0]
    if origin in (Union, UnionType):
        return filled(parts[0], place)
    if origin is tuple:
        return (filled(parts[0], place),)
    if origin is dict:
        return {filled(parts[0], place): filled(parts[1], place)}
    if annotation in (str, Any):
        return f"<{place}>"
    if issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        return annotation(**{name: filled(f.annotation, f"{annotation.__name__}.{name}") for name, f in fields})
    return annotation(1)


def test_of_every_text_in_every_record_only_these_are_stored():
    redact, stored = Redactor(SECRET_TOOLS), set()
    for kind in get_args(Event | Command):
        if record := redact(filled(kind, "")):
            kind.model_validate_json(line := record.model_dump_json())
            stored |= {piece.partition(">")[0] for piece in line.split("<")[1:]}
    of_tools = {
        f"{kind.__name__}.{name}"
        for kind in commands.ToolRecord.__subclasses__()
        for name in ("call", "name", "arguments")
    }
    assert stored - of_tools == set(
        """Configured.settings Configured.tools Cut.reason Directive.kind Gated.probabilities Gated.reason Gated.speaker
        HangUp.reason Line.call Line.mended Line.name LinkWanted.call Linked.call Plan.retracts PlanAbandoned.reason
        Posed.name Progressed.call Proposal.after Proposal.mended Proposal.missing Proposal.name Proposal.replaces
        Reacted.reason Recognised.speaker Returned.call Role.name Ruled.call Ruled.cause Switched.language
        ToolHeld.reason ToolPolicy.secret TurnEnded.reason TurnIgnored.reason Unsettled.name Voice.like""".split()
    )


def test_a_new_field_is_withheld_until_it_is_listed():
    class Later(commands.ToolHeld):
        remark: str = "4711"
        detail: Any = 4711
        extras: list[int | str] = [4711]

    record = Redactor(SECRET_TOOLS)(Later(t=0, call="call_1", name="send", arguments={}))
    assert "4711" not in str(vars(record))


def test_nothing_is_stored_by_which_digits_could_be_read_from_the_lips_or_their_lengths():
    redact = Redactor(SECRET_TOOLS)
    assert redact(events.Posed(t=0, type="avatar.mouth", name="FF")) is None
    assert redact(filled(events.Uttered, "")) is None and redact(filled(events.Heard, "")).words == ()


def test_other_arguments_are_kept_unless_they_hold_the_secret_or_a_whole_question():
    arguments = {"door": "north", "floor": 3, "pin": 4711, "note": "with 4711"}
    assert withheld(arguments, ["pin"]) == {"door": "north", "floor": 3, "pin": WITHHELD, "note": WITHHELD}
    assert Redactor(SECRET_TOOLS).arguments(LOOK_UP, {"question": "Is 4711 safe?"}) == {"question": WITHHELD}


def written(folder, records, tools):
    with closing(TraceWriter(folder / "trace.jsonl", Header(tools=tools))) as writer:
        for record in records:
            writer.write(record)
    return read_trace(folder / "trace.jsonl")


def corrected():
    return Simulation(tool_error="KeyError: 'quito'").says(1, "send zanzibar").says(2.4, "no quito").run(10).records


def test_a_redacted_trace_still_tells_what_happened_and_when(tmp_path):
    trace = written(tmp_path, records := corrected(), SECRET_TOOLS)
    assert trace.header.redacted and "zanzibar" not in str(trace) and "quito" not in str(trace)
    assert [wait.stretches for wait in waits(trace.records)] == [wait.stretches for wait in waits(records)] != []
    assert [(row.what, row.why) for row in story(trace) if row.text == 'send(x="[withheld]")'] == [
        ("held", "the user may still correct it"),
        ("dropped", "the user corrected it"),
        ("held", "the user may still correct it"),
        ("started", "no correction came"),
        ("failed", "KeyError"),
    ]
    with pytest.raises(UptakeError, match="secret argument"):
        recorded_call(tmp_path, "call")
    with pytest.raises(UptakeError, match="secret argument"):
        list(replay(trace))


def test_a_secret_that_is_declared_in_mid_call_takes_back_what_was_written_and_cannot_be_undeclared(tmp_path):
    secret, plain = (events.Configured(t=10, tools=tools, settings={}) for tools in (SECRET_TOOLS, TOOLS))
    assert written(tmp_path, [*corrected(), plain], TOOLS).records == [*corrected(), plain]
    trace = written(tmp_path, [*corrected(), secret, plain, *corrected()], TOOLS)
    assert len(list(tmp_path.iterdir())) == 1 and "quito" not in (tmp_path / "trace.jsonl").read_text()
    assert trace.header.redacted and sum(record.type == "tool.failed" for record in trace.records) == 2


@pytest.fixture
def journal(tmp_path, monkeypatch):
    """Opens it anew, as another process would."""
    monkeypatch.delenv("UPTAKE_JOURNAL_KEY", raising=False)
    monkeypatch.setattr(seals, "user_data_path", lambda _: tmp_path / "home")
    return lambda: Journal(tmp_path / "out" / "journal.sqlite")


def unknown(journal, arguments, secret=("pin",)):
    journal.settle(key := journal.begin("enter", arguments, secret), "unknown")
    return key


def test_the_journal_knows_a_retry_from_a_new_write_without_holding_the_secret(journal, tmp_path):
    right, wrong = ({"door": "north", "pin": pin} for pin in ("47-11", "08-15"))
    key = unknown(journal(), right)
    assert journal().may_repeat("enter", right) and not journal().may_repeat("enter", wrong)
    assert (
        unknown(journal(), wrong) != key == unknown(journal(), right) != unknown(journal(), right | {"door": "south"})
    )
    assert len({write.arguments["pin"] for write in journal().writes()}) == 3
    stored = (tmp_path / "out" / "journal.sqlite").read_bytes()
    assert b"north" in stored and b"47-11" not in stored
    assert not any(
        hashlib.sha256(each.encode()).hexdigest()[:16].encode() in stored for each in ("47-11", json.dumps(right))
    )
    assert [(file.name, file.stat().st_mode & 0o777) for file in (tmp_path / "home").iterdir()] == [
        ("journal.key", 0o600)
    ]


def test_under_another_key_any_secret_may_be_a_retry_but_none_is_given_the_old_writes_key(journal, monkeypatch):
    key = unknown(journal(), {"door": "north", "pin": "47-11"})
    monkeypatch.setenv("UPTAKE_JOURNAL_KEY", "another")
    assert journal().may_repeat("enter", {"door": "north", "pin": "08-15"})
    assert not journal().may_repeat("enter", {"door": "south", "pin": "47-11"})
    assert unknown(journal(), {"door": "north", "pin": "08-15"}) != key


def test_a_write_from_before_its_argument_was_marked_is_still_known_again(journal):
    key = unknown(journal(), {"pin": "47-11"}, secret=())
    assert unknown(journal(), {"pin": "47-11"}) == key and "47-11" not in str(journal().writes())
