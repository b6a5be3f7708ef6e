"""Whether the servers that an agent names answer. None is given any work."""

import asyncio
import os
import re
from collections.abc import Iterator
from http import HTTPStatus

import httpx

from uptake.agent import Agent
from uptake.doctor.finding import Finding
from uptake.errors import UptakeError
from uptake.models import remote

PATIENCE = 5.0  # Seconds.
REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)


def servers(agent: Agent) -> Iterator[Finding]:
    models = {"llm": agent.llm, "recogniser": agent.recogniser_url, "voice": agent.voice_url, "scene": agent.scene}
    for check, url in models.items():
        if isinstance(url, str) and "://" in url:
            base = re.sub(r"(/chat/completions|/audio/(speech|transcriptions))?/*$", "", url, count=1)
            yield _ask(check, f"{base}/models", f"UPTAKE_{check.upper()}_KEY")
    if agent.search and "://" in agent.search:
        yield _ask("search", agent.search, None)


def _ask(check: str, url: str, key_variable: str | None) -> Finding:
    key = os.environ.get(key_variable) if key_variable else None
    try:
        asyncio.run(remote.send("GET", url, key, patience=PATIENCE))
    except remote.Refused as error:
        if error.status in REFUSALS:
            cure = f"{'correct the' if key else 'set its'} key in {key_variable}" if key_variable else "see its access"
            return Finding(check, "problem", str(error), cure)
        if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Finding(check, "problem", str(error), "see that server's log")
        cure = "a server need not list its models; if this one does, correct the URL, which often ends in /v1"
        return Finding(check, "note", str(error), cure if key_variable else "correct the URL")
    except UptakeError as error:
        return Finding(check, "problem", str(error), "start that server, or correct the URL")
    except httpx.InvalidURL as error:
        return Finding(check, "problem", f"not a URL: {error}", "correct the URL")
    return Finding(check, "ok", f"{remote.public(url)} answers")
