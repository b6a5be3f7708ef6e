"""A language model behind the OpenAI chat API: any server, or the embedded one."""

import json
import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import BaseModel

from uptake.errors import UptakeError, one_line
from uptake.models import remote, shelf, store
from uptake.models.catalog import Model
from uptake.models.llama_server import LlamaServer
from uptake.planning.schema import Form
from uptake.threads import in_daemon_thread
from uptake.timeline.values import Arguments

Messages = list[dict[str, Any]]

EMBEDDED_REPLY_TOKENS = 90
COMPLETIONS = "/chat/completions"


@dataclass(frozen=True)
class Answer:
    text: str = ""
    calls: tuple[tuple[str, Arguments], ...] = ()
    sureness: float = 1.0  # The probability of its first token, where that was asked for.


class ChatModel(Protocol):
    most_tools: int
    trusted: bool  # To know when no tool is wanted.

    @property
    def at_hand(self) -> bool:
        """It needs no download. Nobody should wait for one unless they have asked a question."""

    async def prepare(self) -> None: ...

    async def opinion(self, messages: Messages, tokens: int) -> Answer: ...

    async def answer(self, messages: Messages, tools: Sequence[Form]) -> Answer: ...


class _Function(BaseModel):
    name: str
    arguments: str | Arguments


class _ToolCall(BaseModel):
    function: _Function


class _Message(BaseModel):
    content: str | None = None
    tool_calls: list[_ToolCall] | None = None

    @property
    def text(self) -> str:
        """A server with no reasoning parser leaves the thinking in. Its opening tag may have been in the prompt."""
        return (self.content or "").rpartition("</think>")[2].partition("<think>")[0].strip()


class RemoteChat:
    most_tools = 20
    trusted = at_hand = True

    def __init__(self, url: str, model: str | None, key_variable: str = "UPTAKE_LLM_KEY") -> None:
        self._url, self._model = url, model
        # Not OPENAI_API_KEY: a key should reach only the server that it was meant for.
        self._key = os.environ.get(key_variable)

    async def prepare(self) -> None:
        """Somebody else keeps it running."""

    async def answer(self, messages: Messages, tools: Sequence[Form]) -> Answer:
        self._model = self._model or await self._first_model()
        # Servers of a single model often have no list, and ignore the name.
        request: dict[str, Any] = {"model": self._model or "default", "messages": messages}
        names = remote.function_names([tool.name for tool in tools])
        if tools:
            request["tools"] = [_declared(name, tool) for name, tool in zip(names, tools, strict=True)]
        message = await _complete(self._url, self._key, request)
        called = [call.function for call in message.tool_calls or []]
        return Answer(
            message.text, tuple((names.get(each.name, each.name), _arguments(each.arguments)) for each in called)
        )

    async def opinion(self, messages: Messages, tokens: int) -> Answer:
        """Servers differ on how to limit tokens and give probabilities, and a large model needs neither."""
        return await self.answer(messages, [])

    async def say(self, messages: Messages) -> str:
        return (await self.answer(messages, [])).text

    async def _first_model(self) -> str | None:
        """None is not remembered, since the server may only have been starting."""
        try:
            listed = await _send("GET", remote.route(self._url, "/models", COMPLETIONS), self._key)
            return str(listed["data"][0]["id"])
        except (UptakeError, LookupError, TypeError):
            return None


class EmbeddedChat:
    """A small model cannot be trusted with a format, so where it has tools, a grammar holds it to their schemas."""

    most_tools = 2
    trusted = False

    def __init__(self, model: Model) -> None:
        self._model = model

    @property
    def at_hand(self) -> bool:
        return store.is_here(self._model)

    async def prepare(self) -> None:
        await in_daemon_thread(self._server)

    async def opinion(self, messages: Messages, tokens: int) -> Answer:
        server = await in_daemon_thread(self._server)
        request = {"messages": messages, "temperature": 0, "max_tokens": tokens, "logprobs": True, "top_logprobs": 1}
        choice = (await _send("POST", server.url + COMPLETIONS, server.key, request))["choices"][0]
        first = (choice.get("logprobs") or {}).get("content") or [{"logprob": -math.inf}]
        return Answer(choice["message"]["content"] or "", sureness=math.exp(first[0]["logprob"]))

    async def answer(self, messages: Messages, tools: Sequence[Form]) -> Answer:
        server = await in_daemon_thread(self._server)
        request: dict[str, Any] = {"messages": messages, "temperature": 0, "max_tokens": EMBEDDED_REPLY_TOKENS}
        if tools and (call := await self._call(server, request, tools)):
            return Answer(calls=(call,))
        return Answer((await _complete(server.url, server.key, request)).text)

    def _server(self) -> LlamaServer:
        return shelf.load(self._model, LlamaServer).running()

    async def _call(
        self, server: LlamaServer, request: dict[str, Any], tools: Sequence[Form]
    ) -> tuple[str, Arguments] | None:
        menu = [f"{tool.name}({', '.join(tool.parameters)}): {tool.spec.description}" for tool in tools]
        brief = "\n".join(["Choose the function for the user's request, as JSON.", *menu, "none(): Anything else."])
        options = [_option(tool.name, tool.spec.parameters) for tool in tools] + [_option("none", {})]
        definitions = {k: v for tool in tools for k, v in tool.spec.parameters.get("$defs", {}).items()}
        schema = {"anyOf": options, "$defs": definitions}
        constrained = request | {
            "messages": [{"role": "system", "content": brief}, *request["messages"][1:]],
            "response_format": {"type": "json_schema", "json_schema": {"name": "call", "schema": schema}},
        }
        chosen = _arguments((await _complete(server.url, server.key, constrained)).content or "")
        return (chosen["function"], chosen["arguments"]) if chosen.get("function", "none") != "none" else None


def _declared(name: str, tool: Form) -> dict[str, Any]:
    description = tool.spec.description if name == tool.name else f"{tool.name}: {tool.spec.description}"
    parameters = {"type": "object", "properties": {}} | tool.spec.parameters
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def _option(name: str, parameters: dict[str, Any]) -> dict[str, Any]:
    # Nothing is required of the model: it would make up what it had not heard.
    arguments = {"type": "object", "properties": parameters.get("properties", {}), "additionalProperties": False}
    properties = {"function": {"const": name}, "arguments": arguments}
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _arguments(written: str | Arguments) -> Arguments:
    try:
        parsed = json.loads(written) if isinstance(written, str) else written
    except ValueError:
        return {}  # The agent then asks for what is required.
    return parsed if isinstance(parsed, dict) else {}


async def _complete(url: str, key: str | None, request: dict[str, Any]) -> _Message:
    body = await _send("POST", remote.route(url, COMPLETIONS), key, request)
    try:
        return _Message.model_validate(body["choices"][0]["message"])
    except (LookupError, TypeError, ValueError) as error:
        raise UptakeError(f"{remote.public(url)}: the answer is not a chat completion") from error


async def _send(method: str, url: str, key: str | None, body: dict[str, Any] | None = None) -> Any:
    """The core's deadline bounds the wait."""
    response = await remote.send(method, url, key, body)
    try:
        return response.json()
    except ValueError as error:
        raise UptakeError(f"{remote.public(url)}: {one_line(error)}") from error
