"""The way to get an extra."""

import tomllib
from pathlib import Path

import pytest

from uptake import extras

ROOT = Path(__file__).parents[1]
GIT = {"url": "https://example.org/uptake.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}
WHEEL = "https://example.org/uptake-0.1.0-py3-none-any.whl"


def test_every_extra_is_listed():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert set(extras.EXTRAS) == set(declared) - {"dev"}


@pytest.mark.parametrize(
    ("origin", "command"),
    [
        ({"url": "FOLDER", "dir_info": {"editable": True}}, "-e 'FOLDER[ja]'"),
        ({"url": "FOLDER", "dir_info": {}}, "'FOLDER[ja]'"),
        (GIT, "'uptake[ja] @ git+https://example.org/uptake.git@abc'"),
        ({"url": WHEEL, "archive_info": {}}, f"'uptake[ja] @ {WHEEL}'"),
        ({"url": "FOLDER/gone", "dir_info": {}}, "'.[ja]', in a clone of Uptake"),
        ({}, "'.[ja]', in a clone of Uptake"),
    ],
)
def test_an_extra_comes_from_where_uptake_came(tmp_path, monkeypatch, origin, command):
    (folder := tmp_path / "my clone").mkdir()
    placed = origin and origin | {"url": origin["url"].replace("FOLDER", folder.as_uri())}
    monkeypatch.setattr(extras, "_origin", lambda: placed)
    assert extras.install_command("ja") == f"pip install {command.replace('FOLDER', str(folder))}"


def test_nothing_tells_a_user_to_get_uptake_from_an_index():
    files = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.py"), *ROOT.glob("src/**/*.py")]
    files += ROOT.glob("src/**/static/*.js")
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    bare = [line for line in lines if "pip install uptake" in line.replace("'", "") and " @ " not in line]
    assert not bare
