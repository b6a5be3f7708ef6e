"""A client of Moshi's protocol, which PersonaPlex speaks too. The first byte of a message is its kind."""

from websockets.asyncio.client import ClientConnection

from uptake.bench.play.briefing import Briefing
from uptake.bench.targets.remote.call import RemoteCall
from uptake.media.audio import Samples
from uptake.media.opus import DECODED_RATE, OpusReader, OpusWriter
from uptake.wire.client import Endpoint

HANDSHAKE, AUDIO, ERROR = b"\x00", b"\x01", b"\x05"
VOICE = "NATF2.pt"  # One of PersonaPlex's own.


class MoshiCall(RemoteCall):
    TAKES_TOOLS = False
    speaks = DECODED_RATE

    def __init__(self, endpoint: Endpoint, briefing: Briefing) -> None:
        super().__init__(endpoint, briefing)
        self._reader, self._writer = OpusReader(), OpusWriter(self.hears)
        self._greeted = False

    async def dial(self) -> ClientConnection:
        """PersonaPlex needs both prompts, and Moshi ignores them."""
        prompts = {"text_prompt": self.briefing.prompt, "voice_prompt": VOICE}
        given = self.address.query
        return await self.address.with_query({name: prompts[name] for name in prompts if name not in given}).connect()

    async def begin(self) -> None:
        await self.expect("handshake", lambda: self._greeted)

    def send_frame(self, samples: Samples, *, muted: bool) -> None:
        """Silence too, since the model steps only as audio arrives."""
        if pages := self._writer.encode(samples):
            self.send(AUDIO + pages)
        self.playback.catch_up()

    def receive(self, data: str | bytes) -> None:
        if isinstance(data, str):
            raise ValueError("it is text, and all of Moshi's are binary")
        kind, payload = data[:1], data[1:]
        self._greeted |= kind == HANDSHAKE
        if kind == AUDIO:
            self.playback.push(self._reader.decode(payload))
        elif kind == ERROR:
            raise self.endpoint.failure("it reported an error", payload.decode(errors="replace"))
