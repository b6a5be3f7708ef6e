"""Look-ups on the web, against stand-ins for SearXNG and for search tools."""

import json
import logging
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from documents import PARKING, ask, stand_in

from uptake.background.knowledge import web
from uptake.background.knowledge.look_up import look_up_tool
from uptake.background.outcomes import Final, Progress
from uptake.background.tools import tool
from uptake.errors import UptakeError

HEIGHT = "The Eiffel Tower is 330 metres tall."
HOW_TALL = "How tall is the Eiffel Tower?"
PAGE = {"url": "https://www.towers.example/eiffel?a=1", "title": "How tall is the Eiffel Tower? - Towers"}
OTHER = {"url": "https://food.example/", "title": "Lunch in Paris", "content": "Many cafes serve lunch until three."}


@pytest.fixture
def searxng():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append((urlsplit(self.path), self.headers["Authorization"]))
            time.sleep(server.delay)
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(server.body if isinstance(server.body, bytes) else json.dumps(server.body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.body, server.delay = [], 200, {"results": []}, 0
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None  # The client hangs up on a late or a long answer.
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_the_web_is_asked_only_where_the_documents_have_nothing(folder, encoder, searxng):
    looker = look_up_tool(folder, f"{searxng.url}/searx/", encoder)
    assert ask(looker, "How much is parking?")["answer"] == PARKING
    assert ask(looker, "So, um, what is the") == []
    assert searxng.asked == []
    assert ask(looker, "Um, how tall is, uh, the !!Eiffel Tower?") == []
    ((url, _),) = searxng.asked
    assert url.path == "/searx/search"
    assert parse_qs(url.query) == {"q": ["how tall is, the Eiffel Tower?"], "format": ["json"]}


@pytest.mark.parametrize(
    ("body", "source"),
    [
        ({"results": [OTHER, PAGE | {"content": f"Jan 5, 2024 \u2014 {HEIGHT}[2] Its top is ..."}]}, "towers.example"),
        ({"results": [PAGE | {"content": f"... of iron. <b>{HEIGHT}</b>"}]}, "towers.example"),
        ({"answers": [{"answer": HEIGHT, "url": PAGE["url"]}]}, "towers.example"),
        ({"answers": [HEIGHT], "results": [PAGE | {"content": "Learn how tall the Eiffel Tower is."}]}, "the web"),
        ({"infoboxes": [{"infobox": "Eiffel Tower", "id": PAGE["url"], "content": HEIGHT}]}, "towers.example"),
        ({"results": [OTHER, PAGE | {"content": None}], "suggestions": [HOW_TALL]}, None),
        ({"results": [PAGE | {"content": "Sign up to our newsletter for offers."}]}, None),
    ],
)
def test_searxng_answers(encoder, searxng, body, source):
    searxng.body = {"query": HOW_TALL, "results": []} | body
    found = ask(look_up_tool(None, searxng.url, encoder), HOW_TALL)
    assert found == ({"answer": HEIGHT, "source": source} if source else [])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"status": 403}, "JSON is not enabled"),
        ({"status": 429}, "429 Too Many Requests"),
        ({"status": 301}, "redirects"),
        ({"body": b"<html>"}, "not JSON"),
        ({"body": []}, "not SearXNG's"),
        ({"body": {"results": [], "unresponsive_engines": [["brave", "timeout"]]}}, "engines failed"),
        ({"body": b" " * (web.LARGEST_RESPONSE + 1)}, "larger than the limit"),
        ({"delay": 1}, "no answer in"),
    ],
)
def test_a_failed_search_raises_without_credentials(encoder, searxng, caplog, monkeypatch, fault, cause):
    caplog.set_level(logging.INFO)
    vars(searxng).update(fault)
    monkeypatch.setattr(web, "PATIENCE", searxng.delay / 5 or web.PATIENCE)
    with pytest.raises(UptakeError, match=cause) as raised:
        ask(look_up_tool(None, searxng.url.replace("//", "//me:hunter2@") + "?key=k3y", encoder), HOW_TALL)
    assert "hunter2" not in f"{raised.value} {caplog.text}" and "k3y" not in str(raised.value)
    ((url, authorization),) = searxng.asked
    assert (parse_qs(url.query)["key"], authorization) == (["k3y"], "Basic bWU6aHVudGVyMg==")


@pytest.mark.parametrize(
    ("result", "source"),
    [
        (f"Lunch is served until three. {HEIGHT}", "the web"),
        ({"query": HOW_TALL[:-1], "hits": [OTHER, {"link": PAGE["url"], "snippet": HEIGHT}]}, "towers.example"),
        (json.dumps([PAGE | {"body": HEIGHT}]), "towers.example"),
        (
            f"Title: Lunch\nDescription: It ends at three.\nURL: {OTHER['url']}\n\n"
            f"Title: Towers\nDescription: {HEIGHT}\nURL: {PAGE['url']}",
            "towers.example",
        ),
        pytest.param("Lunch is served until three.\n\n" * 999 + f"{HEIGHT}\n\n" + "Go. " * 10**6, "the web", id="long"),
        (f"No results found for '{HOW_TALL[:-1]}'.", None),
        (None, None),
    ],
)
def test_a_search_tool_may_give_anything(encoder, result, source):
    found = ask(look_up_tool(None, stand_in(result), encoder), HOW_TALL)
    assert found == ({"answer": HEIGHT, "source": source} if source else [])


def test_a_search_tool_is_called_and_may_fail(encoder):
    def plain(words: str):
        return HEIGHT if words == HOW_TALL else 1 / 0

    async def as_mcp_does(words: str):
        yield Progress("Searching.")
        yield Final(plain(words))

    for function in (plain, as_mcp_does):
        looker = look_up_tool(None, tool(effect="read")(function), encoder)
        assert ask(looker, HOW_TALL)["answer"] == HEIGHT
        with pytest.raises(ZeroDivisionError):
            ask(looker, "Who wrote Emma?")
    with pytest.raises(UptakeError, match="the search failed: over quota"):
        ask(look_up_tool(None, stand_in({"error": "over quota"}), encoder), HOW_TALL)


def test_searches_that_are_refused(encoder):
    def write(query: str): ...
    def two(query: str, site: str): ...
    def number(page: int): ...

    read = tool(effect="read")
    urls = ["", "me:hunter2@host", "ftp://me:hunter2@host", "http://me:hunter2/@host", "http://"]
    for search in [*urls, 5, write, tool(write), read(two), read(number)]:
        with pytest.raises(UptakeError, match="search") as raised:
            look_up_tool(None, search, encoder)
        assert "hunter2" not in str(raised.value)
