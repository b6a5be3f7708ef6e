"""Twilio's part in a Media Stream: the bench is the telephone company, and the agent is the app."""

import json
import os
import secrets
from base64 import b64decode
from itertools import count

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, ConnectionClosedOK
from websockets.frames import CloseCode

from uptake.bench.play.briefing import Briefing
from uptake.bench.targets.remote.call import RemoteCall
from uptake.clock import FRAME
from uptake.media.audio import Samples
from uptake.media.g711 import PHONE_RATE, from_g711, to_g711
from uptake.wire.client import Endpoint
from uptake.wire.messages import milliseconds, to_base64
from uptake.wire.twilio import signature_of


class TwilioCall(RemoteCall):
    TAKES_TOOLS = False
    hears = speaks = PHONE_RATE

    def __init__(self, endpoint: Endpoint, briefing: Briefing) -> None:
        super().__init__(endpoint, briefing)
        self._stream = f"MZ{secrets.token_hex(16)}"
        self._call = {"accountSid": f"AC{'0' * 32}", "callSid": f"CA{secrets.token_hex(16)}"}
        self._sequence, self._chunks = count(1), count(1)
        self._has_spoken = self._hung_up = False

    async def dial(self) -> ClientConnection:
        token = os.environ.get("TWILIO_AUTH_TOKEN", "").strip()
        return await self.address.connect(
            {"X-Twilio-Signature": signature_of(token, self.address.url)} if token else {}
        )

    async def begin(self) -> None:
        self.send({"event": "connected", "protocol": "Call", "version": "1.0.0"})
        sound = {"encoding": "audio/x-mulaw", "sampleRate": PHONE_RATE, "channels": 1}
        stream = {"streamSid": self._stream, "tracks": ["inbound"], "customParameters": self.endpoint.query}
        self._tell("start", **self._call, **stream, mediaFormat=sound)

    def send_frame(self, samples: Samples, *, muted: bool) -> None:
        """A telephone line carries silence too."""
        place = {"chunk": str(next(self._chunks)), "timestamp": str(milliseconds(self.now - FRAME))}
        self._tell("media", track="inbound", **place, payload=to_base64(to_g711(samples)))
        for name in self.playback.passed_marks():
            self._tell("mark", name=name)

    def receive(self, data: str | bytes) -> None:
        message = json.loads(data)
        match message["event"]:
            case "media":
                self._has_spoken = True
                self.playback.push(from_g711(b64decode(message["media"]["payload"])))
            case "mark":
                self.playback.mark(message["mark"]["name"])
            case "clear":
                self.playback.clear()

    def closed(self, closing: ConnectionClosed) -> None:
        """To close the socket in good order is how an app hangs up, and that is the agent's own doing."""
        orderly = isinstance(closing, ConnectionClosedOK) and closing.rcvd and closing.rcvd.code != CloseCode.GOING_AWAY
        if not (orderly and self._has_spoken):
            super().closed(closing)
        if not self._hung_up:
            self._hung_up = True
            self.warn(f"the agent hung up {self.now:.1f} s into the call")

    def end(self) -> None:
        self._tell("stop", **self._call)

    def _tell(self, event: str, **body: object) -> None:
        self.send({"event": event, "sequenceNumber": str(next(self._sequence)), "streamSid": self._stream, event: body})
