"""The page's wording, in a real Chromium. The test plays the server's part in the call, so no model is loaded."""

import ast
import json
import re
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
import uvicorn
from browsing import STAND_IN
from playwright.sync_api import expect
from serving import until

import uptake
from uptake import Agent
from uptake.languages.japanese import JAPANESE
from uptake.server.access import Access
from uptake.server.app import STATIC, make_app
from uptake.server.host import Host
from uptake.server.running import reserve

SOURCE = Path(uptake.__file__).parent
WORDING = json.loads((JAPANESE.path / "page.json").read_bytes())
NAMES = "Uptake|UPTAKE_KEY|--demo|--llm|JavaScript"

ALL_WORDS = """() => [
  document.body.textContent,
  ...["aria-label", "placeholder"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name))),
].join(" ").replace(document.querySelector("noscript").textContent, "")"""


@contextmanager
def front(language, out):
    app = make_app(Host(Agent(language=language), out, most_calls=1), Access(None, frozenset(), None, None))
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    with reserve("127.0.0.1", 0) as listener:
        listener.listen()
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def in_a_call(page):
    page.evaluate(f"() => {{ {STAND_IN} }}")
    page.locator("#message").fill("…")
    page.locator("#message").press("Enter")
    until(lambda: page.evaluate("sent.includes('type')"))
    return lambda kind, **fields: page.evaluate("record => tell(record)", {"type": kind, "t": 1, **fields})


@pytest.mark.slow
def test_it_is_all_in_japanese_but_for_what_the_user_said(visit, tmp_path):
    with front("ja", tmp_path) as url:
        page = visit(url, locale="en-GB")
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        assert not re.findall("[A-Za-z]+", re.sub(NAMES, "", page.evaluate(ALL_WORDS)))

        tell = in_a_call(page)
        for word in ("はい、", "Wi-Fi", "は", "無料です。"):
            tell("agent.word", word={"text": word, "start": 1})
        expect(page.locator("#unfinished")).to_have_text("はい、Wi-Fiは無料です。")
        tell("turn.ended", text="Send")
        tell("turn.ignored", text="うん", reason="a backchannel")
        expect(page.locator("#captions p")).to_have_text(["あなた：Send", "あなた：うん応答せず：相づち"])
        tell("tool.dropped", call="1", name="f", arguments={}, reason="the user corrected it (a: held → <b>$&`x`)")
        expect(page.locator(".step")).to_have_text("破棄 言い直しがありました（a: held → <b>$&`x`）")

        page.evaluate("sent.length = 0")
        page.locator("#message").focus()
        keys = page.context.new_cdp_session(page)
        keys.send("Input.imeSetComposition", {"text": "はこね", "selectionStart": 3, "selectionEnd": 3})
        page.keyboard.press("Enter")
        page.keyboard.insert_text("箱根")
        expect(page.locator("#message")).to_have_value("箱根")
        assert page.evaluate("sent") == []
        page.keyboard.press("Enter")
        until(lambda: page.evaluate("sent") == ["type"])

        tell("agent.hung_up", reason="the caller stayed silent")
        expect(page.get_by_role("alert")).to_contain_text("エージェントが通話を終了しました（無言が続いたため）。")


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "opens", "other"), [("ja-JP", "ja", "en"), ("fr-FR", "en", "ja")])
def test_under_auto_it_follows_the_browser_and_then_the_call(visit, tmp_path, locale, opens, other):
    labels = {"en": ["Hang up", "held"], "ja": ["通話を終える", "保留"]}
    with front("auto", tmp_path) as url:
        page = visit(url, locale=locale)
        tell = in_a_call(page)
        tell("tool.held", call="1", name="f", arguments={}, reason="")
        expect(page.locator("#hang-up, .step b")).to_have_text(labels[opens])
        tell("call.language", language=other)
        expect(page.locator("#hang-up, .step b")).to_have_text(labels[other])
        expect(page.locator("html")).to_have_attribute("lang", other)


def test_every_sentence_of_the_scripts_is_translated():
    scripts = re.sub("//.*", "", "".join(file.read_text(encoding="utf-8") for file in STATIC.glob("*.js")))
    sentences = set(re.findall(r'"([A-Z][a-z]*(?: [^"\n]+|ing|ed))"', scripts))
    assert len(sentences) > 50
    assert sentences - WORDING["texts"].keys() == set()


@pytest.mark.parametrize("module", ["ledger", "consent", "motions"])
def test_every_reason_for_a_calls_step_is_translated(module):
    tree = ast.parse((SOURCE / "core" / f"{module}.py").read_bytes())
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    phrases = [node.value for node in constants if isinstance(node.value, str) and len(node.value.split()) > 2]
    assert phrases
    assert [phrase for phrase in phrases if not any(phrase in reason for reason in WORDING["reasons"])] == []
