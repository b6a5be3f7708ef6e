"""What all the guarded calls of one server share."""

from dataclasses import dataclass, field

from uptake.server.proxy.remote import RemoteGuard
from uptake.wire.client import Endpoint


@dataclass
class ProxyHost:
    guard: RemoteGuard
    upstream: Endpoint
    most_calls: int
    watch_only: bool = False
    calls: set[object] = field(default_factory=set)

    @property
    def full(self) -> bool:
        return len(self.calls) >= self.most_calls
