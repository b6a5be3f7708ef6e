"""The routes of a server that guards another agent."""

from fastapi import FastAPI, Request, Response, WebSocket

from uptake.server.access import Access
from uptake.server.app import admit, bare_app, refused, report_health
from uptake.server.proxy.connection import guard_a_call
from uptake.server.proxy.host import ProxyHost
from uptake.wire.client import PATHS


def make_app(host: ProxyHost, access: Access) -> FastAPI:
    app = bare_app(lifespan=lambda _: host.guard.connected())
    report_health(app, host, access, lambda: "" if host.guard.answers else "guard_failed")
    route = PATHS[host.upstream.protocol]
    elsewhere = f"This server guards another agent, and has no page or phone of its own. Open a WebSocket at {route}."

    @app.websocket(route)
    async def call(socket: WebSocket) -> None:
        if await admit(socket, access.refusal(socket)):
            await guard_a_call(socket, host, access.key)

    @app.websocket("/{path:path}")
    async def other_socket(socket: WebSocket) -> None:
        await admit(socket, (404, elsewhere))

    @app.api_route("/{path:path}", methods=["GET", "POST"])
    async def other_request(request: Request) -> Response:
        return refused(404, elsewhere)

    return app
