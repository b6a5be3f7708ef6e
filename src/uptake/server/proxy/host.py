"""What all the guarded calls of one server share."""

from dataclasses import dataclass

from uptake.server.capacity import Capacity
from uptake.server.proxy.remote import RemoteGuard
from uptake.wire.client import Endpoint


@dataclass
class ProxyHost(Capacity):
    guard: RemoteGuard
    upstream: Endpoint
    watch_only: bool = False
