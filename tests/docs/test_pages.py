"""What can be checked of every page without running it: links, command lines, Python, and the files that it shows."""

import ast
import json
import re
import tomllib
from importlib import import_module
from urllib.parse import unquote, urlsplit

import pytest
from manual import PAGES, ROOT, Block, Page, programs_in
from reference import UPTAKE
from ruamel.yaml import YAML

from uptake.background.tools_file import load_tools
from uptake.bench.scenarios.loading import load_cases
from uptake.timeline.roles import role_of

SURFACE = (ROOT / "tests" / "released" / "surface.txt").read_text("utf-8")
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
TARGETS = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
BY_PATH = {page.path: page for page in PAGES}


def check_link(page, link):
    url = urlsplit(link)
    if not url.scheme:
        target = (page.path.parent / url.path).resolve() if url.path else page.path
        assert target.exists(), f"{page}: {link} leads nowhere"
        if url.fragment:
            assert unquote(url.fragment) in BY_PATH.get(target, Page(target)).anchors, (
                f"{page}: {link}: no such heading"
            )


def command_of(words):
    """The command that they name, and the words after its name."""
    command, (_, *rest) = UPTAKE, words
    while rest and hasattr(command, "commands") and not rest[0].startswith("-"):
        assert rest[0] in command.commands, f"{' '.join(words)}: no such command"
        command = command.commands[rest.pop(0)]
    return command, rest


def check_program(words):
    match words:
        case ["uptake", *_] if "--help" not in words:
            command, rest = command_of(words)
            command.make_context(command.name, rest)
        case ["make", target, *_]:
            assert target in TARGETS, f"make {target}: no such target"
        case ["pip", "install", *wanted]:
            for extras in re.findall(r"(?:\.|\buptake)\[(.+?)\]", " ".join(wanted)):
                assert set(extras.split(",")) <= set(EXTRAS), f"{extras}: no such extra"
    for word in words[1:]:
        if word.startswith(("examples/", "benchmarks/", "tests/")):
            assert (ROOT / word).exists(), f"{word}: no such file"


def check_python(text):
    tree, parameters = ast.parse(text), {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "uptake":
            for name in (alias.name for alias in node.names):
                # What is public is looked up, as importing a framework takes seconds. Its own test holds the listing.
                listed = re.search(rf"^{node.module}\.{name}(?:\((.*?)\)|[ :])", SURFACE, re.MULTILINE | re.DOTALL)
                assert listed or hasattr(import_module(node.module), name), f"{node.module} has no {name}"
                if listed and listed[1] and "**" not in listed[1]:
                    parameters[name] = re.findall(r"\w+", listed[1])
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in parameters:
            assert {each.arg for each in node.keywords} <= {*parameters[name], None}, f"{name}: no such argument"


def check_block(block, folder):
    (file := folder / f"example.{block.language}").write_text(block.text, "utf-8")
    match block.language:
        case "sh":
            for line in block.commands:
                for words in programs_in(line):
                    check_program(words)
        case "python":
            check_python(block.text)
        case "json" if isinstance(json.loads(block.text), list):
            assert load_tools(file)
        case "yaml":
            keys = YAML(typ="safe").load(block.text).keys()
            if keys & {"caller", "scenarios"}:
                assert load_cases([file])
            elif "like" in keys:
                role_of(file)
        case "toml":
            tomllib.loads(block.text)


def check_mention(span):
    """In prose a command may be left unfinished, so only its name and its flags are checked."""
    if match := re.match(r"uptake( [a-z]+\b(?!\|))+", span):
        words = match[0].split()
        command, _ = command_of(words)
        flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r"(?<= )--[a-z-]+", span)) <= {*flags, "--help"}, f"{span}: no such flag"


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_somewhere(page):
    for link in page.links:
        check_link(page, link)


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_commands_in_prose_exist(page):
    for span in page.code_spans:
        check_mention(span)


@pytest.mark.parametrize("block", [block for page in PAGES for block in page.blocks], ids=lambda block: block.place)
def test_an_example_is_well_formed(block, tmp_path):
    check_block(block, tmp_path)


def test_the_readme_lists_every_page():
    listed = {link.partition("#")[0] for link in BY_PATH[ROOT / "README.md"].links}
    assert {str(page) for page in PAGES} - {"README.md"} <= listed


@pytest.mark.parametrize(
    ("language", "text", "fault"),
    [
        ("sh", "KEY=1 uptake serve --prot 1 &", "No such option"),
        ("sh", "cd out && uptake run call.txt", "(?i)missing"),
        ("sh", "uptake bench --clock quick", "quick"),
        ("sh", "uptake models fetsh", "no such command"),
        ("sh", "uptake run call.txt \\\n --agent examples/gone.py --out out", "no such file"),
        ("sh", "make tests", "no such target"),
        ("sh", "pip install '.[ja,video]'", "no such extra"),
        ("python", "def f(:", "syntax"),
        ("python", "from uptake import Agnet", "has no Agnet"),
        ("python", "from uptake import Agent\nAgent(tool=[])", "no such argument"),
        ("json", '[{"description": "Nameless."}]', "name"),
        ("yaml", "caller: {sya: Hello}", "sya"),
        ("yaml", "version: 1\nlike: tutor\nbugdet: 2", "bugdet"),
    ],
)
def test_a_faulty_example_is_caught(language, text, fault, tmp_path):
    with pytest.raises(Exception, match=fault):
        check_block(Block("", language, text), tmp_path)


@pytest.mark.parametrize("link", ["docs/gone.md", "docs/tools.md#gone", "#gone"])
def test_a_broken_link_is_caught(link):
    with pytest.raises(AssertionError, match="gone"):
        check_link(BY_PATH[ROOT / "README.md"], link)


def test_a_flag_that_is_gone_is_caught_in_prose():
    with pytest.raises(AssertionError, match="no such flag"):
        check_mention("uptake train policy --epochs N")
