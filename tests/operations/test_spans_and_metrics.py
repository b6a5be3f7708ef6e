"""Calls of the real core, as a program with its own OpenTelemetry providers sees them."""

import asyncio
import contextvars
import sys

import pytest
from opentelemetry import metrics, trace
from opentelemetry.sdk.metrics import Counter, Histogram, MeterProvider, UpDownCounter
from opentelemetry.sdk.metrics.export import AggregationTemporality, InMemoryMetricReader
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from simulation import TOOLS, Simulation

from uptake import UptakeError
from uptake.background.runner import invoke
from uptake.report.waits import waits
from uptake.telemetry import instruments
from uptake.telemetry.export import exporting
from uptake.telemetry.monitor import Monitor
from uptake.telemetry.scope import inside_tool
from uptake.timeline import commands, events
from uptake.timeline.trace import Header
from uptake.timeline.values import ToolPolicy

SEND = {"t": 1, "call": "call_1", "name": "send", "arguments": {}}


class Seen:
    def __init__(self):
        self.exporter = InMemorySpanExporter()
        self.reader = InMemoryMetricReader(
            dict.fromkeys((Counter, UpDownCounter, Histogram), AggregationTemporality.DELTA)
        )

    def spans(self, name):
        return [span for span in self.exporter.get_finished_spans() if span.name == name]

    def metrics(self):
        """Each one's points since the last look."""
        data = self.reader.get_metrics_data()
        scopes = [scope for each in data.resource_metrics for scope in each.scope_metrics] if data else []
        return {metric.name: metric.data.data_points for scope in scopes for metric in scope.metrics}


@pytest.fixture(scope="module")
def providers():
    """A process can be given them only once."""
    seen, tracers = Seen(), TracerProvider()
    tracers.add_span_processor(SimpleSpanProcessor(seen.exporter))
    trace.set_tracer_provider(tracers)
    metrics.set_meter_provider(MeterProvider([seen.reader]))
    yield seen
    seen.exporter.shutdown()


@pytest.fixture
def seen(providers, monkeypatch):
    monkeypatch.setattr(instruments, "CLIENTS_TOOLS", instruments.Labels())
    providers.exporter.clear()
    providers.metrics()
    return providers


def monitored(records, then=lambda: None, **header):
    def call():
        with Monitor(Header(**{"tools": TOOLS} | header), "calls/the-folder/trace.jsonl") as monitor:
            for record in records:
                monitor.note(record)
            then()

    contextvars.copy_context().run(call)


def by(points, label):
    return {point.attributes[label]: point for point in points}


def test_a_corrected_write_is_a_tree_of_spans_without_a_word(seen):
    monitored(Simulation().says(1, "send zanzibar").says(2.4, "no quito").run(10).records)
    (call,), (first, second), (run,) = map(seen.spans, ("invoke_agent", "turn", "execute_tool send"))
    assert first.parent == second.parent == call.context and run.parent == second.context
    holds = [(hold.parent, hold.attributes["uptake.outcome"]) for hold in seen.spans("hold send")]
    assert holds == [(first.context, "dropped"), (second.context, "started")]
    assert {plan.parent.span_id for plan in seen.spans("plan")} == {first.context.span_id, second.context.span_id}
    assert run.attributes["gen_ai.operation.name"] == "execute_tool" and run.attributes["gen_ai.tool.name"] == "send"
    assert call.attributes["gen_ai.conversation.id"] == "the-folder" and run.status.is_ok
    found = seen.metrics()
    counts = {
        name: found[f"uptake.{name}"][0].value for name in ("calls", "calls.active", "tools.held", "tools.dropped")
    }
    assert counts == {"calls": 1, "calls.active": 0, "tools.held": 2, "tools.dropped": 1}
    everything = str([found, [span.to_json() for span in seen.exporter.get_finished_spans()]])
    assert "zanzibar" not in everything and "quito" not in everything


def test_the_response_times_are_those_of_the_report(seen):
    records = Simulation(tool=2.0).says(1, "look a").run(10).records
    monitored(records)
    (wait,), to = waits(records), by(seen.metrics()["uptake.response.duration"], "uptake.response.to")
    assert (to["sound"].sum, to["answer"].sum) == pytest.approx((wait.to_sound, wait.to_answer))
    assert wait.to_sound < 2 < wait.to_answer


@pytest.mark.parametrize(
    ("world", "error"),
    [({"tool_error": "KeyError: 'x'"}, "KeyError"), ({"tool_error": "x: no"}, "_OTHER"), ({"tool": 99}, "timeout")],
)
def test_a_failed_tool_has_a_status_and_an_error_type(seen, world, error):
    monitored(Simulation(**world).says(1, "send a").run(15).records)
    (run,), (point,) = seen.spans("execute_tool send"), seen.metrics()["gen_ai.execute_tool.duration"]
    assert not run.status.is_ok and run.attributes["error.type"] == error
    assert point.attributes == {"gen_ai.tool.name": "send", "uptake.outcome": "failed", "error.type": error}


def test_faults_verdicts_rulings_and_shedding_are_counted(seen):
    gated = commands.Gated(t=1, start=0, text="", speaker="", decision="silence", probabilities={}, reason="")
    ruled = commands.Ruled(t=1, call="call_1", allowed=False, cause="corrected", enforced=False)
    shed = [events.Shed(t=1, work=work, backlog=1) for work in (("scene",), ("scene", "watcher"), (), ("scene",))]
    monitored([*Simulation(broken={"planning"}).says(1, "send a").run(6).records, gated, ruled, *shed])
    found = seen.metrics()
    assert by(found["uptake.faults"], "uptake.stage")["planning"].value >= 1
    assert not seen.spans("plan")[0].status.is_ok
    assert by(found["uptake.gate.verdicts"], "uptake.gate.decision")["silence"].value == 1
    assert found["uptake.guard.rulings"][0].attributes == {
        "uptake.outcome": "would_refuse",
        "uptake.guard.cause": "corrected",
    }
    assert {work: p.value for work, p in by(found["uptake.shedding"], "uptake.work").items()} == {
        "scene": 2,
        "watcher": 1,
    }


def test_a_client_cannot_make_labels_without_end_or_crowd_out_the_agents_own(seen):
    names = [*(f"tool_{n}" for n in range(3 * instruments.MOST_LABELS)), "send"]
    monitored([kind(**SEND | {"name": n}) for n in names for kind in (commands.ToolStarted, commands.ToolFinished)])
    points = by(seen.metrics()["gen_ai.execute_tool.duration"], "gen_ai.tool.name")
    assert len(points) == instruments.MOST_LABELS + 2 and "send" in points
    assert points["_OTHER"].count == 2 * instruments.MOST_LABELS


def test_a_call_that_breaks_ends_every_span(seen):
    with pytest.raises(ZeroDivisionError):
        monitored([events.Typed(t=0, text="x"), commands.ToolStarted(**SEND)], lambda: 1 / 0)
    outcomes = {span.name: span.attributes["uptake.outcome"] for span in seen.exporter.get_finished_spans()}
    assert outcomes == {"turn": "unfinished", "execute_tool send": "unfinished", "invoke_agent": "error"}
    assert seen.metrics()["uptake.calls.active"][0].value == 0


@pytest.mark.parametrize("secret", [(), ("pin",)])
def test_a_tools_own_spans_nest_under_it_unless_they_might_quote_a_secret(seen, secret):
    def send():
        trace.get_tracer("app").start_span("POST").end()

    def run():
        with inside_tool("call_1"):
            asyncio.run(invoke(send, {}))

    monitored([commands.ToolStarted(**SEND)], run, tools={"send": ToolPolicy(secret=secret)})
    parents = [span.parent for span in seen.spans("POST")]
    assert parents == ([] if secret else [seen.spans("execute_tool send")[0].context])


@pytest.mark.parametrize(
    ("environment", "message"),
    [
        ({"OTEL_EXPORTER_OTLP_ENDPOINT": "127.0.0.1:4318"}, "must start with"),
        ({"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:1", "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"}, "not grpc"),
        ({"OTEL_EXPORTER_OTLP_METRICS_ENDPOINT": "http://127.0.0.1:1"}, r"METRICS_ENDPOINT is set.*\[otel\]"),
    ],
)
def test_an_export_that_cannot_work_is_refused_unless_it_is_switched_off(monkeypatch, environment, message):
    monkeypatch.setitem(sys.modules, "opentelemetry.sdk.trace", None)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(UptakeError, match=message), exporting():
        pass
    monkeypatch.setenv("OTEL_SDK_DISABLED", "true")
    with exporting():
        pass
