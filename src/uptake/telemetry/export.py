"""Sends spans and metrics to the collector that OpenTelemetry's own environment variables name."""

import os
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from uptake.errors import UptakeError, one_line
from uptake.extras import lacking

PROTOCOL = "http/protobuf"


@contextmanager
def exporting() -> Iterator[None]:
    """For a whole process, once, around a command or a block. What is unsent goes when that ends."""
    wanted = {kind: variable for kind in ("TRACES", "METRICS") if (variable := _endpoint_variable(kind))}
    with ExitStack() as stack:
        if wanted:
            try:
                _set_up(set(wanted), stack)
            except ImportError as error:
                variable = next(iter(wanted.values()))
                raise UptakeError(lacking(f"{variable} is set, and that", "otel")) from error
            except ValueError as error:
                raise UptakeError(f"an OTEL_ variable cannot be used: {one_line(error)}") from error
        yield


def _endpoint_variable(kind: str) -> str | None:
    def setting(*names: str) -> tuple[str, str]:
        return next(((name, value) for name in names if (value := os.environ.get(name, "").strip())), ("", ""))

    if setting("OTEL_SDK_DISABLED")[1].lower() == "true" or setting(f"OTEL_{kind}_EXPORTER")[1].lower() == "none":
        return None
    variable, endpoint = setting(f"OTEL_EXPORTER_OTLP_{kind}_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT")
    if not endpoint:
        return None
    if not endpoint.lower().startswith(("http://", "https://")):
        raise UptakeError(f"{variable}: it must start with https:// or http://")
    chooser, protocol = setting(f"OTEL_EXPORTER_OTLP_{kind}_PROTOCOL", "OTEL_EXPORTER_OTLP_PROTOCOL")
    if protocol not in ("", PROTOCOL):
        raise UptakeError(f"{chooser}: Uptake sends {PROTOCOL}, usually to port 4318, and not {protocol}")
    return variable


def _set_up(wanted: set[str], stack: ExitStack) -> None:
    """A provider that is there already, as under `opentelemetry-instrument`, is left in charge."""
    from opentelemetry import metrics, trace
    from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
    from opentelemetry.sdk.resources import OTELResourceDetector, Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    # Without an instance's id, the counters of two processes would pass for one that jumps about.
    defaults = Resource.create({"service.name": "uptake", "service.instance.id": str(uuid.uuid4())})
    resource = defaults.merge(OTELResourceDetector().detect())
    if "TRACES" in wanted and not isinstance(trace.get_tracer_provider(), TracerProvider):
        tracers = TracerProvider(resource=resource, shutdown_on_exit=False)
        stack.callback(tracers.shutdown)
        tracers.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
        trace.set_tracer_provider(tracers)
    if "METRICS" in wanted and not isinstance(metrics.get_meter_provider(), MeterProvider):
        meters = MeterProvider([PeriodicExportingMetricReader(OTLPMetricExporter())], resource, shutdown_on_exit=False)
        stack.callback(meters.shutdown)
        metrics.set_meter_provider(meters)
