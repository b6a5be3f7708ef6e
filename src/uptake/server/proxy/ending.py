"""How a guarded call ends for its client: a close, and before it an error if anything went wrong."""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.exceptions import ConnectionClosed
from websockets.frames import EXTERNAL_CLOSE_CODES, CloseCode

from uptake.errors import UpstreamError
from uptake.wire.client import Endpoint
from uptake.wire.messages import WireError, new_id

log = logging.getLogger("uptake")

LONGEST_REASON = 123  # Bytes, by the WebSocket standard.
REFUSALS = {
    401: (CloseCode.POLICY_VIOLATION, "invalid_request_error", "invalid_api_key"),
    403: (CloseCode.POLICY_VIOLATION, "invalid_request_error", "forbidden"),
    429: (CloseCode.TRY_AGAIN_LATER, "rate_limit_error", "rate_limit_exceeded"),
}


@dataclass(frozen=True)
class Ending:
    close_code: int = CloseCode.NORMAL_CLOSURE
    kind: str = "server_error"
    code: str = ""
    problem: str = ""
    reason: str = ""

    async def tell(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):  # The client may be gone.
            if self.problem:
                log.warning("%s", self.problem)
                error = {"type": self.kind, "code": self.code, "message": self.problem, "param": None}
                await socket.send_text(json.dumps({"type": "error", "event_id": new_id("event"), "error": error}))
            reason = (self.reason or self.code).encode()[:LONGEST_REASON].decode(errors="ignore")
            await socket.close(int(self.close_code), reason)


NORMAL = Ending()
FAULT = Ending(CloseCode.INTERNAL_ERROR, code="server_error", problem="The guard met a fault; see its log.")
TOO_LONG = Ending(kind="invalid_request_error", code="session_expired", problem="The call reached its time limit.")
SHUTDOWN = Ending(CloseCode.SERVICE_RESTART, code="server_shutting_down", problem="The server is shutting down.")


def turned_away(refusal: WireError) -> Ending:
    return Ending(CloseCode.TRY_AGAIN_LATER, code=refusal.code, problem=str(refusal))


def over_the_rate(error: WireError) -> Ending:
    return Ending(*REFUSALS[429], str(error))


def refused_by(error: UpstreamError) -> Ending:
    how = REFUSALS.get(error.status or 0, (CloseCode.INTERNAL_ERROR, "server_error", "upstream_unreachable"))
    return Ending(*how, f"The upstream {error}")


def closed_by(upstream: Endpoint, closed: ConnectionClosed, *, while_holding: bool) -> Ending:
    """With the upstream's own code and reason, where it gave any that may be sent."""
    code, reason = (closed.rcvd.code, upstream.scrubbed(closed.rcvd.reason)) if closed.rcvd else (0, "")
    code = CloseCode.NORMAL_CLOSURE if code == CloseCode.NO_STATUS_RCVD else code
    if code == CloseCode.NORMAL_CLOSURE and not while_holding:
        return Ending(code, reason=reason)
    code = code if code in EXTERNAL_CLOSE_CODES or code >= 3000 else CloseCode.INTERNAL_ERROR
    return Ending(code, code="upstream_closed", problem=f"The upstream {upstream.dropped(closed)}", reason=reason)
