"""Who may call."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from uptake.wire.client import is_loopback
from uptake.wire.twilio import is_signed

# A browser cannot set a header on a WebSocket, so OpenAI's clients offer the key as a subprotocol.
KEY_PROTOCOL = "openai-insecure-api-key."


@dataclass(frozen=True)
class Access:
    key: str | None = None
    origins: frozenset[str] = frozenset()  # Of pages other than the server's own.
    public_url: str | None = None
    twilio_token: str | None = None

    def refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        if problem := self._foreign(request):
            return 403, problem
        offered = [p.removeprefix(KEY_PROTOCOL) for p in request.scope.get("subprotocols", [])]
        offered.append(request.headers.get("authorization", "").partition(" ")[2].strip())
        if self.key and not any(hmac.compare_digest(self.key.encode(), each.encode()) for each in offered):
            return 401, "The key is missing or wrong. Send it as `Authorization: Bearer KEY`."
        return None

    def phone_refusal(self, request: HTTPConnection, form: Iterable[tuple[str, str]] = ()) -> tuple[int, str] | None:
        if not self.twilio_token:
            return (403, "Phone calls need TWILIO_AUTH_TOKEN to be set.") if self.key else self.refusal(request)
        url = self.url_of(request, request.url.path) + (f"?{request.url.query}" if request.url.query else "")
        # For a WebSocket, Twilio's documents say that it may sign the URL with a slash at its end.
        urls = [url] if request.scope["type"] == "http" else [f"ws{url[4:]}", f"ws{url[4:]}/"]
        signature, fields = request.headers.get("x-twilio-signature", ""), list(form)
        signed = any(is_signed(signature, self.twilio_token, each, fields) for each in urls)
        return None if signed else (403, "Twilio's signature is missing or wrong. Behind a proxy, set --public-url.")

    def url_of(self, request: HTTPConnection, path: str) -> str:
        """As the world outside sees it."""
        scheme = "https" if request.url.is_secure else "http"
        return (self.public_url or f"{scheme}://{request.url.netloc}").rstrip("/") + path

    def _foreign(self, request: HTTPConnection) -> str | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        # Another site can point its own name at 127.0.0.1, and would then pass for this server's page.
        if not self.key and not is_loopback(request.url.hostname or ""):
            return "Without a key, this server answers only as localhost. Set UPTAKE_KEY."
        own = {host, urlsplit(self.public_url or "").netloc or host}
        if origin is not None and origin not in self.origins and origin.partition("://")[2] not in own:
            return "Pages from that origin may not call this server. See --allow-origin."
        return None
