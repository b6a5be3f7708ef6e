"""A request to a model that somebody else serves."""

import re
import ssl
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any

import httpx

from uptake.errors import UptakeError, one_line
from uptake.inputs.credentials import SHORTEST_SECRET, hidden

Form = Mapping[str, str | Sequence[str]]

LONGEST_QUOTE = 300  # Characters of what a server said.
LONGEST_NAME = 60  # Characters of a function's name, of the 64 that OpenAI allows.


class Refused(UptakeError):
    status: int


def route(base: str, path: str, usual: str | None = None) -> str:
    """`base` may already end in the `usual` path, and may have a query, as Azure's do."""
    address, mark, query = base.partition("?")
    return f"{address.rstrip('/').removesuffix(usual or path)}{path}{mark}{query}"


def function_names(names: Sequence[str]) -> dict[str, str]:
    """Each tool's name, by one that every vendor takes. MCP's may have dots, and Python's any script."""
    known: dict[str, str] = {}
    for name in names:
        plain = re.sub(r"[^A-Za-z0-9_-]|^(?=[0-9-])", "_", name)[:LONGEST_NAME]
        spellings = (f"{plain}_{number}" if number else plain for number in count())
        known[next(each for each in spellings if each not in known and (each == name or each not in names))] = name
    return known


async def send(
    method: str,
    url: str,
    key: str | None,
    body: dict[str, Any] | None = None,
    patience: float | None = None,
    *,
    form: Form | None = None,
    files: Mapping[str, tuple[str, bytes, str]] | None = None,
) -> httpx.Response:
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    local = httpx.URL(url).host in ("127.0.0.1", "localhost", "::1")  # A proxy cannot reach this machine's servers.
    try:
        async with httpx.AsyncClient(timeout=patience, trust_env=not local, verify=_tls(not local)) as client:
            response = await client.request(method, url, json=body, data=form, files=files, headers=headers)
    except (httpx.LocalProtocolError, UnicodeEncodeError):  # Their messages would quote the key.
        raise UptakeError(f"{public(url)}: the key holds a character that cannot be sent") from None
    except httpx.HTTPError as error:
        raise UptakeError(f"{public(url)}: {one_line(error)}") from error
    if not response.is_success:
        reason = f": {said}" if (said := _reason(response, key)) else ""
        refusal = Refused(f"{public(url)}: {response.status_code} {response.reason_phrase}{reason}")
        refusal.status = response.status_code
        raise refusal
    return response


def _reason(response: httpx.Response, key: str | None) -> str:
    """Only a server's own words tell that its model takes no tools, or has another name. Of a key, it quotes a part."""
    if response.status_code in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
        return ""
    try:
        body = response.json()
    except (ValueError, RecursionError):
        return ""
    match body:
        case {"error": {"message": str(said)}} | {"error": str(said)} | {"message": str(said)} | {"detail": str(said)}:
            url = response.request.url
            in_query = (value for _, value in url.params.multi_items() if len(value) >= SHORTEST_SECRET)
            return " ".join(hidden(said, (key, url.password, *in_query)).split())[:LONGEST_QUOTE]
    return ""


@cache
def _tls(trust_env: bool) -> ssl.SSLContext:
    """Reading the certificates for each request would hold up every call for more than a frame."""
    return httpx.create_ssl_context(trust_env=trust_env)


def public(url: str) -> httpx.URL:
    """Errors go into the trace, so they leave out credentials."""
    return httpx.URL(url).copy_with(userinfo=b"", query=None)
