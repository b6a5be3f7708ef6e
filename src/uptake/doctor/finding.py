"""What one check found."""

import os
import re
from dataclasses import dataclass, replace
from typing import Literal

from uptake.inputs.credentials import SHORTEST_SECRET, hidden


@dataclass(frozen=True)
class Finding:
    check: str
    status: Literal["ok", "note", "problem"]  # With a note, calls still work.
    detail: str
    cure: str | None = None

    def without_keys(self) -> "Finding":
        """A user's file or a library may quote one in an error."""
        return replace(self, detail=_without_keys(self.detail), cure=self.cure and _without_keys(self.cure))


def _without_keys(text: str) -> str:
    keys = [value.strip() for name, value in os.environ.items() if re.search("KEY|TOKEN|SECRET|PASSWORD", name)]
    text = hidden(text, (key for key in keys if len(key) >= SHORTEST_SECRET))
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    return re.sub(r"(://[^\s?]*)\?[^\s'\"]*", r"\1", text)
