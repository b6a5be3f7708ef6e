"""What all the guarded calls of one server share."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from uptake.guard.config import Guard
from uptake.guard.rulings import Ruling
from uptake.server.host import new_folder
from uptake.wire.client import Endpoint

log = logging.getLogger("uptake")


@dataclass
class ProxyHost:
    guard: Guard
    upstream: Endpoint
    out: Path
    most_calls: int
    record: bool = False
    calls: set[object] = field(default_factory=set)

    @property
    def full(self) -> bool:
        return len(self.calls) >= self.most_calls

    def new_folder(self) -> Path:
        return new_folder(self.out, self.upstream.protocol)

    def sum_up(self, folder: Path, rulings: Sequence[Ruling]) -> None:
        stopped = Counter(f"{ruling.name} ({ruling.cause})" for ruling in rulings if not ruling.allowed)
        verb = "would have stopped" if self.guard.watch_only else "stopped"
        which = ", ".join(what if count == 1 else f"{what} {count} times" for what, count in stopped.items())
        summary = f"The guard {verb} {stopped.total()} of {len(rulings)} tool calls" + (f": {which}" if which else "")
        log.info("A call ended: %s. %s", folder, summary)
