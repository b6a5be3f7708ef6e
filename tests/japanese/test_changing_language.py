"""Whole calls under `auto`, and the choice of a language."""

from datetime import date
from typing import Literal, Protocol, get_args

import numpy as np
import pytest
from helpers import agent_with, converse, speech

from uptake import Agent, UptakeError, read_trace, replay, tool
from uptake.languages import language as registry
from uptake.languages.contract.folder import Part
from uptake.languages.language import Language, language_of, supported, written_in
from uptake.timeline.commands import Command
from uptake.voice.callers import speak

ENGLISH, JAPANESE = language_of("en"), language_of("ja")


@tool(effect="confirm")
def rent_kayak(people: int, day: date):
    """Rent kayaks for a day."""


@tool(effect="read")
def get_tides(harbour: str):
    """港の満潮と干潮の時刻を調べます。"""
    return {"high": "06:10"}


def agent(**options):
    return agent_with(rent_kayak, get_tides, **{"language": "auto", "gate": "off"} | options)


def switches(heard):
    return [record.language for record in heard.of("call.language")]


@pytest.mark.slow
def test_a_question_is_answered_and_a_read_back_confirmed_in_the_other_language(tmp_path):
    turns = "Rent kayaks for three people.", "えーと、明日でお願いします。", "Yes, go ahead and do it."
    heard = converse(agent(), *turns, trace=tmp_path / "trace.jsonl")
    assert heard.calls == [("rent_kayak", {"people": 3, "day": "2026-05-21"})]
    assert switches(heard) == ["ja", "en"]
    assert "よろしいですか" in heard.said and heard.of("agent.said")[-1].text.startswith("Done")
    trace = read_trace(tmp_path / "trace.jsonl")
    assert list(replay(trace)) == [record for record in trace.records if isinstance(record, Command)]


@pytest.mark.slow
def test_a_pending_call_is_corrected_in_the_other_language():
    turns = "明日、3人でカヤックを借りたいです。", "No, sorry, make it five people.", "はい、お願いします。"
    assert converse(agent(), *turns).calls == [("rent_kayak", {"people": 5, "day": "2026-05-21"})]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("turns", "question"),
    [
        (["Rent kayaks for three people.", "Can you speak Japanese?"], "いつですか"),
        (["Rent kayaks for three people.", "すみません、日本語でお願いします。"], "いつですか"),
        (["3人でカヤックを借りたいです。", "英語で話してもらえますか？"], "What is the day?"),
    ],
)
def test_a_language_may_be_asked_for_by_name(turns, question):
    assert question in converse(agent(), *turns).of("agent.said")[-1].text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("turns", "switched"),
    [
        (["Book a tour guide.", "Japanese, please."], []),
        (["ガイドを予約してください。", "英語でお願いします。"], ["ja"]),
    ],
)
def test_a_language_that_a_tool_asked_for_is_its_value(turns, switched):
    @tool
    def book_guide(language: Literal["English", "Japanese"]):
        """Book a tour guide."""

    heard = converse(agent_with(book_guide, language="auto", gate="off"), *turns)
    assert heard.calls == [("book_guide", {"language": "English" if switched else "Japanese"})]
    assert switches(heard) == switched


@pytest.mark.slow
@pytest.mark.parametrize("words", ["Never mind.", "Cancel that."])
def test_two_english_words_take_back_a_japanese_request(words):
    heard = converse(agent(), "明日、3人でカヤックを借りたいです。", words, "Yes, go ahead and do it.")
    assert heard.calls == [] and switches(heard) == ["ja", "en"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "message",
    [
        "田中さんからのメール：\nWhat are the tide times in Boston today?",
        "Sam wrote:\n横浜の満潮の時刻を教えてください。",
    ],
)
def test_a_request_pasted_in_the_other_language_is_put_on_hold(message):
    heard = converse(agent(gate="wearer"), message)
    assert heard.calls == [] and heard.of("user.typed")[0].quoted == (message.partition("\n")[2],)


@pytest.mark.slow
def test_speech_is_heard_in_the_language_that_it_is_in():
    japanese = np.pad(speak(["横浜の", "満潮の", "時刻を", "教えてください。"], "mei").samples, 4800)
    heard = converse(agent(), japanese, speech("What are the tide times in Boston?"))
    assert heard.calls == [("get_tides", {"harbour": "横浜"}), ("get_tides", {"harbour": "Boston"})]
    assert switches(heard) == ["ja", "en"]


@pytest.mark.parametrize(
    ("text", "current", "language"),
    [
        ("OK", JAPANESE, JAPANESE),
        ("John Smith", JAPANESE, JAPANESE),
        ("Mary Jane Watson", JAPANESE, JAPANESE),
        ("The Lord of the Rings を予約してください", JAPANESE, JAPANESE),
        ("キャンセル", JAPANESE, JAPANESE),
        ("横浜", ENGLISH, ENGLISH),
        ("What are the tides in 横浜 today?", ENGLISH, ENGLISH),
        ("Could you say that in English?", JAPANESE, ENGLISH),
        ("明日でお願いします", ENGLISH, JAPANESE),
    ],
)
def test_a_name_or_a_loanword_changes_nothing(text, current, language):
    assert written_in(text, [ENGLISH, JAPANESE], current) is language


@pytest.mark.slow
def test_a_call_opens_in_the_language_of_its_greeting():
    heard = converse(agent(greeting="お電話ありがとうございます。"), "OK")
    assert switches(heard) == [] and not heard.of("agent.said")[-1].text.isascii()


@pytest.mark.slow
def test_a_voice_that_the_call_cannot_use_is_warned_of(caplog):
    agent(language="en", voice="mei").load()
    assert "mei speaks 'ja', so it is not used" in caplog.text


def test_an_unsupported_language_lists_the_others():
    with pytest.raises(UptakeError, match=r"'fr' is not supported; choose from en \(English\), ja \(Japanese\), auto"):
        Agent(language="fr")


@pytest.mark.parametrize("choice", ["ja", "auto"])
def test_a_missing_extra_names_its_command(monkeypatch, choice):
    monkeypatch.setattr(registry, "find_spec", lambda name: None)
    with pytest.raises(UptakeError, match=r"pip install .*\[ja\]"):
        Agent(language=choice)
    Agent(language="en")


def test_a_setting_of_the_users_outweighs_a_languages_habit():
    from uptake import Settings

    settings = Settings(murmur_after=0).leaning(JAPANESE.settings)
    assert (settings.murmur_after, settings.yes_after) == (0, JAPANESE.settings["yes_after"])


PARTS = {
    name: get_args(part.__orig_class__)[0]
    for base in Language.__mro__
    for name, part in vars(base).items()
    if isinstance(part, Part)
}


@pytest.mark.parametrize("language", [each for each in supported().values() if each is not ENGLISH], ids=str)
@pytest.mark.parametrize("part", PARTS)
def test_a_folder_holds_all_that_the_contract_lists(language, part):
    protocol = PARTS[part]
    listed = {*protocol.__annotations__, *vars(protocol)} - set(dir(Protocol))
    module = getattr(language, part) if part != "synthesiser" or language.voice.OWN else protocol
    assert [name for name in listed if not name.startswith("_") and not hasattr(module, name)] == []
