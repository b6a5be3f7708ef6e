"""A request to a model that somebody else serves."""

from typing import Any

import httpx

from uptake.errors import UptakeError, one_line


async def send(
    method: str, url: str, key: str | None, body: dict[str, Any] | None = None, patience: float | None = None
) -> httpx.Response:
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    local = httpx.URL(url).host in ("127.0.0.1", "localhost", "::1")  # A proxy cannot reach this machine's servers.
    try:
        async with httpx.AsyncClient(timeout=patience, trust_env=not local) as client:
            response = await client.request(method, url, json=body, headers=headers)
    except httpx.HTTPError as error:
        raise UptakeError(f"{public(url)}: {one_line(error)}") from error
    if response.is_error:
        raise UptakeError(f"{public(url)}: {response.status_code} {response.reason_phrase}")
    return response


def public(url: str) -> httpx.URL:
    """Errors go into the trace, so they leave out credentials."""
    return httpx.URL(url).copy_with(userinfo=b"", query=None)
