"""A request to a model that somebody else serves."""

import ssl
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import httpx

from uptake.errors import UptakeError, one_line

Form = Mapping[str, str | Sequence[str]]


class Refused(UptakeError):
    status: int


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
    if response.is_error:
        refusal = Refused(f"{public(url)}: {response.status_code} {response.reason_phrase}")
        refusal.status = response.status_code
        raise refusal
    return response


@cache
def _tls(trust_env: bool) -> ssl.SSLContext:
    """Reading the certificates for each request would hold up every call for more than a frame."""
    return httpx.create_ssl_context(trust_env=trust_env)


def public(url: str) -> httpx.URL:
    """Errors go into the trace, so they leave out credentials."""
    return httpx.URL(url).copy_with(userinfo=b"", query=None)
