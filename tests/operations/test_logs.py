"""What the command writes to standard error."""

import contextvars
import json
import logging
import os
import sys
import warnings
from threading import Thread

import pytest
from simulation import TOOLS, Simulation
from typer.testing import CliRunner

from uptake.cli.logs import LEVEL, show_notices
from uptake.cli.main import app
from uptake.cli.output import FORMAT, complain
from uptake.telemetry.monitor import Monitor
from uptake.timeline import events
from uptake.timeline.trace import Header
from uptake.timeline.values import ToolPolicy

log = logging.getLogger("uptake")
FORGED = 'x\n{"level": "INFO"}\r\x1b[2J\u2028'


@pytest.fixture
def logged(monkeypatch, capsys):
    """Gives the lines that some code logs under those settings."""
    root, level = logging.getLogger(), log.level
    monkeypatch.setattr(os, "environ", dict(os.environ))
    for holder, name in ((log, "handlers"), (log, "propagate"), (logging, "lastResort"), (sys, "excepthook")):
        monkeypatch.setattr(holder, name, getattr(holder, name))

    for name in ("uvicorn", "uvicorn.error"):  # Any server that an earlier test ran has set these up.
        monkeypatch.setattr(logging.getLogger(name), "handlers", [])
        monkeypatch.setattr(logging.getLogger(name), "propagate", True)
        logging.getLogger(name).setLevel(logging.NOTSET)

    def logged(code, form="json", least="info"):
        os.environ.update({FORMAT: form, LEVEL: least})
        with monkeypatch.context() as patch:
            patch.setattr(root, "handlers", [])
            show_notices()
            contextvars.copy_context().run(code)
        lines = capsys.readouterr().err.splitlines()
        return [json.loads(line) for line in lines] if form == "json" else lines

    yield logged
    logging.captureWarnings(False)
    logging.setLogRecordFactory(logging.LogRecord)
    logging.getLogger("py.warnings").handlers = []
    log.setLevel(level)


def a_call(then=lambda: None, tools=TOOLS):
    def code():
        with Monitor(Header(tools=tools), "calls/the-folder/trace.jsonl") as monitor:
            for record in Simulation(tool_error="KeyError: 'tulip'").says(1, "send tulip").run(8).records:
                monitor.note(record)
            monitor.note(events.Fault(t=8, stage="voice", message="no tulip"))
            then()

    return code


def fail(text, logger=log):
    try:
        raise ValueError(text)
    except ValueError:
        logger.warning("It failed: %s", text, exc_info=True)


def test_a_call_logs_its_start_its_tools_its_faults_and_its_end(logged):
    began, tool, fault, other, ended = lines = logged(a_call(lambda: log.info("Anything else")))
    assert all(line["call_id"] == "the-folder" and line["time"].endswith("+00:00") for line in lines)
    assert (began["event"], began["level"], other["message"]) == ("call.began", "INFO", "Anything else")
    assert (tool["tool"], tool["outcome"], tool["error"], tool["level"]) == ("send", "failed", "KeyError", "WARNING")
    assert (fault["stage"], fault["message"]) == ("voice", "Its voice failed: no tulip")
    assert ended["reason"] == "hung_up" and ended["duration"] >= 0


def test_text_leaves_those_out_unless_it_is_asked_for_everything(logged):
    assert logged(a_call(lambda: log.info("Preparing")), "text") == ["Preparing"]
    assert "send: failed" in logged(a_call(), "text", "debug")
    assert [line["event"] for line in logged(a_call(), least="error")] == ["fault"]


def test_warnings_errors_and_other_libraries_are_json_too_but_never_their_debug_records(logged):
    def code():
        logging.getLogger("uvicorn.error").warning("Invalid request", extra={"color_message": "\x1b[1m"})
        logging.getLogger("websockets.client").debug("> Authorization: Bearer key")
        warnings.warn("Old", stacklevel=1)
        complain("no such file")

    lines = logged(code, least="debug")
    assert [line["logger"] for line in lines] == ["uvicorn.error", "py.warnings", "uptake"]
    assert set(lines[0]) == {"time", "level", "logger", "message"}


def test_a_users_text_forges_no_line(logged):
    (line,) = logged(lambda: fail(FORGED))
    assert line["message"] == f"It failed: {FORGED}" and FORGED.strip() in line["exception"]
    first, *rest = lines = logged(lambda: fail(FORGED), "text")
    assert first.startswith("It failed") and rest and all(each.startswith("  ") for each in rest)
    assert "\x1b" not in "".join(lines)


@pytest.mark.parametrize("form", ["text", "json"])
def test_with_a_secret_about_no_record_quotes_anything_from_any_thread_or_library(logged, form):
    word = "tulip"

    def then():
        fail(word)
        fail(word, logging.getLogger("asyncio"))
        (thread := Thread(target=fail, args=[word])).start()
        thread.join()

    written = str(logged(a_call(then, {"send": ToolPolicy(secret=("x",))}), form, "debug"))
    assert word not in written
    assert written.count("ValueError: [withheld]") == 3 and "in fail" in written and "send: failed" in written
    assert word in str(logged(lambda: fail(word), form))


@pytest.mark.parametrize("line", ["--log-level error journal none", "journal none --log-level ERROR"])
def test_the_flags_go_before_or_after_the_command_and_outrank_the_environment(logged, line):
    logged(lambda: CliRunner().invoke(app, line.split()), "text", "debug")
    assert log.level == logging.ERROR


def test_a_wrong_setting_is_named(logged):
    os.environ[FORMAT] = "xml"
    result = CliRunner().invoke(app, ["journal", "none"])
    assert result.exit_code == 2 and "'xml' is not one of" in result.output


@pytest.mark.parametrize("form", ["text", "json"])
def test_nor_does_a_tools_own_handler_a_warning_or_an_extra_field(logged, form):
    def careless():
        logging.warning("refused %s", "tulip")  # This sets up a plain handler.
        logging.getLogger("bank").warning("refused", extra={"pin": "tulip"})
        warnings.showwarning("tulip", UserWarning, "tool.py", 1)

    lines = logged(a_call(careless, TOOLS | {"send": ToolPolicy(secret=("x",))}), form)
    assert sum("[withheld]" in str(line) for line in lines) >= 3
    assert "tulip" not in str(lines)
