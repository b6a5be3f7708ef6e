"""A small OTLP/HTTP receiver on this machine."""

from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest


@dataclass
class Collector:
    url: str = ""
    spans: list = field(default_factory=list)
    metrics: dict = field(default_factory=dict)
    services: set = field(default_factory=set)

    def take(self, path, body):
        if path == "/v1/traces":
            for each in ExportTraceServiceRequest.FromString(body).resource_spans:
                self.spans += [span for scope in each.scope_spans for span in scope.spans]
                self.services.add(attributes(each.resource)["service.name"])
        elif path == "/v1/metrics":
            for each in ExportMetricsServiceRequest.FromString(body).resource_metrics:
                self.metrics |= {metric.name: metric for scope in each.scope_metrics for metric in scope.metrics}

    def span(self, name):
        return next(span for span in self.spans if span.name == name)

    @property
    def texts(self):
        """All but the ids and the times, in which any digits may be found."""
        spans = [(s.name, s.attributes, s.status, [e.attributes for e in s.events]) for s in self.spans]
        series = [getattr(metric, metric.WhichOneof("data")).data_points for metric in self.metrics.values()]
        return str([spans, [attributes(point) for points in series for point in points]])


def attributes(holder):
    return {each.key: each.value.string_value for each in holder.attributes}


@contextmanager
def collecting():
    collector = Collector()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            collector.take(self.path, self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        collector.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield collector
        finally:
            server.shutdown()
