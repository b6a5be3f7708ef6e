"""The three systems, and the end-of-turn settings that each is tried with."""

from typing import NamedTuple

from uptake import Settings
from uptake.server.host import WAITS

PEERS = ("pipecat", "livekit")
SYSTEMS = ("uptake", *PEERS)
SETTINGS = ("quick", "default", "patient")


def _uptakes_waits(times: float) -> dict[str, float]:
    return {name: round(getattr(Settings(), name) * times, 2) for name in WAITS}


# Seconds. "default" is whatever the system does when it is told nothing.
OPTIONS: dict[str, dict[str, dict[str, object]]] = {
    "uptake": {"quick": _uptakes_waits(0.6), "default": {}, "patient": _uptakes_waits(2)},
    "pipecat": {
        "quick": {"vad": {"stop_secs": 0.1}, "smart_turn": {"stop_secs": 1.0}},
        "default": {},
        "patient": {"vad": {"stop_secs": 0.6}},
    },
    "livekit": {"quick": {"min_delay": 0.1, "max_delay": 1.0}, "default": {}, "patient": {"min_delay": 0.9}},
}


class Variant(NamedTuple):
    system: str
    setting: str = "default"

    def __str__(self) -> str:
        return f"{self.system}-{self.setting}"

    @property
    def options(self) -> dict[str, object]:
        return OPTIONS[self.system][self.setting]
