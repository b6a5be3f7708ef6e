"""The tracer and the metrics. Without an OpenTelemetry SDK, they do nothing."""

from collections.abc import Sequence

from opentelemetry import metrics, trace

OTHER = "_OTHER"
MOST_LABELS = 100  # Of each kind that a client can choose. Every value is a series, kept for as long as the process.

# Seconds. The first are the GenAI conventions'.
_TOOL_BUCKETS = [0.01 * 2**step for step in range(14)]
_RESPONSE_BUCKETS = [0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.25, 1.5, 2, 3, 5, 10, 30]
_CALL_BUCKETS = [5, 15, 30, 60, 120, 300, 600, 1200, 1800, 3600]

TRACER = trace.get_tracer("uptake")
_METER = metrics.get_meter("uptake")


def _seconds(name: str, description: str, buckets: Sequence[float]) -> metrics.Histogram:
    return _METER.create_histogram(name, "s", description, explicit_bucket_boundaries_advisory=buckets)


ACTIVE = _METER.create_up_down_counter("uptake.calls.active", "{call}", "Calls in progress")
CALLS = _METER.create_counter("uptake.calls", "{call}", "Calls that began")
CALL_DURATION = _seconds("uptake.call.duration", "The length of a call", _CALL_BUCKETS)
RESPONSE = _seconds("uptake.response.duration", "From the end of a turn to the agent's speech", _RESPONSE_BUCKETS)
TOOL_DURATION = _seconds("gen_ai.execute_tool.duration", "The duration of a tool's execution", _TOOL_BUCKETS)
HELD = _METER.create_counter("uptake.tools.held", "{tool_call}", "Tool calls that were made to wait")
DROPPED = _METER.create_counter("uptake.tools.dropped", "{tool_call}", "Tool calls that never started")
VERDICTS = _METER.create_counter("uptake.gate.verdicts", "{utterance}", "What the gate decided")
RULINGS = _METER.create_counter("uptake.guard.rulings", "{tool_call}", "What the guard ruled")
FAULTS = _METER.create_counter("uptake.faults", "{fault}", "Failures of a model")
SHED = _METER.create_counter("uptake.shedding", "{change}", "Times that overload made a call leave work undone")


class Labels:
    """The first values keep their names, and the rest share one."""

    def __init__(self) -> None:
        self._admitted: set[str] = set()

    def __call__(self, value: str) -> str:
        if len(self._admitted) < MOST_LABELS:
            self._admitted.add(value)
        return value if value in self._admitted else OTHER


CLIENTS_TOOLS, ERRORS = Labels(), Labels()
