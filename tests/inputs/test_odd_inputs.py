"""What fuzzing found."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from referencing.exceptions import Unresolvable

from uptake import UptakeError, load_tools
from uptake.background.knowledge import markup
from uptake.background.results import kept_result
from uptake.bench.scenarios import notation
from uptake.inputs.prose import file_named, tidied
from uptake.inputs.schemas import resolved
from uptake.languages.english import dates, numbers, speakable, sums
from uptake.planning.parameter import fault_in
from uptake.planning.schema import Form
from uptake.timeline.values import ToolSpec


def test_a_moment_with_a_sign_left_over_is_refused():
    with pytest.raises(ValueError, match="is not a moment"):
        notation.moment("fix" + " + 1 " * 100 + "+")


@pytest.mark.parametrize(
    ("reference", "cause"), [({"$dynamicRef": "other.json"}, "not in it"), ({"$ref": "#/required"}, "no schema")]
)
def test_a_reference_must_lead_to_a_schema_within_the_tools_own(reference, cause):
    with pytest.raises(UptakeError, match=cause):
        Form(ToolSpec(name="a", parameters={"properties": {"city": reference}, "required": []}))


def test_checking_a_value_fetches_no_address():
    class Noting(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    asked = []
    with HTTPServer(("127.0.0.1", 0), Noting) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        with pytest.raises(Unresolvable):
            fault_in({"$ref": f"http://127.0.0.1:{server.server_port}/schema"}, 1)
        server.shutdown()
    assert not asked


def test_figures_that_are_no_amount():
    huge = "9" * 400
    assert [each.value for each in numbers.find_numbers(f"{huge} or 4")] == [4]
    assert sums.checked_sum(f"{huge} squared is 4") is None
    assert speakable.speakable(f"&#{'9' * 5000}; &#233;").endswith("; é")


def test_words_typed_with_a_dotless_i():
    assert [each.value for each in numbers.find_durations("s\u0131x m\u0131nutes")] == [360]
    assert [each.value.hour for each in dates.find_times("n\u0131ne pm")] == [21]


def test_a_marked_section_that_is_not_one_hides_no_text():
    assert [block.text for block in markup.html_blocks("<p>Open.</p><![ odd ]><p>Shut.</p>")] == ["Open.", "Shut."]


def test_typed_text_is_made_fit_for_a_trace():
    assert tidied("Zoe\u0308\0\xa0\ud83d\U0001f600") == "Zoë \U0001f600"


def test_old_forms_of_kanji_stay_in_prose_and_all_of_a_tools_file_stays(tmp_path):
    assert tidied("\ufa19田 e\u0301\xa0x") == "\ufa19田 é x"
    values = ["\ufa19田", "\u795e田", "10\xa0kg", "e\u0301"]
    tools = [{"name": "pick", "secret": None, "parameters": {"properties": {"who": {"enum": values}}}}]
    (tmp_path / "tools.json").write_bytes(json.dumps(tools, ensure_ascii=False).encode())
    assert load_tools(tmp_path / "tools.json")[0].spec.parameters["properties"]["who"]["enum"] == values


@pytest.mark.parametrize("name", ["a\xa0b.wav", "e\u0301.wav", "\ufa19.wav"])
def test_a_file_is_found_by_its_tidied_name(tmp_path, name):
    (tmp_path / name).touch()
    assert file_named(tmp_path, tidied(name)).samefile(tmp_path / name)


def test_a_long_enum_with_titles_is_no_union():
    stations = [{"const": f"S{number}", "title": f"Station {number}"} for number in range(6000)]
    assert len(resolved("a", {"properties": {"to": {"oneOf": stations}}})["properties"]["to"]["oneOf"]) == 6000


def test_a_result_that_cannot_be_written_is_no_failure_of_the_write():
    assert kept_result("pay", {"paid": 10**5000}) is None
