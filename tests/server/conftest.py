import os
import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from browsing import STAND_IN, TAP, type_in
from playwright.sync_api import Error, expect, sync_playwright
from serving import PATIENCE, served, until

AGENTS = Path(__file__).parent / "agents"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with served("--max-calls", 8, cwd=tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def seer(tmp_path_factory):
    with served("--agent", AGENTS / "seer.py", "--keep-pictures", cwd=tmp_path_factory.mktemp("seer")) as running:
        yield running


@pytest.fixture(scope="session")
def rover(tmp_path_factory):
    with served("--agent", AGENTS / "rover.py", "--max-calls", 8, cwd=tmp_path_factory.mktemp("rover")) as running:
        yield running


@pytest.fixture(scope="session")
def base_install(tmp_path_factory):
    """A server to which the extra `vision` is missing."""
    folder = tmp_path_factory.mktemp("base_install")
    (folder / "sitecustomize.py").write_text("import sys\nsys.modules.update(PIL=None, ai_edge_litert=None)\n")
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    with served(cwd=folder, env={"PYTHONPATH": path}) as running:
        yield running


@pytest.fixture(scope="module")
def playwright():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as running:
        yield running


@pytest.fixture
def visit(playwright):
    """Opens a page in a Chromium of its own. It must end with no script error and nothing asked of another host."""
    problems = []

    def open_page(url, *flags, **options):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=list(flags))
        except Error as error:
            pytest.skip(f"Chromium did not launch; try `playwright install chromium`: {error.message.splitlines()[0]}")
        stack.callback(browser.close)

        def check(request):
            if not re.sub("^ws", "http", request.url).startswith(f"{url}/"):
                problems.append(request.url)

        page = browser.new_page(**options)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", check)
        page.on("websocket", check)
        page.on("pageerror", problems.append)
        page.on("console", lambda line: problems.append(line.text) if "Security Policy" in line.text else None)
        page.add_init_script(TAP)
        page.goto(url)
        return page

    with ExitStack() as stack:
        yield open_page
    assert not problems


@pytest.fixture
def staged(server, visit):
    """A page in a call, in which the test plays the server's part."""
    page = visit(server.url)
    page.evaluate(f"() => {{ {STAND_IN} }}")
    type_in(page, "Hello.")
    until(lambda: page.evaluate("sent.includes('type')"))
    return page
