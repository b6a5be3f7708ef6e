"""Reaching another agent's WebSocket: its whole address, its key, and errors that name a cause and never a key."""

import logging
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from ipaddress import ip_address
from typing import Self
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from uptake.errors import UpstreamError, UptakeError, one_line
from uptake.inputs.credentials import SHORTEST_SECRET, hidden
from uptake.wire.messages import LARGEST_MESSAGE

KEY_VARIABLE = "UPTAKE_UPSTREAM_KEY"  # For any host but a vendor's.
OPENING = 20.0  # Seconds to connect.
CLOSING = 2.0  # Seconds to wait for the other side's goodbye.
LONGEST_QUOTE = 300  # Characters of what a server said.

PATHS = {
    "realtime": "/v1/realtime",
    "live": "/v1/live/sessions",
    "gemini": "/ws/google.ai.generativelanguage.v1.GenerativeService.BidiGenerateContent",
    "moshi": "/api/chat",
    "twilio": "/twilio/stream",
}
SCHEMES = {"ws": "ws", "http": "ws", "wss": "wss", "https": "wss"}
NAMES_A_SECRET = re.compile(r"key|token|secret|sig|auth|pass|cred", re.IGNORECASE)
SHOWN_IN_A_QUERY = ("model", "backend", "dialect", "turn_detection", "voice", "voice_prompt")
ABOUT_A_KEY = re.compile(r"api.?key|unauthori[sz]ed|authenticat", re.IGNORECASE)
ABOUT_A_LIMIT = re.compile(r"rate.?limit|quota|too.?many.?requests|resource.*exhausted|throttl", re.IGNORECASE)


@dataclass(frozen=True)
class Vendor:
    name: str
    hosts: str  # A pattern for the whole name.
    key_variables: tuple[str, ...]
    path: str | None = None


VENDORS = (
    Vendor("openai", r"([\w-]+\.)?api\.openai\.com", ("OPENAI_API_KEY",)),
    Vendor(
        "qwen", r"(dashscope(-intl|-us)?|[\w.-]+\.maas)\.aliyuncs\.com", ("DASHSCOPE_API_KEY",), "/api-ws/v1/realtime"
    ),
    Vendor("step", r"api\.stepfun\.(com|ai)", ("STEPFUN_API_KEY",)),
    Vendor("google", r"generativelanguage\.googleapis\.com", ("GEMINI_API_KEY", "GOOGLE_API_KEY")),
)

# At the level DEBUG, websockets would log the headers and the query.
_quiet = logging.Logger("uptake.wire", logging.CRITICAL)


class Unreachable(UpstreamError):
    """Nothing answered, so it may not have started yet."""


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A redirect would take the key to a host that the user did not name."""
        return exc


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def without_secrets(typed: str) -> str:
    """Of an address that may not even parse."""
    return re.sub(r"//[^/]*@", "//", re.split(r"[?#]", typed)[0])


@dataclass(frozen=True)
class Endpoint:
    """`url` may hold a key, so show the endpoint itself, and never that."""

    protocol: str
    url: str = field(repr=False)
    own_variables: tuple[str, ...] = (KEY_VARIABLE,)  # Where its key is, unless it is a vendor's.
    lent_key: str | None = field(default=None, repr=False)  # A proxy's client's, for where the environment has none.

    @classmethod
    def parse(cls, protocol: str, typed: str) -> Self:
        """Takes http for ws, a bare host, and any first part of the protocol's usual path."""
        typed = typed.strip()
        wrong = f"{protocol}:{without_secrets(typed)}: it needs a URL, as in {protocol}:ws://127.0.0.1:8000"
        try:
            parts = urlsplit(typed if re.match(r"\w+://", typed) else f"//{typed}")
            host, _ = parts.hostname, parts.port
        except ValueError:
            raise UptakeError(wrong) from None
        scheme = SCHEMES.get(parts.scheme or ("ws" if is_loopback(host or "") else "wss"))
        if not host or not scheme or re.search(r"\s", parts.netloc):
            raise UptakeError(wrong)
        vendor = _vendor_at(host)
        usual = (vendor and vendor.path) or PATHS[protocol]
        whole = usual if f"{usual}/".startswith(parts.path.rstrip("/") + "/") else parts.path
        if protocol in ("realtime", "live") and whole.rstrip("/").endswith("/v1"):
            whole = whole.rstrip("/") + PATHS[protocol].removeprefix("/v1")
        query = quote(parts.query, safe="%&=+/:,;@?")
        return cls(protocol, parts._replace(scheme=scheme, path=whole, query=query, fragment="").geturl())

    def __str__(self) -> str:
        shown = urlencode({name: value for name, value in self.query.items() if name in SHOWN_IN_A_QUERY}, safe="/")
        return without_secrets(self.url) + (f"?{shown}" if shown else "")

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query, keep_blank_values=True))

    @property
    def is_local(self) -> bool:
        return is_loopback(self.host)

    @property
    def vendor(self) -> Vendor | None:
        return _vendor_at(self.host)

    @property
    def key_variables(self) -> tuple[str, ...]:
        return self.vendor.key_variables if self.vendor else self.own_variables

    @property
    def key(self) -> str | None:
        for variable in self.key_variables:
            if key := os.environ.get(variable, "").strip():
                if not re.fullmatch(r"[ -~]+", key):
                    raise UpstreamError(f"{variable} holds a character that no key has")
                return key
        return self.lent_key

    def with_query(self, changes: Mapping[str, str | None]) -> Self:
        """None takes a name out."""
        parts = urlsplit(self.url)
        kept = [pair for pair in parts.query.split("&") if pair and unquote(pair.partition("=")[0]) not in changes]
        added = [urlencode({name: value}, quote_via=quote) for name, value in changes.items() if value is not None]
        return replace(self, url=parts._replace(query="&".join(kept + added)).geturl())

    def scrubbed(self, text: str) -> str:
        """Servers quote the key that they refuse, and libraries the address that they cannot reach."""
        secrets = {os.environ.get(variable, "").strip() for variable in self.key_variables}
        secrets.add(unquote(urlsplit(self.url).password or ""))
        secrets |= {self.lent_key} if self.lent_key and len(self.lent_key) >= SHORTEST_SECRET else set()
        for name, value in self.query.items():
            if NAMES_A_SECRET.search(name) or (name not in SHOWN_IN_A_QUERY and len(value) >= SHORTEST_SECRET):
                secrets.add(value)
        return hidden(text, secrets)

    def error(self, problem: str, said: object = "") -> UpstreamError:
        """`said` is the other side's own words."""
        quoted = " ".join(self.scrubbed(str(said)).split())[:LONGEST_QUOTE]
        return UpstreamError(f"{self}: {problem}" + (f": {quoted}" if quoted else ""))

    def refused_key(self, said: object = "") -> UpstreamError:
        held = next((variable for variable in self.key_variables if os.environ.get(variable, "").strip()), None)
        problem = f"it refused the key in {held}" if held else f"it wants a key: set {self.key_variables[0]}"
        return self.error("it refused the client's key" if self.lent_key and not held else problem, said)

    def failure(self, problem: str, said: object) -> UpstreamError:
        """`problem` stands unless the other side's words tell of a key or a limit."""
        if ABOUT_A_LIMIT.search(str(said)):
            return self.error("it is over a rate limit", said)
        return self.refused_key(said) if ABOUT_A_KEY.search(str(said)) else self.error(problem, said)

    def dropped(self, closed: ConnectionClosed) -> UpstreamError:
        said = f"code {closed.rcvd.code} {closed.rcvd.reason}" if closed.rcvd else ""
        return self.failure("it dropped the connection", said)

    async def connect(self, headers: Mapping[str, str] | None = None, *, keyed: bool = True) -> ClientConnection:
        """The caller closes it. Every failure is an UpstreamError."""
        try:
            return await _Connect(
                self.url,
                additional_headers={**(self._key_header() if keyed else {}), **(headers or {})},
                proxy=None if self.is_local else True,
                compression=None,
                open_timeout=OPENING,
                close_timeout=CLOSING,
                max_size=2 * LARGEST_MESSAGE,
                logger=_quiet,
            )
        except InvalidStatus as refusal:
            refused = self._refusal(refusal.response.status_code, bytes(refusal.response.body or b""))
            refused.status = refusal.response.status_code
            raise refused from None
        except TimeoutError:
            raise self.error(f"it did not answer in {OPENING:g} s") from None
        except (OSError, EOFError, ValueError, ImportError, WebSocketException) as error:
            cause = "nothing listens there" if isinstance(error, ConnectionRefusedError) else one_line(error)
            raise Unreachable(*self.error("it cannot be reached", cause).args) from None

    def _key_header(self) -> dict[str, str]:
        parts = urlsplit(self.url)
        if not (key := self.key) or parts.username:
            return {}
        if self.vendor and parts.scheme != "wss":
            raise self.error("a vendor's key is sent only over wss")
        return {"x-goog-api-key": key} if self.protocol == "gemini" else {"Authorization": f"Bearer {key}"}

    def _refusal(self, status: int, body: bytes) -> UpstreamError:
        text = body.decode(errors="replace")
        message = re.search(r'"message"\s*:\s*"((?:[^"\\]|\\.)*)"', text)
        said = f"HTTP {status} {message[1] if message else '' if '<' in text else text}"
        if status == 401:
            return self.refused_key(said)
        problems = {
            403: f"it refused the call; check the path, and the key in {self.key_variables[0]}",
            404: "it has no WebSocket at that path",
            429: "it is over a rate limit",
        }
        return self.error(problems.get(status, "it did not open a WebSocket"), said)


def _vendor_at(host: str) -> Vendor | None:
    return next((vendor for vendor in VENDORS if re.fullmatch(vendor.hosts, host)), None)
