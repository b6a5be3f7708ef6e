"""`uptake serve --upstream`: the sockets around `guard.proxy`."""
