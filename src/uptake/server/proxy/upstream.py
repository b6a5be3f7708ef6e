"""The agent that is guarded: where it is, and what of a client's request goes on to it."""

from dataclasses import replace

from starlette.requests import HTTPConnection

from uptake.errors import UptakeError
from uptake.guard.proxy.events import ITEM_CREATE
from uptake.server.access import KEY_PROTOCOL
from uptake.wire.client import Endpoint, without_secrets

HEADERS = ("OpenAI-Beta", "OpenAI-Organization", "OpenAI-Project", "OpenAI-Safety-Identifier", "api-key")
# What a browser offers as a subprotocol, for want of headers.
OFFERS = {"openai-organization.": "OpenAI-Organization", "openai-project.": "OpenAI-Project"}
BETA_OFFER = "openai-beta.realtime-v1"


def parse_upstream(typed: str) -> Endpoint:
    protocol, _, url = typed.strip().partition(":")
    if protocol not in ITEM_CREATE:
        raise UptakeError(f"--upstream {without_secrets(typed)}: write it as realtime:URL or live:URL")
    endpoint = Endpoint.parse(protocol, url)
    _ = endpoint.key  # A faulty one is better found now than by the first caller.
    return endpoint


def on_behalf_of(request: HTTPConnection, upstream: Endpoint, own_key: str | None) -> tuple[Endpoint, dict[str, str]]:
    """The upstream's own address and key come first, and the client's fill what those leave open."""

    def may_go(value: str) -> bool:
        return bool(value) and not (own_key and own_key in value)

    offers: list[str] = request.scope.get("subprotocols", [])
    headers = {
        name: each.removeprefix(start) for start, name in OFFERS.items() for each in offers if each.startswith(start)
    }
    headers |= {"OpenAI-Beta": "realtime=v1"} if BETA_OFFER in offers else {}
    headers |= {name: request.headers[name] for name in HEADERS if name in request.headers}
    keys = [request.headers.get("authorization", "").partition(" ")[2].strip()]
    keys += [each.removeprefix(KEY_PROTOCOL) for each in offers if each.startswith(KEY_PROTOCOL)]
    keys += [headers.get("api-key", "")]
    query = {name: value for name, value in request.query_params.items() if name not in upstream.query}
    endpoint = upstream.with_query({name: value for name, value in query.items() if may_go(f"{name}={value}")})
    return (
        replace(endpoint, lent_key=next(filter(may_go, keys), None)),
        {name: value for name, value in headers.items() if may_go(value)},
    )
