import json
from datetime import date
from typing import Literal

import pytest

from uptake import Agent, UptakeError, load_tools, tool
from uptake.planning.schema import Form
from uptake.timeline.values import ToolSpec

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}


def test_a_schema_comes_from_the_annotations_and_the_docstring():
    @tool
    def plant(seed: Literal["pea", "bean"], day: date, rows: int = 1):
        """Plant seeds.

        Args:
            rows: How many rows.
        """
        return rows

    form = Form(plant.spec)
    assert (plant.spec.description, plant.spec.policy.effect) == ("Plant seeds.", "write")
    assert [(p.key, p.kind, p.required) for p in form.parameters.values()] == [
        ("seed", "choice", True),
        ("day", "date", True),
        ("rows", "number", False),
    ]
    assert form.parameters["rows"].description == "How many rows."
    assert plant("pea", date.today(), rows=3) == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"effect": "delete"}, "must be one of"),
        ({"effect": "motion"}, "async"),
        ({"prefetch": True}, "only a read"),
        ({"effect": "read", "undo": print}, "only a write"),
        ({"timeout": 0}, "above zero"),
    ],
)
def test_a_bad_declaration(options, cause):
    with pytest.raises(UptakeError, match=cause):
        tool(**options)(lambda: None)


def test_unions_references_and_recursion():
    node = {"type": "object", "properties": {"label": {"type": "string"}, "next": {"$ref": "#/$defs/node"}}}
    properties = {
        "mode": {"oneOf": [{"const": "on"}, {"const": "off"}]},
        "count": {"type": ["integer", "null"]},
        "version": {"const": 2},
        "lines": {"type": "array", "items": {"$ref": "#/$defs/node"}},
    }
    form = Form(
        ToolSpec(name="t", parameters={"properties": properties, "required": list(properties), "$defs": {"node": node}})
    )
    assert form.parameters["mode"].choices == ["on", "off"]
    proposal = form.propose({"lines.label": "a"}, "")
    assert proposal.arguments == {"count": None, "version": 2, "lines": [{"label": "a"}]}
    assert proposal.missing == ("mode",)


def test_a_reference_to_elsewhere_is_refused_without_fetching_it(tmp_path):
    (tmp_path / "other.json").write_text("{}")
    parameters = {"properties": {"a": {"$ref": (tmp_path / "other.json").as_uri()}}}
    (tmp_path / "tools.json").write_text(json.dumps([{"name": "t", "parameters": parameters}]))
    with pytest.raises(UptakeError, match="which is not in it"):
        Agent(tools=load_tools(tmp_path / "tools.json"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_shape_of_tools_file(tmp_path, encoding):
    entries = [
        {
            "type": "function",
            "name": "flat",
            "parameters": SCHEMA,
            "effect": "confirm",
            "result": "né",
            "delay_ms": 300,
        },
        {"type": "function", "function": {"name": "nested", "parameters": SCHEMA}, "timeout_ms": 500},
        {"name": "mcp", "inputSchema": SCHEMA, "annotations": {"readOnlyHint": True}},
    ]
    (path := tmp_path / "tools.json").write_text(json.dumps(entries, ensure_ascii=False), encoding=encoding)
    flat, nested, mcp = tools = load_tools(path)
    assert [each.spec.policy.effect for each in tools] == ["confirm", "write", "read"]
    assert flat.spec.parameters == nested.spec.parameters == mcp.spec.parameters == SCHEMA
    assert (flat.body.result, flat.body.delay, nested.spec.policy.timeout) == ("né", 0.3, 0.5)


@pytest.mark.parametrize(
    ("marks", "effect", "repeatable"),
    [
        ({"annotations": {"destructiveHint": True}}, "confirm", False),
        ({"annotations": {"destructiveHint": True}, "effect": "write"}, "write", False),
        ({"annotations": {"destructiveHint": True, "readOnlyHint": True}}, "read", False),
        ({"annotations": {"idempotentHint": True, "readOnlyHint": None}}, "write", True),
    ],
)
def test_a_tools_file_heeds_the_hints_of_mcp(tmp_path, marks, effect, repeatable):
    (path := tmp_path / "tools.json").write_text(json.dumps([{"name": "wipe"} | marks]))
    policy = load_tools(path)[0].spec.policy
    assert (policy.effect, policy.repeatable) == (effect, repeatable)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not valid JSON"),
        ('[{"name": "a"},]', "line 1 column 16"),
        ("[" * 100_000, "not valid JSON"),
        ('{"tools": []}', "must be a JSON list"),
        ("[3]", "tool 1 is not a JSON object"),
        ('[{"description": "x"}]', "tool 1: name: Field required"),
        ('[{"name": "a", "effect": "erase"}]', "tool 1: effect: Input should be"),
        ('[{"name": "a", "delay_ms": -1}]', "delay_ms"),
        ('[{"name": "a", "parameters": {"type": "dict"}}]', r"a: not a JSON Schema at \$.type"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_tools_file_names_the_file_and_the_cause(tmp_path, content, cause):
    (path := tmp_path / "tools.json").write_text(content)
    with pytest.raises(UptakeError, match=rf"tools\.json: .*{cause}"):
        load_tools(path)
