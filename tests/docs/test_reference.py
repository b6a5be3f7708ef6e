"""The reference pages say what the code does today."""

import re
from dataclasses import fields

import pytest
from manual import ROOT
from reference import COMMAND, FILES, REGION, commands, current

from uptake.core.settings import Settings
from uptake.models.catalog import CATALOG


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_generated_tables_are_current(file):
    text = file.read_text("utf-8")
    assert text == current(text), f"run: {COMMAND}"


def test_every_command_has_its_section():
    assert {name for name in REGION.findall(page("commands.md")) if name.startswith("uptake")} == set(commands())


def test_every_setting_has_its_row():
    cells = " ".join(re.findall(r"^\| (`.*?) \|", page("settings.md"), re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)`", cells)) == sorted(field.name for field in fields(Settings))


def test_exactly_uptakes_own_variables_are_described():
    surface = (ROOT / "tests" / "released" / "surface.txt").read_text("utf-8")
    assert set(re.findall(r"UPTAKE_\w+", page("environment.md"))) == set(re.findall(r"UPTAKE_\w+", surface))


@pytest.mark.parametrize("model", CATALOG.values(), ids=CATALOG)
def test_every_model_has_its_licence(model):
    (row,) = re.findall(rf"^\|[^|]*`{model.name}`.*", page("licences.md"), re.MULTILINE)
    assert model.source.partition("==")[0].lower() in row.lower()
    assert model.licence.replace("-", " ") in row.replace("-", " ")
