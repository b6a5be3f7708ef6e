"""The routes."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import HTTPConnection

from uptake.server.access import Access
from uptake.server.capacity import Capacity
from uptake.server.connection import Connection
from uptake.server.front import front_page
from uptake.server.host import Host
from uptake.server.live.connection import LiveConnection
from uptake.server.page import PageConnection
from uptake.server.phone import PhoneConnection
from uptake.server.realtime.connection import RealtimeConnection
from uptake.wire import twilio

STATIC = Path(__file__).parent / "static"
PAGE_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
LARGEST_FORM = 64_000  # Bytes.

Refusal = tuple[int, str] | None


def bare_app(**options: Any) -> FastAPI:
    """FastAPI's own spans would hold each request's query, and a client may put its key there."""
    return FastAPI(openapi_url=None, telemetry={"tracing": False, "metrics": False, "logs": False}, **options)


def make_app(host: Host, access: Access) -> FastAPI:
    app = bare_app()
    app.mount("/static", StaticFiles(directory=STATIC))
    report_health(app, host, access)
    html = front_page(host.languages)

    @app.get("/")
    async def page() -> Response:
        return HTMLResponse(html, headers={"Content-Security-Policy": PAGE_POLICY})

    @app.post("/twilio/voice")
    async def incoming_call(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_FORM:
                return refused(413, f"The form is over the limit of {LARGEST_FORM} bytes.")
        if refusal := access.phone_refusal(request, parse_qsl(body.decode(errors="replace"), keep_blank_values=True)):
            return refused(*refusal)
        stream = "ws" + access.url_of(request, "/twilio/stream").removeprefix("http")
        return Response(twilio.BUSY if host.refusal else twilio.connect_to(stream), media_type="text/xml")

    def route(kind: type[Connection], check: Callable[[HTTPConnection], Refusal]) -> Callable[..., Awaitable[None]]:
        async def endpoint(socket: WebSocket) -> None:
            if await admit(socket, check(socket)):
                await kind(socket, host).run()

        return endpoint

    app.add_api_websocket_route("/v1/realtime", route(RealtimeConnection, access.refusal))
    app.add_api_websocket_route("/v1/live/sessions", route(LiveConnection, access.refusal))
    app.add_api_websocket_route("/page", route(PageConnection, access.refusal))
    app.add_api_websocket_route("/twilio/stream", route(PhoneConnection, access.phone_refusal))
    return app


def report_health(app: FastAPI, host: Capacity, access: Access, fault: Callable[[], str] = str) -> None:
    @app.get("/health")
    async def health() -> Response:
        calls = {"calls": len(host.calls), "max_calls": host.most_calls}
        return JSONResponse(
            {"status": fault() or "ok", **calls, "needs_key": bool(access.key)}, 503 if fault() else 200
        )

    @app.get("/ready")
    async def ready() -> Response:
        """For a load balancer: whether one more call would be taken."""
        calls = {"calls": len(host.calls), "max_calls": host.most_calls}
        status = fault() or host.status
        return JSONResponse({"status": status, **calls}, 200 if status == "ok" else 503)


async def admit(socket: WebSocket, refusal: Refusal) -> bool:
    if refusal:
        await socket.send_denial_response(refused(*refusal))
    else:
        await socket.accept(next((p for p in socket.scope["subprotocols"] if p in ("realtime", "uptake")), None))
    return not refusal


def refused(status: int, message: str) -> Response:
    code = {401: "invalid_api_key", 404: "not_found"}.get(status, "forbidden")
    return JSONResponse({"error": {"type": "invalid_request_error", "code": code, "message": message}}, status)
