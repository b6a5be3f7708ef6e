"""The page's camera, the agent's own view and its face, in a real Chromium."""

import json
import re

import pytest
from browsing import FAKE_DEVICES, press, type_in
from playwright.sync_api import expect
from serving import PATIENCE, until

pytestmark = pytest.mark.slow

# Keeps the greatest opening of the mouth that was drawn.
GAPE = """() => {
  window.gape = 0;
  const measure = () => (gape = Math.max(gape, mouth.getBBox().height));
  new MutationObserver(measure).observe(mouth, { attributes: true });
}"""
OPEN = "mouth.getBBox().height > 12"
WAVING = "hand.getAttribute('opacity') > 0"
SMILING = "cheeks.getAttribute('opacity') > 0.8"


def pose(page, **parts):
    for part, name in parts.items():
        page.evaluate("record => tell(record)", {"type": f"avatar.{part}", "t": 1, "name": name, "weight": 1})


def test_the_camera_is_seen_through_until_it_is_turned_off_or_unplugged(seer, visit):
    page, sent = visit(seer.url, FAKE_DEVICES, permissions=["camera"]), []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    press(page, "Turn camera on")
    expect(page.locator("#scene")).to_have_text("In view: cucumber.")  # Chromium's fake picture is green.
    expect(page.locator("#trouble")).to_have_text("No face is in view, so it is going by sound alone.")
    expect(page.locator("#preview")).to_have_css("scale", "-1 1")
    assert json.loads(sent[-1])["image_url"].startswith("data:image/jpeg")

    press(page, "Turn camera off")
    assert page.evaluate("preview.srcObject.getTracks()[0].readyState") == "ended"
    until(lambda: seer.traced("user.face")[-1]["trouble"] == "lost")
    expect(page.locator("#trouble")).to_be_empty()

    press(page, "Turn camera on")
    expect(page.locator("#trouble")).to_contain_text("No face")
    page.evaluate("preview.srcObject.getTracks()[0].dispatchEvent(new Event('ended'))")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("camera was disconnected.*sound alone"))

    press(page, "Turn camera on")
    expect(page.locator("#preview")).to_be_visible()
    press(page, "Hang up")
    assert page.evaluate("preview.srcObject.getTracks()[0].readyState") == "ended"


def test_a_refused_or_missing_camera_is_explained_and_the_face_still_speaks(seer, visit):
    page = visit(seer.url, FAKE_DEVICES, "--use-fake-ui-for-media-stream=deny")
    press(page, "Turn camera on")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("camera was refused.*Allow it"))
    page.evaluate("() => { navigator.mediaDevices.getUserMedia = () => Promise.reject({ name: 'NotFoundError' }) }")
    press(page, "Turn camera on")
    expect(page.get_by_role("alert")).to_contain_text("No camera was found")

    page.evaluate(GAPE)
    type_in(page, "Hello.")
    until(lambda: page.evaluate("gape > 8"))
    expect(page.locator("#view")).to_be_hidden()


def test_a_server_that_cannot_see_says_so_before_the_camera_is_asked_for(base_install, visit):
    page = visit(base_install.url)
    page.evaluate("() => { navigator.mediaDevices.getUserMedia = () => (window.asked = true) }")
    press(page, "Turn camera on")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"cannot see.*uptake\[vision\]"))
    assert not page.evaluate("window.asked")


def test_the_agents_own_view_is_live_and_fits_a_phone(rover, visit):
    page = visit(rover.url, viewport={"width": 360, "height": 700})
    type_in(page, "Hello.")
    expect(page.locator("#view")).to_contain_text("In view: tomato.")
    picture, shown = page.locator("#view-picture"), set()
    expect(picture).to_have_js_property("width", 320)
    until(lambda: shown.add(picture.evaluate("canvas => canvas.toDataURL()")) or len(shown) > 2)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.fixture
def filmed(staged):
    staged.evaluate("() => { navigator.mediaDevices.getUserMedia = async () => chart.captureStream() }")
    press(staged, "Turn camera on")
    return staged


def test_cues_and_things_are_put_in_words_and_no_picture_follows_one_that_is_unanswered(filmed):
    page = filmed
    page.evaluate("tell({ type: 'user.face', t: 1, cues: ['present', 'nod', 'smile'], trouble: '' })")
    expect(page.locator("#cues li")).to_have_text(["eye contact", "nodding", "smiling"])
    page.evaluate("tell({ type: 'user.face', t: 2, cues: [], trouble: 'several_faces' })")
    expect(page.locator("#trouble")).to_contain_text("More than one face")
    expect(page.locator("#cues li")).to_have_count(0)
    page.evaluate("tell({ type: 'scene.changed', t: 3, sighting: { things: ['<b>cup</b>', 'book'] } })")
    expect(page.locator("#scene")).to_have_text("In view: <b>cup</b>, book.")

    pictures = "sent.filter((type) => type == 'picture').length"
    until(lambda: page.evaluate(pictures))
    page.wait_for_timeout(500)
    assert page.evaluate(pictures) == 1
    page.evaluate("tell({ type: 'picture.done', dropped: false })")
    until(lambda: page.evaluate(pictures) == 2)


def test_a_pose_waits_for_its_sound_and_a_cut_stops_mouth_and_gesture(staged):
    page = staged
    until(lambda: page.evaluate("play(0.5), loudest > 0"))
    pose(page, mouth="aa", gesture="wave")
    page.evaluate(f"play({4 * PATIENCE})")
    pose(page, mouth="neutral", gesture="none", expression="happy")  # For a sound that is minutes away.
    pose(page, mouth="oh", gesture="beat")
    until(lambda: page.evaluate(f"{OPEN} && {WAVING}"))
    assert not page.evaluate(SMILING)

    page.evaluate("tell({ type: 'agent.cut', t: 1, speech: 1, after_word: false }), play(60)")
    until(lambda: page.evaluate(f"!({OPEN}) && !({WAVING}) && {SMILING}"))


def test_it_blinks_by_itself_and_holds_a_gesture_still_for_one_who_wants_less_motion(staged):
    page = staged
    page.wait_for_function("() => lids.getBBox().height < 15")
    page.emulate_media(reduced_motion="reduce")
    pose(page, gesture="wave")
    until(lambda: page.evaluate(WAVING))
    held = page.locator("#face").inner_html()
    page.wait_for_timeout(300)
    assert page.locator("#hand").evaluate("hand => hand.outerHTML") in held
