"""Pictures and videos, as users have them."""

import numpy as np
import pytest
from pictures import by_colour, encoded, table, write_video
from PIL import Image

from uptake import UptakeError
from uptake.media.pictures import as_picture
from uptake.media.video import Reel, video_in
from uptake.offline import inputs

CUP = table("red cup")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP"])
def test_every_format_gives_the_same_picture(kind):
    assert abs(as_picture(encoded(CUP, kind)).astype(int) - CUP).mean() < 3


def test_a_phones_photo_is_turned_upright_and_made_smaller():
    exif = Image.Exif()
    exif[0x0112] = 6
    picture = as_picture(encoded(np.rot90(CUP.repeat(20, 0).repeat(20, 1)), "JPEG", exif=exif))
    assert picture.shape == (720, 960, 3)
    assert by_colour(picture) == ["red cup"]


def test_grey_and_clear_pictures_become_colour_and_a_reused_array_is_copied():
    assert as_picture(CUP[..., 0]).shape == CUP.shape
    assert as_picture(np.zeros((20, 20, 4), np.uint8)).min() == 255
    assert not np.shares_memory(as_picture(CUP), CUP)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (b"not a picture", "must be one of JPEG"),
        (encoded(CUP)[:200], "cannot be read"),
        (bytes(20_000_001), "over the limit of 20 MB"),
        (CUP / 255, "not float64"),
        (CUP.transpose(2, 0, 1), r"not uint8 \(3, 120, 160\)"),
        (CUP[:4], "160 x 4 pixels"),
        ("cup.png", "the bytes of an image file"),
    ],
    ids=range(7),
)
def test_a_bad_picture_is_refused_with_its_cause(given, cause):
    with pytest.raises(UptakeError, match=cause):
        as_picture(given)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_phones_video_is_turned_upright(tmp_path, rotation):
    video = write_video(tmp_path / "v.mp4", [(np.rot90(CUP, -rotation // 90), 0.3)], rotation=rotation)
    assert abs(Reel(video).at(0).astype(int) - CUP).mean() < 5


def test_a_reel_gives_the_newest_frame_and_drops_the_rest(tmp_path):
    reel = Reel(write_video(tmp_path / "v.mp4", [(CUP, 1), (table("blue pen"), 1), (table(), 1)]))
    assert by_colour(reel.at(0.5)) == ["red cup"]
    assert reel.at(0.55) is None
    assert by_colour(reel.at(1.9)) == ["blue pen"]
    assert by_colour(reel.at(9)) == []
    assert reel.due is None


def test_a_video_without_sound_is_a_silent_call_as_long_as_itself(tmp_path, caplog):
    video = write_video(tmp_path / "v.mp4", [(CUP, 2)])
    assert not video_in(video).has_sound
    assert inputs.caller_from(video)[1] == pytest.approx(2, abs=0.11)
    assert "no sound track" in caplog.text


def test_a_photograph_is_no_call(tmp_path):
    (photo := tmp_path / "cup.jpg").write_bytes(encoded(CUP, "JPEG"))
    with pytest.raises(UptakeError, match="no sound track"):
        inputs.caller_from(photo)


def test_without_the_extra_a_video_is_its_sound_or_an_error_that_says_what_to_install(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(inputs, "has_vision", lambda: False)
    with_sound = write_video(tmp_path / "a.mp4", [(CUP, 3)], np.zeros(16_000, np.float32))
    assert inputs.caller_from(with_sound)[1] < 1.2
    assert "[vision]" in caplog.text
    with pytest.raises(UptakeError, match=r"no sound track.*pip install .*\[vision\]"):
        inputs.caller_from(write_video(tmp_path / "b.mp4", [(CUP, 1)]))
