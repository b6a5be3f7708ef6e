"""The web page in a real Chromium, against a real server."""

import re
import wave

import pytest
from browsing import FAKE_DEVICES, press, type_in
from helpers import speech
from playwright.sync_api import expect
from serving import PATIENCE, served, until
from websockets.sync.client import connect

from uptake.media.audio import RATE, to_pcm

pytestmark = pytest.mark.slow

KEY = "open-sesame"
ELSEWHERE = "uptake.test"  # Chromium is told that this is 127.0.0.1, but does not count it as secure.

# Whether the timeline has any of the colour that the legend gives to a kind of thing.
PAINTED = """kind => {
  const colour = getComputedStyle(document.querySelector(`.legend .${kind}`)).color.match(/\\d+/g);
  const { data } = chart.getContext("2d").getImageData(0, 0, chart.width, chart.height);
  return data.some((_, at) => at % 4 == 0 && colour.every((part, index) => data[at + index] == part));
}"""


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with served("--demo", "--check-in-after", 0, "--max-calls", 8, cwd=tmp_path_factory.mktemp("desk")) as running:
        yield running


def tab_to(page, selector):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.locator(f"{selector}:focus-visible").count():
            return
    pytest.fail(f"Tab never reaches {selector}")


def test_speech_goes_in_a_call_shows_and_sound_comes_out(desk, visit, tmp_path):
    recording = tmp_path / "caller.wav"
    with wave.open(str(recording), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(speech(2.0, "Please book me a flight on Friday to Milan.", 1.0)))
    flags = FAKE_DEVICES, f"--use-file-for-fake-audio-capture={recording}%noloop"
    page = visit(desk.url, *flags, permissions=["microphone"], viewport={"width": 1400, "height": 900})
    assert page.evaluate("loudest") == 0

    press(page, "Start talking")
    booking = page.locator(".call", has_text='book_flight(destination="Milan", day="2026-05-22")')
    expect(booking.locator("b")).to_have_text(["held", "started", "finished"])
    assert all(until(lambda kind=kind: page.evaluate(PAINTED, kind)) for kind in ("held", "started", "agent"))
    expect(page.get_by_role("log")).to_contain_text(re.compile("You: .*Milan.*Agent: "))
    until(lambda: page.evaluate("loudest") > 0.05)
    assert page.evaluate("microphones[0].getSettings().echoCancellation")

    press(page, "Mute")
    expect(page.locator("#status")).to_contain_text("Muted")
    assert not page.evaluate("microphones[0].enabled")
    until(lambda: [record["action"] for record in desk.traced("app.steered")] == ["mute", "unmute", "mute"])
    press(page, "Hang up")
    assert page.evaluate("microphones[0].readyState") == "ended"
    assert desk.traced("call.ended")


def test_it_works_by_keyboard_alone_at_the_width_of_a_phone(desk, visit):
    page = visit(desk.url, viewport={"width": 375, "height": 700})
    tab_to(page, "#message")
    page.keyboard.type("Are there any flights to Lisbon tomorrow?\n")
    expect(page.locator(".call")).to_contain_text(re.compile("search_flights.*Lisbon.*finished"))

    markup = "<script>window.ran = true</script><img src=x>" + "w" * 80
    for field in ("message", "thinking", "instructions"):
        if field != "message":
            tab_to(page, f"#{field}")
        page.keyboard.insert_text(markup)
        page.keyboard.press("Enter")
        expect(page.locator("#captions" if field == "message" else f"[data-channel={field}]")).to_contain_text(markup)
    assert not page.locator("main script, main img").count()
    assert not page.evaluate("window.ran")
    expect(page.get_by_text("only recorded")).to_be_visible()

    tab_to(page, "[name=urgent]")
    page.keyboard.press("Space")
    tab_to(page, "#commentary")
    page.keyboard.type("Your gate has changed.\n")
    expect(page.get_by_role("log")).to_contain_text("Agent: Your gate has changed.")
    assert desk.traced("background.pushed")[-1]["manner"] == "urgent"
    assert page.evaluate("document.documentElement.scrollWidth") <= 375

    tab_to(page, "#hang-up")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Start talking")).to_be_focused()
    tab_to(page, "#message")
    page.keyboard.type("Are there any flights to Berlin tomorrow?\n")
    expect(page.locator(".call > code")).to_have_text([re.compile("Berlin")])
    expect(page.get_by_role("log")).not_to_contain_text("Lisbon")


def test_a_refused_microphone_is_explained_and_typing_still_works(desk, visit):
    page = visit(desk.url, FAKE_DEVICES, "--use-fake-ui-for-media-stream=deny")
    press(page, "Start talking")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("microphone was refused.*Allow it.*type"))
    type_in(page, "Are there any flights to Lisbon tomorrow?")
    expect(page.locator(".call")).to_contain_text("search_flights")


def test_a_missing_microphone_is_explained(desk, visit):
    page = visit(desk.url)
    # No flag takes away a machine's real microphone.
    page.evaluate("() => { navigator.mediaDevices.getUserMedia = () => Promise.reject({ name: 'NotFoundError' }) }")
    press(page, "Start talking")
    expect(page.get_by_role("alert")).to_contain_text("No microphone was found")


def test_an_insecure_origin_a_wrong_key_a_full_server_and_a_lost_line_are_explained(visit, tmp_path):
    with served("--demo", "--max-calls", 1, cwd=tmp_path, env={"UPTAKE_KEY": KEY}) as server:
        url = server.url.replace("127.0.0.1", ELSEWHERE)
        page = visit(url, f"--host-resolver-rules=MAP {ELSEWHERE} 127.0.0.1", "--no-proxy-server")
        alert, key = page.get_by_role("alert"), page.get_by_label("Key", exact=True)
        expect(key).to_be_focused()
        for wrong, advice in {"": "needs a key", "a b": "cannot send", "guess": "did not accept"}.items():
            key.fill(wrong)
            type_in(page, "Hello.")
            expect(alert).to_contain_text(advice)
            expect(page.get_by_label("Type a message")).to_have_value("Hello.")

        key.fill(KEY)
        press(page, "Start talking")
        expect(alert).to_contain_text("only on HTTPS or localhost")

        with connect(f"{server.ws}/page", additional_headers={"Authorization": f"Bearer {KEY}"}, proxy=None):
            until(server.calls)
            type_in(page, "Hello.")
            expect(alert).to_contain_text("as many calls as it can take")
        until(lambda: not server.calls())

        type_in(page, "Are there any flights to Lisbon tomorrow?")
        until(lambda: page.evaluate("loudest") > 0.05)
        expect(alert).to_have_text("", use_inner_text=True)
        assert page.evaluate("localStorage.length + sessionStorage.length + document.cookie.length") == 0
    expect(alert).to_contain_text("connection was lost")
    type_in(page, "Hello.")
    expect(alert).to_contain_text("cannot be reached")


AN_HOUR = """() => {
  const peaks = [0.1, 0.3, 0.5, 0.3, 0.1];
  for (let tenth = 0; tenth < 36000; tenth++) {
    const t = tenth / 10;
    tell({ type: "clock", t, phase: "speaking", user: peaks, agent: peaks });
    if (tenth % 100) continue;
    const call = { t, call: `call_${tenth}`, name: "book", arguments: { at: t }, reason: "" };
    tell({ type: "turn.ended", t, text: `Book it at ${t}.` });
    tell({ type: "tool.held", ...call });
    tell({ type: "tool.dropped", ...call, t: t + 1, reason: "the user took it back" });
    tell({ type: "agent.said", t, text: "Very well.", rest: "" });
  }
}"""


def test_a_cut_silences_the_voice_that_is_queued(staged):
    def peak():
        staged.evaluate("loudest = -1")
        until(lambda: staged.evaluate("loudest >= 0"))
        return staged.evaluate("loudest")

    until(lambda: staged.evaluate("play(0.5), loudest > 0"))
    staged.evaluate(f"play({2 * PATIENCE})")
    staged.evaluate("tell({ type: 'agent.cut', t: 1, speech: 1, after_word: true })")
    assert peak() > 0.1
    staged.evaluate("tell({ type: 'agent.cut', t: 1, speech: 1, after_word: false })")
    until(lambda: peak() < 0.001)


def test_an_hour_long_call_keeps_only_its_latest_part_and_ends_with_the_reason(staged):
    page = staged
    page.evaluate(AN_HOUR)
    expect(page.locator(".caption")).to_have_count(300)
    expect(page.locator(".call")).to_have_count(100)
    expect(page.locator(".call").last).to_contain_text(re.compile("book.at=3590.*held.*dropped the user took it back"))
    expect(page.get_by_label("Look back")).to_have_attribute("min", "3000")
    until(lambda: page.evaluate(PAINTED, "dropped"))

    page.evaluate("tell({ type: 'tool.started', t: 3600, call: 'last', name: 'book', arguments: {}, reason: '' })")
    page.evaluate("tell({ type: 'agent.hung_up', t: 3600, reason: 'the caller stayed silent' })")
    expect(page.get_by_role("alert")).to_contain_text("The agent hung up: the caller stayed silent.")
    expect(page.locator(".call").last.locator("b")).to_have_text(["started", "unknown"])
