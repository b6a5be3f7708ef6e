"""Twilio's Media Streams, and its signature. Twilio adds fields without notice, so unknown ones pass here."""

import hmac
import re
from collections.abc import Iterable
from typing import Annotated, Literal
from urllib.parse import urlsplit
from xml.sax.saxutils import quoteattr

from pydantic import AliasPath, BaseModel, Field

from uptake.wire.messages import Base64, Identifier, to_base64

BUSY = '<?xml version="1.0" encoding="UTF-8"?><Response><Reject reason="busy"/></Response>'

DIGESTS = ("sha1", "sha256")  # With the account's token, and with a shared key.
USUAL_PORTS = {"http": 80, "ws": 80, "https": 443, "wss": 443}


class Event(BaseModel):
    event: str


class Start(Event):
    stream: Identifier = Field(validation_alias=AliasPath("start", "streamSid"))
    encoding: Literal["audio/x-mulaw"] = Field(
        "audio/x-mulaw", validation_alias=AliasPath("start", "mediaFormat", "encoding")
    )
    rate: Literal[8000] = Field(8000, validation_alias=AliasPath("start", "mediaFormat", "sampleRate"))


class Media(Event):
    payload: Base64 = Field(validation_alias=AliasPath("media", "payload"))
    track: str = Field("inbound", validation_alias=AliasPath("media", "track"))


class Key(Event):
    digit: Annotated[str, Field(pattern=r"^[0-9*#]$", validation_alias=AliasPath("dtmf", "digit"))]


class Mark(Event):
    name: Identifier = Field(validation_alias=AliasPath("mark", "name"))


EVENTS: dict[str, type[Event]] = {
    "connected": Event,
    "start": Start,
    "media": Media,
    "dtmf": Key,
    "mark": Mark,
    "stop": Event,
}


def connect_to(url: str) -> str:
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><Response><Connect><Stream url={quoteattr(url)}/></Connect></Response>'
    )


def signature_of(token: str, url: str, form: Iterable[tuple[str, str]] = (), digest: str = "sha1") -> str:
    signed = url + "".join(name + value for name, value in sorted(set(form)))
    return to_base64(hmac.digest(token.encode(), signed.encode(), digest))


def is_signed(signature: str, token: str, url: str, form: Iterable[tuple[str, str]] = ()) -> bool:
    fields = list(form)
    expected = (signature_of(token, each, fields, digest) for each in _as_signed(url) for digest in DIGESTS)
    return any(hmac.compare_digest(each.encode(), signature.encode()) for each in expected)


def _as_signed(url: str) -> set[str]:
    """Twilio signs some requests with the port and some without, so its own library tries both."""
    parts = urlsplit(url)
    host = re.sub(r":\d+$", "", parts.netloc)
    with_port = parts.netloc if host != parts.netloc else f"{host}:{USUAL_PORTS.get(parts.scheme)}"
    return {url.replace(parts.netloc, each, 1) for each in (host, with_port)}
