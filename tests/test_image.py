"""What the Dockerfile assumes of the project. No test builds it."""

import json
import re
import tomllib
from pathlib import Path

from typer.main import get_command

from uptake.cli.main import app
from uptake.models import catalog

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def argument(instruction):
    return re.findall(rf"^{instruction}(.+)", DOCKERFILE, re.MULTILINE)[-1]


def test_the_build_is_given_every_file_that_the_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel, about = project["tool"]["hatch"]["build"]["targets"]["wheel"], project["project"]
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    needed = [*wheel["packages"], *wheel["force-include"], about["readme"], *about["license-files"], "constraints.txt"]
    assert [name for name in needed if not any(map(Path(name).is_relative_to, let_in))] == []


def test_its_command_is_one_of_uptakes_with_no_shell_and_serves_where_it_is_checked():
    assert json.loads(argument("ENTRYPOINT ")) == ["uptake"]
    name, *flags = json.loads(argument("CMD "))
    given = get_command(app).commands[name].make_context(name, flags).params
    assert given["port"] == int(argument("EXPOSE ")) and str(given["port"]) in argument("HEALTHCHECK ")
    assert not Path(given["out"]).is_absolute() and argument("WORKDIR ") == argument("VOLUME ")
    assert catalog.wanted(json.loads(argument("ARG MODELS=")).split()) == catalog.wanted(["en"])
