"""Keeping keys out of text that another program wrote: a server may quote the one that it turns down."""

import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

SHORTEST_SECRET = 6  # Characters, of a value that only may be one. Hiding that of `?v=2` would hide every 2.
HIDDEN = "[hidden]"

_MASKED_BUT_FOR_ITS_ENDS = re.compile(r"(?<![\w-])[\w-]*\*{4,}[\w-]*")


def hidden(text: str, secrets: Iterable[str | None]) -> str:
    """Each is also found as a URL would spell it. The longest go first, as one may hold another."""
    spellings = {
        spelling
        for secret in filter(None, secrets)
        for spelling in (secret, quote(secret), quote_plus(secret), secret.replace(" ", "+"))
    }
    for spelling in sorted(spellings, key=len, reverse=True):
        text = text.replace(spelling, HIDDEN)
    return _MASKED_BUT_FOR_ITS_ENDS.sub(HIDDEN, text)
