"""Asks a SearXNG server, or a search tool."""

import json
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import httpx

from uptake.background.runner import invoke
from uptake.background.tools import StandIn, Tool
from uptake.errors import UptakeError, one_line
from uptake.threads import in_daemon_thread

Search = Callable[[str], Awaitable[Any]]

LARGEST_RESPONSE = 2_000_000  # Bytes: some fifty times a page of results.
PATIENCE = 10.0  # Seconds. Less than the tool's timeout, so that the trace names the server.


def searcher(search: object) -> Search:
    if isinstance(search, Tool):
        return partial(_ask_tool, search, _query_parameter(search))
    if isinstance(search, str):
        return partial(_ask_searxng, _endpoint(search))
    raise UptakeError(f"the search must be a SearXNG server's URL or a read tool, not a {type(search).__name__}")


def _query_parameter(tool: Tool) -> str:
    spec = tool.spec
    if spec.policy.effect != "read":
        raise UptakeError(f"{spec.name}: a search tool must be a read, and its effect is {spec.policy.effect!r}")
    if spec.policy.remote:
        raise UptakeError(f"{spec.name}: a search tool cannot be one that the app runs")
    required = spec.parameters.get("required", [])
    schema = spec.parameters.get("properties", {}).get(required[0]) if len(required) == 1 else None
    if not isinstance(schema, dict) or schema.get("type") != "string":
        raise UptakeError(f"{spec.name}: a search tool must have exactly one required argument, a string")
    return str(required[0])


async def _ask_tool(tool: Tool, parameter: str, question: str) -> Any:
    return tool.body.result if isinstance(tool.body, StandIn) else await invoke(tool.body, {parameter: question})


def _endpoint(base: str) -> httpx.URL:
    # The text is not repeated: where it does not parse, there is no telling which part of it is a password.
    refusal = UptakeError("the search's URL must be like https://host or http://host:port")
    try:
        url = httpx.URL(base.strip())
        if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
            raise refusal
    except (httpx.InvalidURL, UnicodeError):
        raise refusal from None
    return url.copy_with(path=f"{url.path.rstrip('/').removesuffix('/search')}/search", fragment=None)


async def _ask_searxng(url: httpx.URL, question: str) -> Any:
    try:
        body = json.loads(await _get(url, question))
        if not isinstance(body, dict) or not isinstance(body.get("results"), list):
            raise UptakeError("the answer is not SearXNG's: it has no list of results")
        found = [body.get(part) for part in ("answers", "infoboxes", "results")]
        if not any(found) and body.get("unresponsive_engines"):  # The status is 200 even so.
            raise UptakeError(f"its engines failed: {ascii(body['unresponsive_engines'])[:200]}")
        return found
    except httpx.TimeoutException:
        cause = f"no answer in {PATIENCE:g} seconds"
    except (httpx.HTTPError, UptakeError) as error:
        cause = one_line(error)
    except (ValueError, RecursionError):
        cause = "the answer is not JSON"
    # Errors go into the trace, so they leave out credentials.
    raise UptakeError(f"{url.copy_with(userinfo=b'', query=None)}: {cause}")


async def _get(url: httpx.URL, question: str) -> bytes:
    query = re.sub(r"(?<!\S)[!:<]+", "", question)  # These would choose an engine or a language, or redirect.
    target = url.copy_with(userinfo=b"").copy_merge_params({"q": query, "format": "json"})
    auth = (url.username, url.password) if url.userinfo else None  # Apart, since httpx logs each URL.
    local = url.host in ("127.0.0.1", "localhost", "::1")  # A proxy cannot reach this machine's servers.
    # Making a client reads the certificates, which would hold up the audio.
    client = await in_daemon_thread(lambda: httpx.AsyncClient(auth=auth, timeout=PATIENCE, trust_env=not local))
    async with client, client.stream("GET", target, headers={"Accept-Encoding": "identity"}) as response:
        if response.status_code == 403:
            raise UptakeError("403 Forbidden: JSON is not enabled; add json to search.formats in its settings.yml")
        if not response.is_success:
            advice = "; give the address that it redirects to" if response.is_redirect else ""
            raise UptakeError(f"{response.status_code} {response.reason_phrase}{advice}")
        body = bytearray()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > LARGEST_RESPONSE:
                raise UptakeError(f"the answer is larger than the limit of {LARGEST_RESPONSE // 1_000_000} MB")
        return bytes(body)
