"""Uptake's embedded model, made to call tools.

Its chat template ignores tools. So it is shown examples, in a prefix that stays cached, and a grammar holds each
reply to the user to one call, in a form that takes fewer tokens than JSON. It reads the result and words the answer
freely. Only arguments that are enums of strings are supported.
"""

import json
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing

import httpx

from peers.services.messages import Json, call_delta, text_of
from peers.task import EXAMPLES, INSTRUCTIONS, TOOL, quote
from uptake.models import catalog, shelf
from uptake.models.llama_server import LlamaServer

MOST_TOKENS = 90
BRIEF = "Call the function with only what the customer said. Then say its result, word for word."


class SmallModel:
    def __init__(self) -> None:
        self._server = shelf.load(catalog.CATALOG["reasoner"], LlamaServer)
        key = {"Authorization": f"Bearer {self._server.key}"}
        self._http = httpx.AsyncClient(base_url=self._server.url, headers=key, timeout=None, trust_env=False)

    async def read_prefix(self, tools: list[Json]) -> None:
        opening = [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": "Hello."}]
        async for _ in self._tokens({"messages": prompt(opening, tools), "max_tokens": 1}):
            pass

    async def deltas(self, messages: list[Json], tools: list[Json]) -> AsyncGenerator[Json]:
        calling = bool(tools) and messages[-1]["role"] != "tool"
        request = {"messages": prompt(messages, tools), **({"grammar": grammar(tools)} if calling else {})}
        written = ""
        async with aclosing(self._tokens(request)) as tokens:
            async for token in tokens:
                written += token
                if not calling:
                    yield {"content": token}
        if calling:
            yield call_delta(written.partition("(")[0], dict(re.findall(r'(\w+)="([^"]*)"', written)))

    async def _tokens(self, request: Json) -> AsyncGenerator[str]:
        request = {"temperature": 0, "max_tokens": MOST_TOKENS, "cache_prompt": True, "stream": True} | request
        async with self._http.stream("POST", "/chat/completions", json=request) as response:
            response.raise_for_status()
            async for line in response.aiter_lines():
                if not line.startswith("data: {"):
                    continue
                chunk = json.loads(line.removeprefix("data: "))
                if timings := chunk.get("timings"):  # The log then shows that the prefix was cached.
                    print({key: timings[key] for key in ("cache_n", "prompt_n", "predicted_n")}, flush=True)
                if token := chunk["choices"] and chunk["choices"][0]["delta"].get("content"):
                    yield token


def prompt(messages: list[Json], tools: list[Json]) -> list[Json]:
    menu = [f"{tool['name']}({', '.join(tool['parameters']['properties'])}): {tool['description']}" for tool in tools]
    turns = [("system", "\n".join([text_of(messages[0]), BRIEF, *menu]))]
    for number, (said, arguments) in enumerate(EXAMPLES):
        result = quote(12 + 3 * number)
        turns += [("user", said), ("assistant", _written(TOOL, arguments)), ("user", f"Result: {result}")]
        turns += [("assistant", result)]
    for message in messages[1:]:
        role = "assistant" if message["role"] == "assistant" else "user"
        functions = [call["function"] for call in message.get("tool_calls") or []]
        calls = [_written(function["name"], json.loads(function["arguments"])) for function in functions]
        text = " ".join(filter(None, ["Result:" * (message["role"] == "tool"), text_of(message), *calls]))
        if turns[-1][0] == role == "user":
            text = f"{turns.pop()[1]} {text}"
        turns.append((role, text))
    return [{"role": role, "content": text} for role, text in turns]


def grammar(tools: list[Json]) -> str:
    """Arguments may come in the order in which they were said."""
    rules = ["root ::= " + " | ".join(f"call{number}" for number in range(len(tools)))]
    for number, tool in enumerate(tools):
        properties = tool["parameters"]["properties"]
        pairs = [json.dumps(f'{name}="{value}"') for name, schema in properties.items() for value in schema["enum"]]
        more = f'(", " pair{number}){{0,{len(properties) - 1}}}'
        rules += [
            f'call{number} ::= "{tool["name"]}(" pair{number} {more} ")"',
            f"pair{number} ::= {' | '.join(pairs)}",
        ]
    return "\n".join(rules)


def _written(name: str, arguments: Json) -> str:
    return f"{name}({', '.join(f'{key}={json.dumps(value)}' for key, value in arguments.items())})"
