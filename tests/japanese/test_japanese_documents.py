"""Questions in Japanese, answered from Japanese documents with the real encoder."""

import asyncio

import pytest

from uptake.background.knowledge.documents import read_document
from uptake.background.knowledge.look_up import facts_in, look_up_tool
from uptake.background.tools import tool
from uptake.languages.japanese import JAPANESE
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.meanings import MeaningEncoder
from uptake.models.sentences import SentenceEncoder
from uptake.planning.look_ups import with_look_ups
from uptake.timeline.values import Plan, Proposal, Situation

GUIDE = """# 市立図書館のご案内

## 貸出
本は1人10冊まで借りられます。貸出期間は2週間です。

## 設備
コピー機は2階にあり、白黒は1枚10円です。自習室は「予約制です。」と表示された席を除き、自由に
お使いいただけます。

館内では次のことを禁止しています：

・飲食
・通話

Q：駐輪場はありますか？
A：はい、正面玄関の横にあります。
"""


@pytest.fixture(scope="module")
def meanings():
    return shelf.load(CATALOG["multi_sentences"], MeaningEncoder)


@pytest.fixture(scope="module")
def encoder():
    return shelf.load(CATALOG["sentences"], SentenceEncoder)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("UPTAKE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "documents").mkdir()
    (tmp_path / "documents" / "案内.md").write_text(GUIDE, "utf-8")
    return tmp_path / "documents"


def test_passages_are_whole_sentences_without_stray_spaces(folder):
    assert [each.text for each in read_document(folder / "案内.md")] == [
        "本は1人10冊まで借りられます。貸出期間は2週間です。",
        "コピー機は2階にあり、白黒は1枚10円です。自習室は「予約制です。」と表示された席を除き、自由にお使いいただけます。",
        "館内では次のことを禁止しています：飲食、通話。",
        "はい、正面玄関の横にあります。",
    ]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("えーと、本は何冊まで借りられますか", "本は1人10冊"),
        ("自習室は使えますか", "自習室は"),
        ("コピーはいくらですか", "コピー機は"),
        ("駐輪場ってありますか", "駐輪場はありますか？"),
        ("カフェはありますか", None),
        ("東京タワーの高さを教えて", None),
        ("それは何ですか", None),
    ],
)
def test_it_answers_from_the_sentence_that_fits_or_not_at_all(folder, meanings, question, answer):
    found = asyncio.run(look_up_tool(folder, None, meanings, JAPANESE)(question))
    assert found["answer"].startswith(answer) if answer else found == []


def test_a_statement_finds_the_facts_that_bear_on_it(folder, meanings):
    assert "貸出期間は2週間です。" in facts_in(folder, meanings, JAPANESE)("貸出期間は3週間ですよね")[:2]


def test_each_language_has_an_index_of_its_own(folder, meanings, encoder):
    (folder / "towels.txt").write_text("Towels can be hired at reception.")
    in_japanese, in_english = look_up_tool(folder, None, meanings, JAPANESE), look_up_tool(folder, None, encoder)
    assert len(list(folder.parent.glob("cache/knowledge/*.sqlite"))) == 2
    assert "reception" in asyncio.run(in_english("Can I hire towels?"))["answer"]
    assert "2週間" in asyncio.run(in_japanese("貸出期間はどのくらいですか"))["answer"]


def test_a_search_is_read_without_its_date_and_its_cut_sentence(meanings):
    @tool(effect="read")
    def search(query: str):
        """Search."""
        return [{"url": "https://example.org/a", "snippet": "2024年3月5日 — 富士山の標高は3776メートルです。山頂には…"}]

    found = asyncio.run(look_up_tool(None, search, meanings, JAPANESE)("富士山の標高は"))
    assert found == {"answer": "富士山の標高は3776メートルです。", "source": "example.org"}


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("あの、駐輪場はありますか。", "駐輪場はありますか"),
        ("休館日を教えてください", "休館日を教えてください"),
        ("開館時間は", "開館時間は"),
        ("今日は暑いですね。", None),
        ("そうなんですか", None),
    ],
)
def test_only_a_question_is_looked_up(words, asked):
    plan = with_look_ups(Plan(unsure=True), Situation(words=words), JAPANESE)
    assert [each.arguments["question"] for each in plan.proposals] == [asked] * bool(asked)


def test_a_question_beside_a_request_is_looked_up_too():
    request = Proposal(name="reserve", arguments={"title": "雪国"}, request="雪国を予約してください。")
    situation = Situation(words="雪国を予約してください。あと、駐輪場はありますか")
    plan = with_look_ups(Plan(proposals=(request,)), situation, JAPANESE)
    assert [each.arguments for each in plan.proposals] == [{"title": "雪国"}, {"question": "駐輪場はありますか"}]
