import re

import pytest

from uptake.languages.japanese import JAPANESE, glossary


@pytest.mark.parametrize(
    ("english", "japanese"),
    [
        ("nights", "泊"),
        ("Cities", "都市"),
        ("shipping", "配送"),
        ("skipped", "スキップ"),
        ("take_out", "持ち帰り"),
        ("max_price", "最大価格"),
        ("numberOfGuests", "宿泊者数"),
    ],
)
def test_the_most_usual_word_comes_first(english, japanese):
    assert glossary.from_english(english)[0] == japanese


@pytest.mark.parametrize("english", ["", "___", "xyzzy", "max_xyzzy", "会議"])
def test_nothing_is_made_up(english):
    assert glossary.from_english(english) == ()


@pytest.mark.parametrize(
    ("japanese", "english"),
    [
        ("会議室を予約します", "book meeting room"),
        ("予約を取り消したい", "cancel reservation"),
        ("田中さんにメールを送る", "send Tanaka email"),
        ("日付（ＹＹＹＹ-MM-DD）", "date (YYYY-MM-DD)"),
        ("Latin, as_it (is) ☕", "Latin, as_it (is) ☕"),
    ],
)
def test_a_gloss_has_its_verb_first(japanese, english):
    assert glossary.to_english(japanese) == english


@pytest.mark.parametrize("spelling", ["jusho", "juusho", "zyuusyo", "住所"])
def test_a_word_is_known_in_any_romaji(spelling):
    assert glossary.senses(spelling)[0] == "address"


def test_every_line_of_the_lists_is_an_entry():
    lines = [line for path in (JAPANESE.path / "glosses").iterdir() for line in path.read_text("utf-8").splitlines()]
    assert lines and not [line for line in lines if not re.fullmatch(r"[a-z]+( [a-z]+)*:( \S+)+", line)]
