"""Each page's examples, run in order. With -s, it shows what they print."""

import re

import pytest
from manual import PAGES, Block, programs_in
from newcomer import PORT, Newcomer, is_server, port_of

TRIED = [page for page in PAGES if any(block.runs for block in page.blocks)]
ADDRESS = re.compile(r"(?:://|\b(?:realtime|live|gemini|moshi|twilio):(?!\w+://)|--ray )([^\s/\"']+)")
INSTALLERS = {"apt-get", "curl", "docker", "git", "make", "pip", "uv"}


def strays(blocks):
    """What would reach anything but a server that the page has started."""
    served, found = set(), []
    for block in blocks:
        if block.runs or (block.file and not block.not_run):
            for line in block.commands or [block.text]:
                programs = programs_in(line) if block.commands else []
                served |= {port_of(programs[0])} if programs and is_server(line) else set()
                found += [host for host in ADDRESS.findall(line) if host not in {f"127.0.0.1:{n}" for n in served}]
                found += [port for port in PORT.findall(line) if port not in served]
                found += [words[0] for words in programs if words[0] in INSTALLERS]
    return found


def missing(shown, printed):
    """The lines that a page shows, and that were not printed in that order. Times, days and spacing may differ."""
    wanted, got = (re.sub(r" +", " ", re.sub(r"\d+\.\d+|\d{4}-\d\d-\d\d", "0", text)) for text in (shown, printed))
    lines = iter(got.splitlines())
    return [line for line in wanted.splitlines() if not any(line.strip() in each for each in lines)]


@pytest.mark.parametrize("page", TRIED, ids=str)
def test_what_is_run_stays_on_its_own_servers(page):
    assert not strays(page.blocks), "mark it <!-- not run: the reason -->"


@pytest.mark.slow
@pytest.mark.parametrize("page", TRIED, ids=str)
def test_a_newcomer_can_follow_the_page(page, tmp_path):
    assert not strays(page.blocks)
    with Newcomer(tmp_path) as newcomer:
        for block in page.blocks:
            printed = newcomer.follow(block)
            print(f"--- {block.place}\n{printed}", end="")
            if block.runs:
                assert not missing(block.prints, printed), block.place


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("uptake serve\nuptake bench --against realtime:ws://127.0.0.1:8000", False),
        ("uptake bench --against realtime:ws://127.0.0.1:8000", True),
        ("uptake serve\nuptake bench --against live:agent.example", True),
        ("uptake serve --upstream realtime:wss://agent.example", True),
        ("cd out && pip install .", True),
    ],
)
def test_a_stray_is_caught(text, found):
    assert bool(strays([Block("", "sh", text)])) == found


def test_output_that_differs_is_caught():
    printed = " 0.52 user   Rome\n 1.70 started  book(day=2026-05-22, people=6)\n"
    assert not missing("0.1 user Rome\n2.0 started book(day=2027-01-01, people=6)", printed)
    assert missing("started book(day=2026-05-22, people=4)", printed)
    assert missing("started book\nuser Rome", printed)


def test_a_command_that_fails_is_caught(tmp_path):
    with Newcomer(tmp_path) as newcomer:
        newcomer.follow(Block("", "python", "# fails.py\nraise SystemExit('out of order')\n", file="fails.py"))
        with pytest.raises(AssertionError, match="out of order"):
            newcomer.follow(Block("", "sh", "python fails.py"))
