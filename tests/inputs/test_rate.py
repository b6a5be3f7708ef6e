from types import SimpleNamespace

import pytest

from uptake.wire import rate
from uptake.wire.rate import RateLimit, TooFast

PICTURE = {"type": "conversation.item.create", "item": {"content": [{"type": "input_image", "image_url": ""}]}}


def test_an_hours_recording_may_come_at_once():
    limit, piece, pieces = RateLimit(lambda: 0.0), "A" * 1340, 0  # 20 ms at 24 kHz, as an event.
    with pytest.raises(TooFast, match="limit of 2000 messages a second"):
        while True:
            limit.count_frame(piece)
            pieces += 1
    assert pieces == rate.MESSAGES.burst > 3600 * 50


@pytest.mark.parametrize(
    ("message", "allowance"),
    [
        ({"type": "session.update"}, rate.CHANGES),
        ({"type": "session.thinking.append"}, rate.TEXTS),
        ({"event": "dtmf"}, rate.TEXTS),
        ({"type": "picture"}, rate.PICTURES),
        (PICTURE, rate.PICTURES),
    ],
)
def test_costly_messages_get_a_burst_and_then_their_rate_however_long_the_client_was_idle(message, allowance):
    def admitted():
        for count in range(10_000):
            try:
                limit.count_work(message)
            except TooFast as error:
                assert f"{allowance.a_second} {allowance.things} a second" in str(error)
                return count
        return None

    clock = SimpleNamespace(now=0.0)
    limit = RateLimit(lambda: clock.now)
    assert admitted() == allowance.burst
    clock.now += 2
    assert admitted() == 2 * allowance.a_second
    clock.now += 3600
    assert admitted() == allowance.burst
    limit.count_work({"type": "input_audio_buffer.append"})


def test_a_few_large_messages_count_by_their_bytes():
    limit, frame = RateLimit(lambda: 0.0), bytes(20_000_000)
    for _ in range(25):
        limit.count_frame(frame)
    with pytest.raises(TooFast, match="bytes a second"):
        limit.count_frame(frame)
