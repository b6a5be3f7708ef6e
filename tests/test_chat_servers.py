"""What the chat client sends and reads, against the habits of real servers, played by a stand-in."""

import asyncio
import json
import re

import httpx
import pytest
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
from pydantic import TypeAdapter

from uptake import UptakeError
from uptake.planning.chat import RemoteChat
from uptake.planning.schema import Form
from uptake.timeline.values import ToolSpec

URL = "http://127.0.0.1/v1"
HELLO = [{"role": "user", "content": "Hello."}]


@pytest.fixture
def server(monkeypatch):
    """Gives each request the next of `answers`: a whole response, or a completion's message."""

    class Server:
        requests, answers = [], []

    async def handle(_, request):
        Server.requests.append(request)
        answer = Server.answers.pop(0)
        return httpx.Response(200, json={"choices": [{"message": answer}]}) if isinstance(answer, dict) else answer

    monkeypatch.setattr(httpx.AsyncHTTPTransport, "handle_async_request", handle)
    return Server


def test_every_tool_is_offered_under_a_name_that_vendors_take_and_comes_back_under_its_own(server):
    names = ["trips.find", "trips_find", "予約する", "取消する", "3d_print", "x" * 70, "x" * 71]
    tools = [Form(ToolSpec(name=name, description="Does it.")) for name in names]
    chat = RemoteChat(URL, "large")
    server.answers.append({"content": "Hello."})
    asyncio.run(chat.answer(HELLO, tools))
    request = TypeAdapter(CompletionCreateParamsNonStreaming).validate_json(server.requests[0].content)
    functions = [tool["function"] for tool in request["tools"]]
    assert all(re.fullmatch(r"[A-Za-z_][\w-]{0,63}", each["name"], re.ASCII) for each in functions)
    assert all(each["parameters"] == {"type": "object", "properties": {}} for each in functions)
    assert functions[1]["name"] == "trips_find" and "予約する" in functions[2]["description"]
    server.answers.append({"tool_calls": [{"function": {"name": f["name"], "arguments": "{}"}} for f in functions]})
    assert [name for name, _ in asyncio.run(chat.answer(HELLO, tools)).calls] == names


@pytest.mark.parametrize(
    ("content", "said"),
    [("<think>Is it?\nYes.</think>\n\nNo.", "No."), ("Is it? Yes.\n</think>No.", "No."), ("<think>Is it? Ye", "")],
    ids=["whole", "opened by the prompt", "cut off"],
)
def test_thinking_is_no_part_of_an_answer(server, content, said):
    server.answers.append({"content": content})
    assert asyncio.run(RemoteChat(URL, "large").say(HELLO)) == said


def test_a_server_that_was_starting_is_asked_for_its_models_again_and_the_query_stays_last(server):
    chat = RemoteChat(f"{URL}/chat/completions/?api-version=1", None)
    server.answers += [httpx.Response(503), httpx.Response(503)]
    with pytest.raises(UptakeError, match="503"):
        asyncio.run(chat.say(HELLO))
    server.answers += [httpx.Response(200, json={"data": [{"id": "large"}]}), {"content": "Hello."}]
    asyncio.run(chat.say(HELLO))
    paths = ["models", "chat/completions"] * 2
    assert [str(request.url) for request in server.requests] == [f"{URL}/{path}?api-version=1" for path in paths]
    assert json.loads(server.requests[-1].content)["model"] == "large"


@pytest.mark.parametrize(
    ("status", "body", "told"),
    [
        (400, {"error": {"message": "it takes\nno tools"}}, "400 Bad Request: it takes no tools"),
        (404, {"object": "error", "message": "no such model"}, "404 Not Found: no such model"),
        (429, {"error": "sesame, hunter2 and sk-a****z"}, "429 Too Many Requests: [hidden], [hidden] and [hidden]"),
        (401, {"error": {"message": "a wrong key: sesa..."}}, "401 Unauthorized"),
        (308, None, "308 Permanent Redirect"),
    ],
)
def test_a_refusal_gives_the_servers_reason_and_no_key(server, monkeypatch, status, body, told):
    monkeypatch.setenv("UPTAKE_LLM_KEY", "sesame")
    server.answers.append(httpx.Response(status, json=body))
    with pytest.raises(UptakeError) as refusal:
        asyncio.run(RemoteChat(f"{URL}?code=hunter2", "large").say(HELLO))
    assert str(refusal.value) == f"{URL}/chat/completions: {told}"
