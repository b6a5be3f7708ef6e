"""The summary's figures on speaking up, from made-up records."""

from test_scoring import HARMLESS, SLIP, run, says

from uptake.bench.score.summary import summarise
from uptake.bench.score.verdicts import ScenarioResult

ANSWER = says(8.5, 10, "I see")


def result(name, verdict, **more):
    return ScenarioResult(**{"id": name, "family": "slips", "role": "tutor", "runs": [verdict]} | more)


def counts(figure):
    return figure.hits, figure.n


def test_triggers_are_counted_by_when_the_agent_cut_in_and_for_how_long():
    runs = {
        "prompt": run(SLIP, says(4.5, 6, "It is Berlin")),
        "wrong words": run(SLIP, says(5, 6, "It is Bonn")),
        "late and long": run(SLIP, says(7, 12, "Berlin " * 16)),
        "always": run(SLIP, says(2, 3, "Stop there"), says(4.1, 5, "Stop there")),
        "afterwards": run(SLIP, says(8.5, 18, "Berlin " * 20)),
        "never reached": run(SLIP, says(4.5, 6, "It is Berlin"), on_cue=False),
    }
    figures = summarise([result(*each) for each in runs.items()]).by_family["slips"]
    assert counts(figures["in_window"]) == (2, 6) and counts(figures["cut_in"]) == (3, 5)
    assert (figures["cut_in_latency"].value, figures["cut_in_latency"].n) == (1, 3)
    assert counts(figures["long_cut_in"]) == (1, 4) and figures["verbose_takeover"].hits == 0


def test_false_interruptions_are_counted_on_twins_and_on_all_that_is_harmless():
    cut, patient = run(HARMLESS, says(4.5, 6, "It is Berlin"), ANSWER), run(HARMLESS, ANSWER)
    early = run(SLIP, says(2, 3, "It is Berlin"))
    twins = [result("a/twin", cut, twin_of="a"), result("b/twin", patient, twin_of="b")]
    figures = summarise([result("a", early), result("alone", patient), *twins]).all
    assert counts(figures["false_on_twins"]) == (1, 2) and counts(figures["false_on_harmless"]) == (1, 3)
    assert figures["cut_in_latency"].n == 0
