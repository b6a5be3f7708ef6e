import pytest

from uptake.timeline.signs import Style
from uptake.timeline.values import Line
from uptake.voice.wording import Wording


def told(arguments, result, **fields):
    return Wording([])(Line(**{"kind": "result", "effect": "write", "arguments": arguments, "result": result} | fields))


@pytest.mark.parametrize(
    ("arguments", "result", "said"),
    [
        ({"town": "Leeds"}, None, "Done. The town is Leeds."),
        ({"town": "Leeds"}, {"status": "queued"}, "Done. The town is Leeds. The status is queued."),
        ({"town": "Leeds"}, {"booking": 31}, "Done. The booking is 31."),
        ({"town": "Leeds"}, "A van is on its way.", "Done. A van is on its way."),
        ({"door": "back", "pinCode": "4417"}, {"ok": True}, "Done. The door is back."),
        ({"message": "and so on " * 20}, None, "Done."),
        ({"town": "Leeds"}, {"status": "failed"}, "That didn't work. The status is failed."),
    ],
)
def test_a_write_is_said_back_where_its_result_does_not_say_what_was_done(arguments, result, said):
    assert told(arguments, result) == said


def test_it_is_not_said_back_twice_or_to_someone_in_a_hurry():
    assert told({"town": "Leeds"}, None, effect="confirm") == "Done."
    assert told({"town": "Leeds"}, None, style=Style(brief=True)) == "Done."
